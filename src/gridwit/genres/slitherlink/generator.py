"""Draws a winding loop, numbers every cell, and takes clues away while the level still copes."""

from gridwit.engine.chance import Chance
from gridwit.engine.thinning import Thinning
from gridwit.engine.trials import Trials
from gridwit.genres.slitherlink.network import empty_network
from gridwit.genres.slitherlink.region import Region
from gridwit.genres.slitherlink.techniques import TECHNIQUES
from gridwit.genres.slitherlink.wiring import Wiring, wiring_of
from gridwit.model.genre import Order
from gridwit.model.rows import join_rows
from gridwit.model.steps import Level

Clues = list[tuple[int, int]]

JOSTLE_ROUNDS = 6
SLACK_PERCENT = 22
"""More gives a plumper loop, with more 0s and 1s."""
MOST_REPAIRS = 200
TRIAL_TECHNIQUES = {each.name for each in TECHNIQUES if each.level is Level.GENTLE}
TRIAL_LENGTH = 28
"""Edges. With only the gentle techniques, such a trial can be followed in one's head."""
TRIED_WITH_TRIALS_PERCENT = 40
GENTLE_SPARE_PERCENT = 35


def propose(order: Order, chance: Chance) -> str | None:
    wiring = wiring_of(order.size)
    network = empty_network(wiring)
    ranks = network.ranks_of(order.techniques)
    trials = Trials(network, network.ranks_of(TRIAL_TECHNIQUES))
    clues = solvable_clues(wiring, Thinning(trials, 0), ranks, chance)
    if not clues:
        return None
    chance.shuffle(clues)
    network.restart(ranks)
    network.propagate()
    kept = Thinning(trials, 0).needed_given([], clues)
    if order.level is Level.EVIL:
        chance.shuffle(kept)
        tried = max(1, len(kept) * TRIED_WITH_TRIALS_PERCENT // 100)
        kept = kept[tried:] + Thinning(trials, TRIAL_LENGTH).needed_given(
            kept[tried:], kept[:tried]
        )
    if order.level is Level.GENTLE:
        kept += [clue for clue in clues if chance.below(100) < GENTLE_SPARE_PERCENT]
    cells = ["."] * wiring.lattice.cell_count
    for variable, mask in kept:
        cells[variable - wiring.first_clue] = str(mask.bit_length() - 1)
    return join_rows("".join(cells), order.size.width)


def solvable_clues(wiring: Wiring, thinning: Thinning, ranks: int, chance: Chance) -> Clues:
    """A clue for every cell of a loop that these rules can find, reshaping it where they stall."""
    network, lattice = thinning.network, wiring.lattice
    region = Region(*lattice.size, chance)
    region.grow()
    region.jostle_all(JOSTLE_ROUNDS, SLACK_PERCENT)
    for _ in range(MOST_REPAIRS):
        clues = [(wiring.first_clue + cell, 1 << clue) for cell, clue in enumerate(region.clues())]
        network.restart(ranks)
        if thinning.finishes(clues):
            return clues
        for edge, cells in enumerate(lattice.beside):
            if network.is_open(edge) and (cell := cells[chance.below(2)]) != lattice.outside:
                region.jostle(cell, SLACK_PERCENT)
    return []
