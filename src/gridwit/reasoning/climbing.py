"""Changes a puzzle a little at a time, towards one with a path or one that needs a technique."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from gridwit.engine.cruxes import CruxFinder
from gridwit.engine.network import ASSUMED, UNLIMITED
from gridwit.engine.seeded_random import SeededRandom
from gridwit.engine.trials import Trials
from gridwit.interrupts import heed_interrupts
from gridwit.model.board import Board
from gridwit.model.genre import Genre
from gridwit.model.steps import Level, Scope
from gridwit.model.variations import Variations

LONGEST_COAST, LONGEST_START = 45, 35
"""In percent of the places. The start is the stretch before the first crux."""
ZONES_PER_SIDE, FEWEST_ZONES = 3, 3
STEPS_PER_CRUX, PLACES_PER_CRUX = 4, 20
"""A puzzle that needs more hard steps than this allows is a grind."""

# A puzzle's cost is the sum of its stretches' squares, in percent, and these.
PER_MISSING_CRUX, PER_MISSING_ZONE, PER_HARDER_STEP, PER_OPEN_GOAL = 500, 200, 2000, 200
UNFINISHED, UNUSED = 100_000, 1_000_000
SLACK = 900
"""A change may cost up to this much more and still be kept, which gets past a local best."""


class Aim(NamedTuple):
    own: frozenset[str]
    """The techniques that make a crux."""
    harder: frozenset[str]
    """Those that may finish a puzzle on the way, but that the last one must not need."""
    cruxes: int
    is_fussy: bool = True
    """Whether the stretches must be short too."""


class Score(NamedTuple):
    cost: int
    is_sound: bool = False
    """Whether it is finished, with a crux and with nothing harder."""
    is_enough: bool = False


class Climb:
    def __init__(
        self,
        genre: Genre[Any],
        board: Board,
        variations: Variations,
        names: frozenset[str],
        aim: Aim,
    ) -> None:
        """`names` are all the techniques that the variations' network has."""
        self.variations, self.aim, network = variations, aim, variations.loaded()
        self.ranks = network.ranks_of(names)
        own, harder = (
            sum(1 << rule.rank for rule in network.rules if rule.name in kind)
            | (Scope.TRIAL in kind) << ASSUMED
            for kind in (aim.own, aim.harder)
        )
        trial_length = variations.trial_length if (own | harder) >> ASSUMED else 0
        quick = variations.trial_techniques or names - genre.logic.heavy - genre.logic.extra
        self.quick = network.ranks_of(quick)
        self.finder = CruxFinder(own, harder, len(board.places), trial_length)
        most_cruxes = max(aim.cruxes, len(board.places) // PLACES_PER_CRUX)
        is_routine = not aim.own.isdisjoint(genre.logic.names_up_to(Level.GENTLE.rank))
        self.most_steps = UNLIMITED if is_routine else STEPS_PER_CRUX * most_cruxes
        self.open_count = sum(mask.bit_count() > 1 for mask in board.opening())
        width, height = board.puzzle.size
        self.zones = [
            (ZONES_PER_SIDE * at[0] // (width + 1), ZONES_PER_SIDE * at[1] // (height + 1))
            for at in board.places
        ]

    def improvements(
        self, tries: Iterable[object], rng: SeededRandom
    ) -> Iterator[tuple[str, Score]]:
        """Each sound puzzle that is enough, or better than those before it."""
        now = best = self.score()
        if now.is_sound:
            yield self.variations.text(), now
        for _ in tries:
            heed_interrupts()
            if not self.variations.change():
                continue
            score = self.score()
            if score.cost > now.cost + rng.below(SLACK):
                self.variations.revert()
                continue
            now = score
            if score.is_sound and (score.is_enough or score.cost < best.cost):
                best = min(best, score)
                yield self.variations.text(), score

    def score(self) -> Score:
        score = self._score_of_path()
        return score._replace(cost=score.cost + self.variations.penalty())

    def _score_of_path(self) -> Score:
        finder, aim, network = self.finder, self.aim, self.variations.loaded()
        is_finished = finder.solve(Trials(network, self.quick), self.ranks, self.most_steps)
        if not finder.places:
            # Where something harder is needed, the next change may call for the right thing.
            return Score(UNUSED + UNFINISHED * (2 * (not is_finished) + (not finder.harder_count)))
        if not is_finished:
            return Score(UNFINISHED + PER_OPEN_GOAL * network.open_count())
        shares = [100 * stretch // self.open_count for stretch in finder.stretches]
        missing = max(0, aim.cruxes - len(finder.places))
        zones = {self.zones[place] for place in finder.places}
        bunched = max(0, min(aim.cruxes, FEWEST_ZONES) - len(zones))
        cost = shares[0] ** 2 + sum([share**2 for share in shares])
        cost += PER_MISSING_CRUX * missing + PER_MISSING_ZONE * bunched
        is_even = max(shares) <= LONGEST_COAST and shares[0] <= LONGEST_START and not bunched
        is_enough = not missing and (is_even or not aim.is_fussy)
        return Score(
            cost + PER_HARDER_STEP * finder.harder_count, not finder.harder_count, is_enough
        )
