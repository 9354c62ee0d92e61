"""Slitherlink in a brawl: a claim draws a line, whose groups are its two dots and its clues."""

from collections.abc import Iterable, Sequence

from gridwit.genres.slitherlink.board import SlitherlinkBoard
from gridwit.genres.slitherlink.lattice import BLANK, LINE, OPEN
from gridwit.model.marks import Position
from gridwit.model.puzzle import Size
from gridwit.model.scoring import GroupScoring


class SlitherlinkScoring(GroupScoring):
    size = Size(8, 8)
    penalty_seconds = (4, 4, 4, 4, 4)
    move_ms = 4500

    def __init__(self, board: SlitherlinkBoard) -> None:
        super().__init__(board)
        lattice = board.lattice
        limits = [(2, edges) for edges in lattice.round_dot]
        limits += [(clue, lattice.round_cell[cell]) for cell, clue in board.clues.items()]
        self.most_lines = [most for most, _ in limits]
        self.groups = [[edge for edge in edges if edge != lattice.no_edge] for _, edges in limits]
        self.groups_of: list[list[int]] = [[] for _ in board.places]
        for group, edges in enumerate(self.groups):
            for edge in edges:
                self.groups_of[edge].append(group)

    def values(self, shown: Position, place: int) -> Sequence[int]:
        if shown[place] != OPEN:
            return ()
        for group in self.groups_of[place]:
            if [shown[edge] for edge in self.groups[group]].count(LINE) >= self.most_lines[group]:
                return ()
        return (1,)

    def open_in(self, shown: Position, group: Sequence[int]) -> int:
        return sum([bool(self.values(shown, edge)) for edge in group])

    def touched_by(self, place: int) -> Iterable[int]:
        return [edge for group in self.groups_of[place] for edge in self.groups[group]]

    def prize_count(self, place: int, solved: int) -> int:
        return solved

    def drawn(self, mask: int, is_open: bool) -> int:
        return mask if is_open or mask == LINE else BLANK
