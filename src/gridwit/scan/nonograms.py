"""Reads the numbers to the left of an empty ruled grid, and above it, as a Nonogram's clues.

They are set out afresh in the editor's table, a glyph to a cell, so that all that is done with
the glyphs of other genres can be done with these.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import cv2
import numpy as np

from gridwit.genres.nonogram.drafting import table_size
from gridwit.model.puzzle import Size
from gridwit.reasoning.solving import Verdict
from gridwit.scan import classifier
from gridwit.scan.arrays import Image, Numbers
from gridwit.scan.classifier import BLANK, SIDE
from gridwit.scan.mesh import CellBox, Mesh
from gridwit.scan.page import PageImage
from gridwit.scan.recognition import GridReading
from gridwit.scan.resolution import Resolver
from gridwit.scan.shapes import shape_of

CELL, GLYPH_HEIGHT = 48, 17
"""In pixels: of the straightened picture, and of a glyph as the classifier is shown it."""
LEAST_SIDE, MOST_NUMBERS = 4, 20
LEAST_CLUED, LEAST_BALANCE = 0.7, 0.7
"""Of the lines, those that have a clue; and of the clues' two totals, the less over the greater."""
SAME_NUMBER, WIDEST_DIGIT, WIDEST_GAP = 1.08, 1.02, 1.35
"""The first two are in glyph heights, between middles and across. The last is in cells."""


class Glyph(NamedTuple):
    x: float
    y: float
    height: float
    """In cells, like its middle."""
    ink: Image
    """As the classifier sees it."""
    chances: Numbers

    @property
    def is_digit(self) -> bool:
        return bool(self.chances[:BLANK].sum() > 0.8)


class Nonogram(NamedTuple):
    reading: GridReading
    mesh: Mesh
    """Where its grid lies on the page."""
    table: PageImage
    """Its glyphs in the table's cells, where the reading's mesh lies."""
    is_unique: bool


def nonogram_at(page: PageImage, mesh: Mesh) -> Nonogram | None:
    """The mesh ends where the grid does, but may take in the clues if they are ruled too."""
    if min(mesh.width, mesh.height) < LEAST_SIDE:
        return None
    left, top = (min(MOST_NUMBERS, side // 2 + 2) for side in (mesh.width, mesh.height))
    wide = Mesh(np.pad(mesh.corners, ((top, 0), (left, 0)), "reflect", reflect_type="odd"))
    glyphs = glyphs_in(
        wide.straightened(page.greys, CELL), CellBox(left, top, mesh.width, mesh.height)
    )
    digits = [glyph for glyph in glyphs if glyph.is_digit]
    left = max([left, *(round(g.x + 0.49) for g in digits if g.y > wide.height - 3)])
    top = max([top, *(round(g.y + 0.49) for g in digits if g.x > wide.width - 3)])
    size = Size(wide.width - left, wide.height - top)
    if min(size) < LEAST_SIDE:
        return None
    clues = [
        *(row_clue([g for g in glyphs if int(g.y) == y], left) for y in range(top, wide.height)),
        *(column_clue([g for g in glyphs if int(g.x) == x], top) for x in range(left, wide.width)),
    ]
    if not is_plausible(clues, size):
        return None
    reading, table = tabled(clues, size)
    is_unique = Resolver(reading).verdict() is Verdict.UNIQUE
    return Nonogram(reading, wide.within(CellBox(left, top, *size)), table, is_unique)


def glyphs_in(grey: Image, grid: CellBox) -> list[Glyph]:
    inside = grey[grid.top * CELL :, grid.left * CELL :]
    tone = 255 - grey if np.median(inside) < 100 else grey
    depth = cv2.morphologyEx(tone, cv2.MORPH_BLACKHAT, np.ones((CELL // 3,) * 2, np.uint8))
    rules = [
        cv2.morphologyEx(depth, cv2.MORPH_OPEN, np.ones(shape, np.uint8))
        for shape in ((1, 3 * CELL // 2), (3 * CELL // 2, 1))
    ]
    depth = cv2.subtract(depth, cv2.dilate(cv2.max(*rules), np.ones((3, 3), np.uint8)))
    # Each glyph is measured against itself, as finished clues are often paler.
    strongest = cv2.dilate(depth, np.ones((CELL // 2,) * 2, np.uint8))
    is_ink = (depth > np.maximum(strongest // 2, 25)).view(np.uint8)
    _, labels, boxes, _ = cv2.connectedComponentsWithStats(is_ink)
    spots, inks = [], []
    for label, (x, y, width, height, _) in enumerate(boxes.tolist()):
        if not (0.22 * CELL < height < 0.95 * CELL and 0.1 * height < width < 2.1 * height):
            continue
        window = np.s_[max(0, y - 2) : y + height + 2, max(0, x - 2) : x + width + 2]
        own = cv2.dilate((labels[window] == label).view(np.uint8), np.ones((3, 3), np.uint8))
        ink = (depth[window] * own).astype(np.float32)
        for start, end in pairwise(cuts_of(ink, width / height)):
            spots.append(
                ((x - 2 + (start + end) / 2) / CELL, (y + height / 2) / CELL, height / CELL)
            )
            inks.append(centred(ink[:, start:end] / np.percentile(ink[ink > 0], 90), height))
    chances = classifier.chances(np.array(inks)) if inks else ()
    found = [Glyph(*spot, *rest) for spot, *rest in zip(spots, inks, chances, strict=True)]
    usual = np.median([glyph.height for glyph in found if glyph.is_digit] or [1])
    return [glyph for glyph in found if glyph.height > 0.62 * usual]


def cuts_of(ink: Image, aspect: float) -> list[int]:
    """Two digits that touch are parted where they are thinnest."""
    width = ink.shape[1]
    if aspect < WIDEST_DIGIT:
        return [0, width]
    start = int(0.3 * width)
    return [0, start + int(ink.sum(axis=0)[start : int(0.62 * width)].argmin()), width]


def centred(ink: Image, height: int) -> Image:
    scale, (rows, columns) = GLYPH_HEIGHT / height, ink.shape
    small = cv2.resize(
        ink,
        (min(SIDE, max(1, round(columns * scale))), round(rows * scale)),
        interpolation=cv2.INTER_AREA,
    )
    spare = [((SIDE - side) // 2, (SIDE - side + 1) // 2) for side in small.shape]
    return np.clip(np.pad(small, spare), 0, 1.2)


def row_clue(glyphs: Sequence[Glyph], edge: int) -> list[list[Glyph]]:
    """The digits of each number, taken outward from the grid as far as a wide gap."""
    numbers: list[list[Glyph]] = []
    last = float(edge)
    for glyph in sorted((g for g in glyphs if g.x < edge), key=lambda g: -g.x):
        if last - glyph.x > WIDEST_GAP:
            break
        after = numbers[0] if numbers else []
        is_near = last - glyph.x < SAME_NUMBER * glyph.height
        # A 0 never stands alone beside another number.
        if len(after) == 1 and (is_near or after[0].chances.argmax() == 0):
            numbers[0].insert(0, glyph)
        else:
            numbers.insert(0, [glyph])
        last = glyph.x
    return numbers


def column_clue(glyphs: Sequence[Glyph], edge: int) -> list[list[Glyph]]:
    numbers: list[list[Glyph]] = []
    last = float(edge)
    for glyph in sorted((g for g in glyphs if g.y < edge), key=lambda g: -g.y):
        if last - glyph.y > WIDEST_GAP:
            break
        if numbers and last - glyph.y < glyph.height / 2:
            numbers[0] = sorted([*numbers[0], glyph], key=lambda g: g.x)
        else:
            numbers.insert(0, [glyph])
        last = glyph.y
    return numbers


def is_plausible(clues: Sequence[Sequence[Sequence[Glyph]]], size: Size) -> bool:
    sides, totals = (clues[: size.height], clues[size.height :]), []
    for side, length in zip(sides, size, strict=True):
        numbers = [number for clue in side for number in clue]
        if sum(map(bool, side)) < LEAST_CLUED * len(side) or max(map(len, numbers)) > 3:
            return False
        if max(map(len, side)) > length:
            return False
        values = (int("".join(str(g.chances[:BLANK].argmax()) for g in each)) for each in numbers)
        totals.append(sum(min(value, length) for value in values))
    is_short = all(sum(len(each) + 1 for each in clue) <= max(size) + 1 for clue in clues)
    # Labels that count the rows and columns of some other grid add up alike, too.
    is_varied = any(len(clue) > 1 for clue in clues)
    return is_short and is_varied and min(totals) >= LEAST_BALANCE * max(totals)


def tabled(clues: Sequence[Sequence[Sequence[Glyph]]], size: Size) -> tuple[GridReading, PageImage]:
    table = table_size(size)
    placed = dict(table_cells(clues, table.width))
    picture = np.full((table.height * SIDE, table.width * SIDE), 255, np.uint8)
    for cell, glyph in placed.items():
        y, x = (SIDE * length for length in divmod(cell, table.width))
        picture[y : y + SIDE, x : x + SIDE] = 255 - 255 * np.clip(glyph.ink, 0, 1)
    ys, xs = np.mgrid[: table.height + 1, : table.width + 1]
    reading = GridReading(
        "nonogram",
        Mesh(SIDE * (xs + 1j * ys) - (0.5 + 0.5j)),
        np.array(list(placed)),
        np.array([glyph.chances for glyph in placed.values()]),
        [shape_of(glyph.ink) for glyph in placed.values()],
        [],
        row_clues=size.height,
    )
    return reading, PageImage(cv2.cvtColor(picture, cv2.COLOR_GRAY2RGB))


def table_cells(
    clues: Sequence[Sequence[Sequence[Glyph]]], width: int
) -> Iterator[tuple[int, Glyph]]:
    for line, clue in enumerate(clues):
        cell = line * width
        for number in clue:
            yield from enumerate(number, cell)
            cell += len(number) + 1
