"""What each level asks of the digger."""

from gridwit.engine.seeded_random import SeededRandom
from gridwit.genres.sudoku.digger import Digger
from gridwit.genres.sudoku.layout import CLASSIC
from gridwit.genres.sudoku.network import blank_network, geometry_of
from gridwit.model.logic import GenerationRequest, Option
from gridwit.model.steps import Level

SYMMETRIC = Option("symmetric", True, "The pattern of givens looks the same upside down.")

GIVENS = {
    Level.GENTLE: (50, 56),
    Level.EASY: (36, 49),
    Level.MEDIUM: (32, 35),
    Level.HARD: (28, 31),
    Level.EVIL: (22, 27),
}

INHUMANE = {"almost locked sets", "cell forcing chain", "region forcing chain"}
"""Few people can find these unaided, so no generated puzzle needs them."""


def propose(order: GenerationRequest, rng: SeededRandom) -> str | None:
    network = blank_network(CLASSIC, order.techniques - INHUMANE)
    digger = Digger(
        geometry_of(CLASSIC),
        network,
        network.ranks_of(order.techniques),
        network.ranks_of(order.easier_techniques),
        order.options.get(SYMMETRIC.name, SYMMETRIC.default),
        rng,
    )
    return digger.puzzle(*GIVENS[order.level])
