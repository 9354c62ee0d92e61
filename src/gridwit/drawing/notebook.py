"""A board as Jupyter shows it. The results that are shown import this only when asked."""

from gridwit.drawing.ink import Page
from gridwit.drawing.palette import board_inks
from gridwit.drawing.svg import svg_of
from gridwit.genres import board_of, genre_named
from gridwit.model.puzzle import Puzzle

BOARD_SIDE, SMALLEST_CELL, LARGEST_CELL = 240, 8, 27
"""In points."""


def board_svg(puzzle: Puzzle, solution: str | None = None) -> str:
    """The board alone, as it is printed."""
    board = board_of(puzzle)
    cell = min(max(BOARD_SIDE / max(board.extent), SMALLEST_CELL), LARGEST_CELL)
    width, height = ((side + 1) * cell for side in board.extent)
    page = Page(width, height, board_inks(board, solution, cell / 2, cell / 2, cell))
    return svg_of(page, f"{genre_named(puzzle.genre).title} {puzzle.size}", [puzzle]).decode()
