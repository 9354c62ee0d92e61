"""Tiny networks for testing the engine without a genre."""

from itertools import combinations, product

from gridwit.engine.graph import Graph
from gridwit.engine.native import ALL_64
from gridwit.engine.network import NOBODY, Network
from gridwit.engine.table import Shapes, Table

OFF, ON, EITHER = 0b01, 0b10, 0b11


def table(name, rows, *scopes):
    padded = [variable for scope in scopes for variable in (*scope, NOBODY)]
    return Table(name, Shapes(len(rows[0]), [rows]), padded, True)


def started(domains, *rules):
    """A network with all these rules enabled, and nothing left for them to do."""
    network = Network(domains, domains, list(rules))
    network.enable(ALL_64)
    network.propagate()
    return network


def colouring(node_count, colours, pairs=None):
    """The nodes of each pair, by default of all pairs, must differ."""
    rows = [row for row in product(range(colours), repeat=2) if row[0] != row[1]]
    differ = table("differ", rows, *(pairs or combinations(range(node_count), 2)))
    return started([2**colours - 1] * node_count, differ)


def graph(*pairs):
    """Variable n switches link n on."""
    links = [(variable, *pair, ON, 0) for variable, pair in enumerate(pairs)]
    return Graph(max(map(max, pairs)) + 1, links)


def after(network, assumptions):
    """The goals' domains once these assumptions have been followed; None for a contradiction."""
    for variable, mask in assumptions.items():
        network.assume(variable, mask, 0)
    return network.masks(network.goal_count) if network.propagate() else None
