"""A Nonogram in a brawl: a claim fills a cell, and pays what its row or column still lacks."""

from collections.abc import Sequence

from gridwit.genres.nonogram.board import NonogramBoard
from gridwit.genres.nonogram.line import EMPTY, FILLED, OPEN
from gridwit.model.marks import Position
from gridwit.model.puzzle import Size
from gridwit.model.scoring import BrawlScoring, Prize, prize_of


class NonogramScoring(BrawlScoring):
    size = Size(10, 10)
    penalty_seconds = (6, 6, 9, 10, 11)
    move_ms = 7200
    board: NonogramBoard

    def _lacking(self, shown: Position, line: int) -> int:
        cells = self.board.lines[line]
        return sum(self.board.clues[line]) - shown[cells.start : cells.stop : cells.step].count(
            FILLED
        )

    def worth(self, shown: Position, place: int) -> int:
        x, y = self.board.places[place]
        return min(self._lacking(shown, y), self._lacking(shown, self.board.height + x))

    def prizes(self, shown: Position) -> dict[int, Prize]:
        """Each line is counted once, not once for each of its cells."""
        board = self.board
        lacking = [self._lacking(shown, line) for line in range(len(board.lines))]
        return {
            place: prize_of(worth, 1)
            for place, (x, y) in enumerate(board.places)
            if shown[place] == OPEN and (worth := min(lacking[y], lacking[board.height + x])) > 0
        }

    def values(self, shown: Position, place: int) -> Sequence[int]:
        return (1,) if shown[place] == OPEN and self.worth(shown, place) > 0 else ()

    def prize_count(self, place: int, solved: int) -> int:
        return solved

    def closed(self, shown: Position) -> Position:
        prizes = self.prizes(shown)
        return [mask if mask == FILLED or n in prizes else EMPTY for n, mask in enumerate(shown)]
