"""After a match: the best move that each player had on offer, and why it held."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gridwit.brawl.bot_solver import BotSolver
from gridwit.brawl.events import Claim, Event, EventKind
from gridwit.brawl.match import Match, MatchSetup
from gridwit.engine.history import History
from gridwit.engine.seeded_random import SeededRandom
from gridwit.model.marks import Position
from gridwit.model.steps import Level, Step
from gridwit.reasoning.proof import Proof

CLAIMS_COMPARED = 8


class ReviewedClaim(NamedTuple):
    made: Event
    """The claim that the player made then."""
    shown: Position
    """Their board just before it."""
    best: Claim
    worth: int
    steps: tuple[Step, ...] = ()

    @property
    def missed(self) -> int:
        points = self.made.amount if self.made.kind is EventKind.SCORED else 0
        return self.worth - (points // 2 if self.made.is_doubled else points)


def review(setup: MatchSetup, events: Sequence[Event]) -> dict[int, ReviewedClaim]:
    """For each seat that claimed: where it passed up the most or, if nowhere, its best find."""
    best: dict[int, ReviewedClaim] = {}
    solver = BotSolver(setup.scoring, SeededRandom("review"))
    for reviewed in reviewed_claims(solver, setup, events):
        so_far = best.get(reviewed.made.seat)
        if so_far is None or (reviewed.missed, reviewed.worth) > (so_far.missed, so_far.worth):
            best[reviewed.made.seat] = reviewed
    return {
        seat: reviewed._replace(steps=reasons(solver, reviewed))
        for seat, reviewed in sorted(best.items())
    }


def reviewed_claims(
    solver: BotSolver, setup: MatchSetup, events: Sequence[Event]
) -> Iterator[ReviewedClaim]:
    match = Match(setup)
    for event in events:
        if event.kind in (EventKind.SCORED, EventKind.WRONG):
            shown = match.without(match.hidden(event.seat, event.t))
            worths = {
                claim: setup.scoring.worth(shown, claim.place)
                for claim in available_claims(solver, shown)
                if not match.is_fogged(event.seat, claim.place, event.t)
            }
            if worths:
                claim = max(worths, key=lambda each: worths[each])
                yield ReviewedClaim(event, shown, claim, worths[claim])
        match.apply(event)


def available_claims(solver: BotSolver, shown: Position) -> list[Claim]:
    """The first few claims that the easiest techniques find. Trials are not on offer in a race."""
    solver.reset()
    solver.update(shown)
    return solver.routine_claims(CLAIMS_COMPARED) or solver.harder_claims(Level.HARD)[0]


def reasons(solver: BotSolver, reviewed: ReviewedClaim) -> tuple[Step, ...]:
    available_claims(solver, reviewed.shown)
    history = History(solver.network, 0)
    causes = history.causes(
        reviewed.best.place, ~solver.scoring.mask(reviewed.best.value), history.count
    )
    return tuple(Proof(solver.technique_solver, history, causes[:1]).steps())
