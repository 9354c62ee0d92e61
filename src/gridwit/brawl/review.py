"""After a match: the best move that each player had on offer, and why it held."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gridwit.brawl.bot_solver import BotSolver
from gridwit.brawl.events import Claim, Event, Kind
from gridwit.brawl.match import Match, Setup
from gridwit.engine.history import History
from gridwit.engine.seeded_random import SeededRandom
from gridwit.model.marks import Position
from gridwit.model.steps import Level, Step
from gridwit.reasoning.proof import Proof

CLAIMS_WEIGHED = 8


class Moment(NamedTuple):
    made: Event
    """The claim that the player made then."""
    shown: Position
    """Their board just before it."""
    best: Claim
    worth: int
    steps: tuple[Step, ...] = ()

    @property
    def missed(self) -> int:
        points = self.made.amount if self.made.kind is Kind.SCORED else 0
        return self.worth - (points // 2 if self.made.is_doubled else points)


def review(setup: Setup, events: Sequence[Event]) -> dict[int, Moment]:
    """For each seat that claimed: where it passed up the most or, if nowhere, its best find."""
    best: dict[int, Moment] = {}
    mind = BotSolver(setup.arena, SeededRandom("review"))
    for moment in moments(mind, setup, events):
        rival = best.get(moment.made.seat)
        if rival is None or (moment.missed, moment.worth) > (rival.missed, rival.worth):
            best[moment.made.seat] = moment
    return {
        seat: moment._replace(steps=reasons(mind, moment)) for seat, moment in sorted(best.items())
    }


def moments(mind: BotSolver, setup: Setup, events: Sequence[Event]) -> Iterator[Moment]:
    match = Match(setup)
    for event in events:
        if event.kind in (Kind.SCORED, Kind.WRONG):
            shown = match.without(match.hidden(event.seat, event.t))
            worths = {
                claim: setup.arena.worth(shown, claim.place)
                for claim in on_offer(mind, shown)
                if not match.is_fogged(event.seat, claim.place, event.t)
            }
            if worths:
                claim = max(worths, key=lambda each: worths[each])
                yield Moment(event, shown, claim, worths[claim])
        match.apply(event)


def on_offer(mind: BotSolver, shown: Position) -> list[Claim]:
    """The first few claims that the easiest techniques find. Trials are not on offer in a race."""
    mind.forget()
    mind.see(shown)
    return mind.routine_claims(CLAIMS_WEIGHED) or mind.think_harder(Level.HARD)[0]


def reasons(mind: BotSolver, moment: Moment) -> tuple[Step, ...]:
    on_offer(mind, moment.shown)
    history = History(mind.network, 0)
    causes = history.causes(moment.best.place, ~mind.arena.mask(moment.best.value), history.count)
    return tuple(Proof(mind.ladder, history, causes[:1]).steps())
