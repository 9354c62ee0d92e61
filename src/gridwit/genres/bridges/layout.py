# cython: infer_types=True
"""Which islands face each other, and which of those pairs cross."""

from typing import Final, final

from gridwit.engine.graph import Graph
from gridwit.engine.memory import Memory
from gridwit.engine.native import Ints
from gridwit.engine.network import NOBODY

UP: Final = 0
RIGHT: Final = 1
DOWN: Final = 2
LEFT: Final = 3
BUILT: Final = 0b110  # A single or a double.


@final
class Layout(Memory):
    """Islands are numbered row by row, and pairs by their upper or left island, then the other."""

    width: int
    island_count: int
    cells: Ints  # Each island's, as y * width + x.
    ends: list[tuple[int, int]]
    ways: list[int]  # Four pairs for each island, with `len(ends)` where it faces nothing.
    crossings: list[tuple[int, int]]  # The level pair, then the upright one.
    graph: Graph

    def __init__(self, width: int, cells: list[int]) -> None:
        """The islands' cells are in order."""
        super().__init__()
        self.width, self.island_count, self.cells = width, len(cells), self.ints(cells)
        self._pair()
        self._cross()
        self.graph = Graph(
            self.island_count,
            [(pair, one, other, BUILT, 0) for pair, (one, other) in enumerate(self.ends)],
        )

    def _pair(self) -> None:
        count, cells, width = self.island_count, self.cells, self.width
        below, highest = self.filled(count, NOBODY), self.filled(width, NOBODY)
        for island in range(count - 1, -1, -1):
            below[island], highest[cells[island] % width] = highest[cells[island] % width], island
        ways, self.ends = self.filled(4 * count, NOBODY), []
        for island in range(count):
            if island + 1 < count and cells[island + 1] // width == cells[island] // width:
                ways[4 * island + RIGHT] = ways[4 * island + 4 + LEFT] = len(self.ends)
                self.ends.append((island, island + 1))
            if below[island] != NOBODY:
                ways[4 * island + DOWN] = ways[4 * below[island] + UP] = len(self.ends)
                self.ends.append((island, below[island]))
        self.ways = [len(self.ends) if ways[at] == NOBODY else ways[at] for at in range(4 * count)]

    def _cross(self) -> None:
        cells, width = self.cells, self.width
        spanned_by, self.crossings = self.filled(cells[self.island_count - 1], NOBODY), []
        one: int
        other: int
        for pair, (one, other) in enumerate(self.ends):
            if cells[other] - cells[one] < width:
                for cell in range(cells[one] + 1, cells[other]):
                    spanned_by[cell] = pair
        for pair, (one, other) in enumerate(self.ends):
            for row in range(1, (cells[other] - cells[one]) // width):
                if spanned_by[cells[one] + row * width] != NOBODY:
                    self.crossings.append((spanned_by[cells[one] + row * width], pair))

    def scopes(self, first_clue: int) -> list[int]:
        """For each island, its four pairs and its clue."""
        scopes: list[int] = []
        for island in range(self.island_count):
            scopes += self.ways[4 * island : 4 * island + 4]
            scopes.append(first_clue + island)
        return scopes

    def beyond(self, offset: int) -> list[int]:
        """For each island's four ways, the island there or `NOBODY`, plus the offset."""
        islands = []
        for at in range(4 * self.island_count):
            pair: int = self.ways[at]
            far = NOBODY if pair == self.graph.link_count else self.graph.across(pair, at // 4)
            islands.append(far + offset)
        return islands
