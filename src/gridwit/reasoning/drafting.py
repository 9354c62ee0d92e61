"""What can be said about a draft, and the clues that can be added to it or taken away."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import reduce
from itertools import chain, zip_longest
from typing import Any, NamedTuple

from gridwit.engine.seeded_random import SeededRandom
from gridwit.genres import genre_named
from gridwit.model.board import Board
from gridwit.model.caching import cached_property
from gridwit.model.draft import Clues, Draft, Drafting, Retouching
from gridwit.model.errors import RequestError
from gridwit.model.judgement import Fault
from gridwit.model.marks import Place
from gridwit.model.steps import Level
from gridwit.model.symmetry import Symmetry
from gridwit.reasoning.ambiguity import unsettled_count
from gridwit.reasoning.solving import Verdict, two_solutions

CLUES_COMPARED = 24
CLUES_COMPARED_IN_A_RUN = 6
OFFERS_PER_CLUE_TAKEN = 12
"""A nearly empty board is slow to solve, so it takes several clues between solves."""


def drafting_of(genre: str) -> Drafting[Any]:
    drafting = genre_named(genre).drafting
    if drafting is None:
        raise RequestError(f"{genre_named(genre).title} has no editor.")
    return drafting


@dataclass(frozen=True)
class DraftAnalysis:
    """A draft that is solved when first asked about. Its variants share its time limit."""

    genre: str
    draft: Draft
    out_of_time: Callable[[], bool]

    @classmethod
    def of(cls, genre: str, spelling: str, out_of_time: Callable[[], bool]) -> "DraftAnalysis":
        return cls(genre, drafting_of(genre).read(spelling), out_of_time)

    @property
    def drafting(self) -> Drafting[Any]:
        return drafting_of(self.genre)

    @cached_property
    def spelling(self) -> str:
        return self.drafting.spell(self.draft)

    @cached_property
    def board(self) -> Board:
        board: Board = genre_named(self.genre).board(self.spelling)
        return board

    @cached_property
    def _solved(self) -> tuple[Verdict, list[str]]:
        return two_solutions(self.board, self.out_of_time)

    @property
    def verdict(self) -> Verdict:
        return self._solved[0]

    @property
    def solutions(self) -> list[str]:
        return self._solved[1]

    def with_clues(self, clues: Clues) -> "DraftAnalysis":
        return DraftAnalysis(self.genre, self.draft.with_clues(clues), self.out_of_time)

    def without(self, place: Place) -> "DraftAnalysis":
        return DraftAnalysis(self.genre, self.draft.without(place), self.out_of_time)

    def removable(self) -> list[Place]:
        """The clues that might be redundant. Only a unique puzzle has any."""
        if self.verdict is not Verdict.UNIQUE:
            return []
        solution = self.board.values_of(self.solutions[0])
        return self.drafting.removable(self.draft, self.board, solution)


class RevisionOutcome(StrEnum):
    DONE = "done"
    STUCK = "stuck"
    """No clue that the genre offers tells two of the solutions apart."""
    LATE = "late"
    UNMET = "unmet"
    """No puzzle of the plan's level turned up."""
    STRAYED = "strayed"
    """It needed clues outside the plan's places."""


class Revision(NamedTuple):
    study: DraftAnalysis
    ending: RevisionOutcome


def clashes(study: DraftAnalysis) -> list[Fault]:
    """Why there is no solution: givens that plainly clash, or else a set with none to spare."""
    if plain := study.drafting.clashes(study.board):
        return plain
    for place in study.drafting.optional(study.draft):
        if study.out_of_time():
            return []
        if (fewer := study.without(place)).verdict is Verdict.NONE:
            study = fewer
    needed = study.drafting.optional(study.draft)
    text = f"No solution fits the marked {study.drafting.noun}{'s' * (len(needed) > 1)}."
    return [Fault(text, needed)] if needed else []


def without_redundant(
    study: DraftAnalysis, places: Iterable[Place], symmetry: Symmetry = Symmetry.NONE
) -> Revision:
    """Take these clues away in turn, with their twins, while the solution is there and alone."""
    asked = list(places)
    removable = set(study.removable()).intersection(asked)
    for place in asked:
        twins = symmetry.twins(*place, study.draft.size) if len(place) == 2 else [place]
        present = [twin for twin in twins if twin in study.draft.clues]
        if not present or not removable.issuperset(present):
            continue
        fewer = reduce(DraftAnalysis.without, present, study)
        if study.out_of_time() or fewer.verdict is Verdict.UNKNOWN:
            return Revision(study, RevisionOutcome.LATE)
        if fewer.verdict is Verdict.UNIQUE:
            study = fewer
    return Revision(study, RevisionOutcome.DONE)


def with_one_more_clue(study: DraftAnalysis, compared: int = CLUES_COMPARED) -> Revision:
    """Add a clue that makes the puzzle unique, or else the one that settles most of it."""
    if study.verdict is not Verdict.MULTIPLE:
        return Revision(
            study,
            RevisionOutcome.LATE if study.verdict is Verdict.UNKNOWN else RevisionOutcome.DONE,
        )
    solvable: list[DraftAnalysis] = []
    for clues in separating(study):
        if len(solvable) == compared or study.out_of_time():
            break
        more = study.with_clues(clues)
        if more.verdict is Verdict.UNIQUE:
            return Revision(more, RevisionOutcome.DONE)
        if more.verdict is Verdict.MULTIPLE:
            solvable.append(more)
    if solvable:
        return Revision(
            min(solvable, key=lambda each: unsettled_count(each.board)), RevisionOutcome.DONE
        )
    return Revision(study, RevisionOutcome.LATE if study.out_of_time() else RevisionOutcome.STUCK)


def separating(study: DraftAnalysis) -> Iterator[Clues]:
    """The changes in favour of each of two solutions, by turns."""
    one, other = map(study.board.values_of, study.solutions)
    offer, board = study.drafting.separating, study.board
    by_turns = zip_longest(offer(board, one, other), offer(board, other, one))
    return filter(None, chain.from_iterable(by_turns))


def steered(study: DraftAnalysis) -> DraftAnalysis:
    """Add clues in favour of a fuller solution, if the genre knows one.

    Left alone, the clues that settle most would shut the solution into a corner.
    """
    if study.verdict is not Verdict.MULTIPLE:
        return study
    aim = study.drafting.fuller(study.board, study.board.values_of(study.solutions[0]))
    rng = SeededRandom(study.spelling)
    while aim and study.verdict is Verdict.MULTIPLE:
        rivals = map(study.board.values_of, study.solutions)
        offers = [
            each for rival in rivals for each in study.drafting.separating(study.board, aim, rival)
        ]
        if not offers:
            break
        rng.shuffle(offers)
        taken = offers[: 1 + len(offers) // OFFERS_PER_CLUE_TAKEN]
        more = study.with_clues({at: sign for clues in taken for at, sign in clues.items()})
        if more.verdict is Verdict.UNKNOWN:
            break
        study = more
    return study


def made_unique(study: DraftAnalysis) -> Revision:
    """Add clues until there is one solution, then drop those of them that later ones outdid."""
    first, seen = study, set()
    study = steered(study)
    while study.verdict is not Verdict.UNIQUE and study.verdict is not Verdict.NONE:
        seen.add(study.spelling)
        study, ending = with_one_more_clue(study, CLUES_COMPARED_IN_A_RUN)
        if ending is not RevisionOutcome.DONE:
            return Revision(study, ending)
        if study.spelling in seen:  # Changed numbers can lead round in a circle.
            return Revision(first, RevisionOutcome.STUCK)
    added = [place for place in study.draft.clues if place not in first.draft.clues]
    return Revision(without_redundant(study, added).study, RevisionOutcome.DONE)


def retouched(study: DraftAnalysis, retouching: Retouching, level: Level | None) -> Revision:
    """The drawn solution with a few changes. With no level, it is hard at most."""
    if missing := study.drafting.missing(study.draft):
        raise RequestError(missing)
    if study.verdict is Verdict.NONE:
        raise RequestError("These clues have no solution to start from.")
    order = genre_named(study.genre).logic.request_for(study.draft.size, level or Level.HARD, {})
    solution = study.board.values_of(study.solutions[0]) if study.solutions else []
    draft = retouching.retouched(study.draft, solution, order, bool(level), study.out_of_time)
    if not draft:
        is_late = study.out_of_time()
        return Revision(study, RevisionOutcome.LATE if is_late else RevisionOutcome.UNMET)
    return Revision(DraftAnalysis(study.genre, draft, study.out_of_time), RevisionOutcome.DONE)
