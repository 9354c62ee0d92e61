# cython: infer_types=True
"""Locked candidates: a digit that one group confines to its overlap with another."""

from gridwit.engine.native import lowest_bit
from gridwit.genres.sudoku.rules.bases import GroupRule
from gridwit.genres.sudoku.rules.geometry import (
    BLOCK,
    COLUMN,
    DIGITS,
    HOME,
    MEMBER,
    ROW,
    THIRD,
    UNWRITTEN,
    UPRIGHT,
    first_cell,
)


class Locked(GroupRule):
    """Pointing in blocks, claiming in lines. Notes: the digit, the group, the other group."""

    def revise(self, site: int) -> None:
        group = self.first_group + site
        if group < BLOCK * 9:
            struck = self._lock_any(group, THIRD, 3, BLOCK)
        else:
            struck = self._lock_any(group, THIRD, 3, ROW) or self._lock_any(
                group, UPRIGHT, 1, COLUMN
            )
        if struck:  # The strikes lie outside this group, so they would not wake it again.
            self.network.wake(self, site)

    def _lock_any(self, group: int, part: int, step: int, kind: int) -> bool:
        """Cut the group into three parts, each of which lies in a group of this kind."""
        first = self._values_in(group, part)
        second = self._values_in(group, part << step)
        third = self._values_in(group, part << 2 * step)
        return (
            self._lock(group, part, first & ~(second | third), kind)
            or self._lock(group, part << step, second & ~(first | third), kind)
            or self._lock(group, part << 2 * step, third & ~(first | second), kind)
        )

    def _values_in(self, group: int, spots: int) -> int:
        """The digits possible in these spots. Those written there are repeated ten bits higher."""
        values = 0
        while spots:
            mask = self.domain[MEMBER[group * 9 + lowest_bit(spots)]]
            values |= mask if mask & UNWRITTEN else mask | mask << 10
            spots &= spots - 1
        return values

    def _lock(self, group: int, part: int, values: int, kind: int) -> bool:
        digits = values & ~(values >> 10) & DIGITS
        other = HOME[first_cell(group, part) * 3 + kind]
        while digits:
            digit = lowest_bit(digits)
            digits &= digits - 1
            struck = False
            for index in range(other * 9, other * 9 + 9):
                cell = MEMBER[index]
                if self.domain[cell] >> digit & 1 and HOME[cell * 3 + group // 9] != group:
                    struck |= self.strike(cell, 1 << digit)
            if struck:
                self.network.note(digit)
                self.network.note(group)
                self.network.note(other)
                return True
        return False
