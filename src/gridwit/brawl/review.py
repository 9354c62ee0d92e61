"""After a match: the best move that each player could have made, and why it held."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gridwit.brawl.bot_solver import BotSolver
from gridwit.brawl.commands import Claim
from gridwit.brawl.events import EventKind, MatchEvent
from gridwit.brawl.match import Match, MatchSetup
from gridwit.engine.history import History
from gridwit.engine.seeded_random import SeededRandom
from gridwit.model.board import ClueBoard
from gridwit.model.marks import Position
from gridwit.model.steps import Level, Step
from gridwit.reasoning.proof import Proof

CLAIMS_COMPARED = 8


class ReviewedClaim(NamedTuple):
    made: MatchEvent
    """The claim that the player made then."""
    shown: Position
    """Their board just before it."""
    best: Claim
    worth: int
    steps: tuple[Step, ...] = ()

    @property
    def missed(self) -> int:
        points = self.made.amount - self.made.bonus if self.made.kind is EventKind.SCORED else 0
        return self.worth - (points // 2 if self.made.is_doubled else points)


def review(setup: MatchSetup, events: Sequence[MatchEvent]) -> dict[int, ReviewedClaim]:
    """For each seat that claimed: where it passed up the most or, if nowhere, its best find."""
    best: dict[int, ReviewedClaim] = {}
    if isinstance(setup.board, ClueBoard):  # What was on offer depends on what a player knows.
        return best
    solver = BotSolver(setup.scoring, SeededRandom("review"))
    for reviewed in compared(solver, Match(setup), events):
        so_far = best.get(reviewed.made.seat)
        if so_far is None or (reviewed.missed, reviewed.worth) > (so_far.missed, so_far.worth):
            best[reviewed.made.seat] = reviewed
    return {seat: with_steps(solver, best[seat]) for seat in sorted(best)}


def compared(solver: BotSolver, match: Match, log: Sequence[MatchEvent]) -> Iterator[ReviewedClaim]:
    for event in log:
        if event.kind in (EventKind.SCORED, EventKind.WRONG):
            shown = match.without(match.hidden(event.seat, event.t))
            worths = {
                claim: solver.scoring.worth(shown, claim.place)
                for claim in available_claims(solver, shown)
                if not match.is_fogged(event.seat, claim.place, event.t)
            }
            if worths:
                claim = max(worths, key=lambda each: worths[each])
                yield ReviewedClaim(event, shown, claim, worths[claim])
        match.apply(event)


def available_claims(solver: BotSolver, shown: Position) -> list[Claim]:
    """The first few claims that the easiest techniques find. Trials are too slow for a race."""
    solver.reset()
    solver.update(shown)
    return solver.routine_claims(CLAIMS_COMPARED) or solver.harder_claims(Level.HARD)[0]


def with_steps(solver: BotSolver, reviewed: ReviewedClaim) -> ReviewedClaim:
    available_claims(solver, reviewed.shown)
    history, (place, value, _) = History(solver.network, 0), reviewed.best
    causes = history.causes(place, ~solver.scoring.mask(value), history.count)
    proof = Proof(solver.technique_solver, history, causes[:1])
    return reviewed._replace(steps=tuple(proof.steps()))
