"""Finds claims by technique, from one board alone. It never sees the solution."""

from gridwit.brawl.commands import Claim
from gridwit.engine.seeded_random import SeededRandom
from gridwit.engine.trials import GIVEN, REFUTED
from gridwit.model.marks import Position
from gridwit.model.scoring import BrawlScoring
from gridwit.model.steps import LEVELS, Level
from gridwit.reasoning.technique_solver import TechniqueSolver

NARROWINGS_PER_PASS = 3


class BotSolver:
    """It keeps its deductions between calls, and reasons only as far as asked."""

    def __init__(self, scoring: BrawlScoring, random: SeededRandom) -> None:
        self.scoring = scoring
        self.technique_solver = TechniqueSolver(scoring.board, is_unique=True)
        self.network = network = self.technique_solver.network
        genre = self.technique_solver.genre
        self.ranks = [network.ranks_of(genre.logic.names_up_to(level.rank)) for level in LEVELS]
        self._trail_start = network.top
        # Each bot starts looking in its own order, so that two do not race for the same places.
        self._sites = [
            (rule, site)
            for rule in network.rules
            if self.ranks[0] >> rule.rank & 1
            for site in range(rule.site_count)
        ]
        random.shuffle(self._sites)
        self.reset()

    def reset(self) -> None:
        """Go back to the givens, which is much quicker than making a new solver."""
        self.shown = list(self.scoring.opening)
        self.claimable: set[int] = set()
        """The places that may hold a claim which is not yet revealed."""
        self.scanned_to = self._trail_start
        self.hard_steps_start: int | None = None
        """Where on the trail the routine steps ran out, until the hard step has been used."""
        self.network.undo(self._trail_start)
        self.network.switch_to(self.ranks[0])
        for rule, site in self._sites:
            self.network.wake(rule, site)

    def update(self, shown: Position) -> None:
        """Take in what is newly revealed. A hard step that was still under way is forgotten."""
        if self.hard_steps_start is not None:
            self.network.undo(self.hard_steps_start)
            self.scanned_to, self.hard_steps_start = self.hard_steps_start, None
        if shown != self.shown:
            for place, (mask, before) in enumerate(zip(shown, self.shown, strict=True)):
                if mask != before:
                    self.network.assume(place, mask, GIVEN)
            self.shown = shown

    def keep_hard_steps(self) -> None:
        self.hard_steps_start = None

    def rule_out(self, claim: Claim) -> None:
        self.network.assume(claim.place, ~self.scoring.mask(claim.value), REFUTED)

    def routine_claims(self, wanted: int) -> list[Claim]:
        """At least this many, if the gentle techniques can find them."""
        network = self.network
        while len(claims := self.known_claims()) < wanted and network.waiting & network.enabled:
            network.progress = 0
            network.propagate_until(NARROWINGS_PER_PASS)
        return claims

    def harder_claims(self, most: Level) -> tuple[list[Claim], list[Level]]:
        """Once the routine steps have run out: some claims, and the level of each step to them."""
        self.hard_steps_start, levels = self.network.top, list[Level]()
        while not (claims := self.routine_claims(1)):
            level = self._step_up_to(most)
            if level is None:
                break
            levels.append(level)
        return claims, levels

    def _step_up_to(self, most: Level) -> Level | None:
        """Takes the easiest step beyond the routine ones, and returns its level."""
        level = next(filter(self._try_step, LEVELS[1 : most.rank + 1]), None)
        self.network.switch_to(self.ranks[0])
        return level

    def _try_step(self, level: Level) -> bool:
        network = self.network
        network.enable(self.ranks[level.rank])
        network.progress = 0
        network.propagate_until(1)
        if network.progress or level is not Level.EVIL:
            return bool(network.progress)
        for _, variable, value in self.technique_solver.trials.shortest(1):
            network.assume(variable, ~(1 << value), REFUTED)
            return True
        return False

    def known_claims(self) -> list[Claim]:
        network, scoring = self.network, self.scoring
        self.claimable.update(network.goals_narrowed_since(self.scanned_to))
        self.scanned_to, claims = network.top, []
        for place in sorted(self.claimable):
            known = network.at(place)
            values = scoring.values(self.shown, place)
            found = [Claim(place, value) for value in values if not known & ~scoring.mask(value)]
            claims += found
            if not found:
                self.claimable.discard(place)
        return claims

    def candidates(self, place: int) -> list[int]:
        """The values that could still be claimed at a place after the deductions so far."""
        known, values = self.network.at(place), self.scoring.values(self.shown, place)
        return [value for value in values if known & self.scoring.mask(value)]
