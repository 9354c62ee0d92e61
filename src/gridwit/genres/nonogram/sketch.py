"""Draws a Nonogram for the terminal, with the clues to its right and below it."""

from collections.abc import Container
from itertools import zip_longest

from gridwit.genres.nonogram.board import NonogramBoard
from gridwit.genres.nonogram.line import EMPTY, FILLED
from gridwit.genres.nonogram.telling.strip import draw_fact
from gridwit.model.figures import Figures
from gridwit.model.marks import Place, Position
from gridwit.model.sketching import CROSS, numbered
from gridwit.model.steps import Step

SIGNS = {FILLED: "█", EMPTY: CROSS}


def sketch(board: NonogramBoard, position: Position, focus: Container[Place] = ()) -> str:
    cells = [
        f"[{sign}]" if at in focus else sign * 3 if mask == FILLED else f" {sign} "
        for at, mask in zip(board.places, position, strict=True)
        for sign in [SIGNS.get(mask, "·")]
    ]
    rows, columns = ([clue or (0,) for clue in side] for side in board.sides)
    lines = [
        f"{''.join(cells[cell] for cell in line)}│ {' '.join(map(str, clue))}"
        for line, clue in zip(board.lines, rows, strict=False)
    ]
    lines.append("───" * board.width + "┘")
    lines += ["".join(f"{run:>2} " for run in runs) for runs in zip_longest(*columns, fillvalue="")]
    return numbered(lines, board.puzzle.size, first=(1, 0), pitch=(3, 1))


def pointed(board: NonogramBoard, position: Position, step: Step) -> str:
    return sketch(board, position, {mark.at for mark in step.marks} or set(step.focus))


FIGURES = Figures(
    "A line is a row or a column. A run is what one number of its clue asks for, and a block is "
    "some filled cells side by side, which may be only part of a run.",
    f"On the boards, █ is filled, {CROSS} is empty, and [ ] shows the cells that a step is about.",
    pointed,
    draw_fact=draw_fact,
)
