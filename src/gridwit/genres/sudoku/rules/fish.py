# cython: infer_types=True
"""Fish: base groups that keep a digit within as many cover groups, which cross them."""

from typing import Final

from gridwit.engine.native import Ints, count_bits, lowest_bit
from gridwit.genres.sudoku.rules.bases import WholeGridRule, places_of
from gridwit.genres.sudoku.rules.geometry import (
    BLOCK,
    MOST_HOMES,
    Geometry,
    first_choice,
    next_choice,
    union_of,
)

MOST_FINS: Final = 2
LARGEST_FRANKEN: Final = 3
LARGEST_BODY: Final = 14  # Candidates in a franken fish's base groups.


class Fish(WholeGridRule):
    """Of rows and columns. Notes: the digit, the base groups, and as many cover groups."""

    size: int
    is_finned: bool

    def __init__(self, name: str, grid: Geometry, size: int, is_finned: bool) -> None:
        super().__init__(name, grid)
        self.size, self.is_finned = size, is_finned

    def search(self) -> None:
        for digit in range(1, self.side + 1):
            for kind in range(2):
                if self._search_lines(digit, kind):
                    return

    def _search_lines(self, digit: int, kind: int) -> bool:
        start = digit * self.group_count + kind * self.side
        widest = self.size + MOST_FINS if self.is_finned else self.size
        eligible = 0
        for line in range(self.side):
            if 2 <= count_bits(self.places[start + line]) <= widest:
                eligible |= 1 << line
        base = first_choice(eligible, self.size)
        while base:
            spread = union_of(self.places, start, base)
            if self.is_finned:
                if self.size < count_bits(spread) <= widest and self._fin(digit, kind, base):
                    return True
            elif count_bits(spread) == self.size and self._catch(digit, kind, base, spread):
                return True
            base = next_choice(eligible, base)
        return False

    def _catch(self, digit: int, kind: int, base: int, cover: int) -> bool:
        struck = False
        for line in range(kind * self.side, (kind + 1) * self.side):
            if not base >> line % self.side & 1 and places_of(self, digit, line) & cover:
                struck |= self.strike_spots(line, cover, 1 << digit)
        if struck:
            self._note_fish(digit, kind, base, cover)
        return struck

    def _fin(self, digit: int, kind: int, base: int) -> bool:
        """Try each block as the home of the fins. Only cells in it see them all."""
        grid, first = self.grid, kind * self.side
        for block in range(BLOCK * self.side, (BLOCK + 1) * self.side):
            cover, rest = 0, base
            while rest:
                line = first + lowest_bit(rest)
                rest &= rest - 1
                cover |= places_of(self, digit, line) & ~grid.overlap(line, block)
            struck = False
            for line in range(first, first + self.side if count_bits(cover) == self.size else 0):
                spots = places_of(self, digit, line) & cover & grid.overlap(line, block)
                if spots and not base >> line - first & 1:
                    struck |= self.strike_spots(line, spots, 1 << digit)
            if struck:
                self._note_fish(digit, kind, base, cover)
                return True
        return False

    def _note_fish(self, digit: int, kind: int, base: int, cover: int) -> None:
        self.network.note(digit)
        for line in range(self.side):
            if base >> line & 1:
                self.network.note(kind * self.side + line)
        for line in range(self.side):
            if cover >> line & 1:
                self.network.note((1 - kind) * self.side + line)


class FrankenFish(WholeGridRule):
    """A fish in which blocks stand in for some lines. It may have fins. Notes as for `Fish`."""

    digit: int
    kind: int  # Of the base lines.
    size: int
    most_fins: int
    base: Ints
    cover: Ints
    body: Ints  # The cells of the base groups that may hold the digit.
    body_count: int

    def __init__(self, name: str, grid: Geometry) -> None:
        super().__init__(name, grid)
        self.base, self.cover = self.filled(LARGEST_FRANKEN, 0), self.filled(LARGEST_FRANKEN, 0)
        self.body = self.filled(LARGEST_BODY, 0)

    def search(self) -> None:
        for size in range(2, LARGEST_FRANKEN + 1):
            for most_fins in range(0, MOST_FINS + 1, MOST_FINS):
                for way in range(2 * self.side):
                    self.size, self.most_fins, self.body_count = size, most_fins, 0
                    self.digit, self.kind = 1 + way // 2, way % 2
                    if self._choose_base(0, 0):
                        return

    def _choose_base(self, count: int, first: int) -> bool:
        if count == self.size:
            return self._choose_cover(0, (1 << self.body_count) - 1, 0)
        before = self.body_count
        for group in range(first, (BLOCK + 1) * self.side):
            if group // self.side != 1 - self.kind and self._adds_to_body(group, count):
                self.base[count] = group
                if self._choose_base(count + 1, group + 1):
                    return True
                self.body_count = before
        return False

    def _adds_to_body(self, group: int, count: int) -> bool:
        """No candidate may lie in two base groups, where one digit would serve both."""
        spots = places_of(self, self.digit, group)
        if count_bits(spots) < 2 or self.body_count + count_bits(spots) > LARGEST_BODY:
            return False
        for index in range(count):
            if spots & self.grid.overlap(group, self.base[index]):
                return False
        while spots:
            self.body[self.body_count] = self.grid.first_cell(group, spots)
            self.body_count += 1
            spots &= spots - 1
        return True

    def _choose_cover(self, count: int, bare: int, fins: int) -> bool:
        """`bare` and `fins` are masks of `body`."""
        if not bare:
            return count == self.size and self._catch(fins)
        cell = self.body[lowest_bit(bare)]
        for way in range(2 if count < self.size else 0):
            kind = BLOCK if way else 1 - self.kind
            self.cover[count] = self.grid.home_of(cell, kind)
            covered = self._body_in(self.cover[count], kind)
            is_new: bool = not covered & fins and not self._is_base(self.cover[count])
            if is_new and self._choose_cover(count + 1, bare & ~covered, fins):
                return True
        has_room: bool = count_bits(fins) < self.most_fins
        return has_room and self._choose_cover(count, bare & (bare - 1), fins | bare & -bare)

    def _body_in(self, group: int, kind: int) -> int:
        covered: int = 0
        for index in range(self.body_count):
            covered |= (self.grid.home[self.body[index] * MOST_HOMES + kind] == group) << index
        return covered

    def _is_base(self, group: int) -> bool:
        is_base: bool = False
        for index in range(self.size):
            is_base |= self.base[index] == group
        return is_base

    def _catch(self, fins: int) -> bool:
        last = 0
        for index in range(self.size):
            last = max(last, self.base[index], self.cover[index])
        struck = False
        for index in range(self.size if last >= BLOCK * self.side else 0):
            group = self.cover[index]
            struck |= self.strike_spots(group, self._caught(group, fins), 1 << self.digit)
        if struck:
            self.network.note(self.digit)
            for index in range(self.size):
                self.network.note(self.base[index])
            for index in range(self.size):
                self.network.note(self.cover[index])
        return struck

    def _caught(self, group: int, fins: int) -> int:
        """The spots of a cover group that lie outside the base, and see every fin."""
        spots = places_of(self, self.digit, group)
        for index in range(self.size):
            spots &= ~self.grid.overlap(group, self.base[index])
        while fins:
            spots &= self.grid.seen_by(self.body[lowest_bit(fins)], group)
            fins &= fins - 1
        return spots
