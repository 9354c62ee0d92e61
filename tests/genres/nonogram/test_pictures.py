"""Generated Nonograms are pictures, and a player's picture becomes a puzzle."""

import pytest

import gridwit
from gridwit.genres.nonogram.board import NonogramBoard
from gridwit.model.steps import Level
from gridwit.players.campaign import stages_of
from gridwit.reasoning.drafting import DraftAnalysis, RevisionOutcome, retouched

MUG = "xxxxx..../x...xxx../x...x.x../x...xxx../xxxxx..../.......x./........x"


@pytest.mark.parametrize("level", list(Level))
def test_a_picture_has_far_fewer_runs_than_noise(level):
    board = NonogramBoard(gridwit.generate("nonogram", level=level, seed=3).puzzle.text)
    filled = sum(map(sum, board.clues))
    runs_in_noise = filled * (1 - filled / 450)
    assert sum(map(len, board.clues)) < 0.8 * runs_in_noise


@pytest.mark.parametrize("level", [None, Level.GENTLE])
def test_a_drawing_is_changed_only_a_little_to_have_one_solution(level):
    drawn = DraftAnalysis.of("nonogram", MUG, lambda: False)
    assert drawn.verdict == "multiple"
    study, ending = retouched(drawn, level)
    assert (ending, study.verdict) == (RevisionOutcome.DONE, "unique")
    assert len(study.draft.clues.keys() ^ drawn.draft.clues.keys()) <= 4
    assert level in (None, gridwit.grade(study.board.puzzle).level)


def test_each_picture_of_the_campaign_has_a_name_of_its_own():
    names = [stage.name for stage in stages_of("nonogram")]
    assert len(set(filter(None, names))) == len(names) >= 24


def test_a_drawing_can_be_made_harder():
    easy = gridwit.generate("nonogram", level="easy", seed=1).solution
    study, _ = retouched(DraftAnalysis.of("nonogram", easy, lambda: False), Level.MEDIUM)
    assert gridwit.grade(study.board.puzzle).level == "medium"
