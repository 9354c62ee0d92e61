"""Draws a winding loop, numbers every cell, and takes clues away while the level still copes."""

from collections import Counter
from itertools import chain

from gridwit.engine.network import Network
from gridwit.engine.seeded_random import SeededRandom
from gridwit.engine.thinning import Thinning
from gridwit.engine.trials import GIVEN, Trials
from gridwit.genres.slitherlink.board import SlitherlinkBoard
from gridwit.genres.slitherlink.network import empty_network
from gridwit.genres.slitherlink.region import Region
from gridwit.genres.slitherlink.techniques import TECHNIQUES
from gridwit.genres.slitherlink.wiring import SlitherlinkScopes, wiring_of
from gridwit.model.logic import GenerationRequest, Option
from gridwit.model.puzzle import Size
from gridwit.model.rows import join_rows
from gridwit.model.steps import Level
from gridwit.model.symmetry import Symmetry
from gridwit.model.variations import NO_CLUE, ClueVariations

Clues = list[list[tuple[int, int]]]

SYMMETRIC = Option("symmetric", True, "The pattern of clues looks the same upside down.")
CLUE_MASKS = {NO_CLUE: -1} | {str(clue): 1 << clue for clue in range(5)}

TELLING = (2, 1, 0, 2, 2)
"""How much later each clue is tried. A puzzle that keeps its 0s and 3s needs fewer clues."""
JOSTLE_ROUNDS = 6
SLACK_PERCENT = 30
"""More gives a plumper loop, with more 0s and 1s."""
MOST_REPAIRS = 200
TRIAL_TECHNIQUES = frozenset(each.name for each in TECHNIQUES if each.level is Level.GENTLE)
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
    if not (numbers := solvable_clues(wiring, Thinning(trials, 0), ranks, rng)):
        return None
    orbits = spread(symmetry_of(order).orbits(order.size), numbers, order.size, rng)
    clues = [[(wiring.first_clue + cell, 1 << numbers[cell]) for cell in each] for each in orbits]
    network.restart(ranks)
    network.propagate()
    fully = FULLY_THINNED_CELLS * len(clues) // len(numbers)
    most_tried = fully + (len(clues) - fully) * FURTHER_PERCENT // 100
    if order.level is Level.GENTLE:
        most_tried = 1 + min(len(clues), most_tried) * GENTLE_TRIED_PERCENT // 100
    kept = thinned(Thinning(trials, 0), clues, most_tried)
    if order.level is Level.EVIL:
        rng.shuffle(kept)
        most_tried = min(MOST_TRIED_WITH_TRIALS, 1 + len(kept) * TRIED_WITH_TRIALS_PERCENT // 100)
        kept = thinned(Thinning(trials, TRIAL_LENGTH), kept, most_tried)
    network.release()
    cells = ["."] * wiring.lattice.cell_count
    for variable, mask in chain.from_iterable(kept):
        cells[variable - wiring.first_clue] = str(mask.bit_length() - 1)
    return join_rows("".join(cells), order.size.width)


def symmetry_of(order: GenerationRequest) -> Symmetry:
    return Symmetry.HALF_TURN if order.options[SYMMETRIC.name] else Symmetry.NONE


def spread(
    orbits: list[list[int]], numbers: list[int], size: Size, rng: SeededRandom
) -> list[list[int]]:
    """In the order in which to try them: one from every square of four cells, then another.

    The first to be tried nearly always go and the last stay, so in a random order they would clump.
    """
    rng.shuffle(orbits)
    tried, turns = Counter[tuple[int, int]](), []
    for orbit in orbits:
        square = orbit[0] % size.width // 2, orbit[0] // size.width // 2
        tried[square] += 1
        turns.append(tried[square] + sum(TELLING[numbers[cell]] for cell in orbit))
    return [orbits[index] for index in sorted(range(len(orbits)), key=turns.__getitem__)]


def thinned(thinning: Thinning, clues: Clues, most_tried: int) -> Clues:
    untried = clues[most_tried:]
    return untried + thinning.needed_given(untried, clues[:most_tried])


def solvable_clues(
    wiring: SlitherlinkScopes, thinning: Thinning, ranks: int, rng: SeededRandom
) -> list[int]:
    """A clue for every cell of a loop that these rules can find, reshaping it where they stall."""
    network, lattice = thinning.network, wiring.lattice
    region = Region(*lattice.size, rng)
    region.grow()
    region.perturb_all(JOSTLE_ROUNDS, SLACK_PERCENT)
    for _ in range(MOST_REPAIRS):
        numbers = region.clues()
        network.restart(ranks)
        if thinning.finishes(
            [[(wiring.first_clue + cell, 1 << n) for cell, n in enumerate(numbers)]]
        ):
            return numbers
        for edge, cells in enumerate(lattice.beside):
            if network.is_open(edge) and (cell := cells[rng.below(2)]) != lattice.outside:
                region.perturb(cell, SLACK_PERCENT)
    return []


def numbers_of(board: SlitherlinkBoard, solution: str) -> str:
    """Every cell's clue."""
    lines = board.values_of(solution)
    return "".join(str(sum(lines[edge] for edge in edges)) for edges in board.lattice.round_cell)


class SlitherlinkVariations(ClueVariations):
    trial_length, trial_techniques = TRIAL_LENGTH, TRIAL_TECHNIQUES

    def __init__(
        self, board: SlitherlinkBoard, solution: str, order: GenerationRequest, rng: SeededRandom
    ) -> None:
        size, shown = board.puzzle.size, board.puzzle.text.replace("/", "")
        orbits = symmetry_of(order).orbits(size)
        super().__init__(size, numbers_of(board, solution), shown, orbits, rng)
        self.first_clue = board.wiring.first_clue
        self.network = empty_network(board.wiring, order.techniques)

    def loaded(self) -> Network:
        self.network.restart(0)
        self.network.assume_each(self.first_clue, [CLUE_MASKS[sign] for sign in self.signs], GIVEN)
        return self.network

    def text(self) -> str:
        return join_rows("".join(self.signs), self.size.width)
