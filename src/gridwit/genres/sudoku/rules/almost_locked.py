# cython: infer_types=True
"""Almost locked sets: cells of one group that have one more digit between them than cells.

Such a set lacks exactly one of its digits. If two sets cannot both hold a linking digit, one of
them lacks it and so holds all its others. Every rule here notes a chain of sets: the digit that
one of its ends must hold, then each set's group and spots, with the linking digits between them.
"""

from typing import Final

from gridwit.engine.native import Ints, count_bits, lowest_bit
from gridwit.genres.sudoku.rules.bases import WholeGridRule, places_of
from gridwit.genres.sudoku.rules.geometry import Geometry, first_choice, next_choice
from gridwit.genres.sudoku.rules.inferences import DIGIT_BITS, DIGIT_MASK, UNREACHED

MOST_SETS: Final = 1024  # The smallest are kept. Real positions have a few hundred.
MOST_LINKS: Final = 32 * MOST_SETS


class SetRule(WholeGridRule):
    """Lists the sets, smallest first."""

    groups: Ints
    spots: Ints
    digits: Ints
    count: int

    def __init__(self, name: str, grid: Geometry) -> None:
        super().__init__(name, grid)
        self.groups, self.spots = self.filled(MOST_SETS, 0), self.filled(MOST_SETS, 0)
        self.digits = self.filled(MOST_SETS, 0)

    def collect(self, size: int) -> None:
        for group in range(self.side if size == 1 else self.group_count):
            eligible = 0
            for spot in range(self.side):
                if 2 <= count_bits(self.candidates[self.grid.cell_at(group, spot)]) <= size + 1:
                    eligible |= 1 << spot
            chosen = first_choice(eligible, size)
            while chosen and self.count < MOST_SETS:
                digits = self.digits_in(group, chosen)
                if count_bits(digits) == size + 1:
                    self.groups[self.count], self.spots[self.count] = group, chosen
                    self.digits[self.count] = digits
                    self.count += 1
                chosen = next_choice(eligible, chosen)

    def note_set(self, which: int) -> None:
        self.network.note(self.groups[which])
        self.network.note(self.spots[which])


def _spots_with(rule: SetRule, which: int, digit: int) -> int:
    return rule.spots[which] & places_of(rule, digit, rule.groups[which])


def _sees_all(rule: SetRule, cell: int, which: int, digit: int) -> bool:
    """Whether a cell sees each cell of a set that may hold a digit."""
    spots = _spots_with(rule, which, digit)
    return spots != 0 and spots & ~rule.grid.seen_by(cell, rule.groups[which]) == 0


def _is_link(rule: SetRule, first: int, second: int, digit: int) -> bool:
    spots = _spots_with(rule, first, digit)
    while spots and _sees_all(rule, rule.grid.first_cell(rule.groups[first], spots), second, digit):
        spots &= spots - 1
        if spots == 0:
            return True
    return False


def _clear(rule: SetRule, first: int, second: int, digit: int) -> bool:
    """Strike a digit that one of two sets holds."""
    grid, spots = rule.grid, _spots_with(rule, first, digit)
    if spots == 0:
        return False
    anchor = grid.first_cell(rule.groups[first], spots)
    struck = False
    for index in range(grid.first_peer[anchor], grid.first_peer[anchor + 1]):
        cell = grid.peer[index]
        if _sees_all(rule, cell, second, digit) and _sees_all(rule, cell, first, digit):
            struck |= rule.strike(cell, 1 << digit)
    return struck


class AlmostLockedSets(SetRule):
    """Two sets."""

    smaller: int  # The most cells that the two sets may have.
    larger: int

    def __init__(self, name: str, grid: Geometry, smaller: int, larger: int) -> None:
        super().__init__(name, grid)
        self.smaller, self.larger = smaller, larger

    def search(self) -> None:
        self.count = partners = 0
        for size in range(1, self.larger + 1):
            start = self.count
            self.collect(size)
            if size <= self.smaller:
                partners = self.count
            for second in range(start, self.count):
                for first in range(min(second, partners)):
                    if self._join(first, second):
                        return

    def _join(self, first: int, second: int) -> bool:
        shared = self.digits[first] & self.digits[second]
        links = shared if shared & (shared - 1) else 0
        while links:
            link = lowest_bit(links)
            links &= links - 1
            for digit in range(1, self.side + 1 if _is_link(self, first, second, link) else 0):
                if digit != link and shared >> digit & 1 and _clear(self, first, second, digit):
                    self.network.note(digit)
                    self.note_set(first)
                    self.network.note(link)
                    self.note_set(second)
                    return True
        return False


class SetChain(SetRule):
    """Three or more sets with no cell in common. Chains of small sets are tried first.

    A state is a set and the digit that it lacks, as `set << DIGIT_BITS | digit`.
    """

    fewest: int  # Sets in a chain.
    most: int
    largest: int  # Cells in a set.
    first_link: Ints  # A set's links are link[first_link[set] : first_link[set + 1]], as states.
    link: Ints
    depth: Ints
    parent: Ints
    reached: Ints
    is_made: bool

    def __init__(self, name: str, grid: Geometry, fewest: int, most: int, largest: int) -> None:
        super().__init__(name, grid)
        self.fewest, self.most, self.largest, self.is_made = fewest, most, largest, False

    def search(self) -> None:
        if not self.is_made:  # These are large, and few puzzles ever get this far.
            self.first_link, self.link = self.filled(MOST_SETS + 1, 0), self.filled(MOST_LINKS, 0)
            self.depth = self.filled(MOST_SETS << DIGIT_BITS, UNREACHED)
            self.parent = self.filled(MOST_SETS << DIGIT_BITS, 0)
            self.reached, self.is_made = self.filled(MOST_SETS << DIGIT_BITS, 0), True
        self.count = 0
        for size in range(1, self.largest + 1):
            self.collect(size)
            self._list_links()
            for first in range(self.count):
                for digit in range(1, self.side + 1):
                    if self.digits[first] >> digit & 1 and self._spread(first, digit):
                        return

    def _list_links(self) -> None:
        count = 0
        for first in range(self.count):
            for second in range(self.count):
                shared = self.digits[first] & self.digits[second]
                while shared and count < MOST_LINKS:
                    digit = lowest_bit(shared)
                    shared &= shared - 1
                    if _is_link(self, first, second, digit):
                        self.link[count] = second << DIGIT_BITS | digit
                        count += 1
            self.first_link[first + 1] = count

    def _spread(self, first: int, digit: int) -> bool:
        """Suppose that a set lacks a digit, and look for a set which must then hold it."""
        self.reached[0], done, count, is_found = first << DIGIT_BITS | digit, 0, 1, False
        self.depth[self.reached[0]] = 1
        while done < count and not is_found:
            state = self.reached[done]
            done += 1
            last, lacking, depth = state >> DIGIT_BITS, state & DIGIT_MASK, self.depth[state]
            is_end: bool = depth >= self.fewest and lacking != digit
            is_found = is_end and _clear(self, first, last, digit)
            for at in range(self.first_link[last], self.first_link[last + 1]):
                onward = self.link[at]
                is_new: bool = self.depth[onward] == UNREACHED and onward & DIGIT_MASK != lacking
                if depth < self.most and is_new and self._is_apart(onward >> DIGIT_BITS, state):
                    self.depth[onward], self.parent[onward] = depth + 1, state
                    self.reached[count] = onward
                    count += 1
        if is_found:
            self._note_chain(self.reached[done - 1])
        for index in range(count):
            self.depth[self.reached[index]] = UNREACHED
        return is_found

    def _is_apart(self, which: int, state: int) -> bool:
        """Whether a set shares no cell with the chain that ends at a state."""
        grid, group = self.grid, self.groups[which]
        for _ in range(self.depth[state]):
            other = self.groups[state >> DIGIT_BITS]
            spots = self.spots[state >> DIGIT_BITS] & grid.overlap(other, group)
            while spots:
                # A cell sees every spot of its group but its own.
                if self.spots[which] & ~grid.seen_by(grid.first_cell(other, spots), group):
                    return False
                spots &= spots - 1
            state = self.parent[state]
        return True

    def _note_chain(self, state: int) -> None:
        if self.depth[state] > 1:
            self._note_chain(self.parent[state])
        self.network.note(state & DIGIT_MASK)
        self.note_set(state >> DIGIT_BITS)
