"""Plays a whole match between bots on a simulated clock."""

from collections.abc import Sequence
from typing import Protocol

from gridwit.brawl.commands import Acknowledge, Claim, Command, PlayerCommand
from gridwit.brawl.events import ATTACKS, EventKind, MatchEvent
from gridwit.brawl.match import Match, MatchSetup
from gridwit.brawl.move_rules import decide
from gridwit.brawl.viewing import MatchView, view


class SimulatedPlayer(Protocol):
    def next_move(self, view: MatchView, now: int) -> tuple[int, PlayerCommand] | None: ...


def simulate(
    setup: MatchSetup, players: Sequence[SimulatedPlayer], latencies_ms: Sequence[int] = ()
) -> tuple[Match, list[MatchEvent]]:
    """A seat's latency is its round trip: it acts on a board, and learns of a claim, that late."""
    match, log, now = Match(setup), list[MatchEvent](), 0
    lag = [*latencies_ms, *[0] * len(players)]
    moves: dict[int, tuple[int, Command] | None] = {}
    acknowledgements: list[tuple[int, int, Command]] = []
    stale = set(range(len(players)))
    while not match.is_over(now):
        for seat in stale:
            sent = moves.get(seat)
            if not sent or sent[0] - lag[seat] > now:  # A move that was sent is final.
                move = players[seat].next_move(view(match, seat, now), now)
                moves[seat] = move and (move[0] + lag[seat], move[1])
        due = [(move[0], seat, move[1]) for seat, move in moves.items() if move] + acknowledgements
        if not due:
            break
        first = min(due, key=lambda entry: entry[:2])
        if fog_ends := [end_ms for end_ms in match.fog_ends_ms(now) if 0 < end_ms <= first[0]]:
            now, stale = min(fog_ends), set(range(len(players)))
            continue
        now, seat, command = first
        if first in acknowledgements:
            acknowledgements.remove(first)
        else:
            moves[seat] = None
        slow = tuple(rival for rival in range(len(players)) if lag[rival] and rival != seat)
        if isinstance(command, Claim):
            command = command._replace(unseen_by=slow)
        stale = {seat}
        if event := decide(match, seat, command, now):
            match.apply(event)
            log.append(event)
            if event.kind in ATTACKS:
                stale = set(range(len(players)))
            if event.kind is EventKind.SCORED and event.slot:
                stale = set(range(len(players)))
                acknowledgements += [
                    (now + lag[rival], rival, Acknowledge(event.slot)) for rival in event.unseen_by
                ]
    return match, log
