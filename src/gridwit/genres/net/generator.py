"""Grows a random tree, tunes it to the level, and scrambles the tiles."""

from gridwit.engine.chance import Chance
from gridwit.genres.net.board import TURNS, grid_of, turned
from gridwit.genres.net.network import empty_network, wiring_of
from gridwit.genres.net.span import NetSpan
from gridwit.model.genre import Option, Order
from gridwit.model.tuned import tune

WRAP = Option("wrap", False, "the board wraps round at its borders")
WALLS = Option("walls", False, "some sides are walled")
WALL_PERCENT = 20


def propose(order: Order, chance: Chance) -> str | None:
    grid = grid_of(order.size, order.options[WRAP.name])
    wiring = wiring_of(grid)
    span = NetSpan(wiring.graph, wiring.scopes, TURNS, chance)
    if not span.grow():
        return None
    walls = span.build_walls(WALL_PERCENT if order.options[WALLS.name] else 0)
    if not tune(span, empty_network(wiring, walls), order):
        return None
    solution = shapes = [span.shape(tile) for tile in range(grid.tile_count)]
    while shapes == solution:
        shapes = [turned(shape, chance.below(4)) for shape in solution]
    tiles = "".join(
        f"{shape:x}" + "v" * (right in walls) + "h" * (down in walls)
        for shape, (right, _, _, down) in zip(shapes, grid.round_tile, strict=True)
    )
    return f"{order.size}{'w' * grid.wraps}:{tiles}"
