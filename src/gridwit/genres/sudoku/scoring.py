"""Sudoku in a brawl: a cell's groups are its row, column, block and diagonals."""

from gridwit.genres.sudoku.board import SudokuBoard
from gridwit.genres.sudoku.layout import CLASSIC
from gridwit.model.marks import Position
from gridwit.model.puzzle import Size
from gridwit.model.scoring import BrawlScoring, Prize, fewest_open, prize_of


class SudokuScoring(BrawlScoring):
    size = CLASSIC.size
    other_sizes = (Size(6, 6),)
    penalty_seconds = (1, 1.5, 6, 7, 8)
    move_ms = 10_500
    finishes_clues = False

    def __init__(self, board: SudokuBoard) -> None:
        super().__init__(board)
        self.layout = layout = board.layout
        self._masks = [sum([1 << cell for cell in group]) for group in layout.groups]
        digits = range(1, layout.side + 1)
        self._prizes = [prize_of(worth, *digits) for worth in range(layout.side + 1)]

    def worth(self, shown: Position, place: int) -> int:
        return fewest_open(shown, [self.layout.groups[g] for g in self.layout.groups_of[place]])

    def prizes(self, shown: Position) -> dict[int, Prize]:
        """Each group is counted once, not once for each of its cells."""
        cells = [cell for cell, mask in enumerate(shown) if mask & (mask - 1)]
        blank, groups_of = sum([1 << cell for cell in cells]), self.layout.groups_of
        count_of = [(blank & group).bit_count() for group in self._masks].__getitem__
        return {cell: self._prizes[min(map(count_of, groups_of[cell]))] for cell in cells}
