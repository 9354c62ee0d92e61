"""Grows a tree of islands, closes some loops, and tunes the bridges to the level."""

from collections.abc import Collection

from gridwit.engine.network import Network
from gridwit.engine.seeded_random import SeededRandom
from gridwit.engine.spanning import SpanningSolution
from gridwit.genres.bridges.board import BridgesBoard
from gridwit.genres.bridges.growing import IslandGrower
from gridwit.genres.bridges.layout import Layout
from gridwit.genres.bridges.network import READ_THE_BOARD, empty_network, network_of
from gridwit.genres.bridges.span import BridgesSpan
from gridwit.model.logic import GenerationRequest, Option
from gridwit.model.puzzle import Size
from gridwit.model.rows import join_rows
from gridwit.model.tuned import tune
from gridwit.model.variations import SpanVariations

LOOPS = Option("loops", True, "Extra bridges close loops.")
SYMMETRIC = Option("symmetric", False, "The pattern of islands looks the same upside down.")
LOOP_PERCENT = 45


def propose(order: GenerationRequest, rng: SeededRandom) -> str | None:
    width, height = order.size
    is_symmetric = order.options[SYMMETRIC.name]
    parents = IslandGrower(width, height, is_symmetric, rng).grow()
    if not reaches_every_border(parents, order.size):
        return None
    cells = list(parents)
    layout = Layout(width, cells)
    values = [
        rng.between(1, 2) if parents[cells[a]] == cells[b] or parents[cells[b]] == cells[a] else 0
        for a, b in layout.ends
    ]
    span = BridgesSpan(layout.graph, values, layout.crossings, rng)
    if is_symmetric and not span.join_halves():
        return None
    if order.options[LOOPS.name]:
        span.add_loops(LOOP_PERCENT)
    is_tuned = tune(span, empty_network(layout, order.techniques), order)
    return spelling(span, cells, order.size) if is_tuned else None


def spelling(span: SpanningSolution, cells: list[int], size: Size) -> str:
    signs = ["."] * (size.width * size.height)
    for island, cell in enumerate(cells):
        signs[cell] = str(span.total_at(island))
    return join_rows("".join(signs), size.width)


def reaches_every_border(cells: Collection[int], size: Size) -> bool:
    columns = {cell % size.width for cell in cells}
    rows = min(cells) // size.width, max(cells) // size.width
    return {0, size.width - 1} <= columns and rows == (0, size.height - 1)


class BridgesVariations(SpanVariations):
    def __init__(
        self, board: BridgesBoard, solution: str, order: GenerationRequest, rng: SeededRandom
    ) -> None:
        span = BridgesSpan(board.layout.graph, board.values_of(solution), board.crossings, rng)
        super().__init__(span, empty_network(board.layout, order.techniques))
        self.order, self.cells = order, [y * order.size.width + x for x, y in board.islands]

    def loaded(self) -> Network:
        if self.order.techniques.isdisjoint(READ_THE_BOARD):
            return super().loaded()
        self.network.release()
        self.network = network_of(BridgesBoard(self.text()), self.order.techniques)
        return self.network

    def text(self) -> str:
        return spelling(self.span, self.cells, self.order.size)
