"""What a page is made of. Lengths are points from its top left; a grey runs from 0 to 1, white."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Literal, NamedTuple, TypeAlias

from gridwit.drawing.outlines import Segment
from gridwit.drawing.typeface import Weight, setter_of, width_of

BLACK, DARK, GREY, LIGHT, WHITE = 0.0, 0.35, 0.55, 0.8, 1.0
POINTS_PER_MM = 72 / 25.4
MODULE = 1.44
"""The side of a QR code's square: half a millimetre, and whole pixels at 150, 200 or 300 dpi."""
SHARE_BEFORE_ANCHOR = {"start": 0, "middle": 0.5, "end": 1}


class Polyline(NamedTuple):
    points: Sequence[float]
    width: float
    grey: float
    is_round: bool = False
    dash: float = 0

    @property
    def corners(self) -> list[tuple[float, float]]:
        return list(zip(self.points[::2], self.points[1::2], strict=True))

    @property
    def is_closed(self) -> bool:
        return self.points[:2] == self.points[-2:]


class Polygon(NamedTuple):
    points: Sequence[float]
    grey: float


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float
    radius: float
    grey: float


class Disc(NamedTuple):
    x: float
    y: float
    radius: float
    grey: float


class Text(NamedTuple):
    x: float
    baseline: float
    words: str
    size: float
    weight: Weight = Weight.REGULAR
    grey: float = BLACK
    anchor: Literal["start", "middle", "end"] = "start"

    @property
    def width(self) -> float:
        return width_of(self.words, self.size, self.weight)

    @property
    def left(self) -> float:
        return self.x - self.width * SHARE_BEFORE_ANCHOR[self.anchor]

    @property
    def outline(self) -> list[Segment]:
        return setter_of(self.weight).outline_of(self.words, self.left, self.baseline, self.size)


class QrCode(NamedTuple):
    left: float
    top: float
    rows: Sequence[Sequence[int]]

    def runs(self) -> Iterator[tuple[int, int, int]]:
        """The column, row and length of each stretch of dark squares."""
        for y, row in enumerate(self.rows):
            x = 0
            for is_dark, squares in groupby(row):
                length = len(list(squares))
                if is_dark:
                    yield x, y, length
                x += length


Ink: TypeAlias = Polyline | Polygon | Box | Disc | Text | QrCode


class Page(NamedTuple):
    width: float
    height: float
    inks: Iterable[Ink]
    bookmark: str = ""
