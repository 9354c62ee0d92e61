# cython: infer_types=True
"""Patterns of one digit in two groups: the skyscraper, the kite and the empty rectangle."""

from gridwit.engine.native import count_bits, lowest_bit
from gridwit.genres.sudoku.rules.bases import WholeGridRule, places_of
from gridwit.genres.sudoku.rules.geometry import BLOCK, COLUMN, ROW, Geometry


class TwoLines(WholeGridRule):
    """Two lines, each with two places for a digit: a foot and a tip. The feet share a group.

    The lines of a skyscraper are parallel, and those of a kite cross.
    Notes: the digit, then the line, foot and tip of each.
    """

    is_kite: bool

    def __init__(self, name: str, grid: Geometry, is_kite: bool) -> None:
        super().__init__(name, grid)
        self.is_kite = is_kite

    def search(self) -> None:
        side = self.side
        for digit in range(1, side + 1):
            for line in range(2 * side):
                if count_bits(places_of(self, digit, line)) != 2:
                    continue
                for other in range(line + 1, 2 * side):
                    if (
                        (line < side <= other) == self.is_kite
                        and count_bits(places_of(self, digit, other)) == 2
                        and self._join(digit, line, other)
                    ):
                        return

    def _join(self, digit: int, line: int, other: int) -> bool:
        grid, kind, other_kind = self.grid, line // self.side, other // self.side
        joint = BLOCK if self.is_kite else 1 - kind
        for way in range(4):
            foot, tip = self._end(digit, line, way & 1), self._end(digit, line, 1 - (way & 1))
            other_foot = self._end(digit, other, way >> 1)
            other_tip = self._end(digit, other, 1 - (way >> 1))
            if (
                grid.home_of(foot, joint) == grid.home_of(other_foot, joint)
                and grid.home_of(foot, other_kind) != other
                and grid.home_of(other_foot, kind) != line
                and self.strike_seen_by(tip, other_tip, other_tip, 1 << digit)
            ):
                self.network.note(digit)
                self._note_line(line, foot, tip)
                self._note_line(other, other_foot, other_tip)
                return True
        return False

    def _end(self, digit: int, line: int, which: int) -> int:
        spots = places_of(self, digit, line)
        return self.grid.first_cell(line, spots & (spots - 1) if which else spots)

    def _note_line(self, line: int, foot: int, tip: int) -> None:
        self.network.note(line)
        self.network.note(foot)
        self.network.note(tip)


class EmptyRectangle(WholeGridRule):
    """A block keeps a digit on two crossing lines, and a line with two places meets one of them.

    Notes: the digit, the block, the line that is met, the other one, and the line with two places.
    """

    def search(self) -> None:
        grid, side = self.grid, self.side
        for digit in range(1, side + 1):
            for block in range(BLOCK * side, (BLOCK + 1) * side):
                spots = places_of(self, digit, block)
                for spot in range(side if spots else 0):
                    hub = grid.cell_at(block, spot)
                    across = grid.overlap(block, grid.home_of(hub, ROW))
                    down = grid.overlap(block, grid.home_of(hub, COLUMN))
                    if spots & ~(across | down) or not spots & ~across or not spots & ~down:
                        continue
                    if self._meet(digit, hub, ROW) or self._meet(digit, hub, COLUMN):
                        return

    def _meet(self, digit: int, hub: int, kind: int) -> bool:
        grid, first = self.grid, (1 - kind) * self.side
        near, far = grid.home_of(hub, kind), grid.home_of(hub, 1 - kind)
        block, foot = grid.home_of(hub, BLOCK), grid.spot_of(hub, 1 - kind)
        for line in range(first, first + self.side):
            spots = places_of(self, digit, line)
            if count_bits(spots) != 2 or not (spots & ~grid.overlap(line, block)) >> foot & 1:
                continue
            tip = lowest_bit(spots ^ 1 << foot)
            is_outside: bool = not grid.overlap(far, block) >> tip & 1
            if is_outside and self.strike(grid.cell_at(far, tip), 1 << digit):
                self.network.note(digit)
                self.network.note(block)
                self.network.note(near)
                self.network.note(far)
                self.network.note(line)
                return True
        return False
