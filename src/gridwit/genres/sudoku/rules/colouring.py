# cython: infer_types=True
"""Colouring: cells that pair off, so that one of two colours holds a digit throughout."""

from typing import Final

from gridwit.engine.native import Ints, count_bits
from gridwit.genres.sudoku.rules.bases import WholeGridRule, places_of
from gridwit.genres.sudoku.rules.geometry import MOST_HOMES, Geometry

UNREACHED: Final = -1


class Clusters(WholeGridRule):
    """A cell's colour is the parity of its depth."""

    depth: Ints
    parent: Ints  # The cell from which it was reached.
    cluster: Ints  # Nearest first.
    size: int

    def __init__(self, name: str, grid: Geometry) -> None:
        super().__init__(name, grid)
        self.depth, self.parent = self.filled(grid.cell_count, 0), self.filled(grid.cell_count, 0)
        self.cluster = self.filled(grid.cell_count, 0)

    def clear(self) -> None:
        for cell in range(self.grid.cell_count):
            self.depth[cell] = UNREACHED

    def start(self, seed: int) -> None:
        self.cluster[0], self.depth[seed], self.parent[seed], self.size = seed, 0, seed, 1

    def reach(self, cell: int, parent: int) -> None:
        if self.depth[cell] == UNREACHED:
            self.depth[cell], self.parent[cell] = self.depth[parent] + 1, parent
            self.cluster[self.size] = cell
            self.size += 1


class Colouring(Clusters):
    """A digit's places, joined by the groups in which it has only two.

    Notes: the digit, then for each cell of the cluster the cell and its parent.
    """

    def search(self) -> None:
        for digit in range(1, self.side + 1):
            self.clear()
            for cell in range(self.grid.cell_count):
                if self.candidates[cell] >> digit & 1 and self.depth[cell] == UNREACHED:
                    self._paint(digit, cell)
                    if self.size > 2 and (self._wrap(digit) or self._trap(digit)):
                        self._note_cluster(digit)
                        return

    def _paint(self, digit: int, seed: int) -> None:
        self.start(seed)
        grid, done = self.grid, 0
        while done < self.size:
            cell = self.cluster[done]
            done += 1
            for at in range(cell * MOST_HOMES, self.grid.homes_end[cell]):
                spots = places_of(self, digit, grid.home[at])
                if count_bits(spots) == 2:
                    self.reach(grid.first_cell(grid.home[at], spots ^ 1 << grid.spot[at]), cell)

    def _colours_seen(self, cell: int) -> int:
        colours = 0
        for index in range(self.size):
            if self.grid.sees(cell, self.cluster[index]):
                colours |= 1 << (self.depth[self.cluster[index]] & 1)
        return colours

    def _wrap(self, digit: int) -> bool:
        """A colour that sees itself is false."""
        for index in range(self.size):
            colour = self.depth[self.cluster[index]] & 1
            if self._colours_seen(self.cluster[index]) >> colour & 1:
                for other in range(self.size):
                    if self.depth[self.cluster[other]] & 1 == colour:
                        self.strike(self.cluster[other], 1 << digit)
                return True
        return False

    def _trap(self, digit: int) -> bool:
        """A cell that sees both colours sees the digit."""
        struck = False
        for cell in range(self.grid.cell_count):
            if self.candidates[cell] >> digit & 1 and self._colours_seen(cell) == 0b11:
                struck |= self.strike(cell, 1 << digit)
        return struck

    def _note_cluster(self, digit: int) -> None:
        self.network.note(digit)
        for index in range(self.size):
            self.network.note(self.cluster[index])
            self.network.note(self.parent[self.cluster[index]])


class RemotePair(Clusters):
    """Along a row of peers with the same two candidates, the digits take turns. Notes the cells."""

    def search(self) -> None:
        for seed in range(self.grid.cell_count):
            if count_bits(self.candidates[seed]) == 2 and self._spread(seed):
                return

    def _spread(self, seed: int) -> bool:
        self.clear()
        self.start(seed)
        grid, pair, done = self.grid, self.candidates[seed], 0
        while done < self.size:
            cell = self.cluster[done]
            done += 1
            is_remote: bool = self.depth[cell] & 1 == 1 and self.depth[cell] > 1
            if is_remote and self.strike_seen_by(seed, cell, cell, pair):
                for _ in range(self.depth[cell] + 1):
                    self.network.note(cell)
                    cell = self.parent[cell]
                return True
            for index in range(grid.first_peer[cell], grid.first_peer[cell + 1]):
                if self.candidates[grid.peer[index]] == pair:
                    self.reach(grid.peer[index], cell)
        return False
