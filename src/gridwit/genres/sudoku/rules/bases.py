# cython: infer_types=True
"""The two shapes of rule: one that looks at a group, and one that scans the grid."""

from collections.abc import Sequence

from gridwit.engine.native import Ints, lowest_bit
from gridwit.engine.network import NOBODY, Rule
from gridwit.genres.sudoku.rules.geometry import DIAGONAL, MOST_HOMES, Geometry


def _is_open(mask: int) -> bool:
    return mask & (mask - 1) != 0


def padded(sets: Sequence[Sequence[int]], width: int) -> list[int]:
    """As scopes."""
    return [cells[at] if at < len(cells) else NOBODY for cells in sets for at in range(width)]


class StrikingRule(Rule):
    """Strikes candidates, from unwritten cells only. Notes are added once a strike succeeds."""

    grid: Geometry
    side: int

    def __init__(self, name: str, grid: Geometry, arity: int, scopes: Sequence[int]) -> None:
        super().__init__(name, arity, scopes)
        self.grid, self.side, self.wakes_itself = grid, grid.side, True

    def strike(self, cell: int, digits: int) -> bool:
        mask = self.domain[cell]
        return _is_open(mask) and mask & digits != 0 and self.network.narrow(cell, ~digits)

    def strike_spots(self, group: int, spots: int, digits: int) -> bool:
        struck = False
        for spot in range(self.side):
            if spots >> spot & 1:
                struck |= self.strike(self.grid.cell_at(group, spot), digits)
        return struck

    def strike_seen_by(self, first: int, second: int, third: int, digits: int) -> bool:
        """Strike from the cells that see all three cells, of which two may be the same."""
        grid, struck = self.grid, False
        for index in range(grid.first_peer[first], grid.first_peer[first + 1]):
            cell = grid.peer[index]
            if self.domain[cell] & digits and grid.sees(cell, second) and grid.sees(cell, third):
                struck |= self.strike(cell, digits)
        return struck


class GroupRule(StrikingRule):
    """Has a site for each group of some kinds. Its scope is the group's cells."""

    first_group: int

    def __init__(self, name: str, grid: Geometry, kinds: range = range(DIAGONAL + 1)) -> None:
        self.first_group = grid.side * kinds.start
        end: int = min(grid.side * kinds.stop, grid.group_count)
        cells = [grid.member[at] for at in range(self.first_group * grid.side, end * grid.side)]
        super().__init__(name, grid, grid.side, cells)


class WholeGridRule(StrikingRule):
    """Has one site, which watches every cell. `search` stops at its first productive find."""

    candidates: Ints  # [cell] is its digits, or 0 if it is written.
    places: Ints  # [digit * group_count + group] is the digit's spots, or 0 if it is written there.
    group_count: int

    def __init__(self, name: str, grid: Geometry) -> None:
        super().__init__(name, grid, grid.cell_count, list(range(grid.cell_count)))
        self.group_count = grid.group_count
        self.candidates = self.filled(grid.cell_count, 0)
        self.places = self.filled((grid.side + 1) * grid.group_count, 0)

    def revise(self, site: int) -> None:
        if self._survey():
            self.search()

    def search(self) -> None:
        raise NotImplementedError

    def digits_in(self, group: int, spots: int) -> int:
        """The candidates of some cells."""
        digits = 0
        while spots:
            digits |= self.candidates[self.grid.first_cell(group, spots)]
            spots &= spots - 1
        return digits

    def _survey(self) -> bool:
        """Fill `candidates` and `places`, and say whether any candidate is left."""
        grid, places, count, remaining = self.grid, self.places, self.group_count, 0
        home, spot = grid.home, grid.spot
        for index in range((self.side + 1) * count):
            places[index] = 0
        for cell in range(self.arity):
            digits = self.domain[cell] & grid.digits if _is_open(self.domain[cell]) else 0
            self.candidates[cell] = digits
            remaining |= digits
            while digits:
                start = lowest_bit(digits) * count
                digits &= digits - 1
                for at in range(cell * MOST_HOMES, self.grid.homes_end[cell]):
                    places[start + home[at]] |= 1 << spot[at]
        for cell in range(self.arity):
            if not _is_open(self.domain[cell]):
                for at in range(cell * MOST_HOMES, self.grid.homes_end[cell]):
                    places[lowest_bit(self.domain[cell]) * count + home[at]] = 0
        return remaining != 0


def places_of(rule: WholeGridRule, digit: int, group: int) -> int:
    return rule.places[digit * rule.group_count + group]
