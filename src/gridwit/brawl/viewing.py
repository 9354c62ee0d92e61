"""What one player, or a spectator, may know of a match. Nothing else may reach a client."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from gridwit.brawl.events import Event, Kind, Power, Slot
from gridwit.brawl.match import TIME, Match
from gridwit.brawl.mayhem import Patch, patch_of
from gridwit.brawl.rules import MOST_SEATS
from gridwit.model.marks import Position

EVERYONE = frozenset((None, *range(MOST_SEATS)))


class Powers(NamedTuple):
    """The viewer's own. A rival's run would count the claims that are still hidden."""

    held: tuple[Power, ...]
    is_doubling: bool
    run: int
    coming: Power
    earned: Power | None
    targets: tuple[int, ...]
    """The rivals whose boards are clear, with the leader first."""
    fog: Patch | None
    """On the viewer's own board. Beneath it, `View.shown` stands as it did when the fog fell."""
    fog_ends_ms: int


class Mayhem(NamedTuple):
    attacks: tuple[Event, ...]
    """Each seat's latest, oldest first, without its place: that is the target's highlight."""
    fog_ends_ms: tuple[int, ...]
    own: Powers | None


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
    mayhem: Mayhem | None = None

    @property
    def powers(self) -> Powers | None:
        return self.mayhem.own if self.mayhem else None

    def scores(self) -> list[int]:
        scores = [0] * len(self.present)
        for claim in self.claims:
            scores[claim.seat] += claim.amount
        return scores


def view(match: Match, seat: int | None, now: int) -> View:
    """A spectator, whose seat is None, sees a value only once it is revealed on every board."""
    is_over = match.is_over(now)
    viewers = () if is_over else range(len(match.seats)) if seat is None else (seat,)
    hidden = set[Slot]()
    for viewer in viewers:
        hidden |= match.hidden(viewer, now) | match.befogged(viewer, now)
    claims = [claim for player in match.seats for claim in player.claims.values()]
    if hidden:
        claims = [claim for claim in claims if claim.slot not in hidden]
    claims.sort(key=TIME)
    own = None if seat is None else match.seats[seat]
    seen = View(
        match.without(hidden),
        claims,
        [player.penalty_ends_ms for player in match.seats],
        [player.is_present for player in match.seats],
        is_over,
        own.highlight if own else None,
        tuple(own.misses) if own else (),
    )
    if is_over or not match.kits:
        return seen
    return replace(seen, mayhem=mayhem_in(match, seat, seen.scores(), now))


def unaffected_by(event: Event, match: Match, had_reservation: bool) -> Iterable[int | None]:
    """Seats whose views a just applied event leaves as they were, but for their own highlight."""
    if event.kind is Kind.SELECTED and not had_reservation:
        return EVERYONE
    if event.kind is Kind.SAW:
        return [seat for seat in range(len(match.seats)) if seat != event.seat]
    is_first = event.kind is Kind.SCORED and event.slot and match.taken[event.slot] is event
    return event.unseen_by if is_first and not match.kits else ()


def mayhem_in(match: Match, seat: int | None, scores: list[int], now: int) -> Mayhem:
    attacks = [kit.last_attack._replace(slot=None) for kit in match.kits if kit.last_attack]
    attacks.sort(key=lambda attack: attack.t)
    own = None if seat is None else powers_of(match, seat, scores, now)
    return Mayhem(tuple(attacks), tuple(match.fog_ends_ms(now)), own)


def powers_of(match: Match, seat: int, scores: list[int], now: int) -> Powers:
    kit, fog, ends_ms = match.kits[seat], match.fog_on(seat, now), match.fog_ends_ms(now)
    held = kit.in_hand | {Power.SHIELD} if kit.shield else kit.in_hand
    clear = [rival for rival, end_ms in enumerate(ends_ms) if rival != seat and not end_ms]
    return Powers(
        tuple(power for power in Power if power in held),
        kit.is_doubling,
        kit.run,
        kit.coming,
        kit.earned,
        tuple(sorted(clear, key=lambda rival: -scores[rival])),
        patch_of(match.setup.board, fog) if fog else None,
        ends_ms[seat],
    )
