# cython: infer_types=True
"""One row or column on its own: where its runs can lie, and what follows from that."""

from collections.abc import Sequence
from typing import Final, final

from gridwit.engine.memory import Memory
from gridwit.engine.native import Ints

EMPTY: Final = 1
FILLED: Final = 2
OPEN: Final = 3

# How closely the runs' ranges are worked out.
BY_CROSSES: Final = 0  # From the crosses, and the finished runs at both ends.
BY_ENDS: Final = 1  # The outermost unfinished runs also stop at the nearest filled cell.
EXACTLY: Final = 2


@final
class Line(Memory):
    length: int
    count: int
    cells: Ints  # Masks, and then one empty cell beyond the end.
    runs: Ints
    first: Ints  # The earliest start of each run.
    last: Ints  # The latest.
    allowed: Ints  # After an exact fit, the values that each cell has in some arrangement.
    crosses: Ints  # How many lie before each cell.
    covers: Ints
    table: Ints

    def __init__(self, longest: int) -> None:
        super().__init__()
        room = longest + 2
        self.length = self.count = 0
        self.cells, self.runs = self.filled(room, 0), self.filled(room, 0)
        self.first, self.last = self.filled(room, 0), self.filled(room, 0)
        self.allowed, self.crosses = self.filled(room, 0), self.filled(room, 0)
        self.covers, self.table = self.filled(room, 0), self.filled(room * room // 4 + room, 0)

    def write(self, runs: Sequence[int], masks: Sequence[int]) -> None:
        """Runs past the line's length are dropped, as those before them cannot fit either."""
        self.length, self.count = len(masks), min(len(runs), len(masks) + 1)
        for run in range(self.count):
            self.runs[run] = runs[run]
        for cell in range(self.length):
            self.cells[cell] = masks[cell]
        self.cells[self.length] = EMPTY

    def ranges(self) -> list[tuple[int, int]]:
        return [(self.first[run], self.last[run]) for run in range(self.count)]

    def allowed_masks(self) -> list[int]:
        return [self.allowed[cell] for cell in range(self.length)]

    def block_end(self, start: int) -> int:
        """The first cell from here on that is not filled."""
        while self.cells[start] == FILLED:
            start += 1
        return start

    def owns(self, run: int, start: int, end: int) -> bool:
        """Whether a run's length and range let it cover these cells."""
        size = self.runs[run]
        return size >= end - start and self.first[run] <= start and self.last[run] + size >= end

    def fit(self, care: int) -> bool:
        """Work out the ranges. False if the runs do not fit."""
        slack = self.length + 1
        for run in range(self.count):
            slack -= self.runs[run] + 1
            self.first[run], self.last[run] = 0, self.length - self.runs[run]
        if slack < 0:
            return False
        if care == EXACTLY:
            return self._arrange(slack)
        for _ in range(2):
            self._anchor(care)
            self._mirror()
        for _ in range(2):
            if not self._push():
                return False
            self._mirror()
        return True

    def _mirror(self) -> None:
        cells, runs, first, last = self.cells, self.runs, self.first, self.last
        for one in range(self.length // 2):
            other = self.length - 1 - one
            cells[one], cells[other] = cells[other], cells[one]
        for run in range(self.count):
            end = self.length - runs[run]
            first[run], last[run] = end - last[run], end - first[run]
        for one in range(self.count // 2):
            other = self.count - 1 - one
            runs[one], runs[other] = runs[other], runs[one]
            first[one], first[other] = first[other], first[one]
            last[one], last[other] = last[other], last[one]

    def _anchor(self, care: int) -> None:
        cell = 0
        for run in range(self.count):
            while cell < self.length and self.cells[cell] == EMPTY:
                cell += 1
            is_finished = cell < self.length and self.block_end(cell) >= cell + self.runs[run]
            while not is_finished and cell < self.length and self.cells[cell] != FILLED:
                cell += 1
            if is_finished or care == BY_ENDS:
                self.last[run] = min(self.last[run], cell)
            if not is_finished:
                return
            cell += self.runs[run] + 1

    def _push(self) -> bool:
        """Each run goes to the first place that has no cross."""
        start = 0
        for run in range(self.count):
            start = cell = max(start, self.first[run])
            while cell < start + self.runs[run] and start <= self.last[run]:
                cell += 1
                if self.cells[cell - 1] == EMPTY:
                    start = cell
            if start > self.last[run]:
                return False
            self.first[run] = start
            start += self.runs[run] + 1
        return True

    def _takes(self, start: int, size: int) -> bool:
        is_clear = self.crosses[start + size] == self.crosses[start]
        return is_clear and self.cells[start + size] != FILLED

    def _arrange(self, slack: int) -> bool:
        """The table says, for so many runs placed and so many spare cells used, if that can be."""
        table, cells, stride = self.table, self.cells, slack + 1
        for cell in range(self.length + 1):
            self.crosses[cell + 1] = self.crosses[cell] + (cells[cell] == EMPTY)
            self.allowed[cell] = self.covers[cell] = 0
        packed = size = 0
        for run in range(self.count + 1):
            for spare in range(stride):
                at, cell = run * stride + spare, packed + spare
                can: bool = table[at - 1] != 0 and cells[cell - 1] != FILLED if spare else run == 0
                if not can and run > 0 and table[at - stride] != 0:
                    can = self._takes(cell - size - 1, size)
                table[at] = can
            if run < self.count:
                size = self.runs[run]
                packed += size + 1
        if not table[self.count * stride + slack]:
            return False
        self._trace_back(slack, packed)
        return True

    def _trace_back(self, slack: int, packed: int) -> None:
        """Keeps the states that lead on to the end, and notes what they put in each cell."""
        table, stride, size = self.table, slack + 1, 0
        for run in range(self.count, -1, -1):
            if run < self.count:
                size, self.last[run] = self.runs[run], -1
                packed -= size + 1
            for spare in range(slack - 1 if run == self.count else slack, -1, -1):
                at, cell = run * stride + spare, packed + spare
                if not table[at]:
                    continue
                table[at] = spare < slack and table[at + 1] != 0 and self.cells[cell] != FILLED
                self.allowed[cell] |= EMPTY * table[at]
                if run < self.count and table[at + stride] != 0 and self._takes(cell, size):
                    table[at], self.first[run] = 1, cell
                    self.last[run] = max(self.last[run], cell)
                    self.allowed[cell + size] |= EMPTY
                    self.covers[cell] += 1
                    self.covers[cell + size] -= 1
        covering: int = 0
        for cell in range(self.length):
            covering += self.covers[cell]
            self.allowed[cell] |= FILLED if covering else 0
