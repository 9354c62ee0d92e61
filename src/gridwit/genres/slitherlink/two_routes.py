"""An argument from a unique solution: the loop never passes where it could go either way round."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product

from gridwit.engine.network import Rule
from gridwit.genres.slitherlink.board import SlitherlinkBoard
from gridwit.genres.slitherlink.wiring import CELL_PAIRS, DOT_PAIRS
from gridwit.model.marks import values_in

OUTER_WAYS = (3, 0, 1, 2)
"""At each of a cell's dots, from the top left, the corner that faces away from the cell."""
WIDTH = 22
"""A scope is a cell's sides, the edges of its outer corners, its six pairs, and those corners."""


class Routes:
    """Every way for lines to touch a cell with this clue. A set of them is a bit mask."""

    def __init__(self, clue: int | None) -> None:
        self.rows = [row for row in all_rows() if clue in (None, sum(row[:4]))]
        self.twinned = sum(1 << n for n, row in enumerate(self.rows) if is_lone_pass(row))
        self.fitting = [
            [
                sum(1 << n for n, row in enumerate(self.rows) if mask >> row[column] & 1)
                for mask in range(16)
            ]
            for column in range(WIDTH)
        ]

    def live(self, masks: Sequence[int]) -> int:
        rows = -1
        for fitting, mask in zip(self.fitting, masks, strict=True):
            rows &= fitting[mask]
        return rows

    def values(self, column: int, rows: int) -> int:
        return sum(1 << value for value in range(4) if rows & self.fitting[column][1 << value])


def all_rows() -> Iterator[tuple[int, ...]]:
    for sides in product((0, 1), repeat=4):
        pairs = [sides[one] + 2 * sides[other] for one, other in CELL_PAIRS]
        ways = [(0, 3) if pair == 0 else (0,) if pair == 3 else (1, 2) for pair in pairs[:4]]
        for outer in product(*ways):
            yield (*sides, *(bit for way in outer for bit in (way & 1, way >> 1)), *pairs, *outer)


def is_lone_pass(row: Sequence[int]) -> bool:
    """Whether the loop comes in at one dot and leaves at another, and nothing else touches."""
    return sorted(way.bit_count() for way in row[-4:]) == [0, 0, 1, 1]


routes_of = cache(Routes)


class TwoRoutes(Rule):
    """A site is a cell with no clue beside it, whose own is a 2 or missing."""

    def __init__(self, name: str, board: SlitherlinkBoard) -> None:
        self.cells = [cell for cell in range(board.lattice.cell_count) if is_free(board, cell)]
        self.routes = [routes_of(board.clues.get(cell)) for cell in self.cells]
        self.variables = [scope_of(board, cell) for cell in self.cells]
        super().__init__(name, WIDTH, [variable for scope in self.variables for variable in scope])
        self.wakes_itself = True

    def revise(self, site: int) -> int:  # type: ignore[override]
        network, routes, scope = self.network, self.routes[site], self.variables[site]
        live = routes.live(list(map(network.at, scope)))
        safe = live & ~routes.twinned
        if live and not safe:
            network.fail()
        columns = range(WIDTH if safe and safe != live else 0)
        narrowed = [n for n in columns if routes.values(n, safe) != routes.values(n, live)]
        # The dots do the rest, once the cell's own sides are known.
        for column in [n for n in narrowed if n < 4] or narrowed:
            network.narrow(scope[column], routes.values(column, safe))
        return 0

    def offending(self, site: int, masks: list[int], changes: dict[int, int]) -> int:
        """The rows that fit these masks, and go against what a deduction has left."""
        routes, scope = self.routes[site], self.variables[site]
        kept = routes.live([changes.get(variable, 15) for variable in scope]) if changes else 0
        return routes.live(masks) & ~kept

    def grounds(self, site: int, changes: dict[int, int]) -> tuple[dict[int, int], list[int]]:
        """The fewest masks that a deduction needs, and the cell's sides in what it rules out."""
        routes, scope = self.routes[site], self.variables[site]
        masks = list(map(self.network.at, scope))
        for column in reversed(range(WIDTH)):
            wider = [
                *masks[:column],
                self.network.first_domain(scope[column]),
                *masks[column + 1 :],
            ]
            if not self.offending(site, wider, changes) & ~routes.twinned:
                masks = wider
        rows = [routes.rows[n] for n in values_in(self.offending(site, masks, changes))]
        sides = sorted({sum(line << side for side, line in enumerate(row[:4])) for row in rows})
        return dict(zip(scope, masks, strict=True)), sides


def is_free(board: SlitherlinkBoard, cell: int) -> bool:
    beyond = (sum(board.lattice.beside[edge]) - cell for edge in board.lattice.round_cell[cell])
    return board.clues.get(cell, 2) == 2 and board.clues.keys().isdisjoint(beyond)


def scope_of(board: SlitherlinkBoard, cell: int) -> list[int]:
    lattice, (x, y) = board.lattice, board.lattice.cell_place(cell)
    dots = [lattice.dot(x + dx, y + dy) for dx, dy in ((0, 0), (1, 0), (1, 1), (0, 1))]
    outer = list(zip(dots, OUTER_WAYS, strict=True))
    return [
        *lattice.round_cell[cell],
        *(lattice.round_dot[dot][edge] for dot, way in outer for edge in DOT_PAIRS[way]),
        *board.wiring.pairs_of_cell(cell),
        *(board.wiring.corners_of_dot(dot)[way] for dot, way in outer),
    ]
