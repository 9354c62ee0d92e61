"""Draws a winding loop, numbers every cell, and takes clues away while the level still copes."""

from gridwit.engine.seeded_random import SeededRandom
from gridwit.engine.thinning import Thinning
from gridwit.engine.trials import Trials
from gridwit.genres.slitherlink.network import empty_network
from gridwit.genres.slitherlink.region import Region
from gridwit.genres.slitherlink.techniques import TECHNIQUES
from gridwit.genres.slitherlink.wiring import SlitherlinkScopes, wiring_of
from gridwit.model.logic import GenerationRequest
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
MOST_TRIED_WITH_TRIALS = 150
GENTLE_TRIED_PERCENT = 40
"""So that a gentle puzzle has clues to spare."""
FULLY_THINNED_CELLS = 1000
FURTHER_PERCENT = 52
"""On a larger board only this share of the further clues is tried. Near the minimum, one clue holds
up the whole board, so each test costs a whole solve: at 60x60, 45% of the clues take five times as
long to reach as 52%."""


def propose(order: GenerationRequest, rng: SeededRandom) -> str | None:
    wiring = wiring_of(order.size)
    network = empty_network(wiring, order.techniques)
    ranks = network.ranks_of(order.techniques)
    trials = Trials(network, network.ranks_of(TRIAL_TECHNIQUES))
    clues = solvable_clues(wiring, Thinning(trials, 0), ranks, rng)
    if not clues:
        return None
    rng.shuffle(clues)
    network.restart(ranks)
    network.propagate()
    most_tried = FULLY_THINNED_CELLS + (len(clues) - FULLY_THINNED_CELLS) * FURTHER_PERCENT // 100
    if order.level is Level.GENTLE:
        most_tried = 1 + min(len(clues), most_tried) * GENTLE_TRIED_PERCENT // 100
    kept = thinned(Thinning(trials, 0), clues, most_tried)
    if order.level is Level.EVIL:
        rng.shuffle(kept)
        most_tried = min(MOST_TRIED_WITH_TRIALS, 1 + len(kept) * TRIED_WITH_TRIALS_PERCENT // 100)
        kept = thinned(Thinning(trials, TRIAL_LENGTH), kept, most_tried)
    network.release()
    cells = ["."] * wiring.lattice.cell_count
    for variable, mask in kept:
        cells[variable - wiring.first_clue] = str(mask.bit_length() - 1)
    return join_rows("".join(cells), order.size.width)


def thinned(thinning: Thinning, clues: Clues, most_tried: int) -> Clues:
    untried = clues[most_tried:]
    return untried + thinning.needed_given(untried, clues[:most_tried])


def solvable_clues(
    wiring: SlitherlinkScopes, thinning: Thinning, ranks: int, rng: SeededRandom
) -> Clues:
    """A clue for every cell of a loop that these rules can find, reshaping it where they stall."""
    network, lattice = thinning.network, wiring.lattice
    region = Region(*lattice.size, rng)
    region.grow()
    region.perturb_all(JOSTLE_ROUNDS, SLACK_PERCENT)
    for _ in range(MOST_REPAIRS):
        clues = [(wiring.first_clue + cell, 1 << clue) for cell, clue in enumerate(region.clues())]
        network.restart(ranks)
        if thinning.finishes(clues):
            return clues
        for edge, cells in enumerate(lattice.beside):
            if network.is_open(edge) and (cell := cells[rng.below(2)]) != lattice.outside:
                region.perturb(cell, SLACK_PERCENT)
    return []
