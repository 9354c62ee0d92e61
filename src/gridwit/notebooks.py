"""Lets results draw themselves in Jupyter.

Their classes lie below `drawing` and cannot import it, so the API lends them the method.
"""

from collections.abc import Callable
from typing import TypeVar

from gridwit.genres import board_of, genre_named
from gridwit.model.puzzle import Puzzle

T = TypeVar("T")
BOARD_SIDE, SMALLEST_CELL, LARGEST_CELL = 240, 8, 27
"""In points."""


def draw_as(kind: type[T], picture: Callable[[T], str]) -> None:
    kind._repr_svg_ = picture  # type: ignore[attr-defined]


def board_svg(puzzle: Puzzle, solution: str | None = None) -> str:
    """The board alone, as it is printed."""
    from gridwit.drawing.ink import Page
    from gridwit.drawing.palette import board_inks
    from gridwit.drawing.svg import svg_of

    cell = min(max(BOARD_SIDE / max(puzzle.size), SMALLEST_CELL), LARGEST_CELL)
    width, height = ((side + 1) * cell for side in puzzle.size)
    page = Page(width, height, board_inks(board_of(puzzle), solution, cell / 2, cell / 2, cell))
    return svg_of(page, f"{genre_named(puzzle.genre).title} {puzzle.size}", [puzzle]).decode()
