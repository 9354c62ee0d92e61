"""Puts a Net puzzle's rules together, cheapest first.

The variables are the tiles, the sides, `border`, and each tile's number of arms.
"""

from array import array
from collections.abc import Collection, Container
from functools import cache, lru_cache

from gridwit.engine.choosing import among, if_named
from gridwit.engine.connected import Connected, NoCycle, WayOut
from gridwit.engine.either_or import EitherOr
from gridwit.engine.graph import Graph
from gridwit.engine.network import NOBODY, Network
from gridwit.engine.sealing import Groups, SealingLink, SealingNode, Twins
from gridwit.engine.table import Shapes
from gridwit.engine.trials import GIVEN
from gridwit.genres.net.board import APART, EITHER, JOINED, SHAPES, TURNS, Grid, NetBoard
from gridwit.genres.net.tiles import Arms, Turns, Walls

ANY_ARM_COUNT = 0b11110
ARM_COUNTS = [1 << shape.bit_count() for shape in range(16)]
AVOIDING = [sum(1 << shape for shape in range(16) if not shape & arms) for arms in range(16)]
"""For each set of directions, the mask of the shapes with no arm in any of them."""


@cache
def tile_shapes() -> Shapes:
    return Shapes(5, [[(shape, *(shape >> arm & 1 for arm in range(4))) for shape in range(1, 16)]])


class NetScopes:
    """What networks on one grid share."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.first_arm_count = grid.border + 1
        self.graph = Graph(
            grid.tile_count,
            [(side, *ends, JOINED, 0) for side, ends in enumerate(grid.ends, grid.tile_count)],
        )
        self.fitting = [AVOIDING[grid.blocked_arms(tile, ())] for tile in range(grid.tile_count)]
        """For each tile, the shapes that stay within the border."""
        self.scopes, self.beyond = array("i"), array("i")
        for tile, sides in enumerate(grid.round_tile):
            self.scopes.extend([tile, *sides, NOBODY])
            self.beyond.append(NOBODY)
            self.beyond.extend(NOBODY if s == grid.border else grid.across(s, tile) for s in sides)


wiring_of = lru_cache(maxsize=16)(NetScopes)


def empty_network(
    wiring: NetScopes, walls: Collection[int], names: Container[str] | None = None
) -> Network:
    """A network with no tile assumed, and with all the techniques unless some are named."""
    grid, graph, shapes, scopes = wiring.grid, wiring.graph, tile_shapes(), wiring.scopes
    groups, fitting = Groups(graph, wiring.first_arm_count), list(wiring.fitting)
    choices = [SHAPES] * grid.tile_count + [EITHER] * graph.link_count
    for side in walls:
        choices[side] = APART
        for tile in grid.ends[side - grid.tile_count]:
            fitting[tile] = AVOIDING[grid.blocked_arms(tile, walls)]
    by_link = SealingLink("dead end", groups, 1)
    by_node = SealingNode("dead turn", groups, shapes, scopes, wiring.beyond, 4)
    rules = [
        Walls("border and walls", fitting),
        Arms("set tile", shapes, scopes, True),
        Turns("known sides", shapes, scopes),
        Arms("every turn agrees", shapes, scopes, False),
        Twins("two ends", graph, wiring.first_arm_count),
        groups,
        NoCycle("no loop", groups),
        WayOut("only way out", groups),
        *(by_link.watch, by_link, by_node.watch, by_node),
        *if_named(names, "bottleneck", Connected, graph),
        *if_named(names, "either-or chain", EitherOr, groups, by_node, allows_cycles=False),
    ]
    domains = [*choices, APART] + [ANY_ARM_COUNT] * grid.tile_count
    return Network(domains, choices, among(rules, names))


def network_of(board: NetBoard, names: Container[str] | None = None) -> Network:
    wiring = wiring_of(board.grid)
    network = empty_network(wiring, board.walls, names)
    network.assume_each(0, [TURNS[shape] for shape in board.shapes], GIVEN)
    network.assume_each(
        wiring.first_arm_count, [ARM_COUNTS[shape] for shape in board.shapes], GIVEN
    )
    return network
