"""Puts a Sudoku's rules together, cheapest first. The variables are the cells."""

from collections.abc import Container
from functools import lru_cache

from gridwit.engine.network import Network
from gridwit.engine.seeded_random import SeededRandom
from gridwit.engine.trials import GIVEN
from gridwit.genres.sudoku.board import UNWRITTEN, SudokuBoard, opening_of
from gridwit.genres.sudoku.guessing import Guesser
from gridwit.genres.sudoku.layout import Layout
from gridwit.genres.sudoku.rules.geometry import Geometry
from gridwit.genres.sudoku.rules.uniqueness import AvoidableRectangle
from gridwit.genres.sudoku.solver import solutions_of
from gridwit.genres.sudoku.spelling import signs_of
from gridwit.genres.sudoku.techniques import LADDER

QUICK = frozenset(each.name for each, _ in LADDER if each.cost < 3.5 or each.variants)
MOST_GUESSES = 2000

geometry_of = lru_cache(maxsize=16)(Geometry)


def blank_network(layout: Layout, names: Container[str] | None) -> Network:
    """An empty grid, with all the techniques that suit it unless some are named."""
    grid, count = geometry_of(layout), len(layout.places)
    rules = [
        rule(each.name, grid)
        for each, rule in LADDER
        if (names is None or each.name in names) and each.suits(layout.variants)
    ]
    return Network([layout.digits | UNWRITTEN] * count, [layout.digits] * count, rules)


def network_of(board: SudokuBoard, names: Container[str] | None = None) -> Network:
    network = blank_network(board.layout, names)
    assume_givens(network, board.opening())
    return network


def assume_givens(network: Network, opening: list[int]) -> None:
    network.assume_each(0, opening, GIVEN)
    for rule in network.rules:
        if isinstance(rule, AvoidableRectangle):
            rule.set_free(bool(mask & UNWRITTEN) for mask in opening)


def guessed(
    layout: Layout, givens: str, rng: SeededRandom, wanted: int, most_guesses: int
) -> list[str] | None:
    """Up to so many solutions, or None if that would take long."""
    network = blank_network(layout, QUICK)
    network.enable(network.ranks_of(QUICK))
    assume_givens(network, opening_of(layout, givens))
    guesser = Guesser(network, rng, wanted, most_guesses)
    is_complete = guesser.run()
    network.release()
    return list(map(signs_of, guesser.found)) if is_complete else None


def quick_solutions(layout: Layout, givens: str) -> list[str] | None:
    """Up to two, or None if that takes the engine's heavier means."""
    return (
        solutions_of(givens)
        if layout.is_classic
        else guessed(layout, givens, SeededRandom(""), 2, MOST_GUESSES)
    )
