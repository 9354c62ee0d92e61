"""Grows a tree of islands, closes some loops, and tunes the bridges to the level."""

from collections.abc import Collection

from gridwit.engine.seeded_random import SeededRandom
from gridwit.genres.bridges.growing import IslandGrower
from gridwit.genres.bridges.layout import Layout
from gridwit.genres.bridges.network import empty_network
from gridwit.genres.bridges.span import BridgesSpan
from gridwit.model.logic import GenerationRequest, Option
from gridwit.model.puzzle import Size
from gridwit.model.rows import join_rows
from gridwit.model.tuned import tune

LOOPS = Option("loops", True, "extra bridges close loops")
LOOP_PERCENT = 45


def propose(order: GenerationRequest, rng: SeededRandom) -> str | None:
    width, height = order.size
    parents = IslandGrower(width, height, rng).grow()
    if not reaches_every_border(parents, order.size):
        return None
    cells = list(parents)
    layout = Layout(width, cells)
    values = [
        rng.between(1, 2) if parents[cells[a]] == cells[b] or parents[cells[b]] == cells[a] else 0
        for a, b in layout.ends
    ]
    span = BridgesSpan(layout.graph, values, layout.crossings, rng)
    if order.options[LOOPS.name]:
        span.add_loops(LOOP_PERCENT)
    if not tune(span, empty_network(layout, order.techniques), order):
        return None
    signs = ["."] * (width * height)
    for island, cell in enumerate(cells):
        signs[cell] = str(span.total_at(island))
    return join_rows("".join(signs), width)


def reaches_every_border(cells: Collection[int], size: Size) -> bool:
    columns = {cell % size.width for cell in cells}
    rows = min(cells) // size.width, max(cells) // size.width
    return {0, size.width - 1} <= columns and rows == (0, size.height - 1)
