# cython: infer_types=True
"""The rules that write digits, and the one that clears a written digit from its peers.

Only these find contradictions. The others strike candidates from unwritten cells, and leave an
emptied cell or a digit with no place to be found here.
"""

from gridwit.engine.native import count_bits, lowest_bit
from gridwit.engine.network import Rule
from gridwit.genres.sudoku.rules.bases import GroupRule
from gridwit.genres.sudoku.rules.geometry import (
    DIGITS,
    MEMBER,
    PEER,
    UNWRITTEN,
    first_cell,
    spots_of,
)


class Elimination(Rule):
    def __init__(self, name: str) -> None:
        super().__init__(name, 1, range(81))

    def revise(self, site: int) -> None:
        digit = self.domain[site]
        if digit & UNWRITTEN or digit & (digit - 1):
            return
        holders: int = 0
        for index in range(20):  # A branch for each peer would be mispredicted.
            holders |= (self.domain[PEER[site * 20 + index]] & digit != 0) << index
        while holders:
            self.network.narrow(PEER[site * 20 + lowest_bit(holders)], ~digit)
            holders &= holders - 1


class FullHouse(GroupRule):
    """Notes: the group, the digit."""

    def revise(self, site: int) -> None:
        group = self.first_group + site
        missing, blanks = DIGITS, 0
        for spot in range(9):
            mask = self.domain[MEMBER[group * 9 + spot]]
            blanks |= (mask & UNWRITTEN) << spot
            missing &= ~mask | -(mask & UNWRITTEN)
        if blanks and not blanks & (blanks - 1) and count_bits(missing) == 1:
            self.network.note(group)
            self.network.note(lowest_bit(missing))
            self.network.narrow(first_cell(group, blanks), missing)


class HiddenSingle(GroupRule):
    """Notes: the group, the digit."""

    def revise(self, site: int) -> None:
        group = self.first_group + site
        once = twice = written = 0
        for spot in range(9):
            mask = self.domain[MEMBER[group * 9 + spot]]
            twice |= once & mask
            once |= mask
            written |= 0 if mask & UNWRITTEN else mask
        homeless, single = DIGITS & ~once, DIGITS & ~twice & ~written
        if not single:
            return
        digit = lowest_bit(homeless if homeless else single)
        self.network.note(group)
        self.network.note(digit)
        if homeless:
            self.network.fail()
        else:
            cell = first_cell(group, spots_of(self.domain, group, 1 << digit))
            self.network.narrow(cell, 1 << digit)


class NakedSingle(Rule):
    def __init__(self, name: str) -> None:
        super().__init__(name, 1, range(81))

    def revise(self, site: int) -> None:
        candidates = self.domain[site] & DIGITS
        if candidates == 0:
            self.network.fail()
        elif candidates & (candidates - 1) == 0:
            self.network.narrow(site, candidates)
