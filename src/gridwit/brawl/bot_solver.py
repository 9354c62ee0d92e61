"""Finds claims by technique, from one board alone. It never sees the solution."""

from gridwit.brawl.events import Claim
from gridwit.engine.seeded_random import SeededRandom
from gridwit.engine.trials import GIVEN, REFUTED
from gridwit.model.marks import Position
from gridwit.model.scoring import BrawlScoring
from gridwit.model.steps import LEVELS, Level
from gridwit.reasoning.technique_solver import TechniqueSolver

NARROWINGS_PER_GLANCE = 3


class BotSolver:
    """It keeps what it works out, as a person keeps notes, and reasons only as far as asked."""

    def __init__(self, arena: BrawlScoring, chance: SeededRandom) -> None:
        self.arena, self.ladder = arena, TechniqueSolver(arena.board, is_unique=True)
        self.network = network = self.ladder.network
        self.ranks = [
            network.ranks_of(self.ladder.genre.names_up_to(level.rank)) for level in LEVELS
        ]
        self._opened_at = network.top
        # Each mind starts looking in its own order, so that two do not race for the same places.
        self._sites = [
            (rule, site)
            for rule in network.rules
            if self.ranks[0] >> rule.rank & 1
            for site in range(rule.site_count)
        ]
        chance.shuffle(self._sites)
        self.forget()

    def forget(self) -> None:
        """Go back to the givens, which is much quicker than making a new mind."""
        self.told = list(self.arena.opening)
        self.sure: set[int] = set()
        """The places that may hold a claim which is not yet revealed."""
        self.looked_up_to = self._opened_at
        self.doubt_began: int | None = None
        """Where on the trail the routine steps ran out, until the hard step has been used."""
        self.network.undo(self._opened_at)
        self.network.enabled = self.ranks[0]
        for rule, site in self._sites:
            self.network.wake(rule, site)

    def see(self, shown: Position) -> None:
        """Take in what is newly revealed. A hard step that was still under way is forgotten."""
        if self.doubt_began is not None:
            self.network.undo(self.doubt_began)
            self.looked_up_to, self.doubt_began = self.doubt_began, None
        if shown != self.told:
            for place, (mask, told) in enumerate(zip(shown, self.told, strict=True)):
                if mask != told:
                    self.network.assume(place, mask, GIVEN)
            self.told = shown

    def keep_thought(self) -> None:
        self.doubt_began = None

    def rule_out(self, claim: Claim) -> None:
        self.network.assume(claim.place, ~self.arena.mask(claim.value), REFUTED)

    def routine_claims(self, wanted: int) -> list[Claim]:
        """At least this many, if the gentle techniques can find them."""
        network = self.network
        while len(claims := self.known_claims()) < wanted and network.waiting & network.enabled:
            network.progress = 0
            network.propagate_until(NARROWINGS_PER_GLANCE)
        return claims

    def think_harder(self, most: Level) -> tuple[list[Claim], list[Level]]:
        """Once the routine steps have run out: some claims, and the level of each step to them."""
        self.doubt_began, levels = self.network.top, list[Level]()
        while not (claims := self.routine_claims(1)):
            level = self._step_up_to(most)
            if level is None:
                break
            levels.append(level)
        return claims, levels

    def _step_up_to(self, most: Level) -> Level | None:
        network = self.network
        for level in LEVELS[1 : most.rank + 1]:
            network.enable(self.ranks[level.rank])
            network.progress = 0
            network.propagate_until(1)
            if not network.progress and level is Level.EVIL:
                for _, variable, value in self.ladder.trials.shortest(1):
                    network.assume(variable, ~(1 << value), REFUTED)
                    network.enabled = self.ranks[0]
                    return level
                break
            if network.progress:
                network.enabled = self.ranks[0]
                return level
        network.enabled = self.ranks[0]
        return None

    def known_claims(self) -> list[Claim]:
        network, arena = self.network, self.arena
        self.sure.update(network.goals_narrowed_since(self.looked_up_to))
        self.looked_up_to, claims = network.top, []
        for place in sorted(self.sure):
            known = network.at(place)
            values = arena.values(self.told, place)
            found = [Claim(place, value) for value in values if not known & ~arena.mask(value)]
            claims += found
            if not found:
                self.sure.discard(place)
        return claims

    def candidates(self, place: int) -> list[int]:
        """The values that could still be claimed at a place, for all that this mind knows."""
        known = self.network.at(place)
        return [
            value for value in self.arena.values(self.told, place) if known & self.arena.mask(value)
        ]
