# cython: infer_types=True
"""Wings: a few cells with few candidates, one of which must hold a certain digit."""

from gridwit.engine.native import count_bits, lowest_bit
from gridwit.genres.sudoku.rules.bases import WholeGridRule, places_of
from gridwit.genres.sudoku.rules.geometry import Geometry


class PivotWing(WholeGridRule):
    """The XY-wing and XYZ-wing, whose pivots have two and three candidates.

    Notes: the digit, the pivot, the two pincers.
    """

    pivot_size: int

    def __init__(self, name: str, grid: Geometry, pivot_size: int) -> None:
        super().__init__(name, grid)
        self.pivot_size = pivot_size

    def search(self) -> None:
        grid = self.grid
        for pivot in range(grid.cell_count):
            if count_bits(self.candidates[pivot]) != self.pivot_size:
                continue
            for index in range(grid.first_peer[pivot], grid.first_peer[pivot + 1]):
                if count_bits(self.candidates[grid.peer[index]]) != 2:
                    continue
                for later in range(index + 1, grid.first_peer[pivot + 1]):
                    if self._pinch(pivot, grid.peer[index], grid.peer[later]):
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
        for left in range(self.grid.cell_count):
            pair = self.candidates[left]
            if count_bits(pair) != 2:
                continue
            for right in range(left + 1, self.grid.cell_count):
                if self.candidates[right] != pair or self.grid.sees(left, right):
                    continue
                if self._link(left, right, pair) or self._link(left, right, pair & (pair - 1)):
                    return

    def _link(self, left: int, right: int, digits: int) -> bool:
        grid, link = self.grid, lowest_bit(digits)
        for group in range(self.group_count):
            spots = places_of(self, link, group)
            if spots and not spots & ~(grid.seen_by(left, group) | grid.seen_by(right, group)):
                if not self.strike_seen_by(left, right, right, self.candidates[left] ^ 1 << link):
                    return False
                self.network.note(link)
                self.network.note(group)
                self.network.note(left)
                self.network.note(right)
                return True
        return False
