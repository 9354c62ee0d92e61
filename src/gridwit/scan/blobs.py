"""Finds what grids are made of: square holes in the ink, round holes, and dots."""

from collections.abc import Iterator
from math import pi, sqrt
from typing import NamedTuple

import cv2
import numpy as np

from gridwit.scan.arrays import Image, Numbers

WINDOW = 25
SMALLEST_HOLE = 8
LARGEST_DOT = 14


class Blobs(NamedTuple):
    centres: Numbers
    """Complex numbers, x + iy, in the pixels of the whole page."""
    sizes: Numbers

    @classmethod
    def of(cls, rows: Numbers, scale: int) -> "Blobs":
        """From rows of x, y and size, in a picture that is `scale` times smaller than the page."""
        x, y, sizes = np.reshape(rows, (-1, 3)).T
        return cls((x + 0.5 + 1j * (y + 0.5)) * scale - (0.5 + 0.5j), sizes * scale)

    def only(self, kept: Numbers) -> "Blobs":
        return Blobs(self.centres[kept], self.sizes[kept])


class Parts(NamedTuple):
    squares: Blobs
    rings: Blobs
    dots: Blobs


def parts_in(tone: Image, scale: int) -> Iterator[Parts]:
    """First among the strong ink alone, and then among ever fainter ink too."""
    depth = cv2.morphologyEx(tone, cv2.MORPH_BLACKHAT, np.ones((15, 15), np.uint8))
    strongest = cv2.dilate(depth, np.ones((WINDOW, WINDOW), np.uint8))
    for share in (2, 4) if scale == 1 else (2,):  # Fine lines are paler than the digits they ring.
        strong = (depth > np.maximum(strongest // share, 24)).view(np.uint8) * np.uint8(255)
        yield Parts(*holes_in(strong, scale), dots_in(strong, scale))
    faint = cv2.adaptiveThreshold(
        cv2.GaussianBlur(tone, (3, 3), 0.7),
        255,
        cv2.ADAPTIVE_THRESH_MEAN_C,
        cv2.THRESH_BINARY_INV,
        WINDOW,
        3,
    )
    thin = cv2.morphologyEx(tone, cv2.MORPH_BLACKHAT, np.ones((5, 5), np.uint8))
    faint = cv2.bitwise_or(faint, cv2.threshold(thin, 15, 255, cv2.THRESH_BINARY)[1])
    yield Parts(*holes_in(faint, scale), dots_in(faint, scale))


def holes_in(ink: Image, scale: int) -> tuple[Blobs, Blobs]:
    """The squares and the rings. A hull is judged, as a digit may touch the wall round it."""
    squares, rings = [], []
    contours, _ = cv2.findContours(ink, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
    for contour in contours:
        area = cv2.contourArea(contour, oriented=True)  # A hole's is positive.
        if area < SMALLEST_HOLE**2 * 0.7:
            continue
        hull = cv2.convexHull(contour)
        (x, y), sides, _ = cv2.minAreaRect(hull)
        whole = cv2.contourArea(hull)
        if max(sides) > 1.6 * min(sides) or area < 0.55 * whole:
            continue
        if max(sides) < 1.35 * min(sides) and is_round(hull, whole):
            rings.append((x, y, sqrt(4 * whole / pi)))
        elif whole > 0.75 * sides[0] * sides[1]:
            squares.append((x, y, sqrt(whole)))
    return Blobs.of(np.array(squares), scale), Blobs.of(np.array(rings), scale)


def is_round(hull: Numbers, area: float) -> bool:
    """Of all shapes an ellipse has the least inertia for its area; a square has 10% more."""
    moments = cv2.moments(hull)
    inertia = moments["mu20"] * moments["mu02"] - moments["mu11"] ** 2
    return inertia * (4 * pi) ** 2 < 1.022 * area**4


def dots_in(ink: Image, scale: int) -> Blobs:
    _, _, boxes, centres = cv2.connectedComponentsWithStats(ink)
    _, _, width, height, area = boxes.T
    longer, shorter = np.maximum(width, height), np.minimum(width, height)
    is_dot = (
        (longer <= LARGEST_DOT) & (longer <= 1.4 * shorter + 1) & (area >= 0.5 * width * height)
    )
    return Blobs.of(np.column_stack([centres, np.sqrt(area) + 1])[is_dot], scale)
