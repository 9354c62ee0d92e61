"""Small drawings, and how they are laid on a grid of any size.

A line of `drawings.txt` is a name, a colon, and strokes parted by semicolons, on a square of
side 20. A stroke that starts with `-` erases. Its letter says what its numbers are:
`e` an ellipse's centre and radii, `p` a polygon's corners, `l` a line's points, `d` single cells.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from importlib.resources import files
from itertools import pairwise
from math import ceil, floor, sqrt
from typing import NamedTuple

from gridwit.model.overlay import Point
from gridwit.model.puzzle import Size

SIDE = 20
Cell = tuple[int, int]


class Stroke(NamedTuple):
    kind: str
    is_ink: bool
    points: Sequence[Point]


class Placing(NamedTuple):
    """In cells. A negative width mirrors the drawing."""

    left: float
    top: float
    width: float
    height: float
    lean: float = 0
    """How far the top is moved to the right of the bottom."""

    def moved(self, point: Point) -> Point:
        x, y = point[0] / SIDE, point[1] / SIDE
        return self.left + x * self.width + (0.5 - y) * self.lean, self.top + y * self.height


@cache
def drawings() -> dict[str, list[Stroke]]:
    lines = files(__package__).joinpath("drawings.txt").read_text("utf-8").splitlines()
    named = (line.split(":") for line in lines)
    return {name: list(map(read_stroke, strokes.split(";"))) for name, strokes in named}


def read_stroke(text: str) -> Stroke:
    kind, *words = text.split()
    numbers = list(map(float, words))
    return Stroke(kind[-1], kind[0] != "-", list(zip(numbers[::2], numbers[1::2], strict=True)))


def paint(picture: bytearray, size: Size, name: str, placing: Placing, ink: int = 1) -> None:
    for kind, is_ink, points in drawings()[name]:
        for x, y in CELLS_OF[kind](points, placing):
            if 0 <= x < size.width and 0 <= y < size.height:
                picture[y * size.width + x] = ink if is_ink else 1 - ink


def dots(points: Sequence[Point], placing: Placing) -> Iterator[Cell]:
    return ((floor(x), floor(y)) for x, y in map(placing.moved, points))


def line(points: Sequence[Point], placing: Placing) -> Iterator[Cell]:
    """One cell wide at any size, so that it never breaks."""
    for (x1, y1), (x2, y2) in pairwise(dots(points, placing)):
        steps = max(abs(x2 - x1), abs(y2 - y1), 1)
        for step in range(steps + 1):
            yield x1 + round((x2 - x1) * step / steps), y1 + round((y2 - y1) * step / steps)


def between(left: float, right: float, y: int) -> Iterator[Cell]:
    """The cells of a row whose middles lie there."""
    return ((x, y) for x in range(ceil(left - 0.5), ceil(right - 0.5)))


def ellipse(points: Sequence[Point], placing: Placing) -> Iterator[Cell]:
    (x, y), (across, down) = placing.moved(points[0]), points[1]
    across, down = across * abs(placing.width) / SIDE, down * placing.height / SIDE
    for row in range(ceil(y - down - 0.5), ceil(y + down - 0.5)):
        half = across * sqrt(max(0, 1 - ((row + 0.5 - y) / down) ** 2))
        yield from between(x - half, x + half, row)


def polygon(points: Sequence[Point], placing: Placing) -> Iterator[Cell]:
    corners = [placing.moved(point) for point in (*points, points[0])]
    heights = [y for _, y in corners]
    for row in range(floor(min(heights)), ceil(max(heights))):
        crossings = sorted(
            x1 + (x2 - x1) * (row + 0.5 - y1) / (y2 - y1)
            for (x1, y1), (x2, y2) in pairwise(corners)
            if (y1 <= row + 0.5) != (y2 <= row + 0.5)
        )
        for left, right in zip(crossings[::2], crossings[1::2], strict=True):
            yield from between(left, right, row)


CELLS_OF: dict[str, Callable[[Sequence[Point], Placing], Iterator[Cell]]] = {
    "d": dots,
    "l": line,
    "e": ellipse,
    "p": polygon,
}
