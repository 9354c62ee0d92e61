from itertools import count

import pytest

import gridwit
from gridwit.engine import sat
from gridwit.genres import genre_named
from gridwit.reasoning import solving
from gridwit.reasoning.technique_solver import TechniqueSolver
from helpers.modes import scaled
from helpers.small_puzzles import GENRES, small_puzzles
from helpers.verdicts import assert_solved_as

COUNT = scaled(400)
BLANK = "/".join(["." * 4] * 4)


@pytest.fixture
def no_search(monkeypatch):
    """Whatever propagation leaves goes to the SAT solver."""
    for name in dir(solving):
        if "_WORK" in name:
            monkeypatch.setattr(solving, name, 0)


@pytest.mark.parametrize("genre", GENRES)
def test_the_small_puzzles_have_none_one_and_many_solutions(genre):
    assert {min(2, len(solutions)) for _, solutions in small_puzzles(genre, 100)} == {0, 1, 2}


@pytest.mark.parametrize("genre", GENRES)
def test_the_solver_agrees_with_brute_force(genre):
    for board, solutions in small_puzzles(genre, COUNT):
        assert_solved_as(board, solutions)


@pytest.mark.parametrize("genre", GENRES)
def test_the_solver_agrees_with_brute_force_when_it_may_not_search(genre, no_search):
    for board, solutions in small_puzzles(genre, COUNT):
        assert_solved_as(board, solutions)


@pytest.mark.parametrize("genre", GENRES)
def test_the_clauses_alone_agree_with_brute_force(genre):
    for board, solutions in small_puzzles(genre, COUNT):
        if not board.clash():
            found = []
            assert sat.find_more(
                genre_named(genre).logic.network(board, None), found, lambda: False
            )
            spelt = set(map(board.spell, found))
            assert spelt <= solutions, board.puzzle
            assert len(spelt) == min(2, len(solutions)), board.puzzle


@pytest.mark.parametrize("genre", GENRES)
def test_the_fallback_finishes_what_the_techniques_leave(genre, no_search):
    made = gridwit.generate(genre, level="evil", size="7x7", seed=1)
    board = genre_named(genre).board(made.puzzle.text)
    network = TechniqueSolver(board, is_unique=False).network
    assert network.propagate()
    assert not network.is_settled()
    assert_solved_as(board, {made.solution})


def test_the_verdict_is_unknown_once_the_clock_passes_the_limit(monkeypatch, no_search):
    board, seconds = genre_named("slitherlink").board(BLANK), count(step=10)
    monkeypatch.setattr(solving.time, "monotonic", lambda: next(seconds))
    assert solving.solve_within(board, 5).verdict == "unknown"
    assert solving.solve_within(board, 100_000).verdict == "multiple"


def test_a_large_board_meets_the_clock_before_any_search_ends(monkeypatch):
    monkeypatch.delattr(sat, "find_more")
    board = genre_named("slitherlink").board("/".join(["." * 30] * 30))
    answer = solving.solve(board, out_of_time=lambda: True)
    assert (answer.verdict, answer.solution) == ("unknown", None)


def test_one_solution_without_a_proof_is_unknown_and_not_unique(no_search):
    def answer_after(looks):
        looked = count()
        return solving.solve(genre_named("slitherlink").board(BLANK), lambda: next(looked) > looks)

    assert next(filter(lambda a: a.solution, map(answer_after, count()))).verdict == "unknown"


@pytest.mark.parametrize(
    ("text", "genre", "places"),
    [
        ("7...7" + "." * 76, "sudoku", ["r1c1", "r1c5"]),
        ("030/...", "slitherlink", ["r1c2"]),
        ("1.3", "bridges", ["r1c3"]),
        ("2x2:f111", "net", ["r1c1"]),
    ],
)
def test_givens_that_clash_are_named(text, genre, places):
    answer = gridwit.solve(gridwit.read(text, genre))
    assert answer.verdict == "none"
    assert all(place in answer.clash for place in places)


def test_a_sudoku_that_stalls_plain_backtracking_has_several_solutions():
    text = "..1......2..........3......4.......5..5...6..6......4...71.3...8..........9.2...."
    assert gridwit.solve(text).verdict == "multiple"
