"""Knows a killer Sudoku by the outlines of its cages and the sums in their corners."""

import cv2
import numpy as np

from gridwit.scan.arrays import Image, Numbers
from gridwit.scan.mesh import Mesh
from gridwit.scan.page import PageImage

SIDE = 48
INSETS = range(2, 9)
"""How far inside a cell an outline may run, of `SIDE` pixels."""
FAINTEST, FAINTEST_SUM = 7, 4
"""In grey levels, averaged along an outline and its gaps, and over a sum."""
FEWEST_SUMS, FEWEST_BESIDE_DIGITS, FEWEST_EDGES = 15, 4, 20
CORNER, BEYOND = slice(5, 12), slice(22, 40)
"""Where a sum stands along a cell's side, and where only an outline does."""


def has_cages(page: PageImage, mesh: Mesh) -> bool:
    """An edge between cages has an outline on both sides, and one within a cage on neither."""
    for cells in either_tone(page, mesh):
        sides = np.array([has_outline(np.rot90(cells, n, axes=(1, 2))) for n in range(4)])
        top, right, bottom, left = sides.reshape(4, 9, 9)
        ones, others = np.append(bottom[:-1], right[:, :-1]), np.append(top[1:], left[:, 1:])
        walls, gaps = (ones & others).sum(), (~ones & ~others).sum()
        fewer, halves = min(walls, gaps), (ones != others).sum()
        if fewer > FEWEST_EDGES and (fewer > halves or has_sum(cells).any()):
            return True
    return False


def may_have_cages(page: PageImage, mesh: Mesh, givens: Numbers) -> bool:
    """Outlines may be lost in blur. A player's notes look like sums, but never stand by a given."""
    counts = (has_sum(cells)[givens].sum() for cells in either_tone(page, mesh))
    return bool(max(counts) >= FEWEST_BESIDE_DIGITS)


def either_tone(page: PageImage, mesh: Mesh) -> tuple[Image, Image]:
    straight = mesh.straightened(page.greys, SIDE).astype(np.float32)
    cells = straight.reshape(9, SIDE, 9, SIDE).swapaxes(1, 2).reshape(-1, SIDE, SIDE)
    return cells, 255 - cells


def has_sum(cells: Image) -> Numbers:
    """Cells with ink in one corner, if many have it there and few in the corner opposite."""
    kernel = np.ones((7, 7), np.uint8)
    depths = np.array([cv2.morphologyEx(cell, cv2.MORPH_BLACKHAT, kernel) for cell in cells])
    inked = [corner_ink(np.rot90(depths, n, axes=(1, 2))) > FAINTEST_SUM for n in range(4)]
    for corner, found in enumerate(inked):
        if found.sum() >= max(FEWEST_SUMS, 2.5 * inked[corner - 2].sum()):
            return np.asarray(found)
    return np.zeros(len(cells), bool)


def corner_ink(depths: Image) -> Numbers:
    """Less that of the outlines that pass through the corner."""
    parts = depths[:, CORNER, CORNER], depths[:, CORNER, BEYOND], depths[:, BEYOND, CORNER]
    corner, across, down = (part.mean(axis=(1, 2)) for part in parts)
    found: Numbers = corner - across - down
    return found


def has_outline(cells: Image) -> Numbers:
    """Whether a fine line, whole or dashed, runs just inside the top of each cell."""
    halves = cells[:, :, 12:36].reshape(len(cells), SIDE, 2, -1).mean(axis=3)
    depths = [
        np.minimum(halves[:, max(n - 3, 0) : n].max(axis=1), halves[:, n + 3]) - halves[:, n]
        for n in INSETS
    ]
    found: Numbers = np.min(depths, axis=2).max(axis=0) > FAINTEST
    return found
