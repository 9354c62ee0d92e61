"""What the engine's rules about groups rest on. Genres put these facts into their own words."""

from collections.abc import Iterable
from typing import NamedTuple

from gridwit.engine.connected import OFF
from gridwit.engine.deduction import Deduction
from gridwit.engine.graph import Graph
from gridwit.engine.network import NOBODY
from gridwit.model.marks import values_in


class Group(NamedTuple):
    nodes: list[int]
    premises: list[tuple[int, int]]


def shut_in(deduction: Deduction, graph: Graph, nodes: set[int]) -> Group:
    """These nodes, and the links out of them that are off."""
    exits = [graph.variables[link] for link in graph.exits(nodes)]
    return Group(sorted(nodes), [(v, ~OFF) for v in exits if deduction.network.at(v) == OFF])


def group_with_one_exit(deduction: Deduction) -> Group:
    members = deduction.rule.partition.members(deduction.notes[0])
    return shut_in(deduction, deduction.rule.graph, set(members))


def behind_bottleneck(deduction: Deduction) -> Group:
    """The smaller side of the cut."""
    graph, cut = deduction.rule.graph, [variable for variable, _, _ in deduction.changes]
    usable = [deduction.network.at(v) != OFF and v not in cut for v in graph.variables]
    side = graph.reach(deduction.notes[0], usable)
    return shut_in(deduction, graph, min(side, set(range(graph.node_count)) - side, key=len))


def sealed(deduction: Deduction, touched: Iterable[int]) -> Group:
    """The groups of these nodes, and the links that have used up their ends."""
    groups = deduction.rule.groups
    nodes = sorted({member for node in touched for member in groups.members(node)})
    premises = []
    for link in sorted({link for node in nodes for link in groups.graph.links_at(node)}):
        variable = groups.graph.variables[link]
        values = deduction.network.at(variable)
        if not values & OFF:
            premises.append((variable, (values & -values) - 1))
    return Group(nodes, premises)


def sealed_by_link(deduction: Deduction) -> Group:
    return sealed(deduction, deduction.rule.groups.graph.ends(deduction.notes[0]))


def sealing_rows(deduction: Deduction) -> list[tuple[int, ...]]:
    rows = deduction.rule.shapes.rows[deduction.rule.shape_at(deduction.site)]
    return [rows[row] for row in values_in(deduction.notes[0])]


def sealed_by_node(deduction: Deduction) -> Group:
    """All that the dropped rows would seal. It also rests on whatever ruled out the other rows."""
    rule, site = deduction.rule, deduction.site
    beyond = [
        far
        for row in sealing_rows(deduction)
        for column, value in enumerate(row)
        if value and (far := rule.node_beyond(site, column)) != NOBODY
    ]
    nodes, premises = sealed(deduction, [site, *beyond])
    own = [
        (variable, ~deduction.network.at(variable)) for variable in rule.scope(site)[: rule.width]
    ]
    return Group(nodes, premises + own)
