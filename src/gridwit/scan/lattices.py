"""Finds blobs that stand in rows and columns, by walking from each to its neighbours."""

from collections import deque
from collections.abc import Iterator
from typing import TypeAlias

import cv2
import numpy as np

from gridwit.scan.arrays import Numbers
from gridwit.scan.blobs import Blobs

NEIGHBOURS = 12
TOLERANCE = 0.24
"""How far a blob may be from where it is expected, in steps."""
FEWEST = 9
MOST_BLOBS = 30_000
STEPS = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1), (1, -1), (-1, 1))
LEAPS = ((2, 0), (-2, 0), (0, 2), (0, -2))

Lattice: TypeAlias = dict[tuple[int, int], complex]
"""A pixel for each column and row that has a blob."""


def lattices_of_squares(squares: Blobs) -> Iterator[Lattice]:
    """It leaps over a cell, as a broken line loses the holes on both its sides."""
    return LatticeWalk(squares, STEPS + LEAPS, pitches=(0.9, 1.7), spread=1.35).lattices()


def lattices_of_dots(dots: Blobs) -> Iterator[Lattice]:
    """Dots of like size are walked together, so that a dotted line does not hide the corners."""
    bands = np.unique(np.floor(np.log(dots.sizes) / np.log(1.35)))
    for band in bands[::-1]:
        alike = dots.only((dots.sizes >= 1.35**band) & (dots.sizes < 1.35 ** (band + 2.5)))
        yield from LatticeWalk(alike, STEPS, pitches=(2.5, 30), spread=2).lattices()


def nearest(centres: Numbers, count: int) -> Numbers:
    """For each centre, the indexes of itself and its nearest others."""
    points = np.column_stack([centres.real, centres.imag]).astype(np.float32)
    exact_tree = cv2.flann.Index(points, {"algorithm": 4})
    found: Numbers = exact_tree.knnSearch(points, min(count + 1, len(points)), params={})[0]
    return found


def upright(across: complex, down: complex) -> tuple[complex, complex]:
    """The same axes, named so that the first points most nearly right."""
    turns = [(across, down), (down, -across), (-across, -down), (-down, across)]
    return max(turns, key=lambda pair: pair[0].real / abs(pair[0]) + pair[1].imag / abs(pair[1]))


class LatticeWalk:
    def __init__(
        self,
        blobs: Blobs,
        steps: tuple[tuple[int, int], ...],
        pitches: tuple[float, float],
        spread: float,
    ) -> None:
        """`pitches` bounds a step, in blob sizes, and `spread` the ratio of neighbours' sizes."""
        self.blobs, self.steps, self.pitches, self.spread = blobs, steps, pitches, spread
        self.used: set[int] = set()

    def lattices(self) -> Iterator[Lattice]:
        if not FEWEST <= len(self.blobs.centres) <= MOST_BLOBS:
            return
        centres, sizes = self.blobs
        near = nearest(centres, NEIGHBOURS)[:, 1:]
        offsets = centres[near] - centres[:, None]
        offsets[np.abs(np.log(sizes[near] / sizes[:, None])) > np.log(self.spread)] = 1e9
        for start, across, down in self._starts(offsets):
            if start not in self.used:
                lattice = self._walk(start, upright(across, down), near, offsets)
                if len(lattice) >= FEWEST:
                    yield lattice

    def _starts(self, offsets: Numbers) -> Iterator[tuple[int, complex, complex]]:
        """The blobs with five neighbours where a lattice would put them, the neatest first."""
        every = np.arange(len(offsets))

        def closest(wanted: Numbers) -> Numbers:
            found: Numbers = offsets[every, np.abs(offsets - wanted[:, None]).argmin(axis=1)]
            return found

        across = closest(np.zeros(len(offsets)))
        down, pitch = closest(1j * across), np.maximum(np.abs(across), 1e-3)
        wanted = (-across, -down, across + down)
        error = np.max([np.abs(closest(each) - each) for each in wanted], axis=0) / pitch
        low, high = (self.blobs.sizes * each for each in self.pitches)
        is_square = np.abs(down - 1j * across) < 0.5 * pitch
        is_start = (error < TOLERANCE) & is_square & (pitch > np.maximum(low, 8)) & (pitch < high)
        for start in every[is_start][np.argsort(error[is_start], kind="stable")]:
            yield int(start), complex(across[start]), complex(down[start])

    def _walk(
        self, start: int, axes: tuple[complex, complex], near: Numbers, offsets: Numbers
    ) -> Lattice:
        """Each blob passes on its own axes, so the walk follows perspective and curved paper."""
        lattice = {(0, 0): complex(self.blobs.centres[start])}
        self.used.add(start)
        queue = deque([(start, 0, 0, *axes)])
        while queue:
            blob, x, y, across, down = queue.popleft()
            choices = list(zip(offsets[blob].tolist(), near[blob].tolist(), strict=True))
            for dx, dy in self.steps:
                if (x + dx, y + dy) in lattice:
                    continue
                wanted = dx * across + dy * down
                offset, other = min(choices, key=lambda choice: abs(choice[0] - wanted))
                if abs(offset - wanted) < TOLERANCE * abs(across) and other not in self.used:
                    self.used.add(other)
                    lattice[x + dx, y + dy] = complex(self.blobs.centres[other])
                    drift = 0.3 * (offset - wanted) / (dx * dx + dy * dy)
                    queue.append((other, x + dx, y + dy, across + dx * drift, down + dy * drift))
        return lattice
