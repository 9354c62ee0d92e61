# cython: infer_types=True
"""Patterns of one digit in two groups: the skyscraper, the kite and the empty rectangle."""

from gridwit.engine.native import count_bits, lowest_bit
from gridwit.genres.sudoku.rules.bases import WholeGridRule
from gridwit.genres.sudoku.rules.geometry import (
    BLOCK,
    COLUMN,
    HOME,
    MEMBER,
    ROW,
    SPOT,
    THIRD,
    UPRIGHT,
    first_cell,
)


class TwoLines(WholeGridRule):
    """Two lines, each with two places for a digit: a foot and a tip. The feet share a group.

    The lines of a skyscraper are parallel, and those of a kite cross.
    Notes: the digit, then the line, foot and tip of each.
    """

    is_kite: bool

    def __init__(self, name: str, is_kite: bool) -> None:
        super().__init__(name)
        self.is_kite = is_kite

    def search(self) -> None:
        for digit in range(1, 10):
            for line in range(18):
                if count_bits(self.places[digit * 27 + line]) != 2:
                    continue
                for other in range(line + 1, 18):
                    if (
                        (line // 9 != other // 9) == self.is_kite
                        and count_bits(self.places[digit * 27 + other]) == 2
                        and self._join(digit, line, other)
                    ):
                        return

    def _join(self, digit: int, line: int, other: int) -> bool:
        joint = BLOCK if self.is_kite else 1 - line // 9
        for way in range(4):
            foot, tip = self._end(digit, line, way & 1), self._end(digit, line, 1 - (way & 1))
            other_foot = self._end(digit, other, way >> 1)
            other_tip = self._end(digit, other, 1 - (way >> 1))
            if (
                HOME[foot * 3 + joint] == HOME[other_foot * 3 + joint]
                and HOME[foot * 3 + other // 9] != other
                and HOME[other_foot * 3 + line // 9] != line
                and self.strike_seen_by(tip, other_tip, other_tip, 1 << digit)
            ):
                self.network.note(digit)
                self._note_line(line, foot, tip)
                self._note_line(other, other_foot, other_tip)
                return True
        return False

    def _end(self, digit: int, line: int, which: int) -> int:
        spots = self.places[digit * 27 + line]
        return first_cell(line, spots & (spots - 1) if which else spots)

    def _note_line(self, line: int, foot: int, tip: int) -> None:
        self.network.note(line)
        self.network.note(foot)
        self.network.note(tip)


class EmptyRectangle(WholeGridRule):
    """A block keeps a digit on two crossing lines, and a line with two places meets one of them.

    Notes: the digit, the block, the line that is met, the other one, and the line with two places.
    """

    def search(self) -> None:
        for digit in range(1, 10):
            for block in range(BLOCK * 9, BLOCK * 9 + 9):
                spots = self.places[digit * 27 + block]
                for hub in range(9):
                    across, down = THIRD << hub // 3 * 3, UPRIGHT << hub % 3
                    if spots & ~(across | down) or not spots & ~across or not spots & ~down:
                        continue
                    cell = MEMBER[block * 9 + hub]
                    if self._meet(digit, cell, ROW) or self._meet(digit, cell, COLUMN):
                        return

    def _meet(self, digit: int, hub: int, kind: int) -> bool:
        near, far = HOME[hub * 3 + kind], HOME[hub * 3 + 1 - kind]
        foot = SPOT[hub * 3 + 1 - kind]
        for line in range(far // 9 * 9, far // 9 * 9 + 9):
            spots = self.places[digit * 27 + line]
            if line // 3 == far // 3 or count_bits(spots) != 2 or not spots >> foot & 1:
                continue
            tip = lowest_bit(spots ^ 1 << foot)
            if tip // 3 != foot // 3 and self.strike(MEMBER[far * 9 + tip], 1 << digit):
                self.network.note(digit)
                self.network.note(HOME[hub * 3 + BLOCK])
                self.network.note(near)
                self.network.note(far)
                self.network.note(line)
                return True
        return False
