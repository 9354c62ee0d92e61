"""Makes any Sudoku but the classic one. If sound rules finish it, it has only one solution."""

from collections.abc import Sequence

from gridwit.engine.network import Network
from gridwit.engine.seeded_random import SeededRandom
from gridwit.genres.sudoku.board import opening_of
from gridwit.genres.sudoku.layout import BLOCK_WIDTHS, DIAGONALS, JIGSAW, KILLER, Cage, Layout
from gridwit.genres.sudoku.network import assume_givens, blank_network, guessed
from gridwit.genres.sudoku.shapes import CageMaker, regions_for
from gridwit.genres.sudoku.spelling import SIGNS, rules_of
from gridwit.genres.sudoku.techniques import TECHNIQUES
from gridwit.interrupts import heed_interrupts
from gridwit.model.errors import RequestError
from gridwit.model.logic import GenerationRequest
from gridwit.model.steps import Level
from gridwit.model.symmetry import Symmetry

UNFIT = frozenset(each.name for each in TECHNIQUES if each.assumes_unique or each.cost >= 7)
LEAST_GIVEN = {Level.GENTLE: 0.5, Level.EASY: 0.36}
LEAST_GIVEN_IN_CAGES = {Level.GENTLE: 0.35, Level.EASY: 0.1}
"""As shares of the cells."""
CAGE_SIZES = {
    Level.GENTLE: (2, 2, 3),
    Level.EASY: (2, 2, 2, 3),
    Level.MEDIUM: (2, 2, 2, 3, 3),
    Level.HARD: (2, 2, 3, 3, 4),
    Level.EVIL: (2, 3, 3, 4, 4, 5),
}
LARGEST_CAGE, LARGEST_WITHOUT_GIVENS = 6, 9
MOST_RECAGINGS, GUESSES_PER_CELL, MOST_EVIL_GUESSES = 40, 4, 5


def propose_variant(order: GenerationRequest, rng: SeededRandom) -> str | None:
    side, options = order.size.width, order.options
    if order.size.height != side:
        raise RequestError(f"A Sudoku is square, not {order.size}.")
    if side not in BLOCK_WIDTHS and not options.get(JIGSAW):
        raise RequestError(f"A {order.size} Sudoku has no blocks, so it must be a jigsaw.")
    regions = regions_for(side, options["symmetric"], rng) if options.get(JIGSAW) else ()
    layout = Layout(side, regions, options.get(DIAGONALS, False))
    if not (grids := guessed(layout, "." * side * side, rng, 1, GUESSES_PER_CELL * side * side)):
        return None
    grid = list(map(SIGNS.index, grids[0]))
    if options.get(KILLER):
        maker = CageMaker(side, grid, rng)
        layout = layout.with_cages(maker.cover(range(side * side), CAGE_SIZES[order.level]))
        if order.level >= Level.MEDIUM and side <= LARGEST_WITHOUT_GIVENS:
            return without_givens(layout, maker, order)
    return dug(layout, grids[0], order, rng)


def open_cells(network: Network, opening: list[int], ranks: int) -> list[int]:
    """Those that these rules leave."""
    heed_interrupts()
    network.restart(ranks)
    assume_givens(network, opening)
    network.propagate_until_settled()
    return [] if network.is_settled() else list(filter(network.is_open, range(len(opening))))


def dug(layout: Layout, grid: str, order: GenerationRequest, rng: SeededRandom) -> str | None:
    network, signs = blank_network(layout, order.techniques - UNFIT), list(grid)
    allowed, easier = map(network.ranks_of, (order.techniques, order.easier_techniques))
    least = (LEAST_GIVEN_IN_CAGES if layout.cages else LEAST_GIVEN).get(order.level, 0) * len(grid)
    symmetry = Symmetry.HALF_TURN if order.options["symmetric"] else Symmetry.NONE
    orbits, is_hard_enough = list(symmetry.orbits(layout.size)), False
    rng.shuffle(orbits)
    for orbit in orbits:
        if is_hard_enough and len(signs) - signs.count(".") <= least:
            break
        fewer = ["." if cell in orbit else sign for cell, sign in enumerate(signs)]
        opening = opening_of(layout, fewer)
        if not open_cells(network, opening, allowed):
            signs = fewer
            is_hard_enough = is_hard_enough or bool(open_cells(network, opening, easier))
    network.release()
    return "".join(signs) + rules_of(layout) if is_hard_enough else None


def without_givens(layout: Layout, maker: CageMaker, order: GenerationRequest) -> str | None:
    """Cages are drawn again where the rules stall, and then joined until the level is needed."""
    rng, blank = maker.rng, "." * len(layout.places)
    # Chains seldom finish a killer that sums do not, so an evil one may need a short trial.
    is_evil = order.level is Level.EVIL
    names = order.easier_techniques if is_evil else order.techniques

    def stalls(cages: Sequence[Cage]) -> tuple[list[int], bool]:
        """The cells left open, and whether the level below would leave any."""
        caged = layout.with_cages(cages)
        network, opening = blank_network(caged, names - UNFIT), opening_of(layout, blank)
        left = open_cells(network, opening, network.ranks_of(order.easier_techniques))
        is_hard_enough = bool(left)
        if left and not is_evil:
            left = open_cells(network, opening, network.ranks_of(names))
        elif left and (found := guessed(caged, blank, rng, 2, MOST_EVIL_GUESSES)):
            left = [cell for cell in left if found[0][cell] != found[-1][cell]]
        network.release()
        return left, is_hard_enough

    cages = list(layout.cages)
    left, is_hard_enough = stalls(cages)
    for _ in range(MOST_RECAGINGS):
        if is_hard_enough and not left:
            return blank + rules_of(layout.with_cages(cages))
        cell = left[rng.below(len(left))] if left else rng.below(len(blank))
        one = next(cage for cage in cages if cell in cage.cells)
        near = maker.touching(one.cells, cages)
        other = near[rng.below(len(near))]
        if left:
            kept = [cage for cage in cages if cage not in (one, other)]
            changed = kept + maker.cover(one.cells + other.cells, (2, 2, 3))
        elif maker.may_be_one(one.cells + other.cells, min(LARGEST_CAGE, layout.side - 1)):
            changed = maker.merged(cages, one, other)
        else:
            continue
        if set(changed) != set(cages) and len((outcome := stalls(changed))[0]) <= len(left):
            cages, (left, is_hard_enough) = changed, outcome
    return None
