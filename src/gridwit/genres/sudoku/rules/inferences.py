# cython: infer_types=True
"""What follows from one candidate being true or false, breadth first.

An area is a cell or, from `cell_count` on, the cells that two groups share. A claim is that an
area holds a digit: `area << DIGIT_BITS | digit`. A node is `claim * 2 + 1` for "it is true", and
`claim * 2` for "it is false". A true claim makes its rivals false. A false one makes true the only
other candidate of its cell, or the only other area for its digit in a group.
"""

from typing import Final

from gridwit.engine.native import Ints, count_bits, lowest_bit
from gridwit.genres.sudoku.rules.bases import WholeGridRule, places_of
from gridwit.genres.sudoku.rules.geometry import MOST_HOMES, Geometry

DIGIT_BITS: Final = 5
DIGIT_MASK: Final = 31
UNREACHED: Final = -1

# Where a false claim may force a true one.
IN_CELLS: Final = 1
IN_GROUPS: Final = 2
ANYWHERE: Final = 3
GROUPED: Final = 7  # Also from and to areas of several cells.


class Inferences(WholeGridRule):
    links: int
    claim_count: int  # 0 until the tables are made.
    depth: Ints
    parent: Ints
    reached: Ints  # The nodes of the last spread, nearest first.
    reached_count: int
    crossing_area: Ints  # Beside `grid.crossing`, the area that the two groups share.
    area_groups: Ints  # [2 * area] and the next are those two.

    def __init__(self, name: str, grid: Geometry, links: int) -> None:
        super().__init__(name, grid)
        self.links, self.reached_count, self.claim_count = links, 0, 0

    def revise(self, site: int) -> None:
        if not self.claim_count:  # Few puzzles ever get this far.
            self.make_tables()
        WholeGridRule.revise(self, site)

    def make_tables(self) -> None:
        grid = self.grid
        crossing_count, area = grid.first_crossing[grid.group_count], grid.cell_count
        self.crossing_area = self.filled(crossing_count, 0)
        self.area_groups = self.filled(2 * area + crossing_count, 0)
        areas: dict[tuple[int, int], int] = {}
        for group in range(grid.group_count if self.links == GROUPED else 0):
            for index in range(grid.first_crossing[group], grid.first_crossing[group + 1]):
                other = grid.crossing[index]
                if group < other:
                    self.area_groups[2 * area], self.area_groups[2 * area + 1] = group, other
                    areas[group, other] = areas[other, group] = area
                    area += 1
                self.crossing_area[index] = areas[group, other]
        self.claim_count = area << DIGIT_BITS
        self.depth = self.filled(2 * self.claim_count, UNREACHED)
        self.parent = self.filled(2 * self.claim_count, 0)
        self.reached = self.filled(2 * self.claim_count, 0)

    def cells_of(self, area: int) -> list[int]:
        if area < self.grid.cell_count:
            return [area]
        group = self.area_groups[2 * area]
        spots = self.grid.overlap(group, self.area_groups[2 * area + 1])
        return [self.grid.cell_at(group, spot) for spot in range(self.side) if spots >> spot & 1]

    def is_open(self, claim: int) -> bool:
        """An area of several cells counts only while several of them have the candidate."""
        area, digit = claim >> DIGIT_BITS, claim & DIGIT_MASK
        if area < self.grid.cell_count:
            return self.candidates[area] >> digit & 1 != 0
        return 0 < digit <= self.side and count_bits(self._spots_of(area, 0, digit)) > 1

    def _spots_of(self, area: int, which: int, digit: int) -> int:
        """Where a shared area has a candidate, in the first or second of its groups."""
        group, other = self.area_groups[2 * area + which], self.area_groups[2 * area + 1 - which]
        return places_of(self, digit, group) & self.grid.overlap(group, other)

    def are_rivals(self, cell: int, digit: int, claim: int) -> bool:
        """Whether a candidate and a claim cannot both be true."""
        area = claim >> DIGIT_BITS
        if digit != claim & DIGIT_MASK:
            return cell == area
        if area < self.grid.cell_count:
            return self.grid.sees(cell, area)
        seen = self.grid.seen_by(cell, self.area_groups[2 * area])
        return self._spots_of(area, 0, digit) & ~seen == 0

    def spread(self, start: int, longest: int) -> None:
        """Reach every node that follows from one, by at most so many links."""
        for index in range(self.reached_count):
            self.depth[self.reached[index]] = UNREACHED
        self.reached[0], self.depth[start], self.reached_count = start, 0, 1
        done = 0
        while done < self.reached_count and self.depth[self.reached[done]] < longest:
            node = self.reached[done]
            done += 1
            area, digit = node >> 1 + DIGIT_BITS, node >> 1 & DIGIT_MASK
            if area >= self.grid.cell_count:
                for which in range(2):
                    group = self.area_groups[2 * area + which]
                    self._pass_on(node, group, digit, self._spots_of(area, which, digit))
            elif node & 1:
                self._exclude_rivals(node, area, digit)
            else:
                self._force_partners(node, area, digit)

    def _exclude_rivals(self, node: int, cell: int, digit: int) -> None:
        grid = self.grid
        for index in range(grid.first_peer[cell], grid.first_peer[cell + 1]):
            if self.candidates[grid.peer[index]] >> digit & 1:
                self._reach(grid.peer[index], digit, node)
        others = self.candidates[cell] ^ 1 << digit if self.links >= ANYWHERE else 0
        while others:
            self._reach(cell, lowest_bit(others), node)
            others &= others - 1
        for at in range(
            cell * MOST_HOMES, self.grid.homes_end[cell] if self.links == GROUPED else 0
        ):
            self._pass_on(node, grid.home[at], digit, 1 << grid.spot[at])

    def _force_partners(self, node: int, cell: int, digit: int) -> None:
        others = self.candidates[cell] ^ 1 << digit
        if self.links & IN_CELLS and count_bits(others) == 1:
            self._reach(cell, lowest_bit(others), node)
        for at in range(
            cell * MOST_HOMES, self.grid.homes_end[cell] if self.links & IN_GROUPS else 0
        ):
            self._pass_on(node, self.grid.home[at], digit, 1 << self.grid.spot[at])

    def _pass_on(self, node: int, group: int, digit: int, own: int) -> None:
        """To the areas of a group that lie outside a node's own spots."""
        grid, rest = self.grid, places_of(self, digit, group) & ~own
        if self.links == GROUPED:
            for index in range(grid.first_crossing[group], grid.first_crossing[group + 1]):
                spots = places_of(self, digit, group) & grid.overlap(group, grid.crossing[index])
                follows: bool = not spots & own if node & 1 else spots == rest
                if follows and count_bits(spots) > 1:
                    self._reach(self.crossing_area[index], digit, node)
        while rest and (node & 1 or not rest & (rest - 1)):
            self._reach(grid.first_cell(group, rest), digit, node)
            rest &= rest - 1

    def _reach(self, area: int, digit: int, parent: int) -> None:
        node = (area << DIGIT_BITS | digit) << 1 | ~parent & 1
        if self.depth[node] == UNREACHED:
            self.depth[node], self.parent[node] = self.depth[parent] + 1, parent
            self.reached[self.reached_count] = node
            self.reached_count += 1

    def note_path(self, node: int) -> None:
        """Note the claims on the way from the last spread's start to a node."""
        if self.depth[node]:
            self.note_path(self.parent[node])
        self.network.note(node >> 1)

    def strike_rivals(self, one: int, other: int) -> bool:
        """One of these claims is true."""
        struck: bool = False
        for cell in range(self.grid.cell_count):
            digits = self.rivals_at(cell, one, other)
            struck |= digits != 0 and self.strike(cell, digits)
        return struck

    def rivals_at(self, cell: int, one: int, other: int) -> int:
        """The candidates of a cell that rival both claims."""
        digits, rivals = self.candidates[cell], 0
        if not cell == one >> DIGIT_BITS == other >> DIGIT_BITS:
            digits &= 1 << (one & DIGIT_MASK) | 1 << (other & DIGIT_MASK)
        while digits:
            digit = lowest_bit(digits)
            digits &= digits - 1
            if self.are_rivals(cell, digit, one) and self.are_rivals(cell, digit, other):
                rivals |= 1 << digit
        return rivals
