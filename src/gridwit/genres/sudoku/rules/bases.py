# cython: infer_types=True
"""The two shapes of rule: one that looks at a group, and one that scans the grid."""

from array import array
from collections.abc import Sequence

from gridwit.engine.native import Ints, lowest_bit
from gridwit.engine.network import Rule
from gridwit.genres.sudoku.board import GROUPS
from gridwit.genres.sudoku.rules.geometry import DIGITS, HOME, MEMBER, PEER, SPOT, sees

EVERY_CELL = array("i", range(81))
CELLS_BY_GROUP = array("i", [cell for group in GROUPS for cell in group])


def _is_open(mask: int) -> bool:
    return mask & (mask - 1) != 0


class StrikingRule(Rule):
    """Strikes candidates, from unwritten cells only. Notes are added once a strike succeeds."""

    def __init__(self, name: str, arity: int, scopes: Sequence[int]) -> None:
        super().__init__(name, arity, scopes)
        self.wakes_itself = True

    def strike(self, cell: int, digits: int) -> bool:
        mask = self.domain[cell]
        return _is_open(mask) and mask & digits != 0 and self.network.narrow(cell, ~digits)

    def strike_spots(self, group: int, spots: int, digits: int) -> bool:
        struck = False
        for spot in range(9):
            if spots >> spot & 1:
                struck |= self.strike(MEMBER[group * 9 + spot], digits)
        return struck

    def strike_seen_by(self, first: int, second: int, third: int, digits: int) -> bool:
        """Strike from the cells that see all three cells, of which two may be the same."""
        struck = False
        for index in range(first * 20, first * 20 + 20):
            cell = PEER[index]
            if self.domain[cell] & digits and sees(cell, second) and sees(cell, third):
                struck |= self.strike(cell, digits)
        return struck


class GroupRule(StrikingRule):
    """Has a site for each of some groups."""

    first_group: int

    def __init__(self, name: str, groups: range) -> None:
        super().__init__(name, 9, CELLS_BY_GROUP[9 * groups.start : 9 * groups.stop])
        self.first_group = groups.start


class WholeGridRule(StrikingRule):
    """Has one site, which watches every cell. `search` stops at its first productive find."""

    candidates: Ints  # [cell] is its digits, or 0 if it is written.
    places: Ints  # [digit * 27 + group] is the digit's spots, or 0 if it is written there.

    def __init__(self, name: str) -> None:
        super().__init__(name, 81, EVERY_CELL)
        self.candidates = self.filled(81, 0)
        self.places = self.filled(10 * 27, 0)

    def revise(self, site: int) -> None:
        if self._survey():
            self.search()

    def search(self) -> None:
        raise NotImplementedError

    def _survey(self) -> bool:
        """Fill `candidates` and `places`, and say whether any candidate is left."""
        places, remaining = self.places, 0
        for index in range(10 * 27):
            places[index] = 0
        for cell in range(81):
            digits = self.domain[cell] & DIGITS if _is_open(self.domain[cell]) else 0
            self.candidates[cell] = digits
            remaining |= digits
            while digits:
                start = lowest_bit(digits) * 27
                digits &= digits - 1
                for at in range(cell * 3, cell * 3 + 3):
                    places[start + HOME[at]] |= 1 << SPOT[at]
        for cell in range(81):
            if not _is_open(self.domain[cell]):
                for at in range(cell * 3, cell * 3 + 3):
                    places[lowest_bit(self.domain[cell]) * 27 + HOME[at]] = 0
        return remaining != 0
