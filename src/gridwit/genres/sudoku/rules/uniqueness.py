# cython: infer_types=True
"""Rules that steer clear of positions which would have two solutions."""

from typing import Final

from gridwit.engine.native import count_bits, lowest_bit
from gridwit.genres.sudoku.rules.bases import WholeGridRule
from gridwit.genres.sudoku.rules.geometry import HOME, MEMBER, SPOT

# The types of unique rectangle, by their usual numbers.
LONE_CORNER: Final = 1
SAME_EXTRA: Final = 2
EXTRAS_IN_SUBSET: Final = 3
LOCKED_DIGIT: Final = 4


class UniqueRectangle(WholeGridRule):
    """Four unwritten cells in two rows, columns and blocks cannot hold just two digits.

    The floor is two neighbouring corners that have only that pair, and the roof is the others.
    Notes: for types 3 and 4, the roof's group and the spots of the subset's other cells or the
    locked digit; then the floor and the roof.
    """

    variety: int

    def __init__(self, name: str, variety: int) -> None:
        super().__init__(name)
        self.variety = variety

    def search(self) -> None:
        for corner in range(81):
            if count_bits(self.candidates[corner]) != 2:
                continue
            for kind in range(2):
                line = HOME[corner * 3 + kind]
                for spot in range(SPOT[corner * 3 + kind] + 1, 9):
                    mate = MEMBER[line * 9 + spot]
                    if self.candidates[mate] == self.candidates[corner] and self._roof(
                        corner, mate, kind
                    ):
                        return

    def _roof(self, corner: int, mate: int, kind: int) -> bool:
        pair, floor = self.candidates[corner], HOME[corner * 3 + kind]
        near, far = SPOT[corner * 3 + kind], SPOT[mate * 3 + kind]
        for line in range(kind * 9, kind * 9 + 9):
            left, right = MEMBER[line * 9 + near], MEMBER[line * 9 + far]
            is_in_two_blocks: bool = (line // 3 == floor // 3) != (near // 3 == far // 3)
            has_pair: bool = self.candidates[left] & self.candidates[right] & pair == pair
            if line != floor and is_in_two_blocks and has_pair and self._avoid(pair, left, right):
                self.network.note(corner)
                self.network.note(mate)
                self.network.note(left)
                self.network.note(right)
                return True
        return False

    def _avoid(self, pair: int, left: int, right: int) -> bool:
        ours, theirs = self.candidates[left] ^ pair, self.candidates[right] ^ pair
        if not ours or not theirs:
            lone = left if ours else right
            return self.variety == LONE_CORNER and ours != theirs and self.strike(lone, pair)
        if self.variety == SAME_EXTRA:
            return count_bits(ours | theirs) == 1 and self.strike_seen_by(left, right, right, ours)
        for kind in range(3):
            group = HOME[left * 3 + kind]
            if group == HOME[right * 3 + kind]:
                roof = 1 << SPOT[left * 3 + kind] | 1 << SPOT[right * 3 + kind]
                if self.variety == LOCKED_DIGIT and self._lock(group, roof, pair):
                    return True
                if self.variety == EXTRAS_IN_SUBSET and self._subset(group, roof, ours | theirs):
                    return True
        return False

    def _lock(self, group: int, roof: int, pair: int) -> bool:
        for digit in range(1, 10):
            is_locked: bool = pair >> digit & 1 != 0 and self.places[digit * 27 + group] == roof
            if is_locked and self.strike_spots(group, roof, pair ^ 1 << digit):
                self.network.note(group)
                self.network.note(digit)
                return True
        return False

    def _subset(self, group: int, roof: int, extras: int) -> bool:
        """The roof acts as one cell with the extra candidates, in a naked subset of up to four."""
        others = 0
        for spot in range(9):
            if self.candidates[MEMBER[group * 9 + spot]] and not roof >> spot & 1:
                others |= 1 << spot
        chosen = others & -others
        while chosen:
            digits = extras
            for spot in range(9):
                if chosen >> spot & 1:
                    digits |= self.candidates[MEMBER[group * 9 + spot]]
            is_subset: bool = count_bits(digits) == count_bits(chosen) + 1 <= 4
            if is_subset and self.strike_spots(group, others ^ chosen, digits):
                self.network.note(group)
                self.network.note(chosen)
                return True
            chosen = (chosen - others) & others
        return False


class BugPlusOne(WholeGridRule):
    """But for one candidate, each cell has two, and each digit has two places in each group.

    Without it, the candidates that a solution leaves unused would be a second solution.
    """

    def search(self) -> None:
        odd = -1
        for cell in range(81):
            count = count_bits(self.candidates[cell])
            if count == 3 and odd < 0:
                odd = cell
            elif count != 0 and count != 2:
                return
        if odd < 0:
            return
        for digit in range(1, 10):
            if self.candidates[odd] >> digit & 1 and self._is_paired_without(odd, digit):
                self.network.narrow(odd, 1 << digit)
                return

    def _is_paired_without(self, odd: int, extra: int) -> bool:
        for cell in range(81):
            digits = self.candidates[cell]
            while digits:
                digit = lowest_bit(digits)
                digits &= digits - 1
                for kind in range(3):
                    group = HOME[cell * 3 + kind]
                    has_extra: bool = digit == extra and group == HOME[odd * 3 + kind]
                    if count_bits(self.places[digit * 27 + group]) != 2 + has_extra:
                        return False
        return True
