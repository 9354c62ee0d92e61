"""Where a grid's cells lie in a picture, and their pixels set straight."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np

from gridwit.scan.arrays import Image, Numbers
from gridwit.scan.lattices import Lattice

BEND_REACH = 1.3
"""In cells. The paper's curve is the blobs' departure from a flat sheet, smoothed over this."""


class CellBox(NamedTuple):
    """Of cells."""

    left: int
    top: int
    width: int
    height: int

    @classmethod
    def round(cls, places: Sequence[tuple[int, int]]) -> "CellBox":
        xs, ys = zip(*places, strict=True)
        return cls(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)

    def grown(self, margin: int) -> "CellBox":
        left, top, width, height = self
        return CellBox(left - margin, top - margin, width + 2 * margin, height + 2 * margin)

    def index_of(self, place: tuple[int, int]) -> int:
        """Counting row by row."""
        return (place[1] - self.top) * self.width + place[0] - self.left

    def holds(self, other: "CellBox") -> bool:
        x, y = other.left - self.left, other.top - self.top
        return 0 <= x <= self.width - other.width and 0 <= y <= self.height - other.height

    def of(self, cells: Numbers, more_rows: int = 0, more_columns: int = 0) -> Numbers:
        left, top, width, height = self
        return cells[top : top + height + more_rows, left : left + width + more_columns]


def pairs(points: Numbers) -> Numbers:
    return np.stack([points.real, points.imag], axis=-1)


def points_of(lattice: Lattice) -> tuple[Numbers, Numbers]:
    """Its places and its pixels."""
    return np.array([complex(*place) for place in lattice]), np.array(list(lattice.values()))


def projected(matrix: Numbers, points: Numbers) -> Numbers:
    x, y, depth = (row[0] * points.real + row[1] * points.imag + row[2] for row in matrix)
    found: Numbers = (x + 1j * y) / np.where(np.abs(depth) < 1e-6, 1e-6, depth)
    return found


def flat_view(places: Numbers, pixels: Numbers) -> Numbers:
    """The perspective that takes places to pixels, or a plainer map if they are too few for it."""
    columns, rows = len(set(places.real)), len(set(places.imag))
    if len(places) >= 10 and min(columns, rows) >= 4:
        matrix, _ = cv2.findHomography(pairs(places), pairs(pixels))
        if matrix is not None:
            return np.asarray(matrix)
    terms = np.column_stack([places.real, places.imag, np.ones(len(places))])
    if np.linalg.matrix_rank(terms) < 3:
        return square_view(places, pixels)
    return np.vstack([pairs(np.linalg.lstsq(terms, pixels, rcond=None)[0]).T, (0, 0, 1)])


def square_view(places: Numbers, pixels: Numbers) -> Numbers:
    """The map that only turns, scales and moves."""
    terms = np.column_stack([places, np.ones(len(places))])
    across, origin = np.linalg.lstsq(terms, pixels, rcond=None)[0]
    return np.vstack([pairs(np.array([across, 1j * across, origin])).T, (0, 0, 1)])


@dataclass(frozen=True)
class Mesh:
    corners: Numbers
    """The pixel of each corner of each cell, as x + iy: one more row and column than cells."""
    is_stretched: bool = False
    """Whether its cells are drawn oblong, round glyphs that are not."""

    @classmethod
    def through(cls, lattice: Lattice, box: CellBox, is_centred: bool) -> "Mesh":
        """The cells of `box`. The lattice's blobs are their centres, or their top left corners."""
        places, pixels = points_of(lattice)
        view = flat_view(places, pixels)
        ys, xs = np.mgrid[: box.height + 1, : box.width + 1]
        bends = np.zeros((*xs.shape, 3), np.float32)
        for (x, y), bend in zip(lattice, pixels - projected(view, places), strict=True):
            if 0 <= x - box.left <= box.width and 0 <= y - box.top <= box.height:
                bends[y - box.top, x - box.left] = bend.real, bend.imag, 1
        dx, dy, weight = cv2.split(cv2.GaussianBlur(bends, (15, 15), BEND_REACH))
        shift = 0.5 if is_centred else 0
        flat = projected(view, xs + box.left - shift + 1j * (ys + box.top - shift))
        return cls(flat + (dx + 1j * dy) / (weight + 1e-4))

    @property
    def width(self) -> int:
        return int(self.corners.shape[1]) - 1

    @property
    def height(self) -> int:
        return int(self.corners.shape[0]) - 1

    @property
    def pitch(self) -> float:
        return float(np.median(np.abs(np.diff(self.corners, axis=1))))

    @property
    def centres(self) -> Numbers:
        rows = self.corners[1:] + self.corners[:-1]
        found: Numbers = (rows[:, 1:] + rows[:, :-1]) / 4
        return found

    @property
    def outline(self) -> Numbers:
        return self.corners[[0, 0, -1, -1], [0, -1, -1, 0]]

    def within(self, box: CellBox) -> "Mesh":
        return Mesh(box.of(self.corners, 1, 1))

    def widened(self) -> "Mesh":
        """By a cell all round."""
        return Mesh(np.pad(self.corners, 1, "reflect", reflect_type="odd"))

    def turned(self, quarters: int) -> "Mesh":
        return Mesh(np.rot90(self.corners, quarters), self.is_stretched)

    def divided(self, parts: int) -> "Mesh":
        return Mesh(
            self._at(*(np.arange(n * parts + 1) / parts for n in (self.height, self.width)))
        )

    def _at(self, ys: Numbers, xs: Numbers) -> Numbers:
        """The pixel at each crossing of these rows and columns, which need not be whole."""
        spots = self.corners
        for axis, places in enumerate((ys, xs)):
            cells, shares = np.divmod(places, 1)
            before, after = (spots.take(cells.astype(int) + n, axis, mode="clip") for n in (0, 1))
            spots = before + (after - before) * np.expand_dims(shares, 1 - axis)
        return spots

    def covers(self, points: Numbers) -> Numbers:
        outline = self.outline
        sides = np.roll(outline, -1) - outline
        turns = ((points[:, None] - outline) * sides.conj()).imag
        inside: Numbers = np.all(turns >= 0, axis=1)
        return inside

    def straightened(self, levels: Sequence[Image], side: int) -> Image:
        """The whole grid, at `side` pixels a cell."""
        spots = self._at(*((np.arange(n * side) + 0.5) / side for n in (self.height, self.width)))
        return sampled(levels, spots, self.pitch / side)

    def cut_out(self, levels: Sequence[Image], cells: Numbers, side: int, zoom: float) -> Image:
        """A square picture of each of these cells, or of the middle `zoom` of each."""
        across, down = np.diff(self.corners, axis=1), np.diff(self.corners, axis=0)
        across, down = (across[1:] + across[:-1]) / 2, (down[:, 1:] + down[:, :-1]) / 2
        if self.is_stretched:
            down = down * np.abs(across / down)
        middle, across, down = (
            each.ravel()[cells, None, None].astype(np.complex64)
            for each in (self.centres, across, down)
        )
        steps = (((np.arange(side) + 0.5) / side - 0.5) * zoom).astype(np.float32)
        spots = (middle + across * steps + down * steps[:, None]).reshape(len(cells), -1)
        return sampled(levels, spots, self.pitch * zoom / side).reshape(-1, side, side)


def sampled(levels: Sequence[Image], spots: Numbers, stride: float) -> Image:
    """The pixels at these spots, from the level at which a stride passes over few of them."""
    level = int(np.clip(np.ceil(np.log2(max(stride, 1e-3) / 1.6)), 0, len(levels) - 1))
    there = ((spots + (0.5 + 0.5j)) / 2**level - (0.5 + 0.5j)).astype(np.complex64)
    xs, ys = np.ascontiguousarray(there.real), np.ascontiguousarray(there.imag)
    return cv2.remap(levels[level], xs, ys, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE)
