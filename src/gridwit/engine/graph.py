# cython: infer_types=True
"""Nodes, and the links between them that variables switch on."""

from array import array
from collections.abc import Sequence
from typing import final

from gridwit.engine.memory import Memory, block_of
from gridwit.engine.native import Ints


@final
class Graph(Memory):
    """Immutable, so boards of one size can share it. A link is (variable, node, node, even, odd).

    A link joins its nodes once its variable's domain lies within `even` or within `odd`. An odd
    link says that the nodes differ; where links only connect, `odd` is 0.
    """

    node_count: int
    link_count: int
    variables: "array[int]"
    variable: Ints
    one: Ints
    other: Ints
    even: Ints
    odd: Ints
    first_at: Ints  # The links at node n are link_at[first_at[n] : first_at[n + 1]].
    link_at: Ints
    far_at: Ints  # Beside each of those, the node at its other end.

    def __init__(self, node_count: int, links: Sequence[tuple[int, int, int, int, int]]) -> None:
        super().__init__()
        self.node_count, self.link_count = node_count, len(links)
        self.variables = block_of([link[0] for link in links])
        self.variable = self.ints(self.variables)
        self.one = self.ints([link[1] for link in links])
        self.other = self.ints([link[2] for link in links])
        self.even = self.ints([link[3] for link in links])
        self.odd = self.ints([link[4] for link in links])
        self.first_at = self.filled(node_count + 1, 0)
        self.link_at = self.filled(2 * self.link_count, 0)
        self.far_at = self.filled(2 * self.link_count, 0)
        self._index_links()

    def _index_links(self) -> None:
        for link in range(self.link_count):
            self.first_at[self.one[link]] += 1
            self.first_at[self.other[link]] += 1
        for node in range(self.node_count):
            self.first_at[node + 1] += self.first_at[node]
        for link in range(self.link_count - 1, -1, -1):
            self._list_at(self.one[link], link)
            self._list_at(self.other[link], link)

    def _list_at(self, node: int, link: int) -> None:
        self.first_at[node] -= 1
        self.link_at[self.first_at[node]] = link
        self.far_at[self.first_at[node]] = self.across(link, node)

    def ends(self, link: int) -> tuple[int, int]:
        return self.one[link], self.other[link]

    def links_at(self, node: int) -> list[int]:
        return [self.link_at[at] for at in range(self.first_at[node], self.first_at[node + 1])]

    def across(self, link: int, node: int) -> int:
        return self.one[link] + self.other[link] - node

    def exits(self, nodes: set[int]) -> list[int]:
        """The links with just one end among these nodes."""
        links = []
        for node in sorted(nodes):
            for link in self.links_at(node):
                if self.across(link, node) not in nodes:
                    links.append(link)
        return links

    def reach(self, start: int, usable: Sequence[object]) -> set[int]:
        """The nodes that can be reached over the links whose entry in `usable` is true."""
        reached, pending = {start}, [start]
        while pending:
            node: int = pending.pop()
            for at in range(self.first_at[node], self.first_at[node + 1]):
                far = self.far_at[at]
                if usable[self.link_at[at]] and far not in reached:
                    reached.add(far)
                    pending.append(far)
        return reached

    def parts(self, usable: Sequence[object]) -> list[set[int]]:
        parts = []
        seen: set[int] = set()
        for node in range(self.node_count):
            if node not in seen:
                parts.append(self.reach(node, usable))
                seen |= parts[-1]
        return parts
