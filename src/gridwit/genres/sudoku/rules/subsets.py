# cython: infer_types=True
"""Naked and hidden subsets: as many cells of a group as digits, which belong to each other."""

from gridwit.engine.native import Ints, count_bits, lowest_bit
from gridwit.genres.sudoku.rules.bases import GroupRule
from gridwit.genres.sudoku.rules.geometry import DIGITS, MEMBER, UNWRITTEN, union_of


class Subset(GroupRule):
    """The two kinds are one search, with cells and digits swapped. Notes: group, spots, digits."""

    size: int
    is_hidden: bool
    options: Ints  # Each spot's digits or, for a hidden subset, each digit's spots.

    def __init__(self, name: str, size: int, is_hidden: bool) -> None:
        super().__init__(name, range(27))
        self.size, self.is_hidden = size, is_hidden
        self.options = self.filled(10, 0)

    def revise(self, site: int) -> None:
        if self.is_hidden:
            self._list_spots(site)
        else:
            self._list_digits(site)
        eligible = 0
        for index in range(10):
            if self.options[index] and count_bits(self.options[index]) <= self.size:
                eligible |= 1 << index
        chosen = eligible if count_bits(eligible) >= self.size else 0
        while chosen:
            if count_bits(chosen) == self.size:
                union = union_of(self.options, 0, chosen)
                if count_bits(union) == self.size and self._reserve(site, chosen, union):
                    return
            chosen = (chosen - 1) & eligible

    def _list_digits(self, group: int) -> None:
        for spot in range(9):
            mask = self.domain[MEMBER[group * 9 + spot]]
            self.options[spot] = mask & DIGITS if mask & UNWRITTEN else 0

    def _list_spots(self, group: int) -> None:
        unwritten = DIGITS
        for spot in range(9):
            self.options[spot + 1] = 0
            if not self.domain[MEMBER[group * 9 + spot]] & UNWRITTEN:
                unwritten &= ~self.domain[MEMBER[group * 9 + spot]]
        for spot in range(9):
            digits = self.domain[MEMBER[group * 9 + spot]] & unwritten
            while digits:
                self.options[lowest_bit(digits)] |= 1 << spot
                digits &= digits - 1

    def _reserve(self, group: int, chosen: int, union: int) -> bool:
        if self.is_hidden:
            spots, digits = union, chosen
            struck = self.strike_spots(group, spots, DIGITS & ~digits)
        else:
            spots, digits = chosen, union
            struck = self.strike_spots(group, ~spots, digits)
        if struck:
            self.network.note(group)
            self.network.note(spots)
            self.network.note(digits)
        return struck
