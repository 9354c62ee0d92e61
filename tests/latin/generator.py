"""Shuffles a full square, and takes digits away while the level's techniques still finish it."""

from gridwit.engine.seeded_random import SeededRandom
from gridwit.engine.thinning import Thinning
from gridwit.engine.trials import Trials
from gridwit.model.logic import GenerationRequest
from gridwit.model.rows import join_rows
from latin.board import CELLS, DIGITS, LatinBoard
from latin.techniques import network_of

BLANK = LatinBoard("..../..../..../....")


def propose(order: GenerationRequest, rng: SeededRandom) -> str:
    across, down, digits = list(range(4)), list(range(4)), list(DIGITS)
    for each in (across, down, digits):
        rng.shuffle(each)
    solution = [digits[(across[x] + down[y]) % 4] for x, y in CELLS]
    clues = [[(cell, 1 << digit)] for cell, digit in enumerate(solution)]
    rng.shuffle(clues)
    network = network_of(BLANK, order.techniques)
    network.enable(network.ranks_of(order.techniques))
    network.propagate()
    kept = dict(clue for (clue,) in Thinning(Trials(network, 0), 0).needed(clues))
    signs = [str(digit) if cell in kept else "." for cell, digit in enumerate(solution)]
    return join_rows("".join(signs), 4)
