"""Puts a Slitherlink's rules together, cheapest first."""

from array import array
from collections.abc import Container, Sequence
from functools import cache, lru_cache
from itertools import product

from gridwit.engine.choosing import among, if_named
from gridwit.engine.network import NOBODY, Network, Rule
from gridwit.engine.partition import Partition
from gridwit.engine.table import Shapes, Table
from gridwit.engine.trials import GIVEN
from gridwit.genres.slitherlink.board import SlitherlinkBoard
from gridwit.genres.slitherlink.diagonals import DiagonalParity
from gridwit.genres.slitherlink.loop import CornerLoop, EarlyLoop, FinishedLoop, Sides, SomeLoop
from gridwit.genres.slitherlink.matching import PatternRule, PatternViews
from gridwit.genres.slitherlink.one_piece import OnePiece
from gridwit.genres.slitherlink.pattern_watcher import PatternWatcher, ViewMasks
from gridwit.genres.slitherlink.patterns import library, views_of
from gridwit.genres.slitherlink.two_routes import TwoRoutes
from gridwit.genres.slitherlink.wiring import CELL_PAIRS, DOT_PAIRS, SlitherlinkScopes, flat

CLUE_COUNTS = tuple((clue,) for clue in range(5))
DOT_COUNTS = ((0, 2),)
TWO_EDGES = list(product((0, 1), repeat=2))
CORNER_SHAPES = Shapes(3, [[(one, other, one + 2 * other) for one, other in TWO_EDGES]])
SHADE_SHAPES = Shapes(3, [[(one ^ other, one, other) for one, other in TWO_EDGES]])


@cache
def shapes(counts: tuple[tuple[int, ...], ...], pairs: tuple[tuple[int, int], ...]) -> Shapes:
    """For each set of counts, the ways to draw four edges, with what each way gives these pairs."""
    rows = [
        (*edges, *(edges[one] + 2 * edges[other] for one, other in pairs))
        for edges in product((0, 1), repeat=4)
    ]
    return Shapes(4 + len(pairs), [[row for row in rows if sum(row[:4]) in n] for n in counts])


def pattern_names() -> list[str]:
    return list(dict.fromkeys(pattern.name for pattern in library()))


@lru_cache(maxsize=16)
def stencils_for(wiring: SlitherlinkScopes) -> dict[str, PatternViews]:
    return {
        name: PatternViews(views_of(name), wiring.map, wiring.map_width, wiring.map_centres)
        for name in pattern_names()
    }


@cache
def signs() -> ViewMasks:
    return ViewMasks([views_of(name) for name in pattern_names()])


def pattern_rules(wiring: SlitherlinkScopes) -> list[Rule]:
    clues = array("i", range(wiring.first_clue, wiring.no_clue))
    matches: list[Rule] = [
        PatternRule(name, each, clues) for name, each in stencils_for(wiring).items()
    ]
    return [PatternWatcher(signs(), matches, wiring.pattern_scopes), *matches]


def diagonal_parity(name: str, wiring: SlitherlinkScopes) -> Rule:
    scopes, centres = wiring.pattern_scopes, wiring.map_centres
    return DiagonalParity(name, scopes, wiring.map, centres, wiring.map_width)


def corner_marks(name: str, wiring: SlitherlinkScopes) -> Rule:
    cells = range(wiring.lattice.cell_count)
    corners = [corner for cell in cells for corner in wiring.pairs_of_cell(cell)[:4]]
    scopes = [(*wiring.edges_of_pair(corner), corner, NOBODY) for corner in corners]
    return Table(name, CORNER_SHAPES, flat(scopes), False, writable=0b011)


def shading(name: str, wiring: SlitherlinkScopes) -> Rule:
    scopes = [
        (edge, wiring.first_shade + one, wiring.first_shade + other, NOBODY)
        for edge, (one, other) in enumerate(wiring.lattice.beside)
    ]
    return Table(name, SHADE_SHAPES, flat(scopes), False, writable=0b001)


def empty_network(
    wiring: SlitherlinkScopes,
    names: Container[str] | None = None,
    may_be_empty: bool = False,
    last: Sequence[Rule] = (),
) -> Network:
    """A network with no clue assumed, and with all the techniques unless some are named."""
    curves, colours = Partition(wiring.dots), Partition(wiring.cells)
    edge_count = len(wiring.choices)
    rules = [
        Table("clue count", shapes(CLUE_COUNTS, ()), wiring.clue_scopes, True),
        Table("dot", shapes(DOT_COUNTS, ()), wiring.dot_scopes, True),
        curves,
        EarlyLoop("no early loop", curves, wiring.clue_scopes),
        FinishedLoop("finished loop", curves),
        SomeLoop("some loop", range(edge_count if may_be_empty else 0)),
        *pattern_rules(wiring),
        *if_named(names, "diagonal parity", diagonal_parity, wiring),
        Table("corner at a dot", shapes(DOT_COUNTS, DOT_PAIRS), wiring.dot_corner_scopes, False),
        Table(
            "clue permutations", shapes(CLUE_COUNTS, CELL_PAIRS), wiring.clue_corner_scopes, False
        ),
        colours,
        Sides("inside and outside", colours, 0, edge_count, 1),
        Sides("Jordan curve", colours, 0, edge_count, 0),
        Sides("colours round a cell", colours, edge_count, wiring.cells.link_count, NOBODY),
        CornerLoop("loop round a corner", curves, wiring.dot_corner_scopes),
        *if_named(names, "one piece", OnePiece, colours, edge_count),
        *last,
    ]
    return Network(wiring.domains, wiring.choices, among(rules, names))


def network_of(board: SlitherlinkBoard, names: Container[str] | None = None) -> Network:
    wiring = board.wiring
    last = [
        *if_named(names, "two routes", TwoRoutes, board),
        *if_named(names or (), "corner mark", corner_marks, wiring),
        *if_named(names or (), "shading", shading, wiring),
    ]
    network = empty_network(wiring, names, not any(board.clues.values()), last)
    for cell, clue in board.clues.items():
        network.assume(wiring.first_clue + cell, 1 << clue, GIVEN)
    return network
