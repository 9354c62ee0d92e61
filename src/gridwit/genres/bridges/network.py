"""Puts a Bridges puzzle's rules together, cheapest first.

The variables are the pairs, `no_pair`, and a clue for each island.
"""

from collections.abc import Callable, Container, Sequence
from functools import cache
from itertools import product

from gridwit.engine.choosing import among, if_named
from gridwit.engine.connected import Connected, WayOut
from gridwit.engine.either_or import EitherOr
from gridwit.engine.memory import block_of
from gridwit.engine.network import NOBODY, Network, Rule
from gridwit.engine.sealing import Groups, SealingLink, SealingNode, Twins
from gridwit.engine.table import Shapes, Table
from gridwit.engine.trials import GIVEN
from gridwit.genres.bridges.blocking import Blocking
from gridwit.genres.bridges.board import ANY, NONE, BridgesBoard
from gridwit.genres.bridges.counting import Counting, Parity
from gridwit.genres.bridges.islands import IslandCases, IslandRule, OneMore
from gridwit.genres.bridges.layout import Layout

ANY_CLUE = 0b1_1111_1110


@cache
def island_shapes() -> Shapes:
    ways = list(product(range(3), repeat=4))
    return Shapes(4, [[way for way in ways if sum(way) == clue] for clue in range(9)])


@cache
def crossing_shapes() -> Shapes:
    return Shapes(2, [[counts for counts in product(range(3), repeat=2) if 0 in counts]])


def empty_network(
    layout: Layout, names: Container[str] | None = None, counting: Sequence[Rule] = ()
) -> Network:
    """A network with no clue assumed, and with all the techniques unless some are named."""
    graph, shapes = layout.graph, island_shapes()
    first_clue = graph.link_count + 1
    scopes = block_of(layout.scopes(first_clue))
    crossings = [variable for pairs in layout.crossings for variable in (*pairs, NOBODY)]
    cases, groups = IslandCases(scopes, layout.beyond(first_clue)), Groups(graph, first_clue)
    by_link = SealingLink("sealing a group", groups, 2)
    by_node = SealingNode("sealing from an island", groups, shapes, scopes, layout.beyond(0), 8)
    rules = [
        OneMore("one more", shapes, scopes),
        cases,
        IslandRule("full island", cases, shapes, scopes),
        Table("crossing", crossing_shapes(), crossings, True),
        IslandRule("just enough room", cases, shapes, scopes),
        IslandRule("last neighbour", cases, shapes, scopes),
        IslandRule("beside a 1", cases, shapes, scopes),
        IslandRule("little to spare", cases, shapes, scopes),
        Twins("twins", graph, first_clue),
        groups,
        WayOut("only way out", groups),
        *(by_link.watch, by_link, by_node.watch, by_node),
        *if_named(names, "bottleneck", Connected, graph),
        *if_named(names, "blocking the way", Blocking, graph, layout.crossings, first_clue),
        *counting,
        *if_named(
            names,
            "either-or chain",
            EitherOr,
            groups,
            by_node,
            layout.crossings,
            allows_cycles=True,
        ),
    ]
    choices = [ANY] * graph.link_count
    return Network([*choices, NONE] + [ANY_CLUE] * graph.node_count, choices, among(rules, names))


READ_THE_BOARD: dict[str, Callable[[str, BridgesBoard], Rule]] = {
    "odd or even": Parity,
    "counting across a cut": Counting,
}
"""The rules that are built for one puzzle's clues."""


def network_of(board: BridgesBoard, names: Container[str] | None = None) -> Network:
    counting = [
        rule for name, kind in READ_THE_BOARD.items() for rule in if_named(names, name, kind, board)
    ]
    network = empty_network(board.layout, names, counting)
    network.assume_each(board.no_pair + 1, [1 << clue for clue in board.clues], GIVEN)
    return network
