"""Brings out long straight lines that are too faint or too blurred to be seen pixel by pixel."""

import cv2
import numpy as np

from gridwit.scan.arrays import Image

LENGTH = 25
"""In pixels. Noise is averaged away over this, and strokes that are shorter are dropped."""


def faint_lines(tone: Image) -> Image:
    """Ink along the picture's two main directions."""
    height, width = tone.shape
    side = int(np.hypot(width, height))
    turn = cv2.getRotationMatrix2D((width / 2, height / 2), slant_of(tone), 1)
    turn[:, 2] += (side - width) / 2, (side - height) / 2
    level = cv2.warpAffine(
        tone.astype(np.float32), turn, (side, side), borderMode=cv2.BORDER_REFLECT
    )
    lines = np.maximum(level_lines(level), level_lines(np.ascontiguousarray(level.T)).T)
    return cv2.warpAffine(lines, turn, (width, height), flags=cv2.WARP_INVERSE_MAP)


def shade_edges(grey: Image) -> Image:
    """Dark wherever the shade changes. Capped, so that bold lines do not outweigh faint steps."""
    steps = cv2.morphologyEx(grey, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
    return np.asarray(255 - 3 * np.minimum(steps, 30))


def slant_of(tone: Image) -> float:
    """In degrees. Angles are taken four times over, so that a grid's two directions agree."""
    soft = cv2.GaussianBlur(tone.astype(np.float32), (0, 0), 1.5)
    slopes = cv2.Scharr(soft, -1, 1, 0) + 1j * cv2.Scharr(soft, -1, 0, 1)
    return float(np.degrees(np.angle((slopes**4 / (np.abs(slopes) ** 3 + 1)).sum())) / 4)


def level_lines(tone: Image) -> Image:
    along = cv2.GaussianBlur(tone, (0, 0), LENGTH / 5, None, 1)
    depth = np.minimum(np.roll(along, 3, axis=0), np.roll(along, -3, axis=0)) - along
    ink = cv2.dilate((depth > 0.35).astype(np.uint8) * 255, np.ones((2, 1), np.uint8))
    long = cv2.morphologyEx(ink, cv2.MORPH_OPEN, np.ones((1, LENGTH + 6), np.uint8))
    return cv2.dilate(long, np.ones((1, 13), np.uint8))
