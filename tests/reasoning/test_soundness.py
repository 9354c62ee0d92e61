"""No technique ever rules out a solution, and each can say why it did what it did."""

import re
from functools import cache
from random import Random

import pytest

import gridwit
from gridwit.engine.history import History
from gridwit.engine.trials import GIVEN
from gridwit.genres import board_of, genre_named, taught_names
from gridwit.genres.sudoku.solver import solutions_of
from gridwit.model.marks import values_in
from gridwit.reasoning.proof import Proof
from gridwit.reasoning.solving import two_solutions
from gridwit.reasoning.technique_solver import TechniqueSolver
from helpers.modes import IS_COMPILED, scaled
from helpers.small_puzzles import small_puzzles

SIZES = {"sudoku": "9x9", "slitherlink": "6x6", "bridges": "9x9", "net": "6x6", "nonogram": "10x10"}
VARIANTS = ("sudoku 6x6", "sudoku jigsaw", "sudoku diagonals", "sudoku killer")
TECHNIQUES = [
    (kind, each.name)
    for kind in (*taught_names(), *VARIANTS)
    for each in genre_named(kind.split()[0]).logic.suiting(kind.split())
]
MOST_SOLUTIONS = 40


def variant_puzzles(kind):
    """With one solution, and with many, which arguments from uniqueness must leave alone."""
    sudoku, cases = genre_named("sudoku"), []
    for seed in range(scaled(8)):
        options = {"size": kind} if kind == "6x6" else {kind: True}
        level = "hard" if IS_COMPILED and kind != "6x6" else "easy"
        made = gridwit.generate("sudoku", level=level, seed=seed, **options)
        looser = re.sub(r"^[^;]*", lambda givens: re.sub("[12]", ".", givens[0]), made.puzzle.text)
        for board in map(sudoku.board, (made.puzzle.text, ",".join(looser.split(",")[:22]))):
            found = two_solutions(board, lambda: False)[1]
            cases.append((board, list(map(board.values_of, found))))
    return cases


@cache
def puzzles(genre):
    """Boards that have solutions, each with the values of as many as are known."""
    if genre in VARIANTS:
        return variant_puzzles(genre.split()[1])
    level = "evil" if IS_COMPILED else "easy"
    made = [
        gridwit.generate(genre, level=level, size=SIZES[genre], seed=seed)
        for seed in range(scaled(12))
    ]
    cases = [(board_of(each.puzzle), [each.solution]) for each in made]
    if genre == "sudoku":
        texts = [each.puzzle.text.replace("1", ".").replace("2", ".") for each in made]
        cases += [(genre_named(genre).board(text), solutions_of(text)) for text in texts]
    else:
        cases += small_puzzles(genre, scaled(100))
    return [
        (board, [board.values_of(each) for each in sorted(solutions)[:MOST_SOLUTIONS]])
        for board, solutions in cases
        if solutions
    ]


def true_position(board, truth, random):
    """The opening, less a random share of its false values."""
    position, share = board.opening(), random.random() * 0.8
    for index, value in enumerate(truth):
        for other in values_in(position[index] & board.legal(index)):
            if other != value and random.random() < share:
                position[index] &= ~(1 << other)
    return position


def fitting(position, solutions):
    return [s for s in solutions if all(mask >> v & 1 for mask, v in zip(position, s, strict=True))]


def run(board, position, names, is_unique):
    without = genre_named(board.puzzle.genre).logic.by_name.keys() - names
    solver = TechniqueSolver(board, is_unique=is_unique, without=without)
    for index, mask in enumerate(position):
        solver.network.assume(index, mask, GIVEN)
    solver.network.propagate()
    return solver


def assert_told(solver):
    """Each deduction has a sentence, and rests only on what was known before it."""
    board, network = solver.board, solver.network
    with History(network, 0) as history:
        for deduction in map(history.visit, range(history.count)):
            if deduction.rule:
                emptied = [change for change in deduction.changes if not change[2]]
                told = deduction._replace(changes=emptied or deduction.changes)
                reason = solver.genre.logic.by_name[deduction.rule.name].tell(board, told)
                assert reason.text, (board.puzzle, deduction.rule.name)
                unknown = [v for v, values in reason.premises if network.at(v) & values]
                assert not unknown, (board.puzzle, deduction.rule.name)


def assert_sound(genre, choose_names, random, rounds):
    for board, solutions in puzzles(genre) * rounds:
        position = true_position(board, random.choice(solutions), random)
        solver = run(board, position, choose_names(), is_unique=len(solutions) == 1)
        assert not solver.network.failed, board.puzzle
        after = solver.network.masks(len(position))
        assert fitting(after, solutions) == fitting(position, solutions), board.puzzle
        assert_told(solver)


@pytest.mark.parametrize(("genre", "name"), TECHNIQUES)
def test_a_technique_alone_keeps_every_solution(genre, name):
    assert_sound(genre, lambda: {name}, Random(name), rounds=1)


@pytest.mark.parametrize(("genre", "name"), TECHNIQUES)
def test_a_technique_with_the_basics_keeps_every_solution(genre, name):
    basics = {each.name for each in genre_named(genre.split()[0]).logic.techniques if each.is_basic}
    assert_sound(genre, lambda: basics | {name}, Random(f"basics and {name}"), rounds=1)


@pytest.mark.parametrize("genre", [*taught_names(), *VARIANTS])
def test_any_mix_of_techniques_keeps_every_solution(genre):
    random, names = Random(genre), list(genre_named(genre.split()[0]).logic.by_name)
    assert_sound(genre, lambda: set(names), random, rounds=2)
    assert_sound(genre, lambda: {n for n in names if random.random() < 0.5}, random, rounds=4)


@pytest.mark.parametrize("genre", [*taught_names(), *VARIANTS])
def test_false_assumptions_end_in_contradictions_that_can_be_told(genre):
    random, names, failures = Random(genre), list(genre_named(genre.split()[0]).logic.by_name), 0
    for board, solutions in puzzles(genre) * 8:
        share = random.choice((0.2, 0.6, 1))
        chosen = {name for name in names if random.random() < share}
        solver = run(board, board.opening(), chosen, is_unique=len(solutions) == 1)
        network = solver.network
        while network.propagate() and not network.is_settled():
            places = list(filter(network.is_open, range(network.goal_count)))
            for place in random.sample(places, min(len(places), random.randint(1, 4))):
                value = random.choice(values_in(network.at(place) & board.legal(place)))
                network.assume(place, 1 << value, GIVEN)
        assert_told(solver)
        if network.failed:
            failures += 1
            history = History(network, 0)
            assert Proof(solver, history, [history.count - 1], frugal=True).steps()
    assert failures
