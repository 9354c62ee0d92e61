# cython: infer_types=True
"""Rules against sealing a group off, where each node demands a number of link ends."""

from array import array
from collections.abc import Sequence
from typing import Final, final

from gridwit.engine.graph import Graph
from gridwit.engine.native import Ints, Word, highest_bit, lowest_bit, word_bit
from gridwit.engine.network import NOBODY, Rule
from gridwit.engine.partition import Partition
from gridwit.engine.table import Shapes, Table

MOST_SEALED: Final = 16  # One node adds at most 8 links, which use up 16 ends.


@final
class Groups(Partition):
    """Bookkeeping: a partition that also knows how many ends each group has yet to use.

    Node n's demand is the value of variable `first_demand + n`. The sites are the links, then the
    nodes.
    """

    first_demand: int
    sealers: list[Rule]  # Their sites are the nodes.
    spares: int  # At a root, the group's unused ends.
    counted: int  # At a site, how much of it `spares` already reflects.

    def __init__(self, graph: Graph, first_demand: int) -> None:
        super().__init__(graph)
        self.first_demand, self.sealers = first_demand, []
        self.site_count = graph.link_count + graph.node_count
        self.scopes = self.ints(
            [*graph.variables, *range(first_demand, first_demand + graph.node_count)]
        )
        self.spares = len(self.first_memo)
        self.counted = self.spares + graph.node_count
        more = array("i", (0,)) * (graph.node_count + self.site_count)
        self.first_memo = array("i", self.first_memo) + more

    def alert(self, sealer: Rule) -> None:
        """Wake this rule at the nodes in and beside any group that is close to being sealed."""
        self.sealers.append(sealer)
        sealer.needs.append(self)

    def spare(self, node: int) -> int:
        return self.domain[self.memo + self.spares + (self.domain[self.memo + node] >> 1)]

    def revise(self, site: int) -> None:
        slot = self.memo + self.counted + site
        more = lowest_bit(self.domain[self.scopes[site]]) - self.domain[slot]
        if more == 0:
            return
        self.network.remember(slot, self.domain[slot] + more)
        if site >= self.graph.link_count:
            self._add_spare(site - self.graph.link_count, more)
            return
        self._add_spare(self.graph.one[site], -more)
        self._add_spare(self.graph.other[site], -more)
        Partition.revise(self, site)
        if self.spare(self.graph.one[site]) <= MOST_SEALED and self._has_sealers_on():
            self._alert_round(self.graph.one[site])

    def merge(self, small: int, large: int, flip: int) -> None:
        self._add_spare(large, self.spare(small))
        Partition.merge(self, small, large, flip)

    def _add_spare(self, node: int, more: int) -> None:
        self.network.remember(self.memo + self.spares + self.root(node), self.spare(node) + more)

    def _has_sealers_on(self) -> bool:
        ranks: Word = 0
        sealer: Rule
        for sealer in self.sealers:
            ranks |= word_bit(sealer.rank)
        return self.network.enabled & ranks != 0

    def _alert_round(self, node: int) -> None:
        graph = self.graph
        sealer: Rule
        for _ in range(self.size(node)):
            for at in range(graph.first_at[node], graph.first_at[node + 1]):
                link = graph.link_at[at]
                values = self.domain[graph.variable[link]]
                if values & (values - 1):
                    for sealer in self.sealers:
                        self.network.wake(sealer, graph.one[link])
                        self.network.wake(sealer, graph.other[link])
            node = self.after(node)


@final
class Twins(Rule):
    """Two neighbours with the same demand must not spend it all on each other. A site is a link."""

    graph: Graph

    def __init__(self, name: str, graph: Graph, first_demand: int) -> None:
        scopes = []
        for link in range(graph.link_count if graph.node_count > 2 else 0):
            scopes += [first_demand + graph.one[link], first_demand + graph.other[link]]
        super().__init__(name, 2, scopes)
        self.graph = graph

    def revise(self, site: int) -> None:
        demand = self.domain[self.scopes[2 * site]]
        if demand == self.domain[self.scopes[2 * site + 1]] and demand & (demand - 1) == 0:
            self.network.narrow(self.graph.variable[site], ~demand)


@final
class SealingLink(Rule):
    """A link must not use up the last ends of the groups that it joins. A site is a node.

    Notes the link.
    """

    groups: Groups

    def __init__(self, name: str, groups: Groups) -> None:
        super().__init__(name, 1, [NOBODY] * groups.graph.node_count)
        self.groups, self.wakes_itself = groups, True
        groups.alert(self)

    def revise(self, site: int) -> None:
        graph = self.groups.graph
        for at in range(graph.first_at[site], graph.first_at[site + 1]):
            if self._holds_back(graph.link_at[at]):
                self.network.wake(self, site)
                return

    def _holds_back(self, link: int) -> bool:
        groups, graph = self.groups, self.groups.graph
        values = self.domain[graph.variable[link]]
        if values & (values - 1) == 0:
            return False
        spare, size = groups.spare(graph.one[link]), groups.size(graph.one[link])
        if groups.relation(link):
            spare += groups.spare(graph.other[link])
            size += groups.size(graph.other[link])
        sealing = lowest_bit(values) + (spare >> 1)
        if spare <= 0 or spare & 1 or size == graph.node_count or sealing > highest_bit(values):
            return False
        if not values >> sealing & 1:
            return False
        self.network.note(link)
        return self.network.narrow(graph.variable[link], ~(1 << sealing))


@final
class SealingNode(Table):
    """Drops the rows of a node's table that would seal off the groups they join.

    A site is a node, and `beyond` holds the node at the far end of each column that is a link.
    Notes the mask of the rows that it drops.
    """

    groups: Groups
    beyond: Ints
    roots: Ints  # Scratch: the groups that one row joins.

    def __init__(
        self,
        name: str,
        groups: Groups,
        shapes: Shapes,
        scopes: Sequence[int],
        beyond: Sequence[int],
    ) -> None:
        super().__init__(name, shapes, scopes, False)
        self.groups, self.beyond = groups, self.ints(beyond)
        self.roots = self.filled(self.width + 1, 0)
        self.wakes_itself = True
        groups.alert(self)

    def revise(self, site: int) -> None:
        shape = self.shape_at(site)
        if shape == NOBODY or self.groups.spare(site) > MOST_SEALED:
            return
        live = self.live_rows(site, shape)
        if live & (live - 1) == 0:
            return
        sealing, rest = 0, live
        while rest:
            if self._seals(site, shape, lowest_bit(rest)):
                sealing |= rest & -rest
            rest &= rest - 1
        if sealing and self.would_narrow(site, shape, live ^ sealing):
            self.network.note(sealing)
            if sealing == live:
                self.network.fail()
            self.keep_rows(site, shape, live ^ sealing)

    def node_beyond(self, site: int, column: int) -> int:
        return self.beyond[site * self.width + column]

    def _seals(self, site: int, shape: int, row: int) -> bool:
        groups = self.groups
        self.roots[0], count = groups.root(site), 1
        spare, size = groups.spare(site), groups.size(site)
        for column in range(self.width):
            far = self.beyond[site * self.width + column]
            value = 0 if far == NOBODY else self.value_in(shape, row, column)
            if value:
                spare -= 2 * (
                    value - lowest_bit(self.domain[self.scopes[site * self.arity + column]])
                )
                self.roots[count] = groups.root(far)
                if self._is_new_root(count):
                    spare, size = spare + groups.spare(far), size + groups.size(far)
                    count += 1
        return spare == 0 and size < groups.graph.node_count

    def _is_new_root(self, count: int) -> bool:
        for index in range(count):
            if self.roots[index] == self.roots[count]:
                return False
        return True
