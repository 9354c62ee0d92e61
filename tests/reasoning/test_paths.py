"""Puzzles with a path, puzzles that need a technique, and drafts that are finished to a plan."""

import pytest

import gridwit
from gridwit import Level, RequestError
from gridwit.genres import board_of, genre_named, taught_names
from gridwit.genres.sudoku.stock import kept_in
from gridwit.model.puzzle import Size
from gridwit.model.symmetry import Symmetry
from gridwit.players.campaign import next_stage, stages_of
from gridwit.reasoning.drafting import DraftAnalysis, RevisionOutcome, without_redundant
from gridwit.reasoning.paths import names_of_level, path_of, reach_of_levels
from gridwit.reasoning.practice import companions
from gridwit.reasoning.setting import Plan, finished

pytestmark = pytest.mark.compiled  # A climb takes thousands of solves.


def path_in(puzzle, level):
    own = names_of_level(genre_named(puzzle.genre), level)
    return path_of(board_of(puzzle), gridwit.explain(puzzle).steps, own)


def pattern_of(text):
    return [sign != "." for sign in text.replace("/", "")]


def study_of(genre, spelling, tries=6000):
    """Its time is counted in questions, so that every machine gets as far."""
    questions = iter(range(tries))
    return DraftAnalysis.of(genre, spelling, lambda: next(questions, None) is None)


@pytest.mark.parametrize("genre", taught_names())
@pytest.mark.parametrize("level", [Level.MEDIUM, Level.HARD])
def test_a_puzzle_has_the_cruxes_that_are_asked_for(genre, level):
    made = gridwit.generate(genre, level=level, cruxes=3, seed=1)
    assert gridwit.grade(made.puzzle).level is level
    assert len(path_in(made.puzzle, level).cruxes) >= 3
    assert made == gridwit.generate(genre, level=level, cruxes=3, seed=1)


def test_a_path_never_makes_an_easy_sudoku_as_full_as_a_gentle_one():
    made = [gridwit.generate("sudoku", level="easy", cruxes=4, seed=n) for n in range(12)]
    assert min(each.puzzle.text.count(".") for each in made) >= 81 - 49


def test_hard_steps_in_a_row_are_one_crux():
    board = genre_named("bridges").board("2.2/.../2.2")
    steps = gridwit.explain(board.puzzle).steps
    path = path_of(board, steps, {step.technique for step in steps})
    assert (len(path.cruxes), path.coast) == (1, 0)


def test_the_stock_is_symmetric_and_of_its_levels():
    for level, puzzles in kept_in("path_puzzles.txt").items():
        assert {gridwit.grade(text).level for text in puzzles} == {level}
        assert all(pattern_of(text) == pattern_of(text)[::-1] for text in puzzles)


@pytest.mark.parametrize(
    ("genre", "technique"),
    [
        ("sudoku", "X-wing"),
        ("slitherlink", "diagonal 3s"),
        ("bridges", "twins"),
        ("net", "no loop"),
    ],
)
def test_a_puzzle_needs_its_technique_and_nothing_harder(genre, technique):
    puzzle = gridwit.generate(genre, technique=technique, seed=1).puzzle
    used = {step.technique for step in gridwit.explain(puzzle).steps}
    assert technique in used
    assert used <= {technique, *companions(genre_named(genre), technique)}


@pytest.mark.parametrize(
    ("request_", "words"),
    [
        ({"level": "gentle", "cruxes": 2}, "has one crux"),
        ({"size": 4, "cruxes": 30}, "ask for fewer"),
        ({"technique": "magic"}, "no technique"),
        ({"technique": "twins", "level": "hard"}, "is easy"),
        ({"cruxes": -1}, "whole number"),
    ],
)
def test_what_cannot_be_had_is_refused(request_, words):
    with pytest.raises(RequestError, match=words):
        gridwit.generate("bridges", seed=1, **request_)


@pytest.mark.parametrize(
    ("genre", "options"), [("slitherlink", {}), ("bridges", {"symmetric": True})]
)
@pytest.mark.parametrize("size", ["7x7", "10x10", "9x12"])
def test_clues_are_symmetric(genre, options, size):
    made = gridwit.generate(genre, size=size, seed=2, **options)
    assert pattern_of(made.puzzle.text) == pattern_of(made.puzzle.text)[::-1]
    assert gridwit.solve(made.puzzle).solution == made.solution


def test_a_drawn_loop_gets_symmetric_clues_of_the_level():
    inside = {(x, y): "x" for x in range(7) for y in range(6) if abs(x - 3) <= y // 2 + 1}
    plan = Plan(Symmetry.LEFT_RIGHT, Level.EASY, solution=inside)
    study, ending = finished(study_of("slitherlink", "/".join(["." * 7] * 7)), plan, "1")
    grade, rows = gridwit.grade(study.board.puzzle), study.spelling.split("/")
    assert (ending, grade.level) == (RevisionOutcome.DONE, Level.EASY)
    assert study.solutions[0].replace("/", "") == "".join(
        inside.get((x, y), ".") for y in range(7) for x in range(7)
    )
    assert all(pattern_of(row) == pattern_of(row)[::-1] for row in rows)


def test_marked_places_are_filled_and_locked_clues_stay():
    model = gridwit.generate("sudoku", level="easy", seed=3).puzzle.text
    places = {(cell % 9, cell // 9) for cell, sign in enumerate(model) if sign != "."}
    (x, y), signs = min(places), ["."] * 81
    signs[9 * y + x] = "7"
    plan = Plan(places=places, locks={(x, y)})
    study, ending = finished(study_of("sudoku", "".join(signs), 30_000), plan, "1")
    assert (ending, study.draft.clues[x, y]) == (RevisionOutcome.DONE, "7")
    assert study.draft.clues.keys() <= places
    assert gridwit.grade(study.board.puzzle).level <= Level.MEDIUM


def test_a_shading_that_is_no_loop_is_refused():
    plan = Plan(solution={(0, 0): "x", (2, 2): "x"})
    with pytest.raises(RequestError, match="one piece"):
        finished(study_of("slitherlink", ".../.../..."), plan, "1")


def test_trimming_keeps_a_symmetry():
    study = study_of("sudoku", gridwit.generate("sudoku", level="gentle", seed=1).puzzle.text)
    trimmed = without_redundant(study, study.draft.clues, Symmetry.HALF_TURN).study.spelling
    assert pattern_of(trimmed) == pattern_of(trimmed)[::-1]
    assert trimmed.count(".") > study.spelling.count(".")


def test_each_level_reaches_further_and_the_puzzles_own_finishes_it():
    board = board_of(gridwit.generate("bridges", level="medium", seed=1).puzzle)
    counts = [len(goals) for goals in reach_of_levels(board).values()]
    assert counts == sorted(counts)
    assert counts[1] < counts[2] == board.goal_count


@pytest.mark.parametrize("symmetry", Symmetry)
@pytest.mark.parametrize("size", [Size(5, 5), Size(4, 7)])
def test_every_cell_is_in_one_orbit(symmetry, size):
    cells = sorted(cell for orbit in symmetry.orbits(size) for cell in orbit)
    assert cells == list(range(size.width * size.height))


@pytest.mark.parametrize("genre", taught_names())
def test_each_puzzle_of_a_campaign_needs_its_technique(genre):
    stages = stages_of(genre)
    assert len(stages) >= 20
    for stage in stages:
        explanation = gridwit.explain(genre_named(genre).board(stage.puzzle).puzzle)
        assert explanation.verdict == "unique"
        assert stage.technique in {step.technique for step in explanation.steps}
    solved = {stage.puzzle for stage in stages[1:]}
    assert next_stage(genre, solved, after=5) == stages[0]
