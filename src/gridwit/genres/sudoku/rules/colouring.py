# cython: infer_types=True
"""Simple colouring: a digit's places, joined by the groups in which it has only two."""

from typing import Final

from gridwit.engine.native import Ints, count_bits
from gridwit.genres.sudoku.rules.bases import WholeGridRule
from gridwit.genres.sudoku.rules.geometry import HOME, SPOT, first_cell, sees

UNCOLOURED: Final = -1


class Colouring(WholeGridRule):
    """In a cluster, the digit is in every cell of one colour and in none of the other.

    Notes: the digit, then for each cell of the cluster the cell, its colour, and the group that
    joined it to an earlier one.
    """

    colour: Ints
    joint: Ints
    cluster: Ints
    size: int

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.colour, self.joint = self.filled(81, 0), self.filled(81, 0)
        self.cluster = self.filled(81, 0)

    def search(self) -> None:
        for digit in range(1, 10):
            for cell in range(81):
                self.colour[cell] = UNCOLOURED
            for cell in range(81):
                if self.candidates[cell] >> digit & 1 and self.colour[cell] == UNCOLOURED:
                    self._paint(digit, cell)
                    if self.size > 2 and (self._wrap(digit) or self._trap(digit)):
                        self._note_cluster(digit)
                        return

    def _paint(self, digit: int, seed: int) -> None:
        self.cluster[0], self.colour[seed], self.size = seed, 0, 1
        done = 0
        while done < self.size:
            cell = self.cluster[done]
            done += 1
            for at in range(cell * 3, cell * 3 + 3):
                spots = self.places[digit * 27 + HOME[at]]
                if count_bits(spots) != 2:
                    continue
                mate = first_cell(HOME[at], spots ^ 1 << SPOT[at])
                if self.colour[mate] == UNCOLOURED:
                    self.colour[mate], self.joint[mate] = 1 - self.colour[cell], HOME[at]
                    self.cluster[self.size] = mate
                    self.size += 1

    def _colours_seen(self, cell: int) -> int:
        colours = 0
        for index in range(self.size):
            if sees(cell, self.cluster[index]):
                colours |= 1 << self.colour[self.cluster[index]]
        return colours

    def _wrap(self, digit: int) -> bool:
        """A colour that sees itself is false."""
        for index in range(self.size):
            colour = self.colour[self.cluster[index]]
            if self._colours_seen(self.cluster[index]) >> colour & 1:
                for other in range(self.size):
                    if self.colour[self.cluster[other]] == colour:
                        self.strike(self.cluster[other], 1 << digit)
                return True
        return False

    def _trap(self, digit: int) -> bool:
        """A cell that sees both colours sees the digit."""
        struck = False
        for cell in range(81):
            if self.candidates[cell] >> digit & 1 and self._colours_seen(cell) == 0b11:
                struck |= self.strike(cell, 1 << digit)
        return struck

    def _note_cluster(self, digit: int) -> None:
        self.network.note(digit)
        for index in range(self.size):
            cell = self.cluster[index]
            self.network.note(cell)
            self.network.note(self.colour[cell])
            self.network.note(self.joint[cell])
