"""Puts a Sudoku's rules together, cheapest first. The variables are the cells."""

from collections.abc import Container
from functools import lru_cache

from gridwit.engine.network import Network
from gridwit.engine.trials import GIVEN
from gridwit.genres.sudoku.board import UNWRITTEN, SudokuBoard
from gridwit.genres.sudoku.layout import Layout
from gridwit.genres.sudoku.rules.geometry import Geometry
from gridwit.genres.sudoku.rules.uniqueness import AvoidableRectangle
from gridwit.genres.sudoku.techniques import LADDER

geometry_of = lru_cache(maxsize=16)(Geometry)


def blank_network(layout: Layout, names: Container[str] | None) -> Network:
    """An empty grid, with all the techniques unless some are named."""
    grid, count = geometry_of(layout), len(layout.places)
    rules = [rule(each.name, grid) for each, rule in LADDER if names is None or each.name in names]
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
