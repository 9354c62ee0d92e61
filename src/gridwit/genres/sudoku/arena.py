"""Sudoku in a brawl: a cell's groups are its row, column and block."""

from gridwit.genres.sudoku.board import GROUPS, SIZE
from gridwit.model.arena import Arena, fewest_open
from gridwit.model.marks import Position

GROUPS_OF = [[group for group in GROUPS if cell in group] for cell in range(81)]


class SudokuArena(Arena):
    size = SIZE
    penalty_seconds = (1, 1.5, 6, 7, 8)
    move_ms = 10_500

    def worth(self, shown: Position, place: int) -> int:
        return fewest_open(shown, GROUPS_OF[place])
