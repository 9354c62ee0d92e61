# cython: infer_types=True
"""The rules that write digits, and the one that clears a written digit from its peers.

Only these find contradictions. The others strike candidates from unwritten cells, and leave an
emptied cell or a digit with no place to be found here.
"""

from typing import Final

from gridwit.engine.formula import Formula, values_of
from gridwit.engine.native import count_bits, lowest_bit
from gridwit.engine.network import Rule
from gridwit.genres.sudoku.rules.bases import GroupRule
from gridwit.genres.sudoku.rules.geometry import UNWRITTEN, Geometry

PEERS_AT_ONCE: Final = 30


class Elimination(Rule):
    grid: Geometry

    def __init__(self, name: str, grid: Geometry) -> None:
        super().__init__(name, 1, list(range(grid.cell_count)))
        self.grid = grid

    def revise(self, site: int) -> None:
        digit, domain, peer = self.domain[site], self.domain, self.grid.peer
        if digit & UNWRITTEN or digit & (digit - 1):
            return
        start, end = self.grid.first_peer[site], self.grid.first_peer[site + 1]
        while start < end:
            holders: int = 0
            # A branch for each peer would be mispredicted.
            for index in range(min(end - start, PEERS_AT_ONCE)):
                holders |= (domain[peer[start + index]] & digit != 0) << index
            while holders:
                self.network.narrow(peer[start + lowest_bit(holders)], ~digit)
                holders &= holders - 1
            start += PEERS_AT_ONCE

    def clauses(self, formula: Formula) -> None:
        layout = self.grid.layout
        for cell, peers in enumerate(layout.peers):
            formula.add([(cell, layout.digits)])
            for peer in [other for other in peers if other > cell]:
                for digit in values_of(self.network.at(cell) & self.network.at(peer) & ~UNWRITTEN):
                    formula.add([(cell, ~(1 << digit)), (peer, ~(1 << digit))])
        for group in layout.groups:
            for digit in range(1, layout.side + 1):
                formula.add([(cell, 1 << digit) for cell in group])


class FullHouse(GroupRule):
    """Notes: the group, the digit."""

    def revise(self, site: int) -> None:
        start, missing, blanks = site * self.side, self.grid.digits, 0
        for spot in range(self.side):
            mask = self.domain[self.scopes[start + spot]]
            blanks |= (mask & UNWRITTEN) << spot
            missing &= ~mask | -(mask & UNWRITTEN)
        if blanks and not blanks & (blanks - 1) and count_bits(missing) == 1:
            self.network.note(self.first_group + site)
            self.network.note(lowest_bit(missing))
            self.network.narrow(self.scopes[start + lowest_bit(blanks)], missing)


class HiddenSingle(GroupRule):
    """Notes: the group, the digit."""

    def revise(self, site: int) -> None:
        start = site * self.side
        once = twice = written = 0
        for at in range(start, start + self.side):
            mask = self.domain[self.scopes[at]]
            twice |= once & mask
            once |= mask
            written |= 0 if mask & UNWRITTEN else mask
        homeless, single = self.grid.digits & ~once, self.grid.digits & ~twice & ~written
        if not single:
            return
        digit = lowest_bit(homeless if homeless else single)
        self.network.note(self.first_group + site)
        self.network.note(digit)
        if homeless:
            self.network.fail()
            return
        while not self.domain[self.scopes[start]] >> digit & 1:
            start += 1
        self.network.narrow(self.scopes[start], 1 << digit)


class NakedSingle(Rule):
    def __init__(self, name: str, grid: Geometry) -> None:
        super().__init__(name, 1, list(range(grid.cell_count)))

    def revise(self, site: int) -> None:
        candidates = self.domain[site] & ~UNWRITTEN
        if candidates == 0:
            self.network.fail()
        elif candidates & (candidates - 1) == 0:
            self.network.narrow(site, candidates)
