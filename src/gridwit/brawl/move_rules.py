"""The rules of moves: which event, if any, a command makes. Deciding changes nothing."""

from gridwit.brawl import commands
from gridwit.brawl.events import EventKind, MatchEvent, Power
from gridwit.brawl.match import Match


def decide(match: Match, seat: int, command: commands.Command, now: int) -> MatchEvent | None:
    """None means refused. Places and values must be ones that the board has."""
    if match.is_over(now):
        return None
    match command:
        case commands.Select(place):
            return select(match, seat, place, now)
        case commands.Claim():
            return claim(match, seat, command, now)
        case commands.Fog(target):
            return fog(match, seat, target, now)
        case commands.Double() if can_double(match, seat):
            return MatchEvent(EventKind.DOUBLED, seat, now)
        case commands.Acknowledge(slot) if slot in match.unacknowledged(seat, now):
            return MatchEvent(EventKind.SAW, seat, now, slot)
        case commands.SetPresence(is_present) if is_present != match.seats[seat].is_present:
            return MatchEvent(EventKind.RETURNED if is_present else EventKind.LEFT, seat, now)
        case commands.Stop(resigns):
            return MatchEvent(EventKind.STOPPED, seat, now, resigns=resigns)
    return None


def select(match: Match, seat: int, place: int | None, now: int) -> MatchEvent:
    if place is None:
        return MatchEvent(EventKind.SELECTED, seat, now)
    hidden = match.hidden(seat, now)
    is_open = bool(match.setup.scoring.values(match.without(hidden), place))
    return MatchEvent(EventKind.SELECTED, seat, now, match.next_slot(place, hidden), holds=is_open)


def claim(match: Match, seat: int, command: commands.Claim, now: int) -> MatchEvent | None:
    (place, value, unseen_by), player, setup = command, match.seats[seat], match.setup
    if now < player.penalty_ends_ms or match.is_fogged(seat, place, now):
        return None
    hidden = match.hidden(seat, now)
    if value not in setup.scoring.values(match.without(hidden), place):
        return None
    slot = match.next_slot(place, hidden)
    # The highlight moves first: giving up a reservation reveals a place, which can lower the worth.
    if player.highlight and player.highlight[0] != place:
        hidden = match.hidden(seat, now, keeps_highlight=False)
    shown = match.without(hidden)
    if value not in setup.scoring.values(shown, place):  # What was revealed has closed this place.
        return MatchEvent(EventKind.SELECTED, seat, now, slot)
    worth = setup.scoring.worth(shown, place)
    inventory = match.inventories[seat] if match.inventories else None
    if setup.scoring.mask(value) >> setup.solution[place] & 1:
        rivals = () if slot in match.taken else unseen_by
        scored = MatchEvent(EventKind.SCORED, seat, now, slot, value, worth, unseen_by=rivals)
        if inventory and inventory.is_doubling:
            scored = scored._replace(amount=2 * worth, is_doubled=True)
        factor = match.factor(seat, hidden | match.hidden_by_fog(seat, now))
        return scored._replace(amount=factor * scored.amount, bonus=(factor - 1) * scored.amount)
    if inventory and inventory.shield:
        return MatchEvent(
            EventKind.WRONG, seat, now, slot, value, holds=True, shield=inventory.shield
        )
    penalty_ms = setup.rules.penalty_ms(worth, len(player.misses))
    return MatchEvent(EventKind.WRONG, seat, now, slot, value, penalty_ms, holds=True)


def can_double(match: Match, seat: int) -> bool:
    return holds(match, seat, Power.DOUBLE) and not match.inventories[seat].is_doubling


def can_attack(match: Match, seat: int, target: int) -> bool:
    return holds(match, seat, Power.FOG) and target != seat and target < len(match.seats)


def holds(match: Match, seat: int, power: Power) -> bool:
    return bool(match.inventories) and power in match.inventories[seat].in_hand


def fog(match: Match, seat: int, target: int, now: int) -> MatchEvent | None:
    """It falls where the rival is working: at their highlight, or else at their last claim."""
    if not can_attack(match, seat, target) or match.fog_on(target, now):
        return None
    if shield := match.inventories[target].shield:
        return MatchEvent(EventKind.BLOCKED, seat, now, target=target, shield=shield)
    rival, middle = match.seats[target], (match.setup.board.goal_count // 2, 0)
    place, _ = rival.highlight or next(reversed(rival.claims), middle)
    return MatchEvent(EventKind.FOGGED, seat, now, (place, 0), target=target)
