"""Sudoku in a brawl: a cell's groups are its row, column and block."""

from gridwit.genres.sudoku.layout import CLASSIC
from gridwit.model.marks import Position
from gridwit.model.scoring import BrawlScoring, Prize, fewest_open, prize_of

GROUPS, GROUPS_OF = CLASSIC.groups, CLASSIC.groups_of
PRIZES = [prize_of(worth, *range(1, 10)) for worth in range(10)]
GROUP_MASKS = [sum(1 << cell for cell in group) for group in GROUPS]


class SudokuScoring(BrawlScoring):
    size = CLASSIC.size
    penalty_seconds = (1, 1.5, 6, 7, 8)
    move_ms = 10_500
    finishes_clues = False

    def worth(self, shown: Position, place: int) -> int:
        return fewest_open(shown, [GROUPS[group] for group in GROUPS_OF[place]])

    def prizes(self, shown: Position) -> dict[int, Prize]:
        """Each group is counted once, not once for each of its cells."""
        cells = [cell for cell, mask in enumerate(shown) if mask & (mask - 1)]
        blank = sum([1 << cell for cell in cells])
        counts = [(blank & group).bit_count() for group in GROUP_MASKS]
        prizes = {}
        for cell in cells:
            row, column, block = GROUPS_OF[cell]
            prizes[cell] = PRIZES[min(counts[row], counts[column], counts[block])]
        return prizes
