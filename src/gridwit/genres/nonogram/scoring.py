"""A Nonogram in a brawl: a claim fills a cell, and pays what its row or column still lacks."""

from collections.abc import Iterable, Sequence

from gridwit.genres.nonogram.board import NonogramBoard
from gridwit.genres.nonogram.line import EMPTY, FILLED, OPEN
from gridwit.model.marks import Position
from gridwit.model.puzzle import Size
from gridwit.model.scoring import BrawlScoring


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

    def touched_by(self, place: int) -> Iterable[int]:
        x, y = self.board.places[place]
        return [*self.board.lines[y], *self.board.lines[self.board.height + x]]

    def values(self, shown: Position, place: int) -> Sequence[int]:
        return (1,) if shown[place] == OPEN and self.worth(shown, place) > 0 else ()

    def prize_count(self, place: int, solved: int) -> int:
        return solved

    def drawn(self, mask: int, is_open: bool) -> int:
        return mask if is_open or mask == FILLED else EMPTY
