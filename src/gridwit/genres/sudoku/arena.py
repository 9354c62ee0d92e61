"""Sudoku in a brawl: a cell's groups are its row, column and block."""

from gridwit.genres.sudoku.board import GROUPS, GROUPS_OF, SIZE
from gridwit.model.arena import Arena, fewest_open
from gridwit.model.marks import Position


class SudokuArena(Arena):
    size = SIZE
    penalty_seconds = (1, 1.5, 6, 7, 8)
    move_ms = 10_500

    def worth(self, shown: Position, place: int) -> int:
        return fewest_open(shown, [GROUPS[group] for group in GROUPS_OF[place]])

    def worths(self, shown: Position) -> dict[int, int]:
        """Each group is counted once, not once for each of its cells."""
        cells = [(cell, GROUPS_OF[cell]) for cell in range(81) if shown[cell].bit_count() > 1]
        counts = [0] * len(GROUPS)
        for _, groups in cells:
            for group in groups:
                counts[group] += 1
        return {cell: min(counts[a], counts[b], counts[c]) for cell, (a, b, c) in cells}
