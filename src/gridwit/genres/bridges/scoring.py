"""Bridges in a brawl: a claim adds one bridge, and its value is how many the pair then has."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from gridwit.genres.bridges.board import ANY, DOUBLE, SINGLE, BridgesBoard
from gridwit.model.marks import Position
from gridwit.model.puzzle import Size
from gridwit.model.scoring import BrawlScoring

BUILT = {ANY: 0, SINGLE | DOUBLE: 1, DOUBLE: 2}


class BridgesScoring(BrawlScoring):
    size = Size(14, 14)
    # With loops, a blind guess is right so often that no bearable penalty makes it lose.
    options: ClassVar = {"loops": False}
    penalty_seconds = (13, 13, 13, 13, 13)
    move_ms = 4500

    def __init__(self, board: BridgesBoard) -> None:
        super().__init__(board)
        self.islands = [
            [(board.clues[island], board.pairs_at(island)) for island in ends]
            for ends in board.ends
        ]
        self.crossed_by: list[list[int]] = [[] for _ in board.places]
        for one, other in board.crossings:
            self.crossed_by[one].append(other)
            self.crossed_by[other].append(one)

    def values(self, shown: Position, place: int) -> Sequence[int]:
        is_crossed = any(BUILT[shown[other]] for other in self.crossed_by[place])
        if shown[place] == DOUBLE or is_crossed or not self.worth(shown, place):
            return ()
        return (BUILT[shown[place]] + 1,)

    def worth(self, shown: Position, place: int) -> int:
        """The bridges still missing at the nearer-finished of its islands."""
        return min(
            [
                clue - sum([BUILT[shown[pair]] for pair in pairs])
                for clue, pairs in self.islands[place]
            ]
        )

    def touched_by(self, place: int) -> Iterable[int]:
        neighbours = (pair for _, pairs in self.islands[place] for pair in pairs)
        return [*neighbours, *self.crossed_by[place]]

    def mask(self, value: int) -> int:
        return ANY >> value << value

    def prize_count(self, place: int, solved: int) -> int:
        return solved
