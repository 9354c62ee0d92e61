# cython: infer_types=True
"""A Bridges solution on fixed islands, for tuning."""

from collections.abc import Sequence
from typing import final

from gridwit.engine.graph import Graph
from gridwit.engine.network import Network
from gridwit.engine.seeded_random import SeededRandom
from gridwit.engine.spanning import SpanningSolution
from gridwit.engine.trials import GIVEN
from gridwit.genres.bridges.blocking import crossing_graph


@final
class BridgesSpan(SpanningSolution):
    crossings: Graph  # Its nodes are the pairs.

    def __init__(
        self,
        graph: Graph,
        values: Sequence[int],
        crossings: Sequence[tuple[int, int]],
        rng: SeededRandom,
    ) -> None:
        super().__init__(graph, values, 2, rng)
        self.crossings = crossing_graph(graph, crossings)

    def may_add(self, link: int) -> bool:
        crossings = self.crossings
        for at in range(crossings.first_at[link], crossings.first_at[link + 1]):
            if self.value[crossings.across(crossings.link_at[at], link)]:
                return False
        return True

    def join_halves(self) -> bool:
        """Makes one tree of two, if a bridge fits between them."""
        graph = self.graph
        if self.reach_from(0) == graph.node_count:
            return True
        for link in range(graph.link_count):
            is_first = self.reached[graph.one[link]] == self.floods
            if is_first != (self.reached[graph.other[link]] == self.floods) and self.may_add(link):
                self.value[link] = self.rng.between(1, 2)
                return self.reach_from(0) == graph.node_count
        return False

    def add_loops(self, percent: int) -> None:
        for link in range(self.graph.link_count):
            if not self.value[link] and self.may_add(link) and self.rng.below(100) < percent:
                self.value[link] = self.rng.between(1, 2)

    def assume_givens(self, network: Network) -> None:
        for island in range(self.graph.node_count):
            network.assume(self.graph.link_count + 1 + island, 1 << self.total_at(island), GIVEN)
