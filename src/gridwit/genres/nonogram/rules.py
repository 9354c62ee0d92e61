# cython: infer_types=True
"""The rules of a Nonogram's network. A site is a line: first the rows, and then the columns."""

from collections.abc import Sequence
from typing import Final, final

from gridwit.engine.formula import Formula
from gridwit.engine.memory import Memory
from gridwit.engine.native import Ints
from gridwit.engine.network import NOBODY, Rule
from gridwit.genres.nonogram.clauses import add_line
from gridwit.genres.nonogram.finder import ARRANGEMENTS, FINISHED_LINE, Finder
from gridwit.genres.nonogram.line import EMPTY, EXACTLY, FILLED, OPEN, Line

SIDES: Final = 4


@final
class Clues(Memory):
    """Every line's runs. A generator changes them between solves."""

    width: int
    height: int
    stride: int
    counts: Ints
    runs: Ints
    cells: Ints  # For each line, its cells' variables.
    line: Line

    def __init__(self, width: int, height: int) -> None:
        super().__init__()
        self.width, self.height, self.stride = width, height, max(width, height)
        self.counts = self.filled(width + height, 0)
        self.runs = self.filled((width + height) * self.stride, 0)
        self.cells = self.filled((width + height) * self.stride, NOBODY)
        for y in range(height):
            for x in range(width):
                self.cells[y * self.stride + x] = y * width + x
                self.cells[(height + x) * self.stride + y] = y * width + x
        self.line = Line(self.stride)

    def scopes(self) -> list[int]:
        return [self.cells[at] for at in range((self.width + self.height) * self.stride)]

    def write(self, clues: Sequence[Sequence[int]]) -> None:
        """No clue may have more runs than the longest line has cells."""
        for site in range(len(clues)):
            self.counts[site] = len(clues[site])
            for run in range(self.counts[site]):
                self.runs[site * self.stride + run] = clues[site][run]

    def copy_from(self, picture: bytearray) -> None:
        for site in range(self.width + self.height):
            start, size = site * self.stride, 0
            count: int = 0
            for at in range(start, start + self.length_of(site)):
                size = size + 1 if picture[self.cells[at]] else 0
                count += size == 1
                if size:
                    self.runs[start + count - 1] = size
            self.counts[site] = count

    def length_of(self, site: int) -> int:
        return self.width if site < self.height else self.height

    def load(self, site: int, domain: Ints) -> int:
        """Put a line into `line`, and count its open cells."""
        line, start = self.line, site * self.stride
        open_count: int = 0
        line.length, line.count = self.length_of(site), self.counts[site]
        for run in range(line.count):
            line.runs[run] = self.runs[start + run]
        for cell in range(line.length):
            line.cells[cell] = domain[self.cells[start + cell]]
            open_count += line.cells[cell] == OPEN
        line.cells[line.length] = EMPTY
        return open_count


@final
class LineRule(Rule):
    clues: Clues
    finder: Finder
    way: int

    def __init__(self, name: str, way: int, clues: Clues) -> None:
        super().__init__(name, clues.stride, clues.scopes())
        self.clues, self.way, self.finder = clues, way, Finder(clues.line, clues.stride)
        self.wakes_itself = way != ARRANGEMENTS and way != FINISHED_LINE

    def revise(self, site: int) -> None:
        finder, case = self.finder, NOBODY
        if not self.clues.load(site, self.domain) and self.wakes_itself:
            return
        if not finder.find(self.way):
            self.network.fail()
            return
        for cell in range(finder.line.length if finder.has_news else 0):
            if finder.proved[cell] != OPEN:
                case = finder.case[cell] if case == NOBODY else case
                if finder.case[cell] == case:
                    self.network.narrow(self.scopes[site * self.arity + cell], finder.proved[cell])

    def clauses(self, formula: Formula) -> None:
        line = self.clues.line
        for site in range(self.site_count if self.way == ARRANGEMENTS else 0):
            self.clues.load(site, self.domain)
            if line.fit(EXACTLY):
                runs = [line.runs[run] for run in range(line.count)]
                add_line(formula, self.scope(site)[: line.length], runs, line.ranges())
            else:
                formula.add(())


class TwoLines(Rule):
    """Supposes a cell of one line, and sees what that does to the next line. It notes the two."""

    clues: Clues
    forced: Ints

    def __init__(self, name: str, clues: Clues, arity: int, scopes: Sequence[int]) -> None:
        super().__init__(name, arity, scopes)
        self.clues, self.forced, self.wakes_itself = clues, self.filled(clues.stride, 0), True

    def rules_out(self, edge: int, inner: int, mask: int) -> bool:
        clues = self.clues
        is_row = edge < clues.height
        if not 0 <= inner < clues.width + clues.height or (inner < clues.height) != is_row:
            return False
        low = 0 if is_row else clues.height
        for cell in range(clues.length_of(edge) if clues.load(inner, self.domain) else 0):
            variable = clues.cells[edge * clues.stride + cell]
            if self.domain[variable] == OPEN and self._breaks(edge, cell, mask, inner, low):
                self.network.note(edge)
                self.network.note(inner)
                return self.network.narrow(variable, OPEN ^ mask)
        return False

    def _breaks(self, edge: int, cell: int, mask: int, inner: int, low: int) -> bool:
        clues, line, forced = self.clues, self.clues.line, self.forced
        clues.load(edge, self.domain)
        line.cells[cell] = mask
        if not line.fit(EXACTLY):
            return False
        length, first_crossing = line.length, 0 if low else clues.height
        for other in range(length):
            was_open = other == cell or line.cells[other] == OPEN
            forced[other] = line.allowed[other] if was_open else OPEN
        for other in range(length):
            if forced[other] != OPEN:
                clues.load(first_crossing + other, self.domain)
                line.cells[edge - low] = forced[other]
                forced[other] = line.allowed[inner - low] if line.fit(EXACTLY) else OPEN
        clues.load(inner, self.domain)
        if not line.fit(EXACTLY):
            return False
        for other in range(length):
            line.cells[other] &= forced[other]
        return not line.fit(EXACTLY)


@final
class AlongEdge(TwoLines):
    """Only fills a cell, and only in an outermost unfinished line. A site is a side."""

    def __init__(self, name: str, clues: Clues) -> None:
        area = clues.width * clues.height
        super().__init__(name, clues, area, list(range(area)) * SIDES)

    def revise(self, site: int) -> None:
        clues, step = self.clues, -1 if site & 1 else 1
        low = 0 if site < 2 else clues.height
        high = clues.height if site < 2 else clues.height + clues.width
        edge = low if step == 1 else high - 1
        while low <= edge + step < high and not clues.load(edge, self.domain):
            edge += step
        self.rules_out(edge, edge + step, FILLED)


@final
class AnyTwoLines(TwoLines):
    """A site is a line. It wakes for that and its neighbours, but not for all that cross it."""

    def __init__(self, name: str, clues: Clues) -> None:
        stride, scopes = clues.stride, []
        padded = [NOBODY] * stride + clues.scopes() + [NOBODY] * stride
        for site in range(clues.width + clues.height):
            scopes += padded[site * stride : (site + 3) * stride]
        super().__init__(name, clues, 3 * stride, scopes)

    def revise(self, site: int) -> None:
        for mask in range(FILLED, 0, -1):
            if self.rules_out(site, site + 1, mask) or self.rules_out(site, site - 1, mask):
                return
