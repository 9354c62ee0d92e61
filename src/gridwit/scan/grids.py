"""Turns a lattice of holes or dots into the grids that it may belong to."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from gridwit.model.puzzle import LONGEST_SIDE
from gridwit.scan.arrays import Image, Numbers
from gridwit.scan.lattices import Lattice
from gridwit.scan.mesh import CellBox, Mesh
from gridwit.scan.ruling import Ruling, blocks_of, snapped

SUDOKU_SIDE, SMALL_SIDES = 9, (4, 6)
LEAST_RULED = 0.75
DOT_MARGIN = 3


class GridCandidate(NamedTuple):
    """Cells that may be a puzzle. What they hold is still to be read."""

    genre: str
    mesh: Mesh
    islands: Numbers | None = None
    """The only cells that can hold a clue, counted row by row."""
    zoom: float = 1
    """How much of a cell's width its glyph is cut out with."""
    is_plain: bool = False
    """Whether a table or a text could look so, so that only the clues can make it a puzzle."""
    is_uneven: bool = False
    """Whether its islands stand so loosely that the cells between them may be miscounted."""
    needs_proof: bool = False
    """Whether only a single solution could show that it is a puzzle."""


def ruled_grids(lattice: Lattice, tones: Sequence[Image]) -> Iterator[GridCandidate]:
    seen = CellBox.round(list(lattice))
    if max(seen.width, seen.height) > LONGEST_SIDE + 2:
        return
    margin = max(3, SUDOKU_SIDE + 1 - min(seen.width, seen.height))
    mesh = Mesh.through(lattice, seen.grown(margin), is_centred=True)
    ruling = Ruling(tones, mesh, seen._replace(left=margin, top=margin))
    if not ruling.is_ruled:
        return
    boxes = [box for box in ruling.boxes() if min(box.width, box.height) >= 2]
    squares = [box for box in boxes if box.width == box.height == SUDOKU_SIDE]
    best = None if squares else ruling.best_box(SUDOKU_SIDE)
    if best and not any(box.holds(best) and box.width * box.height > 11 * 11 for box in boxes):
        squares = [best]
    for box in squares:
        if (score := ruling.score(box)) > LEAST_RULED / 2:
            yield GridCandidate(
                "sudoku", snapped(mesh.within(box), tones), needs_proof=score < LEAST_RULED
            )
    blocks = ruling.best_box(3) if max(seen[2:]) <= 5 else None
    if blocks and ruling.score(blocks) > LEAST_RULED:  # Only the bold lines may show.
        yield GridCandidate("sudoku", snapped(mesh.within(blocks).divided(3), tones), is_plain=True)
    for box in boxes:
        if ruling.score(box) > LEAST_RULED:
            if box.width == box.height and box.width in SMALL_SIDES:
                yield GridCandidate("sudoku", snapped(mesh.within(box), tones), needs_proof=True)
            yield GridCandidate("slitherlink", mesh.within(box), is_plain=True)
            yield GridCandidate("nonogram", mesh.within(box))


def dotted_grids(lattice: Lattice, greys: Sequence[Image]) -> Iterator[GridCandidate]:
    seen = CellBox.round(list(lattice))
    if max(seen.width, seen.height) > LONGEST_SIDE + 3 or min(seen.width, seen.height) < 3:
        return
    box, has_dot = seen.grown(DOT_MARGIN), dots_round(lattice, seen.grown(DOT_MARGIN), greys)
    for dots in blocks_of(has_dot, least_share=0.35):
        cells = CellBox(box.left + dots.left, box.top + dots.top, dots.width - 1, dots.height - 1)
        is_sized = min(cells[2:]) >= 2 and max(cells[2:]) <= LONGEST_SIDE
        if is_sized and dots.of(has_dot).mean() > 0.5:
            yield GridCandidate("slitherlink", Mesh.through(lattice, cells, is_centred=False))


def dots_round(lattice: Lattice, box: CellBox, greys: Sequence[Image]) -> Numbers:
    """The lattice's dots and all that look like them. A missed row could leave one solution."""
    mesh = Mesh.through(lattice, box, is_centred=True)
    patches = mesh.cut_out(greys, np.arange(box.width * box.height), 12, 0.45).reshape(-1, 144)
    known = [box.index_of(place) for place in lattice]
    has_dot = look_alike(patches, known, 0.7)
    has_dot[known] = True
    return has_dot.reshape(box.height, box.width)


def look_alike(patches: Numbers, known: list[int], likeness: float) -> Numbers:
    """Which rows of pixels resemble the known ones, and are not much fainter."""
    rows = patches - patches.mean(axis=1, keepdims=True, dtype=np.float32)
    usual = rows[known].mean(axis=0)
    shared, size = rows @ usual, np.linalg.norm(usual)
    found: Numbers = shared > size * np.maximum(0.4 * size, likeness * np.linalg.norm(rows, axis=1))
    return found
