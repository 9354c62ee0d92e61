"""Turns the drawing of a step into black and grey ink. `board/overlay.css` does so on screen."""

from collections.abc import Iterator
from math import cos, sin, tau

from gridwit.drawing.ink import BLACK, DARK, WHITE, Box, Disc, Ink, Polygon, Polyline, Text
from gridwit.drawing.typeface import CAP_HEIGHT, Weight
from gridwit.model.overlay import OverlayShapeJson, Part, Tone

BENEATH = frozenset({Part.FILL, Part.HALO})
STRONG = {Tone.KNOWN: 0.45, Tone.SECOND: DARK, Tone.THIRD: 0.45, Tone.SUPPOSED: DARK}
PALE = {Tone.FIRST: 0.8, Tone.KNOWN: 0.87, Tone.PROVED: 0.8}
PALEST = 0.93
DASH, RIM = 0.1, 0.035
CIRCLE_PIECES = 32


def overlay_inks(shape: OverlayShapeJson, points: list[float], cell: float) -> Iterator[Ink]:
    """`points` are the shape's, on the page."""
    kind, part, tone, size = shape["kind"], shape["part"], shape["tone"], shape["size"] * cell
    grey = PALE.get(tone, PALEST) if part in BENEATH else STRONG.get(tone, BLACK)
    if kind == "line":
        dash = {Part.DASHED: DASH * cell, Part.DOTTED: 1.2 * size}.get(part, 0)
        yield Polyline(points, size, grey, not dash, dash)
    elif kind == "text":
        grey = {Part.CHIP_LABEL: WHITE, Part.SOLE_CANDIDATE: DARK}.get(part, grey)
        weight = Weight.REGULAR if part is Part.SOLE_CANDIDATE else Weight.MEDIUM
        baseline = points[1] + size * CAP_HEIGHT / 2
        yield Text(points[0], baseline, shape.get("text", ""), size, weight, grey, "middle")
    elif part is Part.RING:
        yield Polyline(outline(kind, points, size), RIM * cell, grey, is_round=True)
    elif part is Part.BADGE:
        half_rim = RIM * cell / 2
        yield area(kind, points, size, grey, half_rim)
        yield area(kind, points, size, WHITE, -half_rim)
    else:
        yield area(kind, points, size, grey)


def area(kind: str, points: list[float], radius: float, grey: float, growth: float = 0) -> Ink:
    if kind == "polygon":
        return Polygon(points, grey)
    if kind == "disc":
        return Disc(points[0], points[1], radius + growth, grey)
    left, top, right, bottom = points
    width, height = right - left + 2 * growth, bottom - top + 2 * growth
    return Box(left - growth, top - growth, width, height, max(0, radius + growth), grey)


def outline(kind: str, points: list[float], radius: float) -> list[float]:
    if kind == "disc":
        angles, (x, y) = [tau * piece / CIRCLE_PIECES for piece in range(CIRCLE_PIECES)], points
        points = [at for a in angles for at in (x + radius * cos(a), y + radius * sin(a))]
    elif kind == "box":
        left, top, right, bottom = points
        points = [left, top, right, top, right, bottom, left, bottom]
    return points + points[:2]
