"""Turns a scene's shapes into black and grey ink, by their roles."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from gridwit.drawing.ink import BLACK, DARK, GREY, LIGHT, WHITE, Box, Disc, Ink, Polyline, Text
from gridwit.drawing.typeface import CAP_HEIGHT, Weight
from gridwit.genres import genre_named
from gridwit.model.board import Board
from gridwit.model.puzzle import Size
from gridwit.model.scene import Shape

THINNEST_LINE = 0.25
"""What a press can still hold."""
TINY_CELL, TINY_TEXT_GROWTH = 10, 1.3
CORNER_NUMBERS = ("clue-number", "sum")


class Style(NamedTuple):
    grey: float = BLACK
    is_round: bool = False
    dash: float = 0
    rim: float = 0
    """The width of a ring round a white disc."""
    boldness: float = 1


UNPRINTED = frozenset({"paper", "plate", "cross", "barred", "limit", "joint", "fence"})
"""The screen's backgrounds, and a player's bookkeeping."""
SOLVED = {
    "frame": Style(boldness=1.5),
    "dot": Style(boldness=1.25),
    "ruling": Style(GREY),
    "guide": Style(LIGHT),
    "seam": Style(DARK, dash=0.1),
    "stroke": Style(is_round=True),
    "wall": Style(is_round=True),
    "island": Style(rim=0.045),
    "pipe": Style(DARK),
    "hub": Style(DARK),
    "bulb": Style(DARK),
    "spark": Style(WHITE),
    "shaded": Style(0.87),
    "filled": Style(DARK),
    "diagonal": Style(0.88),
    "cage": Style(DARK, dash=0.06),
    "circle": Style(DARK, rim=0.02),
}
UNSOLVED = SOLVED | {
    # Light enough for a pencil to show on top.
    "pipe": Style(GREY),
    "hub": Style(GREY),
    "bulb": Style(GREY, rim=0.08),
    "source": Style(DARK),
}
WORKED = SOLVED | {
    # Lighter, so that a step's drawing stands out.
    **dict.fromkeys(("pipe", "hub", "bulb", "source", "joint", "fence", "barred"), Style(0.65)),
    "cross": Style(GREY),
    "filled": Style(0.7),
    "limit": Style(WHITE),
    "limit barred": Style(LIGHT),
}


def board_inks(
    board: Board, solution: str | None, left: float, top: float, cell: float
) -> Iterator[Ink]:
    """The puzzle, or its solution, in which what was not given is set lighter."""
    scene = genre_named(board.puzzle.genre).scene(board)
    left, top = left + cell * board.clue_room[0], top + cell * board.clue_room[1]
    given = list(scene.shapes(board.opening(), {}))
    clues = {shape for shape in given if shape.kind == "text"}
    position = board.opening() if solution is None else board.solved_position(solution)
    shapes = scene.shapes(position, board.notes_at(position))
    styles = UNSOLVED if solution is None else SOLVED
    for shape in with_seam_repeated(shapes, scene.size) if scene.wraps else shapes:
        if UNPRINTED.isdisjoint(shape.role.split()):
            points = [(left, top)[n % 2] + cell * point for n, point in enumerate(shape.points)]
            yield from inks_of(shape, styles.get(shape.role, Style()), points, cell, shape in clues)


def with_seam_repeated(shapes: Iterable[Shape], size: Size) -> Iterator[Shape]:
    """A line on a wrapping board's right or bottom edge lies on the opposite edge too."""
    for shape in shapes:
        yield shape
        for axis, edge in enumerate(size):
            if shape.kind == "line" and set(shape.points[axis::2]) == {edge}:
                points = (0 if n % 2 == axis else point for n, point in enumerate(shape.points))
                yield shape._replace(points=tuple(points))


def inks_of(
    shape: Shape, style: Style, points: list[float], cell: float, is_clue: bool
) -> Iterator[Ink]:
    size, (x, y, *rest) = shape.size * style.boldness * cell, points
    if shape.kind == "line":
        yield Polyline(
            points, max(size, THINNEST_LINE), style.grey, style.is_round, style.dash * cell
        )
    elif shape.kind == "box":
        yield Box(x, y, rest[0] - x, rest[1] - y, size, style.grey)
    elif shape.kind == "disc":
        half_rim = style.rim * cell / 2
        yield Disc(x, y, size + half_rim, style.grey)
        if half_rim:
            yield Disc(x, y, size - half_rim, WHITE)
    else:
        size *= TINY_TEXT_GROWTH if cell < TINY_CELL and shape.role not in CORNER_NUMBERS else 1
        weight, grey = (Weight.MEDIUM, BLACK) if is_clue else (Weight.REGULAR, DARK)
        yield Text(x, y + size * CAP_HEIGHT / 2, shape.text, size, weight, grey, "middle")
