"""One picture, or one page of a PDF, ready to be searched."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import cv2

from gridwit.model.caching import cached_property
from gridwit.scan.arrays import Image

WORKING_PIXELS = 10_500_000
"""A larger picture is shrunk before it is searched."""
SMALLEST_LEVEL = 150


class TypedDigit(NamedTuple):
    """A digit of a PDF's own text, with its centre in pixels."""

    sign: str
    x: float
    y: float


@dataclass(frozen=True)
class PageImage:
    colours: Image
    """Red, green and blue."""
    number: int = 1
    digits: Sequence[TypedDigit] = ()
    is_headed_solutions: bool = False

    @cached_property
    def colour_levels(self) -> list[Image]:
        return halvings(self.colours)

    @cached_property
    def greys(self) -> list[Image]:
        return halvings(cv2.cvtColor(self.colours, cv2.COLOR_RGB2GRAY))

    @cached_property
    def tones(self) -> tuple[list[Image], list[Image]]:
        """For dark ink and for light, pictures in which it is dark. So is any strong colour."""
        red, green, blue = cv2.split(self.colours)
        least, most = cv2.min(cv2.min(red, green), blue), cv2.max(cv2.max(red, green), blue)
        dark, light = (cv2.addWeighted(self.greys[0], 0.6, each, 0.4, 0) for each in (least, most))
        return halvings(dark), halvings(255 - light)


def halvings(image: Image) -> list[Image]:
    """The picture at full size, half size, and so on."""
    levels = [image]
    while min(levels[-1].shape[:2]) >= 2 * SMALLEST_LEVEL:
        levels.append(cv2.resize(levels[-1], None, None, 0.5, 0.5, cv2.INTER_AREA))
    return levels
