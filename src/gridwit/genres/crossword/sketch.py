"""A crossword in the terminal: its grid with the numbers, and its clues."""

from itertools import groupby

from gridwit.genres.crossword.board import CrosswordBoard
from gridwit.model.clues import plain_text
from gridwit.model.marks import Position


def sketch(board: CrosswordBoard, position: Position) -> str:
    shown, cells = board.shown_cells(position), board.crossword.cells
    signs = {
        at: "##" if cell.is_block else cell.answer if at in shown else cell.number or "."
        for at, cell in cells.items()
    }
    lines = [" ".join(f"{sign or '':>2}" for sign in row) for row in board.grid(signs)]
    for way, clues in groupby(board.clues, lambda clue: clue.way):
        lines += ["", way]
        lines += [f"{c.number:>3} {plain_text(c.text)} ({len(c.cells)})" for c in clues]
    return "\n".join(lines)
