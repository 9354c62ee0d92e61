# cython: infer_types=True
"""A Net solution: a random tree over the tiles."""

from collections.abc import Sequence
from typing import Final, final

from gridwit.engine.chance import Chance
from gridwit.engine.graph import Graph
from gridwit.engine.native import Ints, count_bits
from gridwit.engine.network import Network
from gridwit.engine.spanning import Span
from gridwit.engine.trials import GIVEN

MOST_ARMS: Final = 3  # A cross looks the same in every turn, so it would be no puzzle.


@final
class NetSpan(Span):
    scopes: Ints  # For each tile: itself, its four sides, and a spare.
    turns: Ints
    walled: Ints

    def __init__(
        self, graph: Graph, scopes: Sequence[int], turns: Sequence[int], chance: Chance
    ) -> None:
        super().__init__(graph, [0] * graph.link_count, 1, chance)
        self.scopes, self.turns = self.ints(scopes), self.ints(turns)
        self.walled = self.filled(graph.link_count, 0)

    def may_add(self, link: int) -> bool:
        busiest = max(self.total_at(self.graph.one[link]), self.total_at(self.graph.other[link]))
        return busiest < MOST_ARMS and not self.walled[link]

    def grow(self) -> bool:
        """Branch out from a random tile. False if some tile was shut in by full ones."""
        graph, seed = self.graph, self.chance.below(self.graph.node_count)
        grown, shoots = {seed}, graph.links_at(seed)
        while shoots:
            pick = self.chance.below(len(shoots))
            link: int = shoots[pick]
            shoots[pick] = shoots[-1]
            shoots.pop()
            tile = graph.other[link] if graph.one[link] in grown else graph.one[link]
            if tile not in grown and self.may_add(link):
                self.value[link] = 1
                grown.add(tile)
                shoots += graph.links_at(tile)
        return len(grown) == graph.node_count

    def build_walls(self, percent: int) -> set[int]:
        """Wall up some unused links, and return their sides."""
        walls = set()
        for link in range(self.graph.link_count):
            if not self.value[link] and self.chance.below(100) < percent:
                self.walled[link] = 1
                walls.add(self.graph.variable[link])
        return walls

    def shape(self, tile: int) -> int:
        shape = 0
        for arm in range(4):
            link = self.scopes[6 * tile + 1 + arm] - self.graph.node_count
            if link < self.graph.link_count:
                shape |= self.value[link] << arm
        return shape

    def assume_givens(self, network: Network) -> None:
        first_arm_count = self.graph.node_count + self.graph.link_count + 1
        for tile in range(self.graph.node_count):
            shape = self.shape(tile)
            network.assume(tile, self.turns[shape], GIVEN)
            network.assume(first_arm_count + tile, 1 << count_bits(shape), GIVEN)
