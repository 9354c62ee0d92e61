"""Shapes that are laid over a board to show why a step holds, in the board's own coordinates.

A shape's tone says what it is in the argument, and its part how it is drawn. `board/overlay.css`
and `drawing/overlays.py` give those their looks.
"""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from math import dist
from typing import Literal, NamedTuple, NotRequired, TypeAlias, TypedDict

Point: TypeAlias = tuple[float, float]
Kind: TypeAlias = Literal["line", "polygon", "box", "disc", "text"]


class Tone(StrEnum):
    """Tones that meet in one drawing also differ in outline, dashes or label."""

    PLAIN = "plain"
    KNOWN = "known"
    """What the step rests on."""
    FIRST = "first"
    SECOND = "second"
    THIRD = "third"
    """With the two above, the sets or cases that the step tells apart."""
    SUPPOSED = "supposed"
    PROVED = "proved"
    REFUTED = "refuted"


class Part(StrEnum):
    FILL = "fill"
    """A pale area beneath the marks."""
    HALO = "halo"
    """A pale line beneath the marks."""
    SOLID = "solid"
    DASHED = "dashed"
    DOTTED = "dotted"
    RING = "ring"
    """An outline alone."""
    BADGE = "badge"
    """An outline round blank paper."""
    CHIP = "chip"
    """An area in full colour."""
    LABEL = "label"
    CHIP_LABEL = "chip-label"
    SOLE_CANDIDATE = "sole-candidate"
    """A label that stands for all of a cell's candidates. The board hides its own meanwhile."""


class OverlayShapeJson(TypedDict):
    kind: Kind
    part: Part
    tone: Tone
    points: list[float]
    size: float
    text: NotRequired[str]


class OverlayShape(NamedTuple):
    kind: Kind
    part: Part
    tone: Tone
    points: tuple[float, ...]
    size: float = 0
    """A line's width, a box's corner radius, a disc's radius, or a text's height."""
    text: str = ""

    def to_json(self) -> OverlayShapeJson:
        kind, part, tone, points, size, text = self
        row = OverlayShapeJson(
            kind=kind,
            part=part,
            tone=tone,
            points=[round(length, 3) for length in points],
            size=round(size, 3),
        )
        if text:
            row["text"] = text
        return row


Overlay: TypeAlias = Sequence[OverlayShape]
"""Back to front."""

LINE_WIDTH = 0.045
ARROW_HEAD = 0.17
CURVE_PIECES = 8
LETTER_WIDTH = 0.56
"""As a share of a text's height."""


def overlay_json(overlay: Overlay) -> list[OverlayShapeJson]:
    return [shape.to_json() for shape in overlay]


def flat(points: Iterable[Point]) -> tuple[float, ...]:
    return tuple([length for point in points for length in point])


def between(one: Point, other: Point, share: float = 0.5) -> Point:
    return one[0] + (other[0] - one[0]) * share, one[1] + (other[1] - one[1]) * share


def middle_of(cell: Sequence[int]) -> Point:
    return cell[0] + 0.5, cell[1] + 0.5


def stroke(
    tone: Tone, points: Iterable[Point], width: float = LINE_WIDTH, part: Part = Part.SOLID
) -> OverlayShape:
    return OverlayShape("line", part, tone, flat(points), width)


def circle(part: Part, tone: Tone, at: Point, radius: float) -> OverlayShape:
    return OverlayShape("disc", part, tone, at, radius)


def square(part: Part, tone: Tone, at: Point, half: float, radius: float = 0.04) -> OverlayShape:
    x, y = at
    return OverlayShape("box", part, tone, (x - half, y - half, x + half, y + half), radius)


def label(
    tone: Tone, words: object, at: Point, height: float, part: Part = Part.LABEL
) -> OverlayShape:
    return OverlayShape("text", part, tone, at, height, str(words))


def tag(tone: Tone, words: object, at: Point, height: float = 0.3) -> Overlay:
    """A label that can be read over anything."""
    (x, y), rise = at, 0.58 * height
    half = max(rise, (LETTER_WIDTH * len(str(words)) + 0.45) * height / 2)
    outline = OverlayShape("box", Part.BADGE, tone, (x - half, y - rise, x + half, y + rise), rise)
    return outline, label(tone, words, at, height)


def cross(tone: Tone, at: Point, arm: float = 0.1, width: float = LINE_WIDTH) -> OverlayShape:
    x, y = at
    corners = (x - arm, y - arm), (x + arm, y + arm), at, (x - arm, y + arm), (x + arm, y - arm)
    return stroke(tone, corners, width)


def ringed_cross(tone: Tone, at: Point) -> Overlay:
    return circle(Part.BADGE, tone, at, 0.18), cross(tone, at, 0.075)


def arrow(
    tone: Tone,
    start: Point,
    end: Point,
    part: Part = Part.SOLID,
    gaps: tuple[float, float] = (0, 0),
    bend: float = 0,
) -> Overlay:
    """It stops short of its ends by `gaps`, and bows to its left by `bend` cells."""
    length = dist(start, end)
    if not length:
        return ()
    aside = (end[1] - start[1]) / length * 2 * bend, (start[0] - end[0]) / length * 2 * bend
    control = (start[0] + end[0]) / 2 + aside[0], (start[1] + end[1]) / 2 + aside[1]
    first, tip = towards(start, control, gaps[0]), towards(end, control, gaps[1])
    head = min(ARROW_HEAD, dist(first, tip) * 0.7)
    neck = towards(tip, control, head)
    shares = [piece / CURVE_PIECES for piece in range(CURVE_PIECES + 1)] if bend else [0, 1]
    shaft = [between(between(first, control, t), between(control, neck, t), t) for t in shares]
    return stroke(tone, shaft, LINE_WIDTH, part), arrow_head(tone, neck, tip)


def arrow_head(tone: Tone, neck: Point, tip: Point) -> OverlayShape:
    dx, dy = (tip[1] - neck[1]) * 0.5, (neck[0] - tip[0]) * 0.5
    corners = tip, (neck[0] + dx, neck[1] + dy), (neck[0] - dx, neck[1] - dy)
    return OverlayShape("polygon", Part.CHIP, tone, flat(corners))


def towards(start: Point, goal: Point, length: float) -> Point:
    return between(start, goal, length / (dist(start, goal) or 1))
