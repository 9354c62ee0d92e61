"""A Bridges position in the terminal."""

from gridwit.genres.bridges.board import NONE, BridgesBoard
from gridwit.genres.bridges.telling.shapes import draw_fact
from gridwit.model.figures import Figures
from gridwit.model.marks import Position, values_in
from gridwit.model.sketching import CROSS, numbered
from gridwit.model.steps import Step


def sketch(board: BridgesBoard, position: Position) -> str:
    return _numbered(board, _canvas(board, position))


def pointed(board: BridgesBoard, position: Position, step: Step) -> str:
    """A pair's sign goes next to both its islands, where no bridge can cross it."""
    canvas = _canvas(board, position)
    for (x1, y1, x2, y2), mask in zip(board.places, position, strict=True):
        is_asked = (x1, y1, x2, y2) in step.focus and mask & NONE
        if mask == NONE or is_asked:
            dx, dy = (2, 0) if y1 == y2 else (0, 1)
            sign = CROSS if mask == NONE else "?"
            canvas[2 * y1 + dy][4 * x1 + 1 + dx] = canvas[2 * y2 - dy][4 * x2 + 1 - dx] = sign
    for x, y in (place for place in step.focus if len(place) == 2):
        canvas[2 * y][4 * x], canvas[2 * y][4 * x + 2] = "[", "]"
    return _numbered(board, canvas)


def _canvas(board: BridgesBoard, position: Position) -> list[list[str]]:
    width, height = board.puzzle.size
    canvas = [[" "] * (4 * width - 1) for _ in range(2 * height - 1)]
    for (x1, y1, x2, y2), mask in zip(board.places, position, strict=True):
        count = min(values_in(mask), default=0)
        if count and y1 == y2:
            canvas[2 * y1][4 * x1 + 3 : 4 * x2] = " ─═"[count] * (4 * (x2 - x1) - 3)
        elif count:
            for y in range(2 * y1 + 1, 2 * y2):
                canvas[y][4 * x1 + 1] = " │║"[count]
    for (x, y), clue in zip(board.islands, board.clues, strict=True):
        canvas[2 * y][4 * x : 4 * x + 3] = f"({clue})"
    return canvas


def _numbered(board: BridgesBoard, canvas: list[list[str]]) -> str:
    return numbered(["".join(row) for row in canvas], board.puzzle.size, first=(1, 0), pitch=(4, 2))


FIGURES = Figures(
    "Two islands that face each other are neighbours, or a pair. An island is full when it has "
    "all its bridges. A bridge that is drawn single may yet become double.",
    f"On the boards, {CROSS} means no bridge that way, and [ ] or ? shows where to look.",
    pointed,
    draw_fact=draw_fact,
)
