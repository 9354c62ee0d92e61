# cython: infer_types=True
"""Locked candidates: a digit that one group confines to its overlap with another."""

from gridwit.engine.native import Ints, lowest_bit
from gridwit.genres.sudoku.rules.bases import GroupRule
from gridwit.genres.sudoku.rules.geometry import UNWRITTEN, Geometry, union_of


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
