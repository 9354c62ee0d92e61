"""Tells the digits that a player has entered from the givens, where their colour differs."""

import numpy as np

from gridwit.scan.arrays import Numbers
from gridwit.scan.classifier import MIDDLE, SIDE
from gridwit.scan.mesh import Mesh
from gridwit.scan.page import Page, halvings

STRONGEST = 12
"""So many glyphs, those that stand out most, show the ink of the givens."""
STROKE_PIXELS = 20
OTHER_HUE, OTHER_TINT = 0.09, 15
"""In radians, and in levels of colour."""
BEYOND_SCATTER = 5
"""A camera shifts one ink's colour across a page. Another must lie this many times as far off."""


def in_other_ink(page: Page, mesh: Mesh, cells: Numbers) -> list[int]:
    """Both the ink and its contrast must differ: a shadow changes one, a tinted cell the other."""
    inks, papers = colours_in(page, mesh, cells)
    strengths = np.linalg.norm(inks - papers, axis=1, keepdims=True) + 1e-6
    hues, tints = (inks - papers) / strengths, inks - inks.mean(axis=1, keepdims=True)
    strongest = np.argsort(-strengths[:, 0])[:STRONGEST]
    is_other = np.ones(len(cells), bool)
    for colours, least in ((hues, OTHER_HUE), (tints, OTHER_TINT)):
        misses = np.linalg.norm(colours - np.median(colours[strongest], axis=0), axis=1)
        is_other &= misses > max(least, BEYOND_SCATTER * np.percentile(misses[strongest], 75))
    return [int(cell) for cell in cells[is_other]]


def colours_in(page: Page, mesh: Mesh, cells: Numbers) -> tuple[Numbers, Numbers]:
    """Each cell's ink, and its paper."""
    straight = mesh.straightened(halvings(page.colours), SIDE)
    squares = straight.reshape(mesh.height, SIDE, mesh.width, SIDE, 3).swapaxes(1, 2)
    pixels = squares[:, :, MIDDLE, MIDDLE].reshape(mesh.height * mesh.width, -1, 3)[cells]
    papers = np.median(pixels, axis=1)
    farthest = np.argsort(-np.linalg.norm(pixels - papers[:, None], axis=2))[:, :STROKE_PIXELS]
    return np.take_along_axis(pixels, farthest[..., None], axis=1).mean(axis=1), papers
