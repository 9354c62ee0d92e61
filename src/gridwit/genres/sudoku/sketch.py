"""Draws a Sudoku for the terminal."""

from collections.abc import Sequence

from gridwit.genres.sudoku.board import ROWS, UNWRITTEN, SudokuBoard
from gridwit.model.marks import Position, is_single


def sketch(board: SudokuBoard, position: Position) -> str:
    lines = ["  " + _in_thirds("123456789", " ").rstrip(), _border("┌┬┐")]
    for y, row in enumerate(ROWS):
        if y in (3, 6):
            lines.append(_border("├┼┤"))
        lines.append(f"{y + 1} " + _in_thirds([_glyph(position[cell]) for cell in row], "│"))
    return "\n".join([*lines, _border("└┴┘")])


def _glyph(mask: int) -> str:
    return str(mask.bit_length() - 1) if is_single(mask) and mask != UNWRITTEN else "·"


def _in_thirds(glyphs: Sequence[str], wall: str) -> str:
    return wall + "".join(f" {' '.join(glyphs[x : x + 3])} {wall}" for x in (0, 3, 6))


def _border(joints: str) -> str:
    left, middle, right = list(joints)
    return f"  {left}{middle.join(['─' * 7] * 3)}{right}"
