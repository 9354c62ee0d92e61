# cython: infer_types=True
"""Almost locked sets: cells of one group that have one more digit between them than cells.

Such a set lacks exactly one of its digits. If two sets cannot both hold a linking digit, one of
them lacks it and so holds all its others, among them any further digit that the two share.
"""

from typing import Final

from gridwit.engine.native import Ints, count_bits, lowest_bit
from gridwit.genres.sudoku.rules.bases import WholeGridRule
from gridwit.genres.sudoku.rules.geometry import MEMBER, PEER, SEEN, first_cell, union_of

MOST_SETS: Final = 1024  # The smallest are kept. Real positions have a few hundred.


class AlmostLockedSets(WholeGridRule):
    """Notes: the linking digit, the shared digit, then the group and spots of each set."""

    smaller: int  # The most cells that the two sets may have.
    larger: int
    options: Ints  # [group * 9 + spot] is that cell's candidates.
    groups: Ints
    spots: Ints
    digits: Ints
    count: int

    def __init__(self, name: str, smaller: int, larger: int) -> None:
        super().__init__(name)
        self.smaller, self.larger = smaller, larger
        self.options = self.filled(27 * 9, 0)
        self.groups, self.spots = self.filled(MOST_SETS, 0), self.filled(MOST_SETS, 0)
        self.digits = self.filled(MOST_SETS, 0)

    def search(self) -> None:
        for index in range(27 * 9):
            self.options[index] = self.candidates[MEMBER[index]]
        self.count = partners = 0
        for size in range(1, self.larger + 1):
            start = self.count
            for group in range(9 if size == 1 else 27):
                self._collect(group, size)
            if size <= self.smaller:
                partners = self.count
            for second in range(start, self.count):
                for first in range(min(second, partners)):
                    if self._join(first, second):
                        return

    def _collect(self, group: int, size: int) -> None:
        eligible = 0
        for spot in range(9):
            if 2 <= count_bits(self.options[group * 9 + spot]) <= size + 1:
                eligible |= 1 << spot
        chosen = eligible
        while chosen and self.count < MOST_SETS:
            if count_bits(chosen) == size:
                digits = union_of(self.options, group * 9, chosen)
                if count_bits(digits) == size + 1:
                    self.groups[self.count], self.spots[self.count] = group, chosen
                    self.digits[self.count] = digits
                    self.count += 1
            chosen = (chosen - 1) & eligible

    def _join(self, first: int, second: int) -> bool:
        shared = self.digits[first] & self.digits[second]
        links = shared if shared & (shared - 1) else 0
        while links:
            link = lowest_bit(links)
            links &= links - 1
            if self._is_link(first, second, link):
                for digit in range(1, 10):
                    if digit != link and shared >> digit & 1 and self._clear(first, second, digit):
                        self.network.note(link)
                        self.network.note(digit)
                        self._note_set(first)
                        self._note_set(second)
                        return True
        return False

    def _spots_with(self, which: int, digit: int) -> int:
        return self.spots[which] & self.places[digit * 27 + self.groups[which]]

    def _sees_all(self, cell: int, which: int, digit: int) -> bool:
        """Whether a cell sees each cell of a set that may hold a digit."""
        spots = self._spots_with(which, digit)
        return spots != 0 and spots & ~SEEN[cell * 27 + self.groups[which]] == 0

    def _is_link(self, first: int, second: int, digit: int) -> bool:
        spots = self._spots_with(first, digit)
        while spots and self._sees_all(first_cell(self.groups[first], spots), second, digit):
            spots &= spots - 1
            if spots == 0:
                return True
        return False

    def _clear(self, first: int, second: int, digit: int) -> bool:
        spots = self._spots_with(first, digit)
        if spots == 0:
            return False
        anchor = first_cell(self.groups[first], spots)
        struck = False
        for index in range(anchor * 20, anchor * 20 + 20):
            cell = PEER[index]
            if self._sees_all(cell, second, digit) and self._sees_all(cell, first, digit):
                struck |= self.strike(cell, 1 << digit)
        return struck

    def _note_set(self, which: int) -> None:
        self.network.note(self.groups[which])
        self.network.note(self.spots[which])
