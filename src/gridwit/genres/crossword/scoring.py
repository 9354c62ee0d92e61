"""Crosswords in a brawl: a claim is a whole answer, worth its letters that are still open."""

from collections.abc import Iterable, Sequence

from gridwit.genres.crossword.board import CrosswordBoard
from gridwit.model.marks import Position
from gridwit.model.puzzle import Size
from gridwit.model.scoring import BrawlScoring


class CrosswordScoring(BrawlScoring):
    size = Size(13, 13)
    penalty_seconds = (1, 1, 1, 1, 1)
    move_ms = 17_000
    finishes_clues = False
    has_mayhem = False
    board: CrosswordBoard

    def worth(self, shown: Position, place: int) -> int:
        return len(set(self.board.clues[place].cells) - self.board.shown_cells(shown))

    def touched_by(self, place: int) -> Iterable[int]:
        cells = set(self.board.clues[place].cells)
        return [n for n, clue in enumerate(self.board.clues) if not cells.isdisjoint(clue.cells)]

    def values(self, shown: Position, place: int) -> Sequence[int]:
        return (self.board.WRONG, self.board.RIGHT) if self.worth(shown, place) else ()

    def open_count(self, shown: Position) -> int:
        clued = {at for clue in self.board.clues for at in clue.cells}
        return len(clued - self.board.shown_cells(shown))
