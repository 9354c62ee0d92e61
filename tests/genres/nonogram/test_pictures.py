"""Generated Nonograms are pictures, and a player's picture becomes a puzzle."""

import pytest

import gridwit
from gridwit.genres.nonogram.board import NonogramBoard
from gridwit.model.draft import Draft
from gridwit.model.puzzle import Size
from gridwit.model.steps import Level
from gridwit.players.campaign import stages_of
from gridwit.reasoning.drafting import DraftAnalysis, RevisionOutcome, drafting_of, retouched
from gridwit.server.editor import jobs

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
    study, ending = retouched(drawn, drawn.drafting, level)
    assert (ending, study.verdict) == (RevisionOutcome.DONE, "unique")
    assert len(study.draft.clues.keys() ^ drawn.draft.clues.keys()) <= 4
    assert level in (None, gridwit.grade(study.board.puzzle).level)


def test_each_picture_of_the_campaign_has_a_name_of_its_own():
    names = [stage.name for stage in stages_of("nonogram")]
    assert len(set(filter(None, names))) == len(names) >= 24


def test_a_drawing_can_be_made_harder():
    easy = gridwit.generate("nonogram", level="easy", seed=1).solution
    drawn = DraftAnalysis.of("nonogram", easy, lambda: False)
    study, _ = retouched(drawn, drawn.drafting, Level.MEDIUM)
    assert gridwit.grade(study.board.puzzle).level == "medium"


def test_typed_clues_stay_with_their_lines_and_turn_into_their_picture():
    def reshaped(spelling, size, *switches):
        draft = jobs.reshape("nonogram", spelling, Size.parse(size), frozenset(switches))
        form = Draft(Size.parse(size), frozenset(switches), dict(draft["clues"]))
        return NonogramBoard(drafting_of("nonogram").spell(form)).puzzle.text

    assert reshaped("2/1:2/1", "3x3", "clues") == "2/1/0:2/1/0"
    assert reshaped("2/1/0:2/1/0", "2x2", "clues") == "2/1:2/1"
    assert reshaped("xx/x.", "2x2", "clues") == reshaped("2/1:2/1", "2x2") == "2/1:2/1"
