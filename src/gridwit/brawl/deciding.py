"""The rules: which event, if any, a command makes. Deciding changes nothing."""

from gridwit.brawl.events import (
    Acknowledge,
    Claim,
    Command,
    Double,
    Event,
    Fog,
    Kind,
    Power,
    Presence,
    Select,
)
from gridwit.brawl.match import Match


def decide(match: Match, seat: int, command: Command, now: int) -> Event | None:
    """None means refused. Places and values must be ones that the board has."""
    if match.is_over(now):
        return None
    match command:
        case Select(place):
            return select(match, seat, place, now)
        case Claim():
            return claim(match, seat, command, now)
        case Fog(target):
            return fog(match, seat, target, now)
        case Double():
            return Event(Kind.DOUBLED, seat, now) if can_double(match, seat) else None
        case Acknowledge(slot):
            return Event(Kind.SAW, seat, now, slot) if slot in match.unheard(seat, now) else None
        case Presence(is_present):
            is_news = is_present != match.seats[seat].is_present
            return Event(Kind.RETURNED if is_present else Kind.LEFT, seat, now) if is_news else None
        case _:
            return Event(Kind.STOPPED, seat, now)


def select(match: Match, seat: int, place: int | None, now: int) -> Event:
    if place is None:
        return Event(Kind.SELECTED, seat, now)
    hidden = match.hidden(seat, now)
    is_open = bool(match.setup.arena.values(match.without(hidden), place))
    return Event(Kind.SELECTED, seat, now, match.next_slot(place, hidden), holds=is_open)


def claim(match: Match, seat: int, command: Claim, now: int) -> Event | None:
    (place, value, unseen_by), player, setup = command, match.seats[seat], match.setup
    if match.is_fogged(seat, place, now):
        return None
    hidden = match.hidden(seat, now)
    if now < player.penalty_ends_ms or value not in setup.arena.values(
        match.without(hidden), place
    ):
        return None
    slot = match.next_slot(place, hidden)
    # The highlight moves first: giving up a reservation reveals a place, which can lower the worth.
    if player.highlight and player.highlight[0] != place:
        hidden = match.hidden(seat, now, keeps_highlight=False)
    shown = match.without(hidden)
    if value not in setup.arena.values(shown, place):  # What was revealed has closed this place.
        return Event(Kind.SELECTED, seat, now, slot)
    worth = setup.arena.worth(shown, place)
    kit = match.kits[seat] if match.kits else None
    if setup.arena.mask(value) >> setup.truth[place] & 1:
        rivals = () if slot in match.taken else unseen_by
        scored = Event(Kind.SCORED, seat, now, slot, value, worth, unseen_by=rivals)
        if kit and kit.is_doubling:
            return scored._replace(amount=2 * worth, is_doubled=True)
        return scored
    if kit and kit.shield:
        return Event(Kind.WRONG, seat, now, slot, value, holds=True, shield=kit.shield)
    penalty_ms = setup.rules.penalty_ms(worth, len(player.misses))
    return Event(Kind.WRONG, seat, now, slot, value, penalty_ms, holds=True)


def can_double(match: Match, seat: int) -> bool:
    return holds(match, seat, Power.DOUBLE) and not match.kits[seat].is_doubling


def can_attack(match: Match, seat: int, target: int) -> bool:
    return holds(match, seat, Power.FOG) and target != seat and target < len(match.seats)


def holds(match: Match, seat: int, power: Power) -> bool:
    return bool(match.kits) and power in match.kits[seat].in_hand


def fog(match: Match, seat: int, target: int, now: int) -> Event | None:
    """It falls where the rival is working: at their highlight, or else at their last claim."""
    if not can_attack(match, seat, target) or match.fog_on(target, now):
        return None
    if shield := match.kits[target].shield:
        return Event(Kind.BLOCKED, seat, now, target=target, shield=shield)
    rival, middle = match.seats[target], (match.setup.board.goal_count // 2, 0)
    place, _ = rival.highlight or next(reversed(rival.claims), middle)
    return Event(Kind.FOGGED, seat, now, (place, 0), target=target)
