"""What one player, or a spectator, may know of a match. Nothing else may reach a client."""

from collections.abc import Iterable
from typing import NamedTuple

from gridwit.brawl.events import EventKind, MatchEvent, Power, Slot
from gridwit.brawl.match import TIME, Match
from gridwit.brawl.mayhem import FogArea, fog_area
from gridwit.brawl.rules import MOST_SEATS
from gridwit.model.marks import Position

EVERYONE = frozenset((None, *range(MOST_SEATS)))


class OwnPowers(NamedTuple):
    """The viewer's own. A rival's run would count the claims that are still hidden."""

    held: tuple[Power, ...]
    is_doubling: bool
    run: int
    coming: Power
    earned: Power | None
    targets: tuple[int, ...]
    """The rivals whose boards are clear, with the leader first."""
    fog: FogArea | None
    """On the viewer's own board. Under it, `MatchView.shown` is as it was when the fog began."""
    fog_ends_ms: int


class MayhemView(NamedTuple):
    attacks: tuple[MatchEvent, ...]
    """Each seat's latest, oldest first, without its place: that is the target's highlight."""
    fog_ends_ms: tuple[int, ...]
    own: OwnPowers | None


class MatchView(NamedTuple):
    """A hidden prize leaves no trace here, not even in the scores: where a claim has only one
    possible value, to know that a place is taken is to know the answer. For the same reason a view
    has no rival's highlight.
    """

    shown: Position
    claims: list[MatchEvent]
    """The right claims of the revealed prizes, oldest first. A reserved one may have several."""
    penalty_ends_ms: list[int]
    present: list[bool]
    is_over: bool
    highlight: Slot | None = None
    misses: tuple[MatchEvent, ...] = ()
    """The viewer's own wrong claims."""
    mayhem: MayhemView | None = None
    factor: int = 1
    """What a big finish multiplies the viewer's next claim by."""
    resigned: int | None = None

    @property
    def powers(self) -> OwnPowers | None:
        return self.mayhem.own if self.mayhem else None

    @property
    def highlighted_place(self) -> int | None:
        return self.highlight[0] if self.highlight else None

    def scores(self) -> list[int]:
        scores = [0] * len(self.present)
        for claim in self.claims:
            scores[claim.seat] += claim.amount
        return scores


def view(match: Match, seat: int | None, now: int) -> MatchView:
    """A spectator, whose seat is None, sees a value only once it is revealed on every board."""
    is_over = match.is_over(now)
    viewers = () if is_over else range(len(match.seats)) if seat is None else (seat,)
    hidden = set[Slot]()
    for viewer in viewers:
        hidden |= match.hidden(viewer, now) | match.hidden_by_fog(viewer, now)
    claims = (
        [claim for claim in match.claims if claim.slot not in hidden] if hidden else match.claims
    )
    own = None if seat is None else match.seats[seat]
    seen = MatchView(
        match.without(hidden),
        claims,
        [player.penalty_ends_ms for player in match.seats],
        [player.is_present for player in match.seats],
        is_over,
        own.highlight if own else None,
        tuple(own.misses) if own else (),
        factor=1 if seat is None or is_over else match.factor(seat, hidden),
        resigned=match.resigned,
    )
    if is_over or not match.inventories:
        return seen
    return seen._replace(mayhem=mayhem_in(match, seat, seen.scores(), now))


def unaffected_by(event: MatchEvent, match: Match, had_reservation: bool) -> Iterable[int | None]:
    """Seats whose views a just applied event leaves as they were, but for their own highlight."""
    if event.kind is EventKind.SELECTED and not had_reservation:
        return EVERYONE
    if event.kind is EventKind.SAW:
        return [seat for seat in range(len(match.seats)) if seat != event.seat]
    is_first = event.kind is EventKind.SCORED and event.slot and match.taken[event.slot] is event
    return event.unseen_by if is_first and not match.inventories else ()


def mayhem_in(match: Match, seat: int | None, scores: list[int], now: int) -> MayhemView:
    latest = [inventory.last_attack for inventory in match.inventories]
    attacks = sorted((attack._replace(slot=None) for attack in latest if attack), key=TIME)
    own = None if seat is None else powers_of(match, seat, scores, now)
    return MayhemView(tuple(attacks), tuple(match.fog_ends_ms(now)), own)


def powers_of(match: Match, seat: int, scores: list[int], now: int) -> OwnPowers:
    inventory, fog = match.inventories[seat], match.fog_on(seat, now)
    ends_ms = match.fog_ends_ms(now)
    held = inventory.in_hand | {Power.SHIELD} if inventory.shield else inventory.in_hand
    clear = [rival for rival, end_ms in enumerate(ends_ms) if rival != seat and not end_ms]
    return OwnPowers(
        tuple(power for power in Power if power in held),
        inventory.is_doubling,
        inventory.run,
        inventory.next_power,
        inventory.earned,
        tuple(sorted(clear, key=lambda rival: -scores[rival])),
        fog_area(match.setup.board, fog) if fog else None,
        ends_ms[seat],
    )
