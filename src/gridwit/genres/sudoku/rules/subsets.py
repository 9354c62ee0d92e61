# cython: infer_types=True
"""Naked and hidden subsets: as many cells of a group as digits, which belong to each other."""

from gridwit.engine.native import Ints, count_bits, lowest_bit
from gridwit.genres.sudoku.rules.bases import GroupRule
from gridwit.genres.sudoku.rules.geometry import (
    UNWRITTEN,
    Geometry,
    first_choice,
    next_choice,
    union_of,
)


class Subset(GroupRule):
    """The two kinds are one search, with cells and digits swapped. Notes: group, spots, digits."""

    size: int
    is_hidden: bool
    options: Ints  # Each spot's digits or, for a hidden subset, each digit's spots.

    def __init__(self, name: str, grid: Geometry, size: int, is_hidden: bool) -> None:
        super().__init__(name, grid)
        self.size, self.is_hidden = size, is_hidden
        self.options = self.filled(grid.side + 1, 0)

    def revise(self, site: int) -> None:
        if self.is_hidden:
            self._list_spots(site * self.side)
        else:
            self._list_digits(site * self.side)
        eligible = 0
        for index in range(self.side + 1):
            if self.options[index] and count_bits(self.options[index]) <= self.size:
                eligible |= 1 << index
        chosen = first_choice(eligible, self.size)
        while chosen:
            union = union_of(self.options, 0, chosen)
            if count_bits(union) == self.size and self._reserve(site, chosen, union):
                return
            chosen = next_choice(eligible, chosen)

    def _list_digits(self, start: int) -> None:
        for spot in range(self.side):
            mask = self.domain[self.scopes[start + spot]]
            self.options[spot] = mask ^ UNWRITTEN if mask & UNWRITTEN else 0

    def _list_spots(self, start: int) -> None:
        unwritten = self.grid.digits
        for spot in range(self.side):
            self.options[spot + 1] = 0
            if not self.domain[self.scopes[start + spot]] & UNWRITTEN:
                unwritten &= ~self.domain[self.scopes[start + spot]]
        for spot in range(self.side):
            digits = self.domain[self.scopes[start + spot]] & unwritten
            while digits:
                self.options[lowest_bit(digits)] |= 1 << spot
                digits &= digits - 1

    def _reserve(self, group: int, chosen: int, union: int) -> bool:
        if self.is_hidden:
            spots, digits = union, chosen
            struck = self.strike_spots(group, spots, self.grid.digits & ~digits)
        else:
            spots, digits = chosen, union
            struck = self.strike_spots(group, ~spots, digits)
        if struck:
            self.network.note(group)
            self.network.note(spots)
            self.network.note(digits)
        return struck
