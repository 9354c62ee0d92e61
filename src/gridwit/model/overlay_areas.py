"""The larger pieces of an overlay: sets of cells, and cards of small pictures."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence

from gridwit.model.marks import Place
from gridwit.model.overlay import Overlay, OverlayShape, Part, Point, Tone, flat, stroke
from gridwit.model.puzzle import Size

RIMS = {Tone.SECOND: Part.DASHED, Tone.THIRD: Part.DOTTED, Tone.REFUTED: Part.DASHED}
RIM_WIDTH = 0.035
POINTER, CARD_GAP = 0.1, 0.26
MOST_OVERHANG = 0.3
"""How far past the border a board is drawn."""


def outlines(cells: Iterable[Place], inset: float = 0) -> Iterator[list[Point]]:
    """The corners of each closed boundary, with the cells on its right."""
    inside = set(cells)
    sides = {
        (x + from_x, y + from_y, dx, dy): None
        for x, y in sorted(inside)
        for from_x, from_y, dx, dy in ((0, 0, 1, 0), (1, 0, 0, 1), (1, 1, -1, 0), (0, 1, 0, -1))
        if (x + dy, y - dx) not in inside
    }
    left = dict(sides)
    while left:
        side, corners = next(iter(left)), []
        while side in left:
            del left[side]
            x, y, dx, dy = side[0] + side[2], side[1] + side[3], side[2], side[3]
            # A right turn first, so that cells which touch only at a corner stay apart.
            side = next(
                filter(sides.__contains__, ((x, y, -dy, dx), (x, y, dx, dy), (x, y, dy, -dx)))
            )
            if side[2:] != (dx, dy):
                corners.append((x - (dy + side[3]) * inset, y + (dx + side[2]) * inset))
        yield [*corners, corners[0]]


def filled(tone: Tone, rings: Sequence[Sequence[Point]]) -> Overlay:
    """One polygon, which goes out to each ring and back, so that a hole stays empty."""
    points = [point for ring in rings for point in (*ring, rings[0][0])]
    return [OverlayShape("polygon", Part.FILL, tone, flat(points))] if rings else []


def wash(tone: Tone, cells: Iterable[Place], inset: float = 0) -> Overlay:
    return filled(tone, list(outlines(cells, inset)))


def rim(tone: Tone, cells: Iterable[Place], inset: float = 0.06) -> Overlay:
    part = RIMS.get(tone, Part.SOLID)
    return [stroke(tone, ring, RIM_WIDTH, part) for ring in outlines(cells, inset)]


def region(tone: Tone, cells: Collection[Place], inset: float = 0.06) -> Overlay:
    return [*wash(tone, cells, inset), *rim(tone, cells, inset)]


def card(
    size: Size,
    cells: Collection[Place],
    pictures: Sequence[Callable[[Point], Overlay]],
    frame: Point = (0.76, 0.76),
    gap: float = CARD_GAP,
) -> Overlay:
    """A row of pictures above some cells or, if there is no room, below them.

    Each picture has a frame of this size, and is drawn round the point that it is given.
    """
    xs, ys = zip(*cells, strict=True)
    x, width, height = (min(xs) + max(xs) + 1) / 2, frame[0] * len(pictures), frame[1]
    left = max(-MOST_OVERHANG, min(x - width / 2, size.width + MOST_OVERHANG - width))
    is_above = min(ys) - gap - height >= -MOST_OVERHANG
    near = min(ys) - gap if is_above else max(ys) + 1 + gap
    top, tip = (near - height, near + POINTER) if is_above else (near, near - POINTER)
    pointer = x - POINTER, near, x, tip, x + POINTER, near
    shapes = [
        OverlayShape("polygon", Part.CHIP, Tone.PLAIN, pointer),
        OverlayShape("box", Part.BADGE, Tone.PLAIN, (left, top, left + width, top + height), 0.12),
    ]
    for number, draw in enumerate(pictures):
        shapes += draw((left + frame[0] * (number + 0.5), top + height / 2))
    return shapes if pictures else []
