"""A Bridges position in the terminal."""

from gridwit.genres.bridges.board import BridgesBoard
from gridwit.model.marks import Position, values_in
from gridwit.model.sketching import numbered


def sketch(board: BridgesBoard, position: Position) -> str:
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
    return numbered(["".join(row) for row in canvas], board.puzzle.size, first=(1, 0), pitch=(4, 2))
