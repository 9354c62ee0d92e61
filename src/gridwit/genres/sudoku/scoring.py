"""Sudoku in a brawl: a cell's groups are its row, column, block and diagonals."""

from gridwit.genres.sudoku.board import SudokuBoard
from gridwit.genres.sudoku.layout import CLASSIC
from gridwit.model.puzzle import Size
from gridwit.model.scoring import GroupScoring


class SudokuScoring(GroupScoring):
    size = CLASSIC.size
    other_sizes = (Size(6, 6),)
    penalty_seconds = (1, 1.5, 6, 7, 8)
    move_ms = 10_500
    finishes_clues = False

    def __init__(self, board: SudokuBoard) -> None:
        super().__init__(board)
        self.groups, self.groups_of = board.layout.groups, board.layout.groups_of
