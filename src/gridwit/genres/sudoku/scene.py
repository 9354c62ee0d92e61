"""How a Sudoku is drawn. `docs/architecture.md` lists its notes."""

from collections.abc import Iterator
from functools import cache
from math import ceil, sqrt
from typing import NamedTuple

from gridwit.genres.sudoku.board import UNWRITTEN, SudokuBoard
from gridwit.genres.sudoku.layout import Layout
from gridwit.genres.sudoku.sums import combinations_for
from gridwit.model.overlay import flat
from gridwit.model.overlay_areas import outlines
from gridwit.model.scene import (
    CELL_AREA,
    NEXT_VALUE,
    Face,
    Look,
    Scene,
    Shape,
    Site,
    When,
    border,
    box,
    disc,
    exactly,
    line,
    rulings,
    text,
)

EMPTY = When(UNWRITTEN, UNWRITTEN)
CORNER_SLOTS = (
    *((0.18, 0.2), (0.82, 0.2), (0.18, 0.81), (0.82, 0.81), (0.5, 0.2), (0.5, 0.81)),
    *((0.34, 0.2), (0.66, 0.2), (0.34, 0.81)),
)
"""In the order in which they fill. They leave the middle row to the centre notes."""
CAGE_INSET, SUM_HEIGHT = 0.075, 0.25
CELL_COLOURS = {
    "first": box("first-wash", (0.03, 0.03, 0.97, 0.97)),
    "second": box("second-wash", (0.05, 0.05, 0.95, 0.95), 0.25),
}


class CellSpace(NamedTuple):
    """Where small digits go in a cell. In a killer they keep clear of the cages and their sums."""

    side: int
    has_cages: bool

    @property
    def columns(self) -> int:
        return max(3, ceil(sqrt(self.side)))

    @property
    def scale(self) -> float:
        return (0.8 if self.has_cages else 1) * (0.72 if self.side > 9 else 1)

    @property
    def height(self) -> float:
        return 0.25 * self.scale

    def moved(self, x: float, y: float) -> tuple[float, float]:
        return (0.11 + 0.78 * x, 0.235 + 0.7 * y) if self.has_cages else (x, y)

    def spot(self, digit: int) -> tuple[float, float]:
        row, column = divmod(digit - 1, self.columns)
        first, pitch = (0.22, 0.28) if self.columns == 3 else (0.15, 0.233)
        lacking = self.columns - ceil(self.side / self.columns)
        return self.moved(first + pitch * column, first + pitch * (row + lacking / 2))

    def small(self, role: str, digit: int) -> Shape:
        return text(role, digit, self.height, *self.spot(digit))


def space_of(layout: Layout) -> CellSpace:
    return CellSpace(layout.side, bool(layout.cages))


def written(digit: int) -> Shape:
    return text("digit", digit, 0.66 if digit < 10 else 0.58)


def corner_notes(space: CellSpace, count: int) -> tuple[Shape, ...]:
    slots = sorted(CORNER_SLOTS[:count], key=lambda slot: slot[::-1])
    return tuple(text("note", NEXT_VALUE, 0.27 * space.scale, *space.moved(*at)) for at in slots)


def centre_notes(space: CellSpace, count: int) -> tuple[Shape, ...]:
    """A cage leaves less room, so there a long list takes two lines."""
    rows = (
        {0.36: count - count // 2, 0.64: count // 2}
        if space.has_cages and count > 5
        else {0.5: count}
    )
    pitch = min(0.17, 0.88 / max(rows.values()))
    spots = (
        space.moved(0.5 + pitch * (n - (width - 1) / 2), y)
        for y, width in rows.items()
        for n in range(width)
    )
    return tuple(text("note", NEXT_VALUE, pitch * 1.7 * space.scale, *at) for at in spots)


def listed_notes(space: CellSpace) -> Iterator[Face]:
    """Numbers of two figures would run together in a list, so there each keeps its own spot."""
    for note, listing in (("corner", corner_notes), ("centre", centre_notes)):
        for n in range(1, space.side + 1):
            if space.side > 9:
                yield Face(
                    f"note {n}", (space.small("note", n),), EMPTY, note, When(1 << n, 1 << n)
                )
            else:
                yield Face(
                    f"{note} notes {NEXT_VALUE}", listing(space, n), EMPTY, note, When(size=n)
                )


def candidate(space: CellSpace, digit: int) -> Face:
    """Shown once something is ruled out in the cell: all the candidates would say nothing."""
    bits, untouched = UNWRITTEN | 1 << digit, (2 << space.side) - 1
    return Face("", (space.small("candidate", digit),), When(bits, bits, unless=(untouched,)))


def keyed_notes(space: CellSpace, digit: int) -> Iterator[Face]:
    """Each digit has a spot of its own, where it can be coloured, linked or struck."""
    (x, y), has_digit, arm = space.spot(digit), When(1 << digit, 1 << digit), 0.135 * space.scale
    first = disc("first-colour", x, y, 0.15 * space.scale)
    second = box("second-colour", (x - arm, y - arm, x + arm, y + arm))
    yield Face(f"note {digit}", (space.small("note", digit),), EMPTY, "keyed", has_digit)
    for name, back in (("first", first), ("second", second)):
        shapes = back, space.small(f"on-{name}-colour", digit)
        yield Face(f"{digit} in the {name} colour", shapes, EMPTY, name, has_digit)
    yield Face(f"{digit} linked", (), EMPTY, f"link-{digit}", When(unless=(0,)))


def struck(space: CellSpace, digit: int) -> tuple[Shape, ...]:
    (x, y), arm = space.spot(digit), 0.1 * space.scale
    return space.small("struck", digit), line("slash", 0.025, x - arm, y + arm, x + arm, y - arm)


@cache
def look_of(space: CellSpace) -> Look:
    digits = range(1, space.side + 1)
    faces = [
        *(
            Face(f"{name} colour", (wash,), note="colour", noted=exactly(number))
            for number, (name, wash) in enumerate(CELL_COLOURS.items(), 1)
        ),
        *(Face(str(n), (written(n),), exactly(1 << n)) for n in digits),
        *(candidate(space, digit) for digit in digits),
        *listed_notes(space),
        *(face for digit in digits for face in keyed_notes(space, digit)),
    ]
    return Look("{from}", CELL_AREA, faces, struck={n: struck(space, n) for n in digits})


def ground_of(layout: Layout) -> list[Shape]:
    diagonals = {
        layout.places[cell] for group in layout.groups[3 * layout.side :] for cell in group
    }
    shaded = (box("diagonal", (x, y, x + 1, y + 1)) for x, y in sorted(diagonals))
    return [box("paper", (0, 0, *layout.size)), *shaded]


def block_lines(layout: Layout) -> Iterator[Shape]:
    if layout.regions:
        for region in layout.groups[2 * layout.side : 3 * layout.side]:
            rings = outlines(layout.places[cell] for cell in region)
            yield from (line("frame", 0.06, *flat(ring)) for ring in rings)
        return
    side, blocks = layout.side, layout.block_of
    yield from (
        line("frame", 0.034, x, 0, x, side) for x in range(1, side) if blocks[x - 1] != blocks[x]
    )
    for y in range(1, side):
        if blocks[(y - 1) * side] != blocks[y * side]:
            yield line("frame", 0.034, 0, y, side, y)


def sum_label(total: object, x: float, y: float) -> Shape:
    return text("sum", total, SUM_HEIGHT, x + 0.06 + 0.07 * len(str(total)), y + 0.165)


def cage_lines(layout: Layout) -> Iterator[Shape]:
    """An outline starts at the cage's first cell, and leaves a gap there for the sum."""
    for total, cells in layout.cages:
        first, *others = outlines((layout.places[cell] for cell in cells), CAGE_INSET)
        x, y = layout.places[cells[0]]
        start = min(
            range(len(first) - 1), key=lambda n: abs(first[n][0] - x) + abs(first[n][1] - y)
        )
        corners = [*first[start + 1 : -1], *first[:start]]
        gap = 0.1 + 0.14 * len(str(total))
        ring = [(x + gap, y + CAGE_INSET), *corners, (x + CAGE_INSET, y + 0.32)]
        yield from (line("cage", 0.02, *flat(each)) for each in (ring, *others))
        yield sum_label(total, x, y)


def scene(board: SudokuBoard) -> Scene:
    layout, size = board.layout, board.layout.size
    return Scene(
        size,
        board.opening(),
        [Site(cell, look_of(space_of(layout))) for cell in board.places],
        ground=ground_of(layout),
        grid=[
            *rulings(size, "ruling", 0.018),
            *block_lines(layout),
            border(size, "frame", 0.06 if layout.regions else 0.05),
            *cage_lines(layout),
        ],
        input_family="digits",
        cages=[
            {
                "total": total,
                "cells": list(cells),
                "ways": combinations_for(total, len(cells), layout.side),
            }
            for total, cells in layout.cages
        ],
        areas=[
            (name, list(cells))
            for kind, name, cells in layout.bonds
            if kind in ("region", "diagonal", "cage")
        ],
    )
