"""Finishes a setter's draft to their plan: its symmetry, its places, its solution and its level."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from types import MappingProxyType
from typing import NamedTuple, cast

from gridwit.engine.network import UNLIMITED, Network
from gridwit.engine.seeded_random import SeededRandom
from gridwit.genres import genre_named
from gridwit.model.draft import ClueChoosing, Clues, SolutionWalk
from gridwit.model.errors import RequestError
from gridwit.model.marks import Place
from gridwit.model.rows import cells_of
from gridwit.model.steps import Level
from gridwit.model.symmetry import Symmetry
from gridwit.model.variations import NO_CLUE, ClueVariations, Variations
from gridwit.reasoning.climbing import Aim, Climb
from gridwit.reasoning.drafting import DraftAnalysis, Revision, RevisionOutcome
from gridwit.reasoning.generating import with_defaults
from gridwit.reasoning.paths import names_of_level
from gridwit.reasoning.solving import Verdict

USUAL_CEILING = Level.MEDIUM
"""The hardest that a draft is made, if no level is asked for."""
PER_STRAY_CLUE, PER_EMPTY_PLACE, PER_FREE_CLUE, PER_DULL_CELL = 2500, 1500, 400, 150
"""Costs, on the scale of `climbing.py`. A free clue is one where nothing at all is marked."""
PATIENCE = 4000
"""Once the plan is met, a search ends after so many tries without a better puzzle."""


class Plan(NamedTuple):
    symmetry: Symmetry = Symmetry.NONE
    level: Level | None = None
    places: Collection[Place] = ()
    """Where clues may go, besides where they are."""
    locks: Collection[Place] = ()
    solution: Clues = MappingProxyType({})


class PlannedClues(Variations):
    """Starts with every clue on show, and changes the solution as well as which clues show."""

    def __init__(
        self, clues: ClueVariations, walk: SolutionWalk, wanted: set[int], has_places: bool
    ) -> None:
        self.clues, self.walk, self.wanted = clues, walk, wanted
        self.per_stray = PER_STRAY_CLUE if has_places else PER_FREE_CLUE
        self.trial_length, self.trial_techniques = clues.trial_length, clues.trial_techniques
        self._has_walked = False

    def change(self) -> bool:
        clues = self.clues
        self._has_walked = clues.rng.below(2) == 0 and self.walk.step(clues.signs)
        if not self._has_walked:
            return ClueVariations.change(clues)
        clues.before, clues.full = clues.signs, self.walk.clues
        pairs = zip(clues.before, clues.full, strict=True)
        clues.signs = [NO_CLUE if old == NO_CLUE else new for old, new in pairs]
        if not (is_allowed := clues.is_allowed()):
            self.revert()
        return is_allowed

    def revert(self) -> None:
        if self._has_walked:
            self.walk.back()
        self.clues.signs, self.clues.full = self.clues.before, self.walk.clues

    def loaded(self) -> Network:
        return self.clues.loaded()

    def text(self) -> str:
        return self.clues.text()

    def penalty(self) -> int:
        shown = {cell for cell, sign in enumerate(self.clues.signs) if sign != NO_CLUE}
        strays, empty = len(shown - self.wanted), len(self.wanted - shown)
        return (
            self.per_stray * strays + PER_EMPTY_PLACE * empty + PER_DULL_CELL * self.walk.dullness
        )


def finished(study: DraftAnalysis, plan: Plan, seed: str) -> Revision:
    """The best puzzle that turns up in time. Only locked clues are sure to stay as they are."""
    genre, rng = genre_named(study.genre), SeededRandom(seed)
    level = min(plan.level or USUAL_CEILING, genre.hardest_level)
    names = genre.logic.names_up_to(level.rank) - genre.require_generator().avoided
    names -= genre.logic.extra & names_of_level(genre, Level.EVIL)
    # Any level up to the ceiling will do where every step counts as a crux.
    aim = Aim(names_of_level(genre, level) if plan.level else names, frozenset(), 1)
    start, variations = variations_of(study, plan, names, rng)
    climb, wanted = Climb(genre, start.board, variations, names, aim), wanted_by(study, plan)
    best, idle, least_cost = Revision(study, RevisionOutcome.UNMET), 0, UNLIMITED

    def tries() -> Iterator[None]:
        nonlocal idle
        while (
            idle < PATIENCE or best.ending is not RevisionOutcome.DONE
        ) and not study.out_of_time():
            idle += 1
            yield

    for text, score in climb.improvements(tries(), rng):
        if score.cost < least_cost:
            made = replace(study, draft=study.drafting.read(text))
            has_strays = plan.places and made.draft.clues.keys() - wanted
            best = Revision(made, RevisionOutcome.STRAYED if has_strays else RevisionOutcome.DONE)
            least_cost, idle = score.cost, 0
    return best


def wanted_by(study: DraftAnalysis, plan: Plan) -> set[Place]:
    marked = (*plan.places, *study.draft.clues)
    return {twin for x, y, *_ in marked for twin in plan.symmetry.twins(x, y, study.draft.size)}


def variations_of(
    study: DraftAnalysis, plan: Plan, names: frozenset[str], rng: SeededRandom
) -> tuple[DraftAnalysis, Variations]:
    genre, drafting, draft = genre_named(study.genre), study.drafting, study.draft
    order = genre.logic.request_for(draft.size, Level.EVIL, with_defaults(genre, {}))
    order, vary = (
        order._replace(techniques=names),
        genre.require(genre.require_generator().vary, "levels to aim at"),
    )
    if not isinstance(drafting, ClueChoosing):
        if missing := drafting.missing(draft) or (not study.solutions and "It has no solution."):
            raise RequestError(
                f"{missing} Draw a solution first, and it can be brought to a level."
            )
        return study, vary(study.board, study.solutions[0], order, rng)
    kept = {at: sign for at, sign in draft.clues.items() if at in plan.locks}
    locked = replace(study, draft=replace(draft, clues=kept))
    if not locked.solutions:
        is_late = locked.verdict is Verdict.UNKNOWN
        raise RequestError("Time ran out." if is_late else "No solution fits the locked clues.")
    walk = drafting.walk(locked.draft, locked.solutions[0], plan.solution, rng)
    clues, cells = (
        cast(ClueVariations, vary(locked.board, locked.solutions[0], order, rng)),
        cells_of(draft.size),
    )
    orbits = plan.symmetry.orbits(draft.size)
    clues.orbits = [orbit for orbit in orbits if all(cells[cell] not in kept for cell in orbit)]
    clues.full, clues.signs = walk.clues, list(walk.clues)
    wanted = wanted_by(study, plan)
    numbers = {cell for cell, at in enumerate(cells) if at in wanted}
    return locked, PlannedClues(clues, walk, numbers, bool(wanted))
