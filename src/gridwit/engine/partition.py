# cython: infer_types=True
"""Which nodes the known links have joined, and whether two joined nodes are alike or differ."""

from array import array

from gridwit.engine.graph import Graph
from gridwit.engine.native import items_of
from gridwit.engine.network import NOBODY, Rule


class Partition(Rule):
    """Bookkeeping: a union-find in memo slots, so the trail undoes it. A site is a link.

    Every node holds its group's root, so a look-up is one read. A merge relabels the smaller group,
    which it must walk anyway to wake the `followers` on the links that the merge has enclosed.
    """

    graph: Graph
    followers: list[Rule]
    # Offsets from `memo`. A node's label, root * 2 + its parity against the root, is at offset 0.
    rings: int  # The next node in a circular list of the group.
    sizes: int  # At a root, its group's size.
    merged: int  # At a link, whether it made a merge. Then one more slot counts the merges.

    def __init__(self, graph: Graph) -> None:
        super().__init__("", 1, graph.variables)
        self.graph, self.followers = graph, []
        count = graph.node_count
        self.rings, self.sizes, self.merged = count, 2 * count, 3 * count
        self.first_memo = block = array("i", (0,)) * (3 * count + graph.link_count + 1)
        memo = items_of(block)
        for node in range(count):
            memo[node], memo[self.rings + node], memo[self.sizes + node] = 2 * node, node, 1

    def lead(self, follower: Rule) -> None:
        """Wake this rule, whose sites are links, whenever the ends of one come together."""
        self.followers.append(follower)
        follower.needs.append(self)

    def root(self, node: int) -> int:
        return self.domain[self.memo + node] >> 1

    def parity(self, node: int) -> int:
        return self.domain[self.memo + node] & 1

    def size(self, node: int) -> int:
        return self.domain[self.memo + self.sizes + (self.domain[self.memo + node] >> 1)]

    def after(self, node: int) -> int:
        return self.domain[self.memo + self.rings + node]

    def made_merge(self, link: int) -> bool:
        return self.domain[self.memo + self.merged + link] != 0

    def merge_count(self) -> int:
        return self.domain[self.memo + self.merged + self.graph.link_count]

    def relation(self, link: int) -> int:
        """0 if a link's ends are alike, 1 if they differ, and more if they are in two groups."""
        labels = self.memo
        return (
            self.domain[labels + self.graph.one[link]]
            ^ self.domain[labels + self.graph.other[link]]
        )

    def _claim(self, link: int) -> int:
        """The relation that a link's own variable states, or `NOBODY` while it states none."""
        values = self.domain[self.graph.variable[link]]
        if values & ~self.graph.even[link] == 0:
            return 0
        return 1 if values & ~self.graph.odd[link] == 0 else NOBODY

    def revise(self, site: int) -> None:
        claim = self._claim(site)
        if claim == NOBODY:
            return
        one = self.domain[self.memo + self.graph.one[site]]
        other = self.domain[self.memo + self.graph.other[site]]
        if one >> 1 == other >> 1:
            return
        sizes = self.memo + self.sizes
        if self.domain[sizes + (one >> 1)] > self.domain[sizes + (other >> 1)]:
            one, other = other, one
        self.merge(one >> 1, other >> 1, (one ^ other ^ claim) & 1)
        self.network.remember(self.memo + self.merged + site, 1)
        count = self.memo + self.merged + self.graph.link_count
        self.network.remember(count, self.domain[count] + 1)

    def merge(self, small: int, large: int, flip: int) -> None:
        network, rings, sizes = self.network, self.memo + self.rings, self.memo + self.sizes
        node = small
        for _ in range(self.domain[sizes + small]):
            self._wake_links(node, large)
            network.remember(
                self.memo + node, 2 * large + (self.domain[self.memo + node] & 1 ^ flip)
            )
            node = self.domain[rings + node]
        after_small = self.domain[rings + small]
        network.remember(rings + small, self.domain[rings + large])
        network.remember(rings + large, after_small)
        network.remember(sizes + large, self.domain[sizes + large] + self.domain[sizes + small])

    def _wake_links(self, node: int, root: int) -> None:
        graph, domain, memo = self.graph, self.domain, self.memo
        for at in range(graph.first_at[node], graph.first_at[node + 1]):
            if domain[memo + graph.far_at[at]] >> 1 == root:
                self._wake_followers(graph.link_at[at])

    def _wake_followers(self, link: int) -> None:
        """Not for a link that is known, as that has woken them itself."""
        values = self.domain[self.graph.variable[link]]
        if values & (values - 1) == 0 or self._claim(link) != NOBODY:
            return
        follower: Rule
        for follower in self.followers:
            if link < follower.site_count and follower.scopes[link] != NOBODY:
                self.network.wake(follower, link)

    def members(self, node: int) -> list[int]:
        members = []
        for _ in range(self.size(node)):
            members.append(node)
            node = self.after(node)
        return members

    def path(self, start: int, end: int, avoid: int) -> list[int]:
        """The shortest chain of known links from one node to another, without the link `avoid`."""
        came_by = {end: NOBODY}
        frontier = [end]
        node: int
        for node in frontier:
            if start in came_by:
                break
            for at in range(self.graph.first_at[node], self.graph.first_at[node + 1]):
                link = self.graph.link_at[at]
                far = self.graph.across(link, node)
                if link != avoid and self._claim(link) != NOBODY and far not in came_by:
                    came_by[far] = link
                    frontier.append(far)
        links = []
        while start != end:
            links.append(came_by[start])
            start = self.graph.across(came_by[start], start)
        return links

    def tree(self, start: int) -> dict[int, int]:
        """For each node of a group, nearest first, the known link that leads towards `start`."""
        came_by, frontier = {start: NOBODY}, [start]
        node: int
        for node in frontier:
            for at in range(self.graph.first_at[node], self.graph.first_at[node + 1]):
                link, far = self.graph.link_at[at], self.graph.far_at[at]
                if far not in came_by and self._claim(link) != NOBODY:
                    came_by[far] = link
                    frontier.append(far)
        return came_by

    def premise(self, link: int) -> tuple[int, int]:
        """What had to be ruled out for a known link to state its relation."""
        stated = self.graph.odd[link] if self._claim(link) == 1 else self.graph.even[link]
        return self.graph.variable[link], self.network.full[self.graph.variable[link]] & ~stated
