# cython: infer_types=True
"""What follows where groups overlap: locked candidates, crossovers and leftovers."""

from typing import Final

from gridwit.engine.native import Ints, count_bits, lowest_bit
from gridwit.engine.network import NOBODY
from gridwit.genres.sudoku.rules.bases import GroupRule, StrikingRule, padded
from gridwit.genres.sudoku.rules.geometry import UNWRITTEN, Geometry, union_of
from gridwit.genres.sudoku.sums import MOST_LEFT_OVER, Leftovers, leftovers_of

MOST_PLACES: Final = 5


class Locked(GroupRule):
    """Pointing in blocks, claiming in lines. Notes: the digit, the group, the other group."""

    options: Ints  # Each spot's values.

    def __init__(self, name: str, grid: Geometry, kinds: range) -> None:
        super().__init__(name, grid, kinds)
        self.options = self.filled(grid.side, 0)

    def revise(self, site: int) -> None:
        grid, group = self.grid, self.first_group + site
        missing, blanks = grid.digits, 0
        for spot in range(self.side):
            mask = self.options[spot] = self.domain[self.scopes[site * self.side + spot]]
            blanks |= (mask & UNWRITTEN) << spot
            missing &= ~mask | -(mask & UNWRITTEN)
        for index in range(grid.first_crossing[group], grid.first_crossing[group + 1]):
            other = grid.crossing[index]
            inside = blanks & grid.overlap(group, other)
            digits = missing & union_of(self.options, 0, inside)
            digits &= ~union_of(self.options, 0, blanks ^ inside) if digits else 0
            if digits and self._lock(group, other, digits):
                # The strikes lie outside this group, so they would not wake it again.
                self.network.wake(self, site)
                return

    def _lock(self, group: int, other: int, digits: int) -> bool:
        rest = ~self.grid.overlap(other, group)
        while digits:
            digit = lowest_bit(digits)
            digits &= digits - 1
            if self.strike_spots(other, rest, 1 << digit):
                self.network.note(digit)
                self.network.note(group)
                self.network.note(other)
                return True
        return False


class Crossover(GroupRule):
    """A cell sees every place for a digit in a group, by several ways. Notes: the digit."""

    def revise(self, site: int) -> None:
        for digit in range(1, self.side + 1):
            spots: int = 0
            for spot in range(self.side):
                spots |= (self.domain[self.scopes[site * self.side + spot]] >> digit & 1) << spot
            if 2 <= count_bits(spots) <= MOST_PLACES and self._clear(site, spots, digit):
                self.network.note(digit)
                self.network.wake(self, site)
                return

    def _clear(self, group: int, spots: int, digit: int) -> bool:
        grid, struck = self.grid, False
        anchor = grid.first_cell(group, spots)
        for index in range(grid.first_peer[anchor], grid.first_peer[anchor + 1]):
            if not spots & ~grid.seen_by(grid.peer[index], group):
                struck |= self.strike(grid.peer[index], 1 << digit)
        return struck


class SameDigits(StrikingRule):
    """The law of leftovers: two sets of cells hold the same digits. Notes: which set loses some."""

    leftovers: list[Leftovers]

    def __init__(self, name: str, grid: Geometry) -> None:
        self.leftovers = leftovers_of(grid.layout)
        halves = [half for each in self.leftovers for half in (each.in_lines, each.in_regions)]
        super().__init__(name, grid, 2 * MOST_LEFT_OVER, padded(halves, MOST_LEFT_OVER))

    def revise(self, site: int) -> None:
        width = self.arity // 2
        for half in range(2):
            ours, theirs = (
                site * self.arity + half * width,
                (site + 1) * self.arity - (half + 1) * width,
            )
            digits, struck = 0, False
            for at in range(theirs, theirs + width):
                digits |= 0 if self.scopes[at] == NOBODY else self.domain[self.scopes[at]]
            for at in range(ours, ours + width):
                if self.scopes[at] != NOBODY:
                    struck |= self.strike(self.scopes[at], self.grid.digits & ~digits)
            if struck:
                self.network.note(half)
                return
