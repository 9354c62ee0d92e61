# cython: infer_types=True
"""A Net solution: a random tree over the tiles."""

from collections.abc import Sequence
from typing import Final, final

from gridwit.engine.graph import Graph
from gridwit.engine.native import Ints, count_bits
from gridwit.engine.network import Network
from gridwit.engine.seeded_random import SeededRandom
from gridwit.engine.spanning import SpanningSolution
from gridwit.engine.trials import GIVEN

MOST_ARMS: Final = 3  # A cross looks the same in every turn, so it would be no puzzle.


@final
class NetSpan(SpanningSolution):
    scopes: Ints  # For each tile: itself, its four sides, and a spare.
    turns: Ints
    walled: Ints

    def __init__(
        self, graph: Graph, scopes: Sequence[int], turns: Sequence[int], rng: SeededRandom
    ) -> None:
        super().__init__(graph, [0] * graph.link_count, 1, rng)
        self.scopes, self.turns = self.ints(scopes), self.ints(turns)
        self.walled = self.filled(graph.link_count, 0)

    def may_add(self, link: int) -> bool:
        busiest = max(self.total_at(self.graph.one[link]), self.total_at(self.graph.other[link]))
        return busiest < MOST_ARMS and not self.walled[link]

    def grow(self) -> bool:
        """Branch out from a random tile. False if some tile was shut in by full ones."""
        graph, seed = self.graph, self.rng.below(self.graph.node_count)
        is_grown, shoots = self.filled(graph.node_count, 0), self.filled(2 * graph.link_count, 0)
        tile, shoot_count = seed, 0
        for _ in range(graph.node_count - 1):
            is_grown[tile] = 1
            for at in range(graph.first_at[tile], graph.first_at[tile + 1]):
                shoots[shoot_count] = at
                shoot_count += 1
            while is_grown[tile]:
                if shoot_count == 0:
                    return False
                pick = self.rng.below(shoot_count)
                at = shoots[pick]
                shoot_count -= 1
                shoots[pick] = shoots[shoot_count]
                if not is_grown[graph.far_at[at]] and self.may_add(graph.link_at[at]):
                    self.value[graph.link_at[at]], tile = 1, graph.far_at[at]
        return True

    def adopt(self, values: list[int], walls: list[int]) -> None:
        """Both are by link."""
        for link in range(self.graph.link_count):
            self.value[link], self.walled[link] = values[link], link in walls

    def build_walls(self, percent: int) -> set[int]:
        """Wall up some unused links, and return their sides."""
        walls = set()
        for link in range(self.graph.link_count):
            if not self.value[link] and self.rng.below(100) < percent:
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

    def scrambled(self) -> list[int]:
        """Each tile turned at random, and at least one wrongly."""
        while True:
            shapes, is_solved = [], True
            for tile in range(self.graph.node_count):
                shape = self.shape(tile)
                turned = (shape * 0x11 >> self.rng.below(4)) & 15
                shapes.append(turned)
                is_solved &= turned == shape
            if not is_solved:
                return shapes

    def assume_givens(self, network: Network) -> None:
        first_arm_count = self.graph.node_count + self.graph.link_count + 1
        for tile in range(self.graph.node_count):
            shape = self.shape(tile)
            network.assume(tile, self.turns[shape], GIVEN)
            network.assume(first_arm_count + tile, 1 << count_bits(shape), GIVEN)
