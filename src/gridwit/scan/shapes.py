"""A glyph's shape, apart from its size, place and surroundings, and how alike two shapes are."""

from collections.abc import Sequence

import cv2
import numpy as np

from gridwit.scan.arrays import Image, Numbers
from gridwit.scan.results import SIDE

SPREAD = 8.0
"""The root mean square distance of a shape's ink from its centre, in pixels."""
ALIKE = 0.955
"""Two prints of one glyph are at least this alike, and two different glyphs seldom are."""
TWINS = 0.98
"""No two different digits are this alike, even blurred."""


def shape_of(ink: Image) -> bytes:
    """From a cell's ink. The lines and rings round the glyph are left out."""
    glyph = np.clip(ink, 0, 1).astype(np.float32) * own_pixels(ink)
    moments = cv2.moments(glyph**2)
    if moments["m00"] < 1e-3:
        return bytes(SIDE * SIDE)
    x, y = moments["m10"] / moments["m00"], moments["m01"] / moments["m00"]
    spread = np.sqrt((moments["mu20"] + moments["mu02"]) / moments["m00"])
    scale, middle = SPREAD / max(spread, 2.5), (SIDE - 1) / 2
    matrix = np.array([[scale, 0, middle - scale * x], [0, scale, middle - scale * y]])
    return (cv2.warpAffine(glyph, matrix, (SIDE, SIDE)) * 255).astype(np.uint8).tobytes()


def own_pixels(ink: Image) -> Image:
    """The strokes that reach the middle of the cell, and their soft edges."""
    side = len(ink)
    radii = np.hypot(*(np.mgrid[:side, :side] - (side - 1) / 2)) / side
    is_inked = (ink > 0.4) & (radii < 0.48)
    is_inked[:2] = is_inked[-2:] = is_inked[:, :2] = is_inked[:, -2:] = False
    _, labels = cv2.connectedComponents(is_inked.astype(np.uint8))
    strokes = np.isin(labels, labels[is_inked & (radii < 0.3)])
    return cv2.dilate(strokes.astype(np.uint8), np.ones((3, 3), np.uint8))


def likenesses(ones: Sequence[bytes], others: Sequence[bytes]) -> Numbers:
    """A row for each of `ones`, with a correlation for each of `others`."""
    found: Numbers = features(ones) @ features(others).T
    return found


def features(shapes: Sequence[bytes]) -> Numbers:
    """Blurred, so that sharp and soft prints agree, and then stripped of what all glyphs share."""
    rows = np.zeros((len(shapes), SIDE * SIDE), np.float32)
    for row, shape in zip(rows, shapes, strict=True):
        image = np.frombuffer(shape, np.uint8).reshape(SIDE, SIDE).astype(np.float32)
        row[:] = (
            cv2.GaussianBlur(image, (0, 0), 1.5) - 0.7 * cv2.GaussianBlur(image, (0, 0), 5)
        ).ravel()
    rows -= rows.mean(axis=1, keepdims=True)
    rows /= np.linalg.norm(rows, axis=1, keepdims=True) + 1e-6
    return rows


def groups_of(shapes: Sequence[bytes], least: float = ALIKE) -> list[list[int]]:
    """The indexes of the shapes that look alike. Each group starts with its most typical."""
    groups, left, rows = [], np.arange(len(shapes)), features(shapes)
    while len(left):
        rough = left[rows[left] @ rows[left[0]] >= least]
        typical = rough[(rows[rough] @ rows[rough].sum(axis=0)).argmax()] if len(rough) else left[0]
        is_member = (rows[left] @ rows[typical] >= least) | (left == typical)
        groups.append([int(typical), *(n for n in left[is_member].tolist() if n != typical)])
        left = left[~is_member]
    return groups
