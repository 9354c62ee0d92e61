# cython: infer_types=True
"""Rules that steer clear of positions which would have two solutions."""

from collections.abc import Iterable
from typing import Final

from gridwit.engine.native import Ints, count_bits, lowest_bit
from gridwit.genres.sudoku.rules.bases import WholeGridRule, places_of
from gridwit.genres.sudoku.rules.geometry import (
    BLOCK,
    COLUMN,
    DIAGONAL,
    MOST_HOMES,
    ROW,
    Geometry,
    first_choice,
    next_choice,
)

# The types of unique rectangle, by their usual numbers.
LONE_CORNER: Final = 1
SAME_EXTRA: Final = 2
EXTRAS_IN_SUBSET: Final = 3
LOCKED_DIGIT: Final = 4

LARGEST_SUBSET: Final = 4


def may_swap(grid: Geometry, corner: int, opposite: int) -> bool:
    """Whether two digits on the corners of this rectangle could swap, and break no rule."""
    across = grid.cell_at(grid.home_of(corner, ROW), grid.spot_of(opposite, ROW))
    down = grid.cell_at(grid.home_of(opposite, ROW), grid.spot_of(corner, ROW))
    ours, theirs = grid.home_of(corner, BLOCK), grid.home_of(opposite, BLOCK)
    one, other = grid.home_of(across, BLOCK), grid.home_of(down, BLOCK)
    is_rectangle: bool = across != corner and down != corner and ours != theirs
    return (
        is_rectangle
        and _are_paired(ours, theirs, one, other)
        and _are_paired(grid.cage[corner], grid.cage[opposite], grid.cage[across], grid.cage[down])
        and not (_is_on_diagonal(grid, corner) or _is_on_diagonal(grid, opposite))
        and not (_is_on_diagonal(grid, across) or _is_on_diagonal(grid, down))
    )


def _are_paired(ours: int, theirs: int, one: int, other: int) -> bool:
    return (one == ours and other == theirs) or (one == theirs and other == ours)


def _is_on_diagonal(grid: Geometry, cell: int) -> bool:
    return grid.homes_end[cell] > cell * MOST_HOMES + DIAGONAL


class UniqueRectangle(WholeGridRule):
    """Four unwritten cells in two rows, columns and blocks cannot hold just two digits.

    The floor is two neighbouring corners that have only that pair, and the roof is the others.
    Notes: for types 3 and 4, the roof's group and the spots of the subset's other cells or the
    locked digit; then the floor, and the roof above each of its cells.
    """

    variety: int

    def __init__(self, name: str, grid: Geometry, variety: int) -> None:
        super().__init__(name, grid)
        self.variety = variety

    def search(self) -> None:
        grid = self.grid
        for corner in range(grid.cell_count):
            if count_bits(self.candidates[corner]) != 2:
                continue
            for kind in range(2):
                for spot in range(grid.spot_of(corner, kind) + 1, self.side):
                    mate = grid.cell_at(grid.home_of(corner, kind), spot)
                    if self.candidates[mate] == self.candidates[corner] and self._roof(
                        corner, mate, kind
                    ):
                        return

    def _roof(self, corner: int, mate: int, kind: int) -> bool:
        grid, pair = self.grid, self.candidates[corner]
        near, far = grid.spot_of(corner, kind), grid.spot_of(mate, kind)
        for line in range(kind * self.side, (kind + 1) * self.side):
            left, right = grid.cell_at(line, near), grid.cell_at(line, far)
            has_pair: bool = self.candidates[left] & self.candidates[right] & pair == pair
            if has_pair and may_swap(grid, corner, right) and self._avoid(pair, left, right):
                self.network.note(corner)
                self.network.note(mate)
                self.network.note(left)
                self.network.note(right)
                return True
        return False

    def _avoid(self, pair: int, left: int, right: int) -> bool:
        grid, ours, theirs = self.grid, self.candidates[left] ^ pair, self.candidates[right] ^ pair
        if not ours or not theirs:
            lone = left if ours else right
            return self.variety == LONE_CORNER and ours != theirs and self.strike(lone, pair)
        if self.variety == SAME_EXTRA:
            return count_bits(ours | theirs) == 1 and self.strike_seen_by(left, right, right, ours)
        for kind in range(BLOCK + 1):
            group = grid.home_of(left, kind)
            if group == grid.home_of(right, kind):
                roof = 1 << grid.spot_of(left, kind) | 1 << grid.spot_of(right, kind)
                if self.variety == LOCKED_DIGIT and self._lock(group, roof, pair):
                    return True
                if self.variety == EXTRAS_IN_SUBSET and self._subset(group, roof, ours | theirs):
                    return True
        return False

    def _lock(self, group: int, roof: int, pair: int) -> bool:
        for digit in range(1, self.side + 1):
            is_locked: bool = pair >> digit & 1 != 0 and places_of(self, digit, group) == roof
            if is_locked and self.strike_spots(group, roof, pair ^ 1 << digit):
                self.network.note(group)
                self.network.note(digit)
                return True
        return False

    def _subset(self, group: int, roof: int, extras: int) -> bool:
        """The roof acts as one cell with the extra candidates, in a naked subset."""
        others = 0
        for spot in range(self.side):
            if self.candidates[self.grid.cell_at(group, spot)] and not roof >> spot & 1:
                others |= 1 << spot
        for size in range(1, LARGEST_SUBSET):
            chosen = first_choice(others, size)
            while chosen:
                digits = extras | self.digits_in(group, chosen)
                is_subset: bool = count_bits(digits) == size + 1
                if is_subset and self.strike_spots(group, others ^ chosen, digits):
                    self.network.note(group)
                    self.network.note(chosen)
                    return True
                chosen = next_choice(others, chosen)
        return False


class HiddenRectangle(WholeGridRule):
    """A corner has only a pair. The opposite one's lines keep one of the two in the rectangle.

    Notes: that digit, the corner, and the opposite one, which loses the other digit.
    """

    def search(self) -> None:
        count = self.grid.cell_count
        for corner in range(count):
            pair = self.candidates[corner]
            for opposite in range(count if count_bits(pair) == 2 else 0):
                has_pair: bool = self.candidates[opposite] & pair == pair
                if has_pair and may_swap(self.grid, corner, opposite):
                    if self._hide(corner, opposite, lowest_bit(pair)):
                        return
                    if self._hide(corner, opposite, lowest_bit(pair & (pair - 1))):
                        return

    def _hide(self, corner: int, opposite: int, digit: int) -> bool:
        grid = self.grid
        for kind in range(2):
            corners = 1 << grid.spot_of(corner, kind) | 1 << grid.spot_of(opposite, kind)
            if places_of(self, digit, grid.home_of(opposite, kind)) != corners:
                return False
        if not self.strike(opposite, self.candidates[corner] ^ 1 << digit):
            return False
        self.network.note(digit)
        self.network.note(corner)
        self.network.note(opposite)
        return True


class AvoidableRectangle(WholeGridRule):
    """A rectangle in which some corners are written already, and none is a given.

    Notes: two written corners, and the roof above each. Either one roof cell is written too, or
    both have the same way out.
    """

    is_free: Ints  # Until it is told, it takes every written digit for a given.

    def __init__(self, name: str, grid: Geometry) -> None:
        super().__init__(name, grid)
        self.is_free = self.filled(grid.cell_count, 0)

    def set_free(self, are_free: Iterable[bool]) -> None:
        """For each cell, whether it is not a given."""
        for cell, is_free in enumerate(are_free):
            self.is_free[cell] = is_free

    def search(self) -> None:
        grid = self.grid
        for corner in range(grid.cell_count):
            for way in range(2 * self.side if self._is_entered(corner) else 0):
                kind = COLUMN if way & 1 else ROW
                mate = grid.cell_at(grid.home_of(corner, kind), way >> 1)
                if mate != corner and self._is_entered(mate) and self._roof(corner, mate, kind):
                    return

    def _is_entered(self, cell: int) -> bool:
        return self.is_free[cell] != 0 and not self.domain[cell] & 1

    def _roof(self, corner: int, mate: int, kind: int) -> bool:
        grid = self.grid
        for line in range(kind * self.side, (kind + 1) * self.side):
            left = grid.cell_at(line, grid.spot_of(corner, kind))
            right = grid.cell_at(line, grid.spot_of(mate, kind))
            is_deadly: bool = (
                self.domain[left] & self.domain[mate] != 0
                and self.candidates[right] & self.domain[corner] != 0
                and may_swap(grid, corner, right)
            )
            if is_deadly and self._avoid(corner, mate, left, right):
                self.network.note(corner)
                self.network.note(mate)
                self.network.note(left)
                self.network.note(right)
                return True
        return False

    def _avoid(self, corner: int, mate: int, left: int, right: int) -> bool:
        if self._is_entered(left):
            return self.strike(right, self.domain[corner])
        extra = self.candidates[right] ^ self.domain[corner]
        return (
            count_bits(extra) == 1
            and extra != self.domain[mate]
            and self.candidates[left] == extra ^ self.domain[mate]
            and self.strike_seen_by(left, right, right, extra)
        )


class BugPlusOne(WholeGridRule):
    """But for one candidate, each cell has two, and each digit has two places in each group.

    Without it, the candidates that a solution leaves unused would be a second solution.
    """

    def search(self) -> None:
        odd = -1
        for cell in range(self.grid.cell_count):
            count = count_bits(self.candidates[cell])
            if count and self.grid.cage[cell] >= 0:
                return  # The second solution might break a sum.
            if count == 3 and odd < 0:
                odd = cell
            elif count != 0 and count != 2:
                return
        if odd < 0:
            return
        for digit in range(1, self.side + 1):
            if self.candidates[odd] >> digit & 1 and self._is_paired_without(odd, digit):
                self.network.narrow(odd, 1 << digit)
                return

    def _is_paired_without(self, odd: int, extra: int) -> bool:
        grid = self.grid
        for cell in range(grid.cell_count):
            digits = self.candidates[cell]
            while digits:
                digit = lowest_bit(digits)
                digits &= digits - 1
                for at in range(cell * MOST_HOMES, self.grid.homes_end[cell]):
                    group = grid.home[at]
                    has_extra: bool = digit == extra and grid.holds(group, odd)
                    if count_bits(places_of(self, digit, group)) != 2 + has_extra:
                        return False
        return True
