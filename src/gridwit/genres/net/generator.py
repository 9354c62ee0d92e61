"""Grows a random tree, tunes it to the level, and scrambles the tiles."""

from gridwit.engine.seeded_random import SeededRandom
from gridwit.genres.net.board import HEX_DIGITS, TURNS, Grid, NetBoard, grid_of
from gridwit.genres.net.network import empty_network, wiring_of
from gridwit.genres.net.span import NetSpan
from gridwit.model.logic import GenerationRequest, Option
from gridwit.model.tuned import tune
from gridwit.model.variations import SpanVariations

WRAP = Option("wrap", False, "The board wraps round at its borders.")
WALLS = Option("walls", False, "Some sides are walled.")
WALL_PERCENT = 20


def propose(order: GenerationRequest, rng: SeededRandom) -> str | None:
    grid = grid_of(order.size, order.options[WRAP.name])
    wiring = wiring_of(grid)
    span = NetSpan(wiring.graph, wiring.scopes, TURNS, rng)
    if not span.grow():
        return None
    walls = span.build_walls(WALL_PERCENT if order.options[WALLS.name] else 0)
    if not tune(span, empty_network(wiring, walls, order.techniques), order):
        return None
    return spelling(span, grid, walls)


def spelling(span: NetSpan, grid: Grid, walls: set[int]) -> str:
    tiles = [HEX_DIGITS[shape] for shape in span.scrambled()]
    for tile, (right, _, _, down) in enumerate(grid.round_tile if walls else ()):
        tiles[tile] += "v" * (right in walls) + "h" * (down in walls)
    return f"{grid.size}{'w' * grid.wraps}:{''.join(tiles)}"


class NetVariations(SpanVariations):
    def __init__(
        self, board: NetBoard, solution: str, order: GenerationRequest, rng: SeededRandom
    ) -> None:
        self.board, wiring, tile_count = board, wiring_of(board.grid), board.goal_count
        self.tree = NetSpan(wiring.graph, wiring.scopes, TURNS, rng)
        walls = [side - tile_count for side in board.walls]
        self.tree.adopt(board.values_of(solution)[tile_count:], walls)
        super().__init__(self.tree, empty_network(wiring, board.walls, order.techniques))

    def text(self) -> str:
        return spelling(self.tree, self.board.grid, self.board.walls)
