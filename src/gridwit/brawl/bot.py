"""A player that thinks at a person's speed. `docs/reference/brawl.md` has its measurements."""

from abc import ABC, abstractmethod
from math import exp, sqrt
from typing import NamedTuple

from gridwit.brawl.bot_solver import BotSolver
from gridwit.brawl.commands import Claim, Double, Fog, PlayerCommand, Select
from gridwit.brawl.events import Power
from gridwit.brawl.viewing import MatchView, OwnPowers
from gridwit.engine.seeded_random import SeededRandom
from gridwit.model.scoring import BrawlScoring
from gridwit.model.steps import Level


class Skill(NamedTuple):
    title: str
    level: Level
    """The hardest techniques that come easily."""
    time_factor: float
    """Its time over a step, against an average player's."""
    choices: int
    """How many claims it compares before it picks the most valuable."""
    slips_per_thousand: int


SKILLS = {
    1: Skill("Novice", Level.GENTLE, 2.1, 2, 16),
    2: Skill("Casual", Level.EASY, 1.45, 2, 12),
    3: Skill("Keen", Level.MEDIUM, 1.0, 2, 8),
    4: Skill("Expert", Level.HARD, 0.7, 3, 6),
    5: Skill("Master", Level.EVIL, 0.48, 3, 4),
}
STEP_MOVES = {Level.EASY: 0.3, Level.MEDIUM: 0.5, Level.HARD: 0.7, Level.EVIL: 1.0}
"""How much longer a harder step takes a player who knows it, in routine moves."""
FRACTION_FOR_OTHER_STEPS = 0.15
"""Most steps before the hardest lead nowhere, and a person passes over them."""
SLOWER_BEYOND_SKILL = 3.0
LONGEST_THOUGHT_MS = 240_000
"""Well short of the time after which a match without claims ends."""
MATCH_SPREAD, MOVE_SPREAD = 0.38, 0.4
"""Standard deviations of the logarithm of a bot's time, between matches and between moves."""
CANDIDATE_CLAIMS = 8
"""It compares a random few of these, so that two bots seldom want the same place."""
FRACTION_BEFORE_SELECTING = 0.8
FRACTION_AFTER_LOSING_A_TARGET = 0.6
FRACTION_BESIDE_FOG = 0.5
"""How much of a fog's time is lost outside it, where the clues that it hides are needed too."""


class PlannedClaim(NamedTuple):
    claim: Claim
    select_ms: int
    claim_ms: int
    is_hard: bool = False
    """Whether it rests on a hard step, which a rival's claim may make needless."""
    fog_ends_ms: int = 0
    """The end of the fog that its times allow for."""


def power_to_use(powers: OwnPowers) -> Fog | Double | None:
    """Powers are used at once: worths only fall, and a second one of a kind would be lost."""
    if Power.FOG in powers.held and powers.targets:
        return Fog(powers.targets[0])
    return Double() if Power.DOUBLE in powers.held and not powers.is_doubling else None


class PacedBot(ABC):
    def __init__(
        self, scoring: BrawlScoring, skill: Skill, seed: str, match_factor: float | None = None
    ) -> None:
        self.scoring, self.skill, self.random = scoring, skill, SeededRandom(seed)
        match_factor = match_factor or self._random_factor(MATCH_SPREAD)
        self.move_ms = scoring.move_ms * skill.time_factor * match_factor
        self.plan: PlannedClaim | None = None
        self.miss_count = 0

    def next_move(self, view: MatchView, now: int) -> tuple[int, PlayerCommand] | None:
        """What it will do and when, unless its view changes first. Ask again after any change."""
        if view.is_over:
            return None
        self.plan = self._delayed_by_fog(self.plan, view, now)
        plan = self.plan = self._revised_plan(view, now)
        if plan is None:
            return None
        if view.powers and (use := power_to_use(view.powers)) is not None:
            return max(now, plan.select_ms), use
        if (view.highlight or (None,))[0] != plan.claim.place or self._is_highlight_taken(view):
            return max(now, plan.select_ms), Select(plan.claim.place)
        penalty_ends_ms = view.misses[-1].t + view.misses[-1].amount if view.misses else 0
        return max(now, plan.claim_ms, penalty_ends_ms), plan.claim

    def _delayed_by_fog(
        self, plan: PlannedClaim | None, view: MatchView, now: int
    ) -> PlannedClaim | None:
        powers = view.powers
        if not (plan and powers and powers.fog) or plan.fog_ends_ms == powers.fog_ends_ms:
            return plan
        is_covered = powers.fog.covers(self.scoring.board.places[plan.claim.place])
        lost_ms = round((powers.fog_ends_ms - now) * (1 if is_covered else FRACTION_BESIDE_FOG))
        return plan._replace(
            select_ms=max(now, plan.select_ms) + lost_ms,
            claim_ms=max(now, plan.claim_ms) + lost_ms,
            fog_ends_ms=powers.fog_ends_ms,
        )

    def _is_highlight_taken(self, view: MatchView) -> bool:
        """Whether the highlight is on a revealed prize, as after the first of two bridges."""
        return any(claim.slot == view.highlight for claim in view.claims)

    @abstractmethod
    def _revised_plan(self, view: MatchView, now: int) -> PlannedClaim | None: ...

    def _random_factor(self, spread: float) -> float:
        """Nearly log-normal, with a median of 1 and no extremes."""
        total = sum(self.random.below(1001) - 500 for _ in range(4)) / 1000
        return exp(spread * total * sqrt(3))


class Bot(PacedBot):
    """Finds its claims by technique."""

    def __init__(
        self, scoring: BrawlScoring, skill: Skill, seed: str, match_factor: float | None = None
    ) -> None:
        super().__init__(scoring, skill, seed, match_factor)
        self.solver = BotSolver(scoring, self.random)

    def _revised_plan(self, view: MatchView, now: int) -> PlannedClaim | None:
        plan, misses, solver = self.plan, view.misses[self.miss_count :], self.solver
        is_due = plan is not None and now >= plan.claim_ms
        values = self.scoring.values(view.shown, plan.claim.place) if plan else ()
        is_valid = plan and plan.claim.value in values and not misses
        if plan and is_valid and (not plan.is_hard or view.shown == solver.shown):
            return plan
        if is_due:
            solver.keep_hard_steps()
        solver.update(view.shown)
        self.miss_count = len(view.misses)
        for miss in misses:
            if miss.slot:
                solver.rule_out(Claim(miss.slot[0], miss.value))
        fraction = 1 if is_due or not plan else FRACTION_AFTER_LOSING_A_TARGET
        fresh = self._delayed_by_fog(self.make_plan(view, now, fraction), view, now)
        if plan and is_valid and (fresh is None or plan.claim_ms < fresh.claim_ms):
            return plan
        return fresh

    def make_plan(self, view: MatchView, now: int, fraction: float) -> PlannedClaim | None:
        claims, levels = self.solver.routine_claims(CANDIDATE_CLAIMS), list[Level]()
        if not claims:
            claims, levels = self.when_stuck(view)
        if not claims:
            return None
        self.random.shuffle(claims)
        compared = claims[: self.skill.choices]
        claim = max(compared, key=lambda each: self.scoring.worth(view.shown, each.place))
        if self.random.below(1000) < self.skill.slips_per_thousand:
            claim = self._slip(view, claim)
        thought_ms = min(LONGEST_THOUGHT_MS, self.move_ms * self._thinking_moves(levels))
        move_ms = self.move_ms * fraction * self._random_factor(MOVE_SPREAD)
        select_ms = now + thought_ms + move_ms * FRACTION_BEFORE_SELECTING
        claim_ms = now + thought_ms + move_ms
        return PlannedClaim(claim, round(select_ms), round(claim_ms), bool(levels))

    def when_stuck(self, view: MatchView) -> tuple[list[Claim], list[Level]]:
        """A harder step. Only a puzzle that needs search leaves it nothing better than a guess."""
        claims, levels = self.solver.harder_claims(Level.EVIL)
        return (claims, levels) if claims else (self.best_guesses(), [Level.EVIL])

    def best_guesses(self) -> list[Claim]:
        candidates = list(map(self.solver.candidates, range(self.scoring.board.goal_count)))
        fewest = min(filter(None, map(len, candidates)), default=0)
        places = [place for place, values in enumerate(candidates) if len(values) == fewest]
        return [Claim(place, value) for place in places for value in candidates[place]]

    def _thinking_moves(self, levels: list[Level]) -> float:
        moves = [
            STEP_MOVES[level] * (SLOWER_BEYOND_SKILL if level.rank > self.skill.level.rank else 1)
            for level in levels
        ]
        hardest = max(moves, default=0)
        return hardest + FRACTION_FOR_OTHER_STEPS * (sum(moves) - hardest)

    def _slip(self, view: MatchView, meant: Claim) -> Claim:
        """Another value at the same place or, where there is none, the next place."""
        count = self.scoring.board.goal_count
        for offset in range(count):
            place = (meant.place + offset) % count
            others = [Claim(place, value) for value in self.scoring.values(view.shown, place)]
            if others := [other for other in others if other != meant]:
                return others[self.random.below(len(others))]
        return meant
