"""The variables of a Slitherlink network, and the scopes of its rules, for one size of board."""

from array import array
from collections.abc import Iterable
from functools import lru_cache
from itertools import chain

from gridwit.engine.graph import Graph
from gridwit.engine.network import NOBODY
from gridwit.genres.slitherlink.lattice import BLANK, LINE, OPEN, lattice_of
from gridwit.model.caching import cached_property
from gridwit.model.puzzle import Size

ANY_CLUE = 0b11111

# A pair variable stands for two edges at once: its value is first + 2 * second.
ANY_PAIR, EVEN, ODD = 0b1111, 0b1001, 0b0110

OUTSIDE, INSIDE = 0b01, 0b10
"""A cell's shade. Only a player's statement narrows it."""

DOT_PAIRS = ((0, 1), (1, 2), (2, 3), (3, 0))
"""A dot's corners, as indexes of its edges (up, right, down, left)."""
CELL_PAIRS = ((0, 3), (1, 0), (2, 1), (3, 2), (0, 2), (1, 3))
"""A cell's corners from the top left, then its opposite sides, as (top, right, bottom, left)."""

TOUCHING = [(x, y) for y in range(-2, 3) for x in range(-2, 3) if (x + y) % 2]
"""The twelve edges that touch a cell, in half cells from its middle."""

MARGIN = 8
"""How far the map of variables reaches past the border, in half cells."""


class SlitherlinkScopes:
    """The variables are the edges, `no_edge`, a clue for each cell, four corners for each dot, two
    pairs of opposite sides for each cell, and a shade for each cell and for the outside.
    """

    def __init__(self, size: Size) -> None:
        self.lattice = lattice = lattice_of(size)
        self.first_clue = lattice.no_edge + 1
        self.no_clue = self.first_clue + lattice.cell_count
        self.first_corner = self.no_clue + 1
        self.first_opposite = self.first_corner + 4 * lattice.dot_count
        self.first_shade = self.first_opposite + 2 * lattice.cell_count
        pairs = 4 * lattice.dot_count + 2 * lattice.cell_count
        self.choices = array("i", [OPEN] * len(lattice.edges))
        self.domains = self.choices + array(
            "i", [BLANK] + [ANY_CLUE] * (lattice.cell_count + 1) + [ANY_PAIR] * pairs
        )
        self.domains += array("i", [INSIDE | OUTSIDE] * lattice.cell_count + [OUTSIDE])
        cells, dots = list(enumerate(lattice.round_cell)), list(enumerate(lattice.round_dot))
        clue = self.first_clue
        self.clue_scopes = flat([(*edges, clue + cell) for cell, edges in cells])
        self.dot_scopes = flat([(*edges, NOBODY) for _, edges in dots])
        self.clue_corner_scopes = flat(
            [(*edges, *self.pairs_of_cell(cell), clue + cell) for cell, edges in cells]
        )
        self.dot_corner_scopes = flat(
            [(*edges, *self.corners_of_dot(dot), NOBODY) for dot, edges in dots]
        )
        self.dots = Graph(
            lattice.dot_count, [(edge, *ends, LINE, 0) for edge, ends in enumerate(lattice.ends)]
        )

    def corners_of_dot(self, dot: int) -> range:
        return range(self.first_corner + 4 * dot, self.first_corner + 4 * dot + 4)

    def edges_of_pair(self, pair: int) -> tuple[int, int]:
        if pair < self.first_opposite:
            dot, way = divmod(pair - self.first_corner, 4)
            edges, (first, second) = self.lattice.round_dot[dot], DOT_PAIRS[way]
        else:
            cell, way = divmod(pair - self.first_opposite, 2)
            edges, (first, second) = self.lattice.round_cell[cell], CELL_PAIRS[4 + way]
        return edges[first], edges[second]

    def cell_of_corner(self, corner: int) -> tuple[int, int]:
        """Its cell, which may be the outside, and its index among that cell's corners."""
        dot, way = divmod(corner - self.first_corner, 4)
        x, y, _, _ = self.lattice.dot_place(dot)
        return self.lattice.cell(x - (way > 1), y - (way in (0, 3))), (way - 1) % 4

    def pairs_of_cell(self, cell: int) -> tuple[int, ...]:
        """In the order of `CELL_PAIRS`."""
        top_left = self.first_corner + 4 * (cell + cell // self.lattice.width)
        bottom_left = top_left + 4 * (self.lattice.width + 1)
        opposite = self.first_opposite + 2 * cell
        return top_left + 1, top_left + 6, bottom_left + 7, bottom_left, opposite, opposite + 1

    @cached_property
    def cells(self) -> Graph:
        """Links say whether two cells are on one side of the loop. The edges' links come first."""
        lattice = self.lattice
        links = [(edge, *beside, BLANK, LINE) for edge, beside in enumerate(lattice.beside)]
        for cell, edges in enumerate(lattice.round_cell):
            beyond = [sum(lattice.beside[edge]) - cell for edge in edges]
            links += [
                (pair, beyond[one], beyond[other], EVEN, ODD)
                for pair, (one, other) in zip(self.pairs_of_cell(cell), CELL_PAIRS, strict=True)
            ]
        return Graph(lattice.cell_count + 1, links)

    @property
    def map_width(self) -> int:
        return 2 * (self.lattice.width + MARGIN) + 1

    def map_index(self, cell: int) -> int:
        y, x = divmod(cell, self.lattice.width)
        return (2 * y + 1 + MARGIN) * self.map_width + 2 * x + 1 + MARGIN

    @cached_property
    def map(self) -> "array[int]":
        """The variable at each half cell: an edge or a clue, and blanks past the border."""
        lattice, width = self.lattice, self.map_width
        dots = [lattice.no_edge] * width
        cells = [lattice.no_edge, self.no_clue] * (width // 2) + [lattice.no_edge]
        variables = array("i", (dots + cells) * (lattice.height + MARGIN) + dots)
        for cell, edges in enumerate(lattice.round_cell):
            centre = self.map_index(cell)
            variables[centre] = self.first_clue + cell
            for offset, edge in zip((-width, 1, width, -1), edges, strict=True):
                variables[centre + offset] = edge
        return variables

    @cached_property
    def map_centres(self) -> "array[int]":
        return array("i", map(self.map_index, range(self.lattice.cell_count)))

    @cached_property
    def pattern_scopes(self) -> "array[int]":
        """Each cell's clue, and the twelve edges that touch the cell."""
        offsets = [x + y * self.map_width for x, y in TOUCHING]
        variables = self.map
        return flat([[variables[at + step] for step in (0, *offsets)] for at in self.map_centres])


def flat(scopes: Iterable[Iterable[int]]) -> "array[int]":
    return array("i", chain.from_iterable(scopes))


wiring_of = lru_cache(maxsize=16)(SlitherlinkScopes)
