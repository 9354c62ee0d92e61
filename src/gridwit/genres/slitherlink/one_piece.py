# cython: infer_types=True
"""The rule that the inside of the loop is one piece, and so is the outside."""

from typing import Final, final

from gridwit.engine.native import Ints
from gridwit.engine.network import NOBODY, Rule
from gridwit.engine.partition import Partition

BLANK: Final = 1
LINE: Final = 2
OPEN: Final = 3
LARGEST_POCKET: Final = 60  # More cells than this are not seen at a look.


@final
class OnePiece(Rule):
    """An edge is blank if a line there would wall some cells off from others on their side.

    A cell's colour is its label in the partition, so cells of one colour are known to be on one
    side. Scans the board. Notes the edge, and the cells of the pocket, from the one beside it.
    """

    colours: Partition
    edge_count: int
    totals: Ints  # The number of cells of each colour.
    pocket: Ints
    reached_by: Ints  # For each cell, the last flood that reached it.
    floods: int

    def __init__(self, name: str, colours: Partition, edge_count: int) -> None:
        super().__init__(name, colours.graph.link_count, colours.graph.variables)
        self.colours, self.edge_count, self.wakes_itself, self.floods = colours, edge_count, True, 0
        self.totals = self.filled(2 * colours.graph.node_count, 0)
        self.pocket = self.filled(LARGEST_POCKET, 0)
        self.reached_by = self.filled(colours.graph.node_count, 0)
        self.needs.append(colours)

    def revise(self, site: int) -> None:
        graph, best, most = self.colours.graph, NOBODY, LARGEST_POCKET
        for colour in range(2 * graph.node_count):
            self.totals[colour] = 0
        for cell in range(graph.node_count):
            self.totals[self._colour(cell)] += 1
        for half in range(2 * self.edge_count):
            is_open: bool = self.domain[half >> 1] == OPEN and self.colours.relation(half >> 1) > 1
            size = self._flood(half, most) if is_open and most else 0
            if size:
                best, most = half, size - 1
        if best != NOBODY:
            self.network.note(best >> 1)
            for index in range(self._flood(best, most + 1)):
                self.network.note(self.pocket[index])
            self.network.narrow(best >> 1, BLANK)

    def _colour(self, cell: int) -> int:
        return self.domain[self.colours.memo + cell]

    def _flood(self, half: int, most: int) -> int:
        """The size of the pocket on one side of an edge, were it a line; 0 if there is none."""
        graph = self.colours.graph
        start = graph.one[half >> 1] if half & 1 else graph.other[half >> 1]
        own, gate = self._colour(start), self._colour(graph.across(half >> 1, start))
        self.floods += 1
        self.pocket[0], self.reached_by[start] = start, self.floods
        done, size = 0, 1
        missing: int = self.totals[own] - 1
        while done < size and missing:
            cell = self.pocket[done]
            done += 1
            for at in range(graph.first_at[cell], graph.first_at[cell + 1]):
                edge, far = graph.link_at[at], graph.far_at[at]
                if edge >= self.edge_count:
                    break
                colour = self._colour(far)
                is_wall: bool = self.domain[edge] == LINE or colour in (gate, own ^ 1)
                if is_wall or self.reached_by[far] == self.floods:
                    continue
                if size == most:
                    return 0
                self.pocket[size], self.reached_by[far] = far, self.floods
                size += 1
                missing -= colour == own
        return size if missing else 0
