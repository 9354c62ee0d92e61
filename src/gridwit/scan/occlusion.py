"""Finds where a clue could be out of sight: under something, or past the picture's edge."""

import cv2
import numpy as np

from gridwit.scan.arrays import Image, Numbers
from gridwit.scan.classifier import BLANK
from gridwit.scan.mesh import Mesh, sampled
from gridwit.scan.page import PageImage
from gridwit.scan.recognition import GridReading
from gridwit.scan.ruling import is_within

SIDE = 24
PATCH = 0.16
"""How much a patch must differ from the paper round it, as a share of the paper's light."""
BLOT = 0.65
MISSING = 0.2
"""As a share of the usual strength of the grid's lines or dots."""
LEAST_MARGIN = 0.2
"""In cells, beyond the outer dots or circles."""
EVEN, INK = 12, 70
"""In grey levels from the paper."""


def covered_cells(page: PageImage, reading: GridReading) -> list[int]:
    """Cells with no plain digit, where there is a patch or the grid itself is missing."""
    mesh = reading.mesh
    straight = mesh.widened().straightened(page.colour_levels, SIDE)
    is_read = np.zeros((mesh.height, mesh.width), np.uint8)
    is_read.flat[reading.cells[reading.chances[:, :BLANK].max(axis=1) > 0.5]] = 1
    greys, patches = cv2.cvtColor(straight, cv2.COLOR_RGB2GRAY), patch_strengths(straight)
    is_covered = patches > PATCH
    if reading.genre == "sudoku":  # Apps shade the cell that is chosen, though not so darkly.
        is_covered &= ~is_shaded(greys) | (patches > BLOT)
    if reading.genre != "bridges":
        is_covered |= lacks_grid(greys, reading.genre)
    elif reading.zoom > 1:  # A filled circle reaches into the cells beside it.
        is_read = np.asarray(cv2.dilate(is_read, np.ones((3, 3), np.uint8)))
    return [int(cell) for cell in np.flatnonzero(is_covered & (is_read == 0))]


def by_cell(straight: Image, start: int, stop: int) -> Image:
    """Pixels `start` to `stop`, down and across, of each cell but the outermost."""
    rows, columns = (
        np.arange(SIDE, n - SIDE, SIDE)[:, None] + np.arange(start, stop)
        for n in straight.shape[:2]
    )
    return straight[rows[:, None, :, None], columns[None, :, None, :]]


def patch_strengths(straight: Image) -> Numbers:
    """How far nearly all of each cell's middle is from the paper. A shadow is too wide to count."""
    solid = cv2.medianBlur(straight, 3).astype(np.float32)
    inside = np.pad(straight[SIDE:-SIDE, SIDE:-SIDE], ((2 * SIDE,), (2 * SIDE,), (0,)), "reflect")
    paper = cv2.medianBlur(inside, 4 * SIDE + 1)[SIDE:-SIDE, SIDE:-SIDE].astype(np.float32)
    # The edge of a shadow is neither a pit nor a peak, though the paper is ill defined there.
    # Peaks count for half, as bare paper among bold digits is one.
    smooth = np.pad(cv2.medianBlur(straight, 15), ((SIDE,), (SIDE,), (0,)), "edge")
    kernel = np.ones((3 * SIDE + 1, 3 * SIDE + 1), np.uint8)
    pits, peaks = (
        cv2.morphologyEx(smooth, step, kernel)[SIDE:-SIDE, SIDE:-SIDE]
        for step in (cv2.MORPH_BLACKHAT, cv2.MORPH_TOPHAT)
    )
    misses = np.minimum(np.abs(solid - paper), np.where(solid < paper, pits, peaks / 2))
    misses = misses.max(axis=2) / np.maximum(paper.max(axis=2), 128)
    found: Numbers = np.percentile(by_cell(misses, 7, 17), 15, axis=(2, 3))
    return found


def is_shaded(greys: Image) -> Numbers:
    """Whether a cell is even to its corners, and its borders still show."""
    cells = by_cell(greys.astype(np.float32), -1, SIDE + 1)
    misses = np.abs(cells - np.median(cells, axis=(2, 3), keepdims=True))
    corners = misses[:, :, [3, 3, -4, -4], [3, -4, 3, -4]]
    borders = misses[:, :, [0, -1, SIDE // 2, SIDE // 2], [SIDE // 2, SIDE // 2, 0, -1]]
    found: Numbers = ((corners < EVEN).sum(axis=2) >= 3) & (borders.max(axis=2) > EVEN)
    return found


def lacks_grid(greys: Image, genre: str) -> Numbers:
    """Whether a cell has lost a corner: a dot, or the crossing of two lines."""
    padded = np.pad(greys, ((0, SIDE), (0, SIDE)), mode="edge")
    soft = cv2.GaussianBlur(padded, (3, 3), 0.6).astype(np.float32)
    corners, middles = by_cell(soft, -4, 5), by_cell(soft, 8, 17)[:-1, :-1]
    spans, noise = np.ptp(corners, axis=(2, 3)), np.percentile(np.ptp(middles, axis=(2, 3)), 20)
    strengths = spans / np.maximum(corners.max(axis=(2, 3)), 60)
    is_lost = strengths < MISSING * np.percentile(strengths[1:-1, 1:-1], 30)
    is_lost &= spans < 2 + 3 * noise  # Fine lines are far fainter than the steps between shades.
    if genre == "sudoku":  # It may have no outer line.
        is_lost = np.pad(is_lost[1:-1, 1:-1], 1)
    found: Numbers = is_lost[1:, 1:] | is_lost[1:, :-1] | is_lost[:-1, 1:] | is_lost[:-1, :-1]
    return found


def cells_at_edge(page: PageImage, reading: GridReading) -> list[int]:
    """Those that the edge cuts, and one on each side where the board may go on beyond it."""
    mesh, (height, width) = reading.mesh, page.colours.shape[:2]
    if reading.genre == "sudoku":  # Its size is known, so only its own cells matter.
        fine = is_within(mesh.divided(5).centres, width, height)
        return [
            int(n) for n in np.flatnonzero(~fine.reshape(mesh.width, 5, -1, 5).all(axis=(1, 3)))
        ]
    cells, found = np.arange(mesh.width * mesh.height).reshape(mesh.height, mesh.width), []
    for quarters in range(4):
        if may_go_on(page, mesh.turned(quarters), reading):
            row = np.rot90(cells, quarters)[0]
            found.append(int(row[len(row) // 2]))
    return found


def may_go_on(page: PageImage, mesh: Mesh, reading: GridReading) -> bool:
    """Past the top: the margin is too narrow to tell, or ink in it runs off the picture."""
    height, width = page.colours.shape[:2]
    first, second = ((row[1:] + row[:-1]) / 2 for row in mesh.corners[:2])
    start = (reading.zoom - 1) / 2 + 0.05 if reading.genre == "bridges" else 0
    steps = start + np.arange(0.1, 1.05, 0.05)[:, None]
    is_seen = is_within(first + (first - second) * steps, width, height)
    margin = 0.05 + 0.05 * is_seen.sum(axis=0).min()
    if margin < LEAST_MARGIN or is_seen.all():
        return bool(margin < LEAST_MARGIN)
    fine = mesh.divided(8).corners
    spots = fine[0] + (fine[0] - fine[8]) * (start + np.linspace(0.2, margin, 6)[:, None])
    greys = sampled(page.greys, spots, 1).astype(np.float32)
    return bool(
        (np.abs(greys - np.median(greys, axis=1, keepdims=True)) > INK).any(axis=0).sum() > 2
    )
