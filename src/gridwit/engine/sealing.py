# cython: infer_types=True
"""Rules against sealing a group off, where each node demands a number of link ends."""

from array import array
from collections.abc import Sequence
from typing import final

from gridwit.engine.graph import Graph
from gridwit.engine.native import Ints, highest_bit, lowest_bit
from gridwit.engine.network import NOBODY, Rule
from gridwit.engine.partition import Partition
from gridwit.engine.table import Shapes, Table


@final
class Groups(Partition):
    """Bookkeeping: a partition that also knows how many ends each group has yet to use.

    Node n's demand is the value of variable `first_demand + n`. The sites are the links, then the
    nodes.
    """

    first_demand: int
    watches: list[Rule]
    spares: int  # At a root, the group's unused ends.
    counted: int  # At a site, how much of it `spares` already reflects.

    def __init__(self, graph: Graph, first_demand: int) -> None:
        super().__init__(graph)
        self.first_demand, self.watches = first_demand, []
        self.site_count = graph.link_count + graph.node_count
        self.scopes = self.filled(self.site_count, 0)
        for site in range(self.site_count):
            node = site - graph.link_count
            self.scopes[site] = graph.variable[site] if node < 0 else first_demand + node
        self.spares = len(self.first_memo)
        self.counted = self.spares + graph.node_count
        more = array("i", (0,)) * (graph.node_count + self.site_count)
        self.first_memo = array("i", self.first_memo) + more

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
        watch: Rule
        for watch in self.watches:
            self.network.wake(watch, self.domain[self.memo + self.graph.one[site]] >> 1)

    def merge(self, small: int, large: int, flip: int) -> None:
        self._add_spare(large, self.spare(small))
        Partition.merge(self, small, large, flip)

    def _add_spare(self, node: int, more: int) -> None:
        slot = self.memo + self.spares + (self.domain[self.memo + node] >> 1)
        self.network.remember(slot, self.domain[slot] + more)


@final
class SealWatcher(Rule):
    """Bookkeeping: wakes a sealer at the nodes in and beside a group with few unused ends.

    A site is a root. It comes just before its sealer, so a group that the cheaper rules keep adding
    to is walked once, and not at every link.
    """

    groups: Groups
    sealer: Rule
    reach: int  # The most ends that one of the sealer's steps can use up.

    def __init__(self, groups: Groups, sealer: Rule, reach: int) -> None:
        super().__init__("", 0, ())
        self.site_count = groups.graph.node_count
        self.groups, self.sealer, self.reach = groups, sealer, reach
        groups.watches.append(self)
        sealer.needs += [groups, self]

    def revise(self, site: int) -> None:
        groups, graph, node = self.groups, self.groups.graph, site
        if self.domain[groups.memo + site] >> 1 != site or groups.spare(site) > self.reach:
            return
        for _ in range(groups.size(site)):
            for at in range(graph.first_at[node], graph.first_at[node + 1]):
                values = self.domain[graph.variable[graph.link_at[at]]]
                if values & (values - 1):
                    self.network.wake(self.sealer, node)
                    self.network.wake(self.sealer, graph.far_at[at])
            node = self.domain[groups.memo + groups.rings + node]


@final
class Twins(Rule):
    """Two neighbours with the same demand must not spend it all on each other. A site is a link."""

    graph: Graph

    def __init__(self, name: str, graph: Graph, first_demand: int) -> None:
        super().__init__(name, 2, ())
        self.site_count = graph.link_count if graph.node_count > 2 else 0
        self.scopes = self.filled(2 * self.site_count, 0)
        for link in range(self.site_count):
            self.scopes[2 * link] = first_demand + graph.one[link]
            self.scopes[2 * link + 1] = first_demand + graph.other[link]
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
    watch: SealWatcher

    def __init__(self, name: str, groups: Groups, highest: int) -> None:
        """`highest` is the highest value of a link."""
        super().__init__(name, 0, ())
        self.site_count, self.groups = groups.graph.node_count, groups
        self.wakes_itself = self.is_led = True
        self.watch = SealWatcher(groups, self, 2 * highest)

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
    watch: SealWatcher
    beyond: Ints
    roots: Ints  # Scratch: the groups that one row joins.

    def __init__(
        self,
        name: str,
        groups: Groups,
        shapes: Shapes,
        scopes: Sequence[int],
        beyond: Sequence[int],
        most_demand: int,
    ) -> None:
        super().__init__(name, shapes, scopes, False)
        self.groups, self.beyond = groups, self.ints(beyond)
        self.roots = self.filled(self.width + 1, 0)
        self.wakes_itself, self.watch = True, SealWatcher(groups, self, 2 * most_demand)

    def revise(self, site: int) -> None:
        shape = self.shape_at(site)
        if shape == NOBODY or self.groups.spare(site) > self.watch.reach:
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
