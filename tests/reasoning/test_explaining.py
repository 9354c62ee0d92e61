from functools import cache

import pytest

import gridwit
from gridwit import Mark, RequestError
from gridwit.genres import board_of, genre_named, taught_names
from gridwit.reasoning.technique_solver import TechniqueSolver
from helpers.modes import IS_COMPILED, scaled
from helpers.small_puzzles import GENRES, small_puzzles

SIZES = {"sudoku": "9x9", "slitherlink": "5x5", "bridges": "7x7", "net": "6x6", "nonogram": "10x10"}
LEVELS = list(gridwit.Level) if IS_COMPILED else ["gentle", "hard"]


@cache
def made(genre, level):
    return gridwit.generate(genre, level=level, size=SIZES[genre], seed=1)


def nested(steps):
    for step in steps:
        yield step
        yield from nested(step.steps)


def narrowed(board, position, marks, solutions):
    """Applies marks, each of which must be true of every solution."""
    for mark in marks:
        index = board.index_of(mark)
        assert all(mark.keep >> board.values_of(each)[index] & 1 for each in solutions), mark
        position[index] &= mark.keep
    return position


def is_finished(board, position):
    return all((position[n] & board.legal(n)).bit_count() == 1 for n in range(board.goal_count))


def assert_true_and_complete(board, solution, steps):
    marks = [mark for step in steps for mark in step.marks]
    assert is_finished(board, narrowed(board, board.opening(), marks, [solution])), board.puzzle


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("genre", taught_names())
def test_steps_are_true_and_settle_the_board_without_search(genre, level):
    puzzle = made(genre, level)
    steps = gridwit.explain(puzzle.puzzle).steps
    assert_true_and_complete(board_of(puzzle.puzzle), puzzle.solution, steps)
    assert all(step.text and step.scope != "search" for step in nested(steps))


@pytest.mark.parametrize("genre", GENRES)
def test_steps_on_any_small_puzzle_are_true_of_all_its_solutions(genre):
    for board, solutions in small_puzzles(genre, scaled(200)):
        marks = [mark for step in gridwit.explain(board.puzzle).steps for mark in step.marks]
        position = narrowed(board, board.opening(), marks, solutions)
        if solutions:
            assert is_finished(board, position) == (len(solutions) == 1), board.puzzle


@pytest.mark.parametrize("genre", taught_names())
def test_a_trial_concludes_the_opposite_from_plain_steps(genre):
    puzzle = made(genre, "hard")
    without = [each.name for each in gridwit.techniques(genre) if each.level == "hard"]
    without += [each.name for each in gridwit.techniques(genre) if each.level == "evil"]
    board, steps = board_of(puzzle.puzzle), gridwit.explain(puzzle.puzzle, without=without).steps
    assert_true_and_complete(board, puzzle.solution, steps)
    assert not {step.technique for step in nested(steps)} & set(without)
    trials = [step for step in steps if step.scope == "trial"]
    assert trials
    for trial in trials:
        assert {step.scope for step in nested(trial.steps)} in (
            {"local"}, {"global"}, {"local", "global"},
        )  # fmt: skip
        assert {mark.at for mark in trial.marks} == {trial.supposes.at}


def test_search_finishes_what_trials_cannot():
    puzzle = gridwit.read("2.1../.2..2/2..../.323./....2", "slitherlink")
    laws = {"clue count", "dot", "no early loop", "finished loop"}
    without = {each.name for each in gridwit.techniques("slitherlink")} - laws
    explanation = gridwit.explain(puzzle, without=without)
    steps = explanation.steps
    assert_true_and_complete(board_of(puzzle), explanation.solution, steps)
    assert "search" in {step.scope for step in steps}


@pytest.mark.parametrize("genre", taught_names())
def test_switching_every_technique_off_is_refused(genre):
    without = [each.name for each in gridwit.techniques(genre)]
    with pytest.raises(RequestError, match="cannot finish"):
        gridwit.explain(made(genre, "gentle").puzzle, without=without)


def test_an_unknown_technique_is_refused_by_name():
    with pytest.raises(RequestError, match="'guess'"):
        gridwit.explain("3x2t0:3a21b", without=["guess"])


def test_uniqueness_is_not_assumed_of_an_ambiguous_sudoku():
    solution = made("sudoku", "gentle").solution
    board = board_of(gridwit.read(solution.translate(str.maketrans("12", ".."))))
    assuming = {each.name for each in genre_named("sudoku").logic.techniques if each.assumes_unique}
    explanation = gridwit.explain(board.puzzle)
    assert explanation.verdict == "multiple"
    assert not {step.technique for step in nested(explanation.steps)} & assuming
    for is_unique in (False, True):
        network = TechniqueSolver(board, is_unique=is_unique).network
        assert bool(network.enabled & network.ranks_of(assuming)) == is_unique


@pytest.mark.parametrize("genre", taught_names())
def test_hints_are_true_and_new_and_lead_to_the_end(genre):
    puzzle = made(genre, "evil" if IS_COMPILED else "gentle")
    board, marks = board_of(puzzle.puzzle), []
    position = board.opening()
    while step := gridwit.hint(puzzle.puzzle, marks).step:
        before = list(position)
        assert narrowed(board, position, step.marks, [puzzle.solution]) != before
        marks += step.marks
    assert is_finished(board, position)


@pytest.mark.parametrize("genre", taught_names())
def test_a_hint_names_the_mistakes_and_builds_on_none(genre):
    puzzle = made(genre, "gentle")
    board = board_of(puzzle.puzzle)
    right, wrong = map(Mark, board.places[:2], board.values_of(puzzle.solution))
    hint = gridwit.hint(puzzle.puzzle, [right, wrong.opposite()])
    assert (hint.mistakes, hint.step) == ((wrong.opposite(),), None)


def test_a_wrong_digit_that_breaks_no_rule_is_a_mistake():
    text = ".8.2.1..4.43..7..5....5...8..8..9.3.9.......7.5.8..6..8...9....2..5..97.6..1.2.5."
    hint = gridwit.hint(text, [Mark((0, 0), 7)])
    assert (hint.mistakes, hint.step) == ((Mark((0, 0), 7),), None)


@pytest.mark.parametrize(("text", "verdict"), [("2x1w:28", "multiple"), ("3x2:13c13c", "none")])
def test_a_puzzle_without_one_solution_has_no_hint_and_no_level(text, verdict):
    with pytest.raises(RequestError, match="one solution"):
        gridwit.hint(text)
    grade = gridwit.grade(text)
    assert (grade.verdict, grade.level, grade.rating) == (verdict, None, None)


def test_trials_can_be_switched_off_and_levels_compare_by_difficulty():
    made = gridwit.generate("bridges", level="evil", size=7, seed=1)
    assert made.level > gridwit.Level.HARD >= "gentle"
    named = ["odd or even", "counting across a cut", "either-or chain"]
    steps = gridwit.explain(made.puzzle, without=[*named, "search"]).steps
    assert "trial" in {step.scope for step in steps}
    with pytest.raises(gridwit.RequestError, match="cannot finish"):
        gridwit.explain(made.puzzle, without=[*named, "trial"])
