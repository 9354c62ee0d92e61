"""Turns a lattice of holes or dots into the grids that it may belong to."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from gridwit.model.puzzle import LONGEST_SIDE
from gridwit.scan.arrays import Image, Numbers
from gridwit.scan.lattices import Lattice
from gridwit.scan.mesh import Box, Mesh
from gridwit.scan.ruling import Ruling, blocks_of

SUDOKU_SIDE = 9
LEAST_RULED = 0.75


class Grid(NamedTuple):
    """Cells that may be a puzzle. What they hold is still to be read."""

    genre: str
    mesh: Mesh
    islands: Numbers | None = None
    """The only cells that can hold a clue, counted row by row."""
    zoom: float = 1
    """How much of a cell's width its glyph is cut out with."""
    is_plain: bool = False
    """Whether any table has lines like these, so that only the clues can make it a puzzle."""


def ruled_grids(lattice: Lattice, tones: Sequence[Image]) -> Iterator[Grid]:
    seen = Box.round(list(lattice))
    if max(seen.width, seen.height) > LONGEST_SIDE + 2:
        return
    margin = max(3, SUDOKU_SIDE + 1 - min(seen.width, seen.height))
    mesh = Mesh.through(lattice, seen.grown(margin), is_centred=True)
    ruling = Ruling(tones, mesh, seen._replace(left=margin, top=margin))
    if not ruling.is_ruled:
        return
    boxes = [box for box in ruling.boxes() if min(box.width, box.height) >= 2]
    squares = [box for box in boxes if box.width == box.height == SUDOKU_SIDE]
    if not squares and all(max(box.width, box.height) <= SUDOKU_SIDE + 2 for box in boxes):
        squares = list(filter(None, [ruling.best_box(SUDOKU_SIDE)]))
    for box in squares:
        if ruling.score(box) > LEAST_RULED:
            yield Grid("sudoku", mesh.within(box))
    for box in boxes:
        if ruling.score(box) > LEAST_RULED:
            yield Grid("slitherlink", mesh.within(box), is_plain=True)


def dotted_grids(lattice: Lattice) -> Iterator[Grid]:
    seen = Box.round(list(lattice))
    if max(seen.width, seen.height) > LONGEST_SIDE + 3:
        return
    has_dot = np.zeros((seen.height, seen.width), bool)
    for x, y in lattice:
        has_dot[y - seen.top, x - seen.left] = True
    for dots in blocks_of(has_dot, least_share=0.35):
        if min(dots.width, dots.height) >= 3 and dots.of(has_dot).mean() > 0.5:
            cells = Box(seen.left + dots.left, seen.top + dots.top, dots.width - 1, dots.height - 1)
            yield Grid("slitherlink", Mesh.through(lattice, cells, is_centred=False))
