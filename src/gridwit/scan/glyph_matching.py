"""Matches glyphs with what a person has said about others."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from gridwit.scan.results import TaughtShape
from gridwit.scan.shapes import ALIKE, TWINS, likenesses

CLEARLY_NEARER = 0.015
"""In likeness: how far the nearest lesson must lead the nearest that names another sign."""


class GlyphMatch(NamedTuple):
    glyph: int
    sign: str
    is_exact: bool
    """Whether the lesson was about these very pixels."""


def least_likeness(is_strange: bool) -> float:
    """Blur makes a 6 much like an 8, so only a glyph that is no digit goes by loose likeness."""
    return ALIKE if is_strange else TWINS


def matches(
    shapes: Sequence[bytes], are_strange: Sequence[bool], lessons: Sequence[TaughtShape]
) -> Iterator[GlyphMatch]:
    if not lessons:
        return
    answers = {lesson.shape: lesson.sign for lesson in lessons}
    signs = np.array([lesson.sign for lesson in lessons])
    for glyph, row in enumerate(likenesses(shapes, [lesson.shape for lesson in lessons])):
        sign = str(signs[row.argmax()])
        rival = row[signs != sign].max(initial=0)
        if shapes[glyph] in answers and any(shapes[glyph]):
            yield GlyphMatch(glyph, answers[shapes[glyph]], is_exact=True)
        elif row.max() >= max(least_likeness(are_strange[glyph]), rival + CLEARLY_NEARER):
            yield GlyphMatch(glyph, sign, is_exact=False)
