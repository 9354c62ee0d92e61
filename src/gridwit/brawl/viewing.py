"""What one player, or a spectator, may know of a match. Nothing else may reach a client."""

from dataclasses import dataclass

from gridwit.brawl.events import Event, Slot
from gridwit.brawl.match import Match
from gridwit.model.arena import Arena
from gridwit.model.marks import Position


@dataclass(frozen=True)
class View:
    """A hidden prize leaves no trace here, not even in the scores: where a claim has only one
    possible value, to know that a place is taken is to know the answer. For the same reason a view
    has no rival's highlight.
    """

    shown: Position
    claims: list[Event]
    """The right claims of the revealed prizes, oldest first. A reserved one may have several."""
    penalty_ends_ms: list[int]
    present: list[bool]
    is_over: bool
    highlight: Slot | None = None
    misses: tuple[Event, ...] = ()
    """The viewer's own wrong claims."""

    def scores(self) -> list[int]:
        scores = [0] * len(self.present)
        for claim in self.claims:
            scores[claim.seat] += claim.amount
        return scores

    def worths(self, arena: Arena) -> dict[int, int]:
        """Of every open place."""
        places = range(arena.board.goal_count)
        return {
            place: arena.worth(self.shown, place)
            for place in places
            if arena.values(self.shown, place)
        }


def view(match: Match, seat: int | None, now: int) -> View:
    """A spectator, whose seat is None, sees a value only once it is revealed on every board."""
    is_over = match.is_over(now)
    viewers = () if is_over else range(len(match.seats)) if seat is None else (seat,)
    hidden = {slot for viewer in viewers for slot in match.hidden(viewer, now)}
    claims = [
        claim
        for player in match.seats
        for slot, claim in player.claims.items()
        if slot not in hidden
    ]
    claims.sort(key=lambda claim: claim.t)
    own = None if seat is None else match.seats[seat]
    return View(
        match.without(hidden),
        claims,
        [player.penalty_ends_ms for player in match.seats],
        [player.is_present for player in match.seats],
        is_over,
        own.highlight if own else None,
        tuple(own.misses) if own else (),
    )
