# cython: infer_types=True
"""Rules for boards on which every node must be reached. A link is on unless its value is 0."""

from typing import Final, final

from gridwit.engine.formula import Formula
from gridwit.engine.graph import Graph
from gridwit.engine.native import Ints
from gridwit.engine.network import NOBODY, Rule
from gridwit.engine.partition import Partition

OFF: Final = 1  # The mask of value 0.


@final
class NoCycle(Rule):
    """A link between two nodes that are already joined stays off. A site is a link."""

    partition: Partition

    def __init__(self, name: str, partition: Partition) -> None:
        super().__init__(name, 1, partition.graph.variables)
        self.partition = partition
        partition.lead(self)

    def revise(self, site: int) -> None:
        if self.partition.relation(site) == 0 and not self.partition.made_merge(site):
            self.network.narrow(self.scopes[site], OFF)


@final
class WayOut(Rule):
    """A joined group with one possible exit must use it. A site is a link, for both its ends.

    Notes a node of the group.
    """

    partition: Partition
    graph: Graph
    witnesses: Ints  # At a root, the two exits that its last walk found. Often both still are.

    def __init__(self, name: str, partition: Partition) -> None:
        super().__init__(name, 1, partition.graph.variables)
        self.partition, self.graph = partition, partition.graph
        self.witnesses = self.filled(2 * self.graph.node_count, NOBODY)
        self.needs.append(partition)
        self.wakes_itself = True

    def revise(self, site: int) -> None:
        if self._uses_only_exit(self.graph.one[site]):
            self.network.wake(self, site)
        elif self.partition.relation(site):
            self._uses_only_exit(self.graph.other[site])

    def _is_exit(self, link: int, root: int) -> bool:
        if link == NOBODY or self.domain[self.graph.variable[link]] == OFF:
            return False
        one = self.domain[self.partition.memo + self.graph.one[link]] >> 1
        other = self.domain[self.partition.memo + self.graph.other[link]] >> 1
        return (one == root) != (other == root)

    def _uses_only_exit(self, start: int) -> bool:
        graph, partition, witnesses = self.graph, self.partition, self.witnesses
        root = self.domain[partition.memo + start] >> 1
        if self._is_exit(witnesses[2 * root], root) and self._is_exit(
            witnesses[2 * root + 1], root
        ):
            return False
        size = partition.size(start)
        if size == graph.node_count:
            return False
        only_exit, node = NOBODY, start
        for _ in range(size):
            for at in range(graph.first_at[node], graph.first_at[node + 1]):
                if self._is_exit(graph.link_at[at], root):
                    if only_exit != NOBODY:
                        witnesses[2 * root], witnesses[2 * root + 1] = only_exit, graph.link_at[at]
                        return False
                    only_exit = graph.link_at[at]
            node = self.domain[partition.memo + partition.rings + node]
        self.network.note(start)
        if only_exit == NOBODY:
            self.network.fail()
        else:
            self.network.narrow(graph.variable[only_exit], ~OFF)
        return True


@final
class Connected(Rule):
    """The links that are still possible must reach every node, so a bottleneck is on.

    Tarjan's search for cut links, over the whole board. Notes a node on one side of the cut.
    """

    graph: Graph
    order: Ints  # When each node was first reached.
    lowest: Ints  # The earliest node that its subtree can reach.
    came_by: Ints
    next_at: Ints

    def __init__(self, name: str, graph: Graph) -> None:
        super().__init__(name, graph.link_count, graph.variables)
        self.site_count, self.wakes_itself, self.graph = 1, True, graph
        self.order, self.lowest = self.filled(graph.node_count, 0), self.filled(graph.node_count, 0)
        self.came_by, self.next_at = (
            self.filled(graph.node_count, 0),
            self.filled(graph.node_count, 0),
        )

    def revise(self, site: int) -> None:
        graph = self.graph
        self.network.work += graph.node_count // 4
        for node in range(graph.node_count):
            self.order[node] = NOBODY
        self._enter(0, NOBODY, 0)
        reached, node = 1, 0
        while node != NOBODY:
            if self.next_at[node] == graph.first_at[node + 1]:
                if self._opens_bottleneck(node):
                    return
                node = self._leave(node)
                continue
            link = graph.link_at[self.next_at[node]]
            self.next_at[node] += 1
            far = graph.one[link] + graph.other[link] - node
            if link == self.came_by[node] or self.domain[graph.variable[link]] == OFF:
                continue
            if self.order[far] == NOBODY:
                self._enter(far, link, reached)
                reached, node = reached + 1, far
            else:
                self.lowest[node] = min(self.lowest[node], self.order[far])
        if reached < graph.node_count:
            self.network.note(0)
            self.network.fail()

    def _enter(self, node: int, link: int, order: int) -> None:
        self.order[node] = self.lowest[node] = order
        self.came_by[node], self.next_at[node] = link, self.graph.first_at[node]

    def _leave(self, node: int) -> int:
        if self.came_by[node] == NOBODY:
            return NOBODY
        parent = self.graph.across(self.came_by[node], node)
        self.lowest[parent] = min(self.lowest[parent], self.lowest[node])
        return parent

    def _opens_bottleneck(self, node: int) -> bool:
        link = self.came_by[node]
        if link == NOBODY or self.lowest[node] < self.order[node]:
            return False
        if not self.domain[self.graph.variable[link]] & OFF:
            return False
        self.network.note(node)
        return self.network.narrow(self.graph.variable[link], ~OFF)

    def cuts(self, formula: Formula, values: list[int]) -> None:
        parts = self.graph.parts([values[variable] for variable in self.graph.variables])
        for part in parts if len(parts) > 1 else ():
            formula.add([(self.graph.variables[link], ~OFF) for link in self.graph.exits(part)])
