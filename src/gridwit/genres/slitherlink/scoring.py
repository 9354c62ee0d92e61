"""Slitherlink in a brawl: a claim draws a line, whose groups are its two dots and its clues."""

from collections.abc import Sequence

from gridwit.genres.slitherlink.board import SlitherlinkBoard
from gridwit.genres.slitherlink.lattice import BLANK, LINE, OPEN
from gridwit.model.marks import Position
from gridwit.model.puzzle import Size
from gridwit.model.scoring import BrawlScoring, Prize, prize_of


class SlitherlinkScoring(BrawlScoring):
    size = Size(8, 8)
    penalty_seconds = (4, 4, 4, 4, 4)
    move_ms = 4500

    def __init__(self, board: SlitherlinkBoard) -> None:
        super().__init__(board)
        lattice = board.lattice
        self.groups: list[list[tuple[int, list[int]]]] = [[] for _ in board.places]
        """For each edge, its groups: the most lines that each can hold, and its edges."""
        limits = [(2, edges) for edges in lattice.round_dot]
        limits += [(clue, lattice.round_cell[cell]) for cell, clue in board.clues.items()]
        self.limits = [(most, [e for e in edges if e != lattice.no_edge]) for most, edges in limits]
        for most, edges in self.limits:
            for edge in edges:
                self.groups[edge].append((most, edges))

    def _is_open(self, shown: Position, edge: int) -> bool:
        return shown[edge] == OPEN and all(
            [shown[other] for other in edges].count(LINE) < most
            for most, edges in self.groups[edge]
        )

    def _open_edges(self, shown: Position) -> set[int]:
        lines = {edge for edge, mask in enumerate(shown) if mask == LINE}
        full = (edges for most, edges in self.limits if len(lines.intersection(edges)) >= most)
        return {edge for edge, mask in enumerate(shown) if mask == OPEN}.difference(*full)

    def prizes(self, shown: Position) -> dict[int, Prize]:
        """Each group is counted once, not once for each of its edges."""
        is_open = self._open_edges(shown)
        worths = dict.fromkeys(sorted(is_open), len(is_open))
        for _, edges in self.limits:
            members = is_open.intersection(edges)
            for edge in members:
                worths[edge] = min(worths[edge], len(members))
        return {edge: prize_of(worth, 1) for edge, worth in worths.items()}

    def values(self, shown: Position, place: int) -> Sequence[int]:
        return (1,) if self._is_open(shown, place) else ()

    def worth(self, shown: Position, place: int) -> int:
        return min(
            sum(self._is_open(shown, edge) for edge in edges) for _, edges in self.groups[place]
        )

    def prize_count(self, place: int, solved: int) -> int:
        return solved

    def closed(self, shown: Position) -> Position:
        is_open = self._open_edges(shown)
        return [
            mask if mask == LINE or edge in is_open else BLANK for edge, mask in enumerate(shown)
        ]
