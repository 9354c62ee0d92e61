"""Tells the digits that a player has written in a Sudoku from the printed ones.

Print is regular: one colour, darkness, weight and hand, which light and focus change only slowly
across a page. So the most regular digits set a standard, and the others are measured against it.
"""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from gridwit.scan.arrays import Image, Numbers
from gridwit.scan.classifier import BLANK
from gridwit.scan.shapes import likenesses, own_pixels

FEWEST_GIVENS = 17
INK_SIDE = 48
SCATTERS = np.array([0.05, 0.08, 0.03, 0.03, 0.03, 0.03, 0.03])
"""The least by which print is taken to vary, in each of the measures of `measures_of`."""
DARKNESS, WEIGHT, HUE, PLACING = 0, 1, slice(2, 4), slice(4, 7)
THIN, DENSE = (1, 7), (4, 8)
"""Blur makes the first paler than other digits, and the second darker."""
CRISP = 0.02
"""The scatter in darkness below which there is no blur."""
SHAPE_SCATTER = 0.025
FULLEST_PATTERN = 45
REGULAR, ODD, PLAINLY_ODD, ODD_ALONE, BEYOND_PATTERN = 3.5, 4.5, 6, 8, 12
"""In scatters from the standard."""


class Inks(NamedTuple):
    """Cells, counted row by row."""

    written: Sequence[int] = ()
    unclear: Sequence[int] = ()
    """Those that may be either, and are not counted as written."""
    is_coloured: bool = False
    """Whether colour sets the written ones apart, as it may also do with some of the givens."""


class Glyphs(NamedTuple):
    cells: Numbers
    signs: Numbers
    """The likeliest of the classifier's, for each."""
    measures: Numbers
    likenesses: Numbers
    """Of each to each other of the same sign, and else 0."""

    @classmethod
    def of(cls, grid: Image, cells: Numbers, signs: Numbers, shapes: Sequence[bytes]) -> "Glyphs":
        """`grid` is set straight at `INK_SIDE` pixels a cell, with dark ink."""
        pictures = (
            grid.reshape(9, INK_SIDE, 9, INK_SIDE, 3)
            .swapaxes(1, 2)
            .reshape(-1, INK_SIDE, INK_SIDE, 3)
        )
        measures = np.array([measures_of(each.astype(np.float32)) for each in pictures[cells]])
        is_same = (signs[:, None] == signs) & ~np.eye(len(cells), dtype=bool)
        return cls(cells, signs, measures, likenesses(shapes, shapes) * is_same)


def inks_of(glyphs: Glyphs) -> Inks:
    """The standard starts from the darkest digits, the boldest, the most usual or the finest."""
    measures, is_digit = glyphs.measures, glyphs.signs < BLANK
    usual = np.linalg.norm((measures - np.median(measures, axis=0)) / SCATTERS, axis=1)
    starts = (-measures[:, DARKNESS], -measures[:, WEIGHT], usual, measures[:, WEIGHT])
    fits = [fitted(glyphs, np.lexsort((order, ~is_digit))[:FEWEST_GIVENS]) for order in starts]
    _, misses = min(fits, key=lambda fit: fit[0])
    oddness = np.linalg.norm(misses, axis=1)
    is_written, is_odd = oddness > ODD_ALONE, oddness > ODD
    if (
        is_sample := (oddness > PLAINLY_ODD) & is_digit
    ).sum() >= 3:  # These show the player's hand.
        hand = np.median(misses[is_sample], axis=0)
        shares = misses @ hand / (hand @ hand)
        is_written |= is_sample | (shares > np.where(is_odd, 0.45, 0.6)) & (oddness > REGULAR)
        is_odd |= (shares > 0.4) & (oddness > REGULAR - 1)
    is_given = fits_pattern(glyphs.cells, is_odd, is_digit) & (oddness < BEYOND_PATTERN)
    is_written, is_odd = is_written & ~is_given, is_odd & ~is_given
    if not (is_odd & is_digit).any():
        return Inks()
    is_coloured = np.median(np.linalg.norm(misses[is_odd, HUE], axis=1)) > ODD
    written, unclear = (glyphs.cells[each].tolist() for each in (is_written, is_odd & ~is_written))
    return Inks(written, unclear, bool(is_coloured))


def fits_pattern(cells: Numbers, is_odd: Numbers, is_digit: Numbers) -> Numbers:
    """Givens often have half-turn symmetry. Then an odd digit that completes it is one of them."""
    for pattern, share in ((cells[is_digit | ~is_odd], 1), (cells[~is_odd], 0.85)):
        if (
            FEWEST_GIVENS <= len(pattern) <= FULLEST_PATTERN
            and np.isin(80 - pattern, pattern).mean() >= share
        ):
            return np.isin(80 - cells, pattern)
    return np.zeros(len(cells), bool)


def fitted(glyphs: Glyphs, core: Numbers) -> tuple[float, Numbers]:
    """How unlike print the digits that resemble `core` are, and each digit's misses in scatters."""
    measures = glyphs.measures
    places = np.column_stack([np.ones(len(measures)), *np.divmod(glyphs.cells, 9)])
    misses = (measures - np.median(measures[core], axis=0)) / SCATTERS
    reach = REGULAR
    for turn in range(6):
        oddness = np.linalg.norm(misses, axis=1)
        core = np.argsort(oddness)[: max(FEWEST_GIVENS, (oddness < reach).sum() * (turn > 1))]
        terms = places - places[core].mean(axis=0) * (0, 1, 1)
        inertia = terms[core].T @ terms[core] + np.diag([0, 10, 10])
        trend = np.linalg.solve(inertia, terms[core].T @ measures[core])
        errors = measures - terms @ trend
        scatters = np.sqrt(np.mean(errors[core] ** 2, axis=0))
        misses = errors / np.maximum(1.3 * scatters, SCATTERS)
        is_blur = np.isin(glyphs.signs, THIN) & (errors[:, DARKNESS] < 0)
        is_blur |= np.isin(glyphs.signs, DENSE) & (errors[:, DARKNESS] > 0)
        if scatters[DARKNESS] < CRISP:
            reach = REGULAR - 1
        else:
            misses[is_blur, : WEIGHT + 1] *= 0.55
        misses = np.column_stack([misses, shape_misses(glyphs, core)])
    looseness = np.log(np.maximum(scatters[PLACING] / SCATTERS[PLACING], 0.4)).sum()
    tone = trend[0, DARKNESS] + 0.3 * trend[0, WEIGHT] - np.linalg.norm(trend[0, HUE])
    return float(looseness - 1.3 * tone), misses


def shape_misses(glyphs: Glyphs, core: Numbers) -> Numbers:
    """How unlike the same digit in print each is. Shape alone is never enough."""
    nearest = glyphs.likenesses[:, core].max(axis=1)
    unlike = np.where(nearest > 0, 1 - nearest, 0)
    usual = np.median(unlike[core])
    found: Numbers = np.clip((unlike - usual) / max(1.5 * usual, SHAPE_SCATTER), 0, REGULAR)
    return found


def measures_of(picture: Image) -> list[float]:
    """Darkness, weight, two of hue, height, and how far down and across the glyph stands.

    Ink is measured as a share of its paper's light, which a shadow leaves as it is.
    """
    paper = cv2.morphologyEx(picture, cv2.MORPH_CLOSE, np.ones((15, 15), np.uint8))
    shares = 1 - (picture + 1) / (paper + 1)
    ink = shares.mean(axis=2)
    darkness = max(float(np.percentile(ink[10:-10, 10:-10], 98)), 0.01)
    is_inner = np.pad(np.ones((INK_SIDE - 8, INK_SIDE - 8), bool), 4)
    is_stroke = (ink > darkness / 2) & is_inner & (own_pixels(ink * is_inner / darkness) > 0)
    if not is_stroke.any():
        return [np.log(darkness), -3, 0, 0, 0, 0, 0]
    outlines, _ = cv2.findContours(is_stroke.view(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)
    length = max(sum(cv2.arcLength(outline, True) for outline in outlines), 1)
    red, green, blue = shares[is_stroke].mean(axis=0)
    left, top, width, height = cv2.boundingRect(is_stroke.view(np.uint8))
    return [
        np.log(darkness),
        np.log(ink[is_stroke].sum() / length),
        (red - blue) / 2,
        (red + blue) / 4 - green / 2,
        height / INK_SIDE,
        (top + height / 2) / INK_SIDE,
        (left + width / 2) / INK_SIDE,
    ]
