"""Puts a Bridges puzzle's rules together, cheapest first.

The variables are the pairs, `no_pair`, and a clue for each island.
"""

from functools import cache
from itertools import product

from gridwit.engine.connected import Connected, WayOut
from gridwit.engine.graph import Graph
from gridwit.engine.network import NOBODY, Network
from gridwit.engine.sealing import Groups, SealingLink, SealingNode, Twins
from gridwit.engine.table import Shapes, Table
from gridwit.engine.trials import GIVEN
from gridwit.genres.bridges import islands
from gridwit.genres.bridges.blocking import Blocking
from gridwit.genres.bridges.board import DOUBLE, NONE, SINGLE, BridgesBoard
from gridwit.genres.bridges.islands import Island, OneMore

ANY_CLUE = 0b1_1111_1110


@cache
def island_shapes() -> Shapes:
    ways = list(product(range(3), repeat=4))
    return Shapes(4, [[way for way in ways if sum(way) == clue] for clue in range(9)])


@cache
def crossing_shapes() -> Shapes:
    return Shapes(2, [[counts for counts in product(range(3), repeat=2) if 0 in counts]])


def graph_of(board: BridgesBoard) -> Graph:
    links = [(pair, one, other, SINGLE | DOUBLE, 0) for pair, (one, other) in enumerate(board.ends)]
    return Graph(len(board.islands), links)


def empty_network(board: BridgesBoard, graph: Graph) -> Network:
    """A network for this board's islands, with no clue assumed."""
    first_clue, shapes = board.no_pair + 1, island_shapes()
    scopes, beyond = [], []
    for island, pairs in enumerate(board.round_island):
        scopes += [*pairs, first_clue + island]
        beyond += [NOBODY if p == board.no_pair else graph.across(p, island) for p in pairs]
    far_clues = [first_clue + island for island in beyond]
    crossings = [variable for pairs in board.crossings for variable in (*pairs, NOBODY)]
    groups = Groups(graph, first_clue)
    rules = [
        OneMore("one more", shapes, scopes),
        Island("full island", islands.FULL, shapes, scopes, far_clues),
        Table("crossing", crossing_shapes(), crossings, True),
        Island("just enough room", islands.JUST_ENOUGH, shapes, scopes, far_clues),
        Island("last neighbour", islands.LAST_NEIGHBOUR, shapes, scopes, far_clues),
        Island("beside a 1", islands.BESIDE_A_ONE, shapes, scopes, far_clues),
        Island("little to spare", islands.SPARE_ROOM, shapes, scopes, far_clues),
        Twins("twins", graph, first_clue),
        groups,
        WayOut("only way out", groups),
        SealingLink("sealing a group", groups),
        SealingNode("sealing from an island", groups, shapes, scopes, beyond),
        Connected("bottleneck", graph),
        Blocking("blocking the way", graph, board.crossings, first_clue),
    ]
    choices = board.opening()
    return Network([*choices, NONE] + [ANY_CLUE] * len(board.islands), choices, rules)


def network_of(board: BridgesBoard) -> Network:
    network = empty_network(board, graph_of(board))
    for island, clue in enumerate(board.clues):
        network.assume(board.no_pair + 1 + island, 1 << clue, GIVEN)
    return network
