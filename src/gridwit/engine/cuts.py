"""Finds the links, alone or in twos, that are all that holds a graph together."""

from collections.abc import Sequence

from gridwit.engine.graph import Graph


def cycles_through(graph: Graph, usable: Sequence[object]) -> dict[int, int]:
    """For each usable link, the mask of the basic cycles that it lies on.

    A link on none is a cut by itself, and two that lie on the same ones are a cut together.
    """
    came_by: dict[int, int] = {}
    for root in range(graph.node_count):
        frontier = [] if root in came_by else [root]
        came_by.setdefault(root, -1)
        for node in frontier:
            for link in graph.links_at(node):
                if usable[link] and (far := graph.across(link, node)) not in came_by:
                    came_by[far] = link
                    frontier.append(far)
    tree, leaving = set(came_by.values()), [0] * graph.node_count
    closing = [link for link, is_usable in enumerate(usable) if is_usable and link not in tree]
    cycles = {link: 1 << number for number, link in enumerate(closing)}
    for link in closing:
        for node in graph.ends(link):
            leaving[node] ^= cycles[link]
    for node, link in reversed(came_by.items()):
        if link >= 0:
            cycles[link] = leaving[node]
            leaving[graph.across(link, node)] ^= leaving[node]
    return cycles


def smaller_side(graph: Graph, usable: Sequence[object], cut: Sequence[int]) -> set[int]:
    rest = [is_usable and link not in cut for link, is_usable in enumerate(usable)]
    return min((graph.reach(node, rest) for node in graph.ends(cut[0])), key=len)
