"""Draws candidates, the links between them, and sets of cells."""

from collections.abc import Iterable, Sequence
from itertools import product
from math import dist

from gridwit.genres.sudoku.board import UNWRITTEN, SudokuBoard
from gridwit.genres.sudoku.layout import Layout
from gridwit.genres.sudoku.scene import space_of
from gridwit.model.marks import is_single, values_in
from gridwit.model.overlay import (
    Overlay,
    OverlayShape,
    Part,
    Point,
    Tone,
    arrow,
    circle,
    flat,
    label,
    middle_of,
    square,
    stroke,
)
from gridwit.model.overlay_areas import region, rim, wash

RADIUS, SOLE_RADIUS = 0.165, 0.29
HEIGHT_PER_RADIUS = 1.7
MOST_SIGHT_LINES = 6

Candidates = tuple[Sequence[int], int]
"""Some cells, and a digit."""


class Canvas:
    """With a `sole` digit, that is the only candidate on the board, and is drawn large.

    Whatever the order of the calls, areas lie beneath links, and links beneath candidates.
    """

    def __init__(self, layout: Layout, sole: int = 0) -> None:
        self.layout, self.sole = layout, sole
        self.space = space_of(layout)
        self.radius = SOLE_RADIUS if sole else RADIUS * self.space.scale
        self.areas: list[OverlayShape] = []
        self.links: list[OverlayShape] = []
        self.plain: dict[tuple[int, int], OverlayShape] = {}
        self.marked: dict[tuple[int, int], Overlay] = {}

    @property
    def overlay(self) -> Overlay:
        plain = (shape for key, shape in self.plain.items() if key not in self.marked)
        marked = (shape for shapes in self.marked.values() for shape in shapes)
        return (*self.areas, *plain, *self.links, *marked)

    def spot(self, cell: int, digit: int) -> Point:
        (x, y), (dx, dy) = (
            self.layout.places[cell],
            (0.5, 0.5) if self.sole else self.space.spot(digit),
        )
        return x + dx, y + dy

    def show(self, cell: int, digits: Iterable[int]) -> None:
        """Candidates that matter, but that the step does not single out."""
        part, height = (Part.SOLE_CANDIDATE, 0.42) if self.sole else (Part.LABEL, self.space.height)
        for digit in digits:
            self.plain[cell, digit] = label(Tone.PLAIN, digit, self.spot(cell, digit), height, part)

    def mark(self, cells: Iterable[int], digit: int, tone: Tone = Tone.FIRST) -> None:
        """The first tone is a full disc, the second a hollow square, and the third a diamond."""
        for cell in cells:
            (x, y), radius = self.spot(cell, digit), self.radius
            if tone is Tone.SECOND:
                back = square(Part.BADGE, tone, (x, y), radius * 0.9)
            elif tone is Tone.THIRD:
                reach = radius * 1.3
                corners = (x, y - reach), (x + reach, y), (x, y + reach), (x - reach, y)
                back = OverlayShape("polygon", Part.CHIP, tone, flat(corners))
            else:
                back = circle(Part.CHIP, tone, (x, y), radius)
            part = Part.CHIP_LABEL if back.part is Part.CHIP else Part.LABEL
            self.marked[cell, digit] = back, label(tone, digit, (x, y), self._height, part)

    def strike(self, cell: int, digit: int, tone: Tone = Tone.REFUTED) -> None:
        (x, y), arm = self.spot(cell, digit), self.radius * 0.85
        self.marked[cell, digit] = (
            circle(Part.BADGE, tone, (x, y), self.radius),
            label(tone, digit, (x, y), self._height),
            stroke(tone, [(x - arm, y + arm), (x + arm, y - arm)], self.radius * 0.16),
        )

    def write(self, cell: int, digit: int, tone: Tone = Tone.PROVED) -> None:
        at = middle_of(self.layout.places[cell])
        self.marked[cell, digit] = circle(Part.BADGE, tone, at, 0.42), label(tone, digit, at, 0.66)

    def tag(self, cell: int, total: int, tone: Tone) -> None:
        """A sum that has been worked out, on a cell's far corner."""
        x, y = self.layout.places[cell]
        at = x + 0.95, y + 0.95
        self.links += (
            circle(Part.CHIP, tone, at, 0.2),
            label(tone, total, at, 0.25, Part.CHIP_LABEL),
        )

    def cover(self, cell: int) -> None:
        """Hides the digit that a step writes, so that the cell's candidates can be read."""
        self.areas.append(
            square(Part.BADGE, Tone.PROVED, middle_of(self.layout.places[cell]), 0.47)
        )

    def ring(self, cell: int, tone: Tone = Tone.KNOWN) -> None:
        """Round a written digit."""
        at = middle_of(self.layout.places[cell])
        self.areas += circle(Part.FILL, tone, at, 0.4), circle(Part.RING, tone, at, 0.4)

    def region(self, tone: Tone, cells: Iterable[int], inset: float = 0.05) -> None:
        self.areas += region(tone, [self.layout.places[cell] for cell in cells], inset)

    def rim(self, tone: Tone, cells: Iterable[int], inset: float = 0.11) -> None:
        self.areas += rim(tone, [self.layout.places[cell] for cell in cells], inset)

    def wash(self, cells: Iterable[int], tone: Tone = Tone.KNOWN) -> None:
        self.areas += wash(tone, [self.layout.places[cell] for cell in cells])

    def link(
        self, start: Candidates, end: Candidates, part: Part, *, is_arrow: bool = False
    ) -> None:
        """Solid where one of the two must be true, and dashed where they cannot both be."""
        one, other = self._nearest(start, end)
        if start[0] != end[0]:
            bend, gaps = min(0.4, 0.1 * dist(one, other)), (self.radius, self.radius)
            shaft, head = arrow(Tone.PLAIN, one, other, part, gaps, bend)
            whole = shaft._replace(points=(*shaft.points, *head.points[:2]))
            self.links += (shaft, head) if is_arrow else (whole,)

    def sight_lines(self, holders: Sequence[Candidates], struck: Sequence[Candidates]) -> None:
        """From each place that may hold a digit to what it would rule out, unless they are many."""
        if len(holders) * len(struck) <= MOST_SIGHT_LINES:
            for holder, victim in product(holders, struck):
                ends = self._nearest(holder, victim)
                self.links.append(stroke(Tone.REFUTED, ends, 0.035, Part.DOTTED))

    def _nearest(self, start: Candidates, end: Candidates) -> tuple[Point, Point]:
        pairs = product(
            *([self.spot(cell, digit) for cell in cells] for cells, digit in (start, end))
        )
        one, other = min(pairs, key=lambda pair: dist(*pair))
        return one, other

    @property
    def _height(self) -> float:
        return self.radius * HEIGHT_PER_RADIUS


def draw_fact(board: SudokuBoard, cell: int, mask: int, tone: Tone) -> Overlay:
    canvas = Canvas(board.layout)
    if is_single(mask) and not mask & UNWRITTEN:
        canvas.write(cell, mask.bit_length() - 1, tone)
    else:
        for digit in values_in(board.layout.digits & ~mask):
            canvas.strike(cell, digit)
    return canvas.overlay
