# cython: infer_types=True
"""Rules about cells whose sum is known. Each has a site for each of its `sums`."""

from collections.abc import Sequence

from gridwit.engine.formula import Formula, values_of
from gridwit.engine.native import Ints, lowest_bit
from gridwit.engine.network import NOBODY
from gridwit.genres.sudoku.rules.bases import StrikingRule, padded
from gridwit.genres.sudoku.rules.geometry import UNWRITTEN, Geometry
from gridwit.genres.sudoku.sums import Sum, combinations_for


class SumRule(StrikingRule):
    sums: Sequence[Sum]
    totals: Ints
    blanks: Ints  # The unwritten cells of the site in hand,
    count: int
    rest: int  # and what they must add up to.
    written: int

    def __init__(self, name: str, grid: Geometry, sums: Sequence[Sum]) -> None:
        arity: int = max([1] + [len(each.cells) for each in sums])
        super().__init__(name, grid, arity, padded([each.cells for each in sums], arity))
        self.sums, self.totals = sums, self.ints([each.total for each in sums])
        self.blanks = self.filled(arity, 0)

    def take_up(self, site: int) -> None:
        self.count, self.rest, self.written = 0, self.totals[site], 0
        for at in range(site * self.arity, (site + 1) * self.arity):
            cell = self.scopes[at]
            if cell != NOBODY and self.domain[cell] & UNWRITTEN:
                self.blanks[self.count] = cell
                self.count += 1
            elif cell != NOBODY:
                self.rest -= lowest_bit(self.domain[cell])
                self.written |= self.domain[cell]


class LastOfSum(SumRule):
    def revise(self, site: int) -> None:
        self.take_up(site)
        if self.count > 1 or self.count == self.rest == 0:
            return
        is_digit: bool = self.count == 1 and 0 < self.rest <= self.side
        if is_digit and self.domain[self.blanks[0]] >> self.rest & 1:
            self.network.narrow(self.blanks[0], 1 << self.rest)
        else:
            self.network.fail()


class SumFit(SumRule):
    """Strikes the candidates that are in no way of making the sum.

    If `is_blind`, which is for cages, it goes by the written digits alone.
    """

    most_blanks: int
    is_blind: bool
    options: Ints  # For each blank,
    chosen: Ints  # its digit's bit on the way in hand,
    useful: Ints  # and its digits that are in some way.
    unsure: int  # The mask of the blanks that have an option which is not yet in a way.
    needed: int  # Of the digits asked about, those that are in every way.
    is_distinct: bool
    visits: Ints  # By the digits used, when they were last tried: negative if in vain.
    visit: int

    def __init__(
        self, name: str, grid: Geometry, sums: Sequence[Sum], most_blanks: int, is_blind: bool
    ) -> None:
        super().__init__(name, grid, sums)
        self.most_blanks, self.is_blind, self.visit = most_blanks, is_blind, 0
        self.options, self.chosen = self.filled(self.arity, 0), self.filled(self.arity, 0)
        self.useful, self.visits = self.filled(self.arity, 0), self.filled(1 << grid.side, 0)

    def revise(self, site: int) -> None:
        self.take_up(site)
        if not 0 < self.count <= self.most_blanks:
            return
        if not self.find_ways(0):
            self.network.fail()
            return
        for index in range(self.count):
            self.strike(self.blanks[index], self.grid.digits & ~self.useful[index])

    def find_ways(self, asked_about: int) -> bool:
        self.visit = self.visit % 1_000_000_000 + 1
        self.needed, self.unsure, self.is_distinct = asked_about, (1 << self.count) - 1, True
        for index in range(self.count):
            cell = self.blanks[index]
            digits = ~self.written if self.is_blind else self.domain[cell]
            self.options[index], self.useful[index] = digits & self.grid.digits, 0
            for earlier in range(index):
                self.is_distinct &= self.grid.sees(cell, self.blanks[earlier])
        return self._completes(0, self.rest, 0)

    def _completes(self, index: int, rest: int, used: int) -> bool:
        """Where all differ, the digits used so far decide the rest, whatever their order."""
        if index == self.count:
            self.needed &= used
            return True
        if self.is_distinct and abs(self.visits[used >> 1]) == self.visit:
            return self.visits[used >> 1] > 0
        later = self.count - index - 1
        least, most = max(1, rest - later * self.side), min(self.side, rest - later)
        digits = self.options[index] & (2 << most) - (1 << least) if least <= most else 0
        for earlier in range(index):
            if self.is_distinct or self.grid.sees(self.blanks[index], self.blanks[earlier]):
                digits &= ~self.chosen[earlier]
        completes = False
        while digits:
            bit = self.chosen[index] = digits & -digits
            digits ^= bit
            if self._completes(index + 1, rest - lowest_bit(bit), used | bit):
                self.useful[index] |= bit
                completes = True
                if self.useful[index] == self.options[index]:
                    self.unsure &= ~(1 << index)
            if completes and not self.needed and not self.unsure >> index + 1:
                digits &= ~self.useful[index]  # More ways with these would show nothing new.
        self.visits[used >> 1] = self.visit if completes else -self.visit
        return completes

    def clauses(self, formula: Formula) -> None:
        """A flag for each of a cage's combinations. `Elimination` says that its digits differ."""
        for each in self.sums if self.is_blind else ():
            masks = combinations_for(each.total, len(each.cells), self.side)
            flags = [formula.new_flag() for _ in masks]
            formula.add((), flags)
            for flag, mask in zip(flags, masks, strict=True):
                for cell in each.cells:
                    formula.add([(cell, mask)], [-flag])
                for digit in values_of(mask):
                    formula.add([(cell, 1 << digit) for cell in each.cells], [-flag])


class NeededDigit(SumFit):
    """A digit that a cage must hold leaves the cells that see all its places. Notes: the digit."""

    def revise(self, site: int) -> None:
        self.take_up(site)
        digits = self.needed if self.count > 1 and self.find_ways(self.grid.digits) else 0
        while digits:
            digit = lowest_bit(digits)
            digits &= digits - 1
            if self._clear(digit):
                self.network.note(digit)
                self.network.wake(self, site)
                return

    def _clear(self, digit: int) -> bool:
        grid, struck, anchor = self.grid, False, 0
        for index in range(self.count):
            if self.options[index] >> digit & 1:
                anchor = self.blanks[index]
        for at in range(grid.first_peer[anchor], grid.first_peer[anchor + 1]):
            cell = grid.peer[at]
            sees_all: bool = self.domain[cell] >> digit & 1 != 0
            for index in range(self.count if sees_all else 0):
                if self.options[index] >> digit & 1:
                    sees_all &= grid.sees(cell, self.blanks[index])
            struck |= sees_all and self.strike(cell, 1 << digit)
        return struck
