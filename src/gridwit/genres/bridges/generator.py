"""Grows a tree of islands from one seed, closes some loops, and tunes the bridges to the level."""

from collections.abc import Mapping

from gridwit.engine.chance import Chance
from gridwit.genres.bridges.board import BridgesBoard
from gridwit.genres.bridges.network import empty_network, graph_of
from gridwit.genres.bridges.span import BridgesSpan
from gridwit.model.genre import Option, Order
from gridwit.model.marks import Place
from gridwit.model.puzzle import Size
from gridwit.model.rows import join_rows
from gridwit.model.tuned import tune

LOOPS = Option("loops", True, "extra bridges close loops")
LOOP_PERCENT = 45
STEPS = ((1, 0), (0, 1), (-1, 0), (0, -1))
LENGTHS = (2, 2, 2, 3, 3, 4, 5)


def propose(order: Order, chance: Chance) -> str | None:
    islands, bridges = grow(order.size, chance)
    if not reaches_every_border(islands, order.size):
        return None
    board = BridgesBoard(spelt(dict.fromkeys(islands, 1), order.size))
    graph = graph_of(board)
    values = [chance.between(1, 2) if pair in bridges else 0 for pair in board.places]
    span = BridgesSpan(graph, values, board.crossings, chance)
    if order.options[LOOPS.name]:
        span.add_loops(LOOP_PERCENT)
    if not tune(span, empty_network(board, graph), order):
        return None
    return spelt({at: span.total_at(island) for island, at in enumerate(board.islands)}, order.size)


def grow(size: Size, chance: Chance) -> tuple[list[Place], set[Place]]:
    """Build from a random island, in a random direction, for a random distance, until no island
    has room in any direction. Stopping only then is what fills the board evenly.
    """
    seed = chance.below(size.width), chance.below(size.height)
    water = {(x, y) for x in range(size.width) for y in range(size.height)} - {seed}
    islands: list[Place] = []
    bridges: set[Place] = set()
    shore: set[Place] = set()
    shoots: list[Place] = []

    def settle(x: int, y: int) -> None:
        islands.append((x, y))
        shore.update((x + dx, y + dy) for dx, dy in STEPS)
        shoots.extend((x, y, dx, dy) for dx, dy in STEPS)

    settle(*seed)
    while shoots:
        pick = chance.below(len(shoots))
        shoots[pick], shoots[-1] = shoots[-1], shoots[pick]
        x, y, dx, dy = shoots.pop()
        ray: list[tuple[int, int]] = []
        while (
            len(ray) < LENGTHS[-1]
            and (cell := (x + dx * (len(ray) + 1), y + dy * (len(ray) + 1))) in water
        ):
            ray.append(cell)
        lengths = [
            length for length in LENGTHS if length <= len(ray) and ray[length - 1] not in shore
        ]
        if lengths:
            ray = ray[: lengths[chance.below(len(lengths))]]
            water.difference_update(ray)
            bridges.add(min((x, y), ray[-1]) + max((x, y), ray[-1]))
            settle(*ray[-1])
    return islands, bridges


def reaches_every_border(islands: list[Place], size: Size) -> bool:
    columns, rows = zip(*islands, strict=True)
    return (min(columns), min(rows), max(columns) + 1, max(rows) + 1) == (0, 0, *size)


def spelt(clues: Mapping[Place, int], size: Size) -> str:
    cells = ["."] * (size.width * size.height)
    for (x, y), clue in clues.items():
        cells[y * size.width + x] = str(clue)
    return join_rows("".join(cells), size.width)
