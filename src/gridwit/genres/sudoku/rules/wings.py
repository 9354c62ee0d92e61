# cython: infer_types=True
"""Wings: a few cells with few candidates, one of which must hold a certain digit."""

from gridwit.engine.native import count_bits, lowest_bit
from gridwit.genres.sudoku.rules.bases import WholeGridRule
from gridwit.genres.sudoku.rules.geometry import PEER, SEEN, sees


class PivotWing(WholeGridRule):
    """The XY-wing and XYZ-wing, whose pivots have two and three candidates.

    Notes: the digit, the pivot, the two pincers.
    """

    pivot_size: int

    def __init__(self, name: str, pivot_size: int) -> None:
        super().__init__(name)
        self.pivot_size = pivot_size

    def search(self) -> None:
        for pivot in range(81):
            if count_bits(self.candidates[pivot]) != self.pivot_size:
                continue
            for index in range(pivot * 20, pivot * 20 + 20):
                if count_bits(self.candidates[PEER[index]]) != 2:
                    continue
                for later in range(index + 1, pivot * 20 + 20):
                    if self._pinch(pivot, PEER[index], PEER[later]):
                        return

    def _pinch(self, pivot: int, left: int, right: int) -> bool:
        ours, theirs = self.candidates[left], self.candidates[right]
        shared = ours & theirs
        has_shared: bool = self.pivot_size == 3
        if (
            self.candidates[pivot] != (ours | theirs if has_shared else ours ^ theirs)
            or count_bits(theirs) != 2
            or not self.strike_seen_by(left, right, pivot if has_shared else right, shared)
        ):
            return False
        self.network.note(lowest_bit(shared))
        self.network.note(pivot)
        self.network.note(left)
        self.network.note(right)
        return True


class WWing(WholeGridRule):
    """Two cells with the same two candidates, which cannot both take the linking one.

    Notes: the linking digit, the group that would have no place for it, the two cells.
    """

    def search(self) -> None:
        for left in range(81):
            pair = self.candidates[left]
            if count_bits(pair) != 2:
                continue
            for right in range(left + 1, 81):
                if self.candidates[right] != pair or sees(left, right):
                    continue
                if self._link(left, right, pair) or self._link(left, right, pair & (pair - 1)):
                    return

    def _link(self, left: int, right: int, digits: int) -> bool:
        link = lowest_bit(digits)
        for group in range(27):
            spots = self.places[link * 27 + group]
            if spots and not spots & ~(SEEN[left * 27 + group] | SEEN[right * 27 + group]):
                if not self.strike_seen_by(left, right, right, self.candidates[left] ^ 1 << link):
                    return False
                self.network.note(link)
                self.network.note(group)
                self.network.note(left)
                self.network.note(right)
                return True
        return False
