# cython: infer_types=True
"""A solution that joins every node, which a generator can change a little at a time."""

from collections.abc import Sequence
from typing import Final

from gridwit.engine.graph import Graph
from gridwit.engine.memory import Memory
from gridwit.engine.native import Ints
from gridwit.engine.network import NOBODY, Network
from gridwit.engine.seeded_random import SeededRandom

FIRST_FLOOD: Final = 16


class SpanningSolution(Memory):
    """A value for each link, such that the links that are on connect the graph.

    A genre says which links may be added, and which givens the solution has.
    """

    graph: Graph
    rng: SeededRandom
    highest: int  # The highest value of a link.
    value: Ints
    saved: Ints
    queue: Ints
    reached: Ints  # The number of the last flood that reached each node.
    floods: int

    def __init__(
        self, graph: Graph, values: Sequence[int], highest: int, rng: SeededRandom
    ) -> None:
        super().__init__()
        self.graph, self.rng, self.highest = graph, rng, highest
        self.value, self.saved = self.ints(values), self.ints(values)
        self.queue = self.filled(graph.node_count, 0)
        self.reached = self.filled(graph.node_count + 1, 0)  # With a goal that no flood reaches.
        self.floods = 0

    def may_add(self, link: int) -> bool:
        raise NotImplementedError

    def assume_givens(self, network: Network) -> None:
        raise NotImplementedError

    def total_at(self, node: int) -> int:
        total = 0
        for at in range(self.graph.first_at[node], self.graph.first_at[node + 1]):
            total += self.value[self.graph.link_at[at]]
        return total

    def save(self) -> None:
        for link in range(self.graph.link_count):
            self.saved[link] = self.value[link]

    def restore(self) -> None:
        for link in range(self.graph.link_count):
            self.value[link] = self.saved[link]

    def disturb(self, node: int) -> None:
        """Change the value of a link at this node, or swap it for another link nearby."""
        first, link = self.graph.first_at[node], NOBODY
        while link == NOBODY or not self.value[link]:
            link = self.graph.link_at[first + self.rng.below(self.graph.first_at[node + 1] - first)]
        value = self.value[link]
        if self.highest > 1 and self.rng.below(2):
            self.value[link] = value % self.highest + 1
            return
        self.value[link] = 0
        self.value[self._substitute(link)] = value

    def _substitute(self, link: int) -> int:
        """One of the nearest links that would keep the graph connected, or else this one."""
        graph = self.graph
        one, other = graph.one[link], graph.other[link]
        most = FIRST_FLOOD
        # From each end by turns, as one side of a cut is nearly always small.
        count = self._flood(one, other, most)
        while count > most:
            one, other, most = other, one, 2 * most
            count = self._flood(one, other, most)
        is_cut: bool = self.reached[other] != self.floods
        substitute, found = link, 0
        for index in range(count):
            node = self.queue[index]
            for at in range(graph.first_at[node], graph.first_at[node + 1]):
                rival = graph.link_at[at]
                mends: bool = not is_cut or self.reached[graph.far_at[at]] != self.floods
                if rival != link and mends and not self.value[rival] and self.may_add(rival):
                    found += 1
                    if self.rng.below(found) == 0:
                        substitute = rival
            if found > 2:
                break
        return substitute

    def reach_from(self, start: int) -> int:
        """How many nodes are joined to this one. Each gets `floods` in `reached`."""
        return self._flood(start, self.graph.node_count, self.graph.node_count)

    def _flood(self, start: int, goal: int, most: int) -> int:
        """Queue the nodes joined to `start`, nearest first. It stops at `goal`, or past `most`."""
        graph = self.graph
        self.floods += 1
        self.queue[0], self.reached[start] = start, self.floods
        done, count = 0, 1
        while done < count <= most and self.reached[goal] != self.floods:
            node = self.queue[done]
            done += 1
            for at in range(graph.first_at[node], graph.first_at[node + 1]):
                link = graph.link_at[at]
                far = graph.far_at[at]
                if self.value[link] and self.reached[far] != self.floods:
                    self.queue[count], self.reached[far] = far, self.floods
                    count += 1
        return count
