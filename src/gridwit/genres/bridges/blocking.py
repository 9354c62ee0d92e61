# cython: infer_types=True
"""The rule that a bridge must not close every way out of some islands."""

from collections.abc import Sequence
from typing import Final, final

from gridwit.engine.connected import OFF
from gridwit.engine.graph import Graph
from gridwit.engine.native import Ints, highest_bit, lowest_bit
from gridwit.engine.network import Rule

MOST_SHUT_IN: Final = 30  # More islands than this are not seen at a look.


@final
class Blocking(Rule):
    """Bridges close the pairs that they cross, and the unused pairs of an island that they fill.

    Scans the board. Notes the pair, the number of bridges, and then the islands shut in.
    """

    graph: Graph
    crossings: Graph  # Its nodes are the pairs.
    first_clue: int
    closed: Ints  # The pairs that the bridge under test would close.
    closed_count: int
    closed_by: Ints  # For each pair, the last test that closed it.
    queue: Ints
    reached_by: Ints  # For each island, the last flood that reached it.
    stamp: int

    def __init__(
        self, name: str, graph: Graph, crossings: Sequence[tuple[int, int]], first_clue: int
    ) -> None:
        super().__init__(name, graph.link_count, graph.variables)
        self.graph, self.first_clue, self.wakes_itself = graph, first_clue, True
        self.crossings = crossing_graph(graph, crossings)
        self.closed, self.closed_by = (
            self.filled(graph.link_count, 0),
            self.filled(graph.link_count, 0),
        )
        self.queue, self.reached_by = (
            self.filled(graph.node_count, 0),
            self.filled(graph.node_count, 0),
        )
        self.closed_count = self.stamp = 0

    def revise(self, site: int) -> None:
        self.network.work += self.arity // 4
        for pair in range(self.arity):
            values = self.domain[pair]
            for count in range(lowest_bit(values) + 1, highest_bit(values) + 1):
                if values >> count & 1 and self._shuts_some_in(pair, count):
                    self.network.narrow(pair, ~(1 << count))
                    return

    def _shuts_some_in(self, pair: int, count: int) -> bool:
        graph, crossings = self.graph, self.crossings
        self.stamp += 1
        test, self.closed_count = self.stamp, 0
        for at in range(crossings.first_at[pair], crossings.first_at[pair + 1]):
            self._close(crossings.across(crossings.link_at[at], pair), test)
        self._close_if_filled(graph.one[pair], pair, count, test)
        self._close_if_filled(graph.other[pair], pair, count, test)
        for index in range(2 * self.closed_count):
            closed = self.closed[index >> 1]
            size = self._flood(
                graph.one[closed] if index & 1 else graph.other[closed], closed, test
            )
            if size:
                self.network.note(pair)
                self.network.note(count)
                for member in range(size):
                    self.network.note(self.queue[member])
                return True
        return False

    def _close_if_filled(self, island: int, pair: int, count: int, test: int) -> None:
        graph = self.graph
        built = count - lowest_bit(self.domain[pair])
        for at in range(graph.first_at[island], graph.first_at[island + 1]):
            built += lowest_bit(self.domain[graph.link_at[at]])
        if self.domain[self.first_clue + island] == 1 << built:
            for at in range(graph.first_at[island], graph.first_at[island + 1]):
                if graph.link_at[at] != pair:
                    self._close(graph.link_at[at], test)

    def _close(self, pair: int, test: int) -> None:
        if self.domain[pair] & OFF and self.domain[pair] != OFF and self.closed_by[pair] != test:
            self.closed_by[pair], self.closed[self.closed_count] = test, pair
            self.closed_count += 1

    def _flood(self, start: int, closed: int, test: int) -> int:
        """How many islands are shut in with `start`; 0 if there is a way round the closed pair."""
        graph = self.graph
        self.stamp += 1
        self.queue[0], self.reached_by[start] = start, self.stamp
        done, size, beyond = 0, 1, graph.across(closed, start)
        while done < size:
            island = self.queue[done]
            done += 1
            for at in range(graph.first_at[island], graph.first_at[island + 1]):
                pair = graph.link_at[at]
                far = graph.far_at[at]
                if (
                    self.domain[pair] == OFF
                    or self.closed_by[pair] == test
                    or self.reached_by[far] == self.stamp
                ):
                    continue
                if far == beyond or size == MOST_SHUT_IN:
                    return 0
                self.queue[size], self.reached_by[far] = far, self.stamp
                size += 1
        return size


def crossing_graph(graph: Graph, crossings: Sequence[tuple[int, int]]) -> Graph:
    return Graph(graph.link_count, [(0, one, other, 0, 0) for one, other in crossings])
