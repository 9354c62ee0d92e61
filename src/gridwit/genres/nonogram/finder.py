# cython: infer_types=True
"""The ways of reasoning within one line."""

from typing import Final, final

from gridwit.engine.memory import Memory
from gridwit.engine.native import Ints
from gridwit.genres.nonogram.line import BY_CROSSES, BY_ENDS, EMPTY, EXACTLY, FILLED, OPEN, Line

FINISHED_LINE: Final = 0
OVERLAP: Final = 1
EDGE: Final = 2
FINISHED_RUN: Final = 3
SMALL_GAP: Final = 4
OUT_OF_REACH: Final = 5
SPLITTING: Final = 6
JOINING: Final = 7
BOUNCE: Final = 8
RUN_ORDER: Final = 9
ARRANGEMENTS: Final = 10
NO_RUN: Final = -1


@final
class Finder(Memory):
    line: Line
    proved: Ints  # A mask for each cell.
    case: Ints  # Cells with the same number here were proved by the same argument.
    idea: int  # Which argument that was: run order leads on to one of the easier ones.
    has_news: bool
    has_clash: bool

    def __init__(self, line: Line, longest: int) -> None:
        super().__init__()
        self.line, self.idea, self.has_news, self.has_clash = line, 0, False, False
        self.proved, self.case = self.filled(longest, OPEN), self.filled(longest, 0)

    def proved_at(self, cell: int) -> int:
        return self.proved[cell]

    def case_at(self, cell: int) -> int:
        return self.case[cell]

    def used_idea(self) -> int:
        return self.idea

    def find(self, way: int) -> bool:
        """False if it shows that the line is impossible."""
        line = self.line
        for cell in range(line.length):
            self.proved[cell] = OPEN
        self.idea, self.has_news, self.has_clash = way, False, False
        if way == FINISHED_LINE:
            return self._finished_line()
        care = BY_CROSSES if way == OVERLAP else BY_ENDS if way <= OUT_OF_REACH else EXACTLY
        if not line.fit(care):
            return False
        if way == RUN_ORDER:
            for idea in range(EDGE, SPLITTING):
                if not self.has_news:
                    self._apply(idea)
        else:
            self._apply(way)
        return not self.has_clash

    def _apply(self, idea: int) -> None:
        self.idea = idea
        if idea <= EDGE:
            self._overlap()
        elif idea == SMALL_GAP:
            self._small_gaps()
        elif idea == OUT_OF_REACH:
            self._out_of_reach()
        elif idea == ARRANGEMENTS:
            for cell in range(self.line.length):
                self._prove(cell, cell + 1, self.line.allowed[cell], 0)
        else:
            self._at_each_block(idea)

    def _prove(self, start: int, end: int, mask: int, case: int) -> None:
        for cell in range(max(0, start), min(end, self.line.length)):
            known = self.line.cells[cell]
            self.has_clash = self.has_clash or not known & mask
            if known == OPEN and mask != OPEN and self.proved[cell] == OPEN:
                self.proved[cell], self.case[cell], self.has_news = mask, case, True

    def _finished_line(self) -> bool:
        line = self.line
        missing: int = 0
        open_count: int = 0
        for run in range(line.count):
            missing += line.runs[run]
        for cell in range(line.length):
            missing -= line.cells[cell] == FILLED
            open_count += line.cells[cell] == OPEN
        if missing:
            return missing > 0 and open_count > 0
        cell = 0
        for run in range(line.count):
            while line.cells[cell] != FILLED:
                cell += 1
            if line.block_end(cell) != cell + line.runs[run]:
                return False
            cell += line.runs[run]
        for cell in range(line.length):
            if line.cells[cell] == OPEN:
                self._prove(cell, cell + 1, EMPTY, 0)
        return True

    def _overlap(self) -> None:
        line = self.line
        for run in range(line.count):
            start, end = line.last[run], line.first[run] + line.runs[run]
            case = 0 if self.idea == OVERLAP else run
            self._prove(start, end, FILLED, case)
            if start == line.first[run] and line.block_end(start) < end:
                self._prove(start - 1, start, EMPTY, case)
                self._prove(end, end + 1, EMPTY, case)

    def _small_gaps(self) -> None:
        line, start = self.line, 0
        for end in range(line.length + 1):
            if line.cells[end] == EMPTY:
                if end > start and self._is_too_small(start, end):
                    self._prove(start, end, EMPTY, start)
                start = end + 1

    def _is_too_small(self, start: int, end: int) -> bool:
        """Not if every run is short enough, and merely out of reach."""
        line, is_small = self.line, False
        for run in range(line.count):
            if max(line.first[run], start) <= min(line.last[run], end - line.runs[run]):
                return False
            is_next = run == 0 or line.first[run - 1] < start
            is_last = run + 1 == line.count or line.last[run + 1] >= end
            is_small = is_small or (is_next and is_last and line.runs[run] > end - start)
        return is_small

    def _out_of_reach(self) -> None:
        line, reached = self.line, 0
        for run in range(line.count):
            self._prove(reached, line.first[run], EMPTY, 0)
            reached = line.last[run] + line.runs[run]
        self._prove(reached, line.length, EMPTY, 0)

    def _at_each_block(self, idea: int) -> None:
        line, start, earlier, earlier_owner = self.line, 0, 0, NO_RUN
        while start < line.length:
            end = line.block_end(start)
            if end == start:
                start += 1
                continue
            shortest, longest, owner = line.length, 0, NO_RUN
            for run in range(line.count):
                if line.owns(run, start, end):
                    owner = NO_RUN if longest else run
                    shortest = min(shortest, line.runs[run])
                    longest = max(longest, line.runs[run])
            if not longest:
                self.has_clash = True
            elif idea == FINISHED_RUN and longest == end - start:
                self._prove(start - 1, start, EMPTY, start)
                self._prove(end, end + 1, EMPTY, start)
            elif idea == SPLITTING:
                self._split(start, end)
            elif idea == JOINING and owner == earlier_owner != NO_RUN:
                self._prove(earlier, start, FILLED, owner)
            elif idea == BOUNCE:
                self._bounce(start, end, shortest)
            start, earlier, earlier_owner = end, end, owner

    def _split(self, start: int, gap: int) -> None:
        line = self.line
        if line.cells[gap] != OPEN or line.cells[gap + 1] != FILLED:
            return
        end = line.block_end(gap + 1)
        for run in range(line.count):
            if line.owns(run, start, end):
                return
        self._prove(gap, gap + 1, EMPTY, start)

    def _bounce(self, start: int, end: int, shortest: int) -> None:
        cells, left, right = self.line.cells, start, end
        while left > 0 and cells[left - 1] != EMPTY:
            left -= 1
        while cells[right] != EMPTY:
            right += 1
        self._prove(end, left + shortest, FILLED, start)
        self._prove(right - shortest, start, FILLED, start)
