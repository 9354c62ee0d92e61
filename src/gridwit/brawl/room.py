"""A room as a state machine: who sits where, who may do what, and when matches start and end."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from math import inf
from typing import NamedTuple, TypeAlias

from gridwit.brawl.commands import SetPresence, Stop
from gridwit.brawl.events import EventKind, MatchEvent
from gridwit.brawl.referee import Referee
from gridwit.brawl.roster import Entrant, Roster, without_names
from gridwit.brawl.rules import FEWEST_SEATS, MOST_SEATS
from gridwit.brawl.screen import messages
from gridwit.brawl.screen.messages import ClientMessage
from gridwit.brawl.screen.requests import tidy_name
from gridwit.model.errors import RequestError

SPARE_CONNECTIONS = 4
"""What a seated player may have in a crowded room. A lost connection can take long to close."""


class RoomConfig(NamedTuple):
    """`server/timing.py` explains the waits."""

    bot_offer_ms: int
    gathering_ms: int
    seat_hold_ms: int
    desertion_ms: int
    reaction_ms: int
    most_visitors: int
    nicknames: Sequence[str]
    new_bot_id: Callable[[], str]


@dataclass(eq=False)
class Visitor:
    """One connection. A person with two tabs is two visitors with one seat."""

    player_id: str
    name: str | None
    colour: str | None = field(default=None, kw_only=True)
    reacted_ms: float = field(default=-inf, init=False)


class RoomJob(Enum):
    GENERATE_PUZZLE = auto()  # Answered by `begin_match`, or on failure by `stop_dealing`.
    SETTLE_MATCH = auto()  # Grant stars and ratings, and then call `finish_match`.


RoomEffect: TypeAlias = RoomJob | MatchEvent | messages.ReactionMessage
"""Work for the caller: a job, an event to store and then apply, or a message for everyone."""


class Room:
    """After any input, and at `next_deadline`, call `advance` until it returns no effect."""

    def __init__(self, roster: Roster, config: RoomConfig, now: int) -> None:
        self.roster, self.config = roster, config
        self.visitors: list[Visitor] = []
        self.referee: Referee | None = None
        self.rematch_requests: set[str] = set()
        self.error, self.is_dealing, self.has_changed = "", False, True
        self.now = self._occupied_ms = self._gathered_ms = now
        """The latest time given, the last with anyone seated, and the last change in how many."""
        self._head_count, self._deleted = 0, set[str]()
        # After a restart, everyone is about to reconnect.
        self._held_until = dict.fromkeys(self.named, now + config.seat_hold_ms)

    @property
    def phase(self) -> messages.Phase:
        if self.is_dealing or not self.referee:
            return "dealing" if self.is_dealing else "lobby"
        if not self.roster.is_playing:
            return "over"
        return "countdown" if self.now < self.referee.start_ms else "playing"

    @property
    def present(self) -> set[str]:
        return {visitor.player_id for visitor in self.visitors}

    @property
    def people(self) -> list[str]:
        """Those who are both seated and present."""
        present = self.present
        return [seat.id for seat in self.roster.seats if seat.id in present]

    @property
    def awaited(self) -> list[Entrant]:
        """Seated people who left only a moment ago, and may be reloading."""
        away = [seat for seat in self.roster.seats if seat.id in self._held_until]
        return [seat for seat in away if seat.id not in self._deleted]

    @property
    def expected(self) -> set[str]:
        """Those whose seats nobody may take."""
        return self.present.union(seat.id for seat in self.awaited)

    @property
    def named(self) -> set[str]:
        """The people whose names it may show. A finished match keeps those who have left."""
        seats = [*self.roster.seats, *(self.referee.seats if self.referee else ())]
        return {seat.id for seat in seats if not seat.skill} - self._deleted

    @property
    def host(self) -> Entrant | None:
        expected = self.expected
        return next((seat for seat in self.roster.seats if seat.id in expected), None)

    @property
    def can_start(self) -> bool:
        return bool(self.people) and len(self.roster.ready(self.present)) >= FEWEST_SEATS

    @property
    def is_time_for_bots(self) -> bool:
        return self.now >= self._gathered_ms + self.config.bot_offer_ms

    def is_host(self, player_id: str) -> bool:
        return (host := self.host) is not None and host.id == player_id

    def allowed_actions(self, player_id: str) -> list[messages.RoomAction]:
        people, phase, is_quick = self.people, self.phase, self.roster.is_quick
        if player_id not in people:
            return ["name"]
        is_host, is_alone = self.is_host(player_id), len(people) == 1
        can_arrange = phase == "lobby" and is_host and not is_quick
        is_unpaired = phase == "lobby" and is_quick and is_alone and self.is_time_for_bots
        has_free_seat = len(self.roster.ready(self.expected)) < MOST_SEATS
        allowed: dict[messages.RoomAction, bool] = {
            "name": True,
            "settings": can_arrange,
            "remove": can_arrange,
            "add_bot": (can_arrange and has_free_seat) or is_unpaired,
            "start": can_arrange and self.can_start and not self.awaited,
            "give_up": phase == "playing" and is_alone and not self.awaited,
            "rematch": phase == "over" and self.can_start,
            "lobby": phase == "over" and is_host,
            "react": self.referee is not None and player_id in self.referee.seat_numbers,
        }
        return [action for action, is_allowed in allowed.items() if is_allowed]

    # Inputs

    def require_space(self, player_id: str) -> None:
        """A crowd of watchers must not lock a player out of their own seat."""
        own_count = sum(visitor.player_id == player_id for visitor in self.visitors)
        is_returning = self.roster.index_of(player_id) is not None and own_count < SPARE_CONNECTIONS
        if len(self.visitors) >= self.config.most_visitors and not is_returning:
            raise RequestError("This room is full, even for watching.")

    def enter(self, visitor: Visitor) -> None:
        self.visitors.append(visitor)
        self._held_until.pop(visitor.player_id, None)
        self.has_changed = True

    def leave(self, visitor: Visitor, now: int) -> None:
        self.visitors.remove(visitor)
        player_id, self.has_changed = visitor.player_id, True
        if self.roster.index_of(player_id) is not None and player_id not in self.present:
            self._held_until[player_id] = now + self.config.seat_hold_ms

    def handle(self, visitor: Visitor, request: ClientMessage, now: int) -> RoomEffect | None:
        """Any request but a move. It raises `RequestError` for one that is not allowed."""
        roster, player_id, self.now, self.has_changed = self.roster, visitor.player_id, now, True
        if request.type not in self.allowed_actions(player_id):
            raise RequestError("You cannot do that just now.")
        match request:
            case messages.RenameRequest(name=text):
                if roster.name_for(player_id, name := tidy_name(text)) != name:
                    raise RequestError("Someone in this room has that name.")
                self._rename([player_id], name)
            case messages.ReactRequest(reaction=reaction) if self.referee:
                if now < visitor.reacted_ms + self.config.reaction_ms:
                    raise RequestError("One reaction at a time, please.")
                seat, visitor.reacted_ms = self.referee.seat_numbers[player_id], now
                return {"type": "reaction", "seat": seat, "reaction": reaction}
            case messages.SettingsRequest():
                roster.choose(request)
                self.error = ""
            case messages.AddBotRequest(skill=skill):
                roster.add(roster.new_bot(self.config.new_bot_id(), skill), self.expected)
                return self._start() if roster.is_quick else None
            case messages.RemoveRequest(seat=seat):
                roster.remove(seat, self.present)
            case messages.PlainRequest(type="start"):
                return self._start()
            case messages.PlainRequest(type="give_up") if self.referee:
                return give_up(self.referee, player_id, now)
            case messages.PlainRequest(type="rematch"):
                self.rematch_requests.add(player_id)
            case messages.PlainRequest(type="lobby"):
                self._clear_match()
        return None

    def erase_names(self, player_ids: Collection[str]) -> None:
        """Of people who have deleted their profiles. Nobody waits for them."""
        self._deleted.update(player_ids)
        self._rename(player_ids, None)
        self.roster.seats, self.has_changed = without_names(self.roster.seats, player_ids), True
        if self.referee:
            self.referee.seats = without_names(self.referee.seats, player_ids)

    def begin_match(self, match_id: str, referee: Referee) -> None:
        self.referee = referee
        vars(self.roster).update(vars(self.roster.in_match(match_id)))
        self.stop_dealing()

    def stop_dealing(self) -> None:
        self.is_dealing, self.has_changed = False, True
        self.roster.is_quick = self.roster.starts_itself = False

    def finish_match(self) -> None:
        self.roster.is_playing, wins = False, self.roster.wins
        if (referee := self.referee) and any(referee.match.scores()):
            for winner in (referee.seats[seat].id for seat in referee.match.winners()):
                wins[winner] = wins.get(winner, 0) + 1

    # The passing of time

    def needs_advance(self, now: int) -> bool:
        """False for most of a match, so that a move costs no work on the lobby."""
        if self.has_changed or not self.referee or self.phase != "playing":
            return True
        has_expired_hold = min(self._held_until.values(), default=inf) <= now
        is_over = self.referee.match.is_over(self.referee.time(now))
        return has_expired_hold or is_over or (not self._head_count and self._is_deserted(now))

    def advance(self, now: int) -> RoomEffect | None:
        """Does what is due, as far as the first thing that needs the caller."""
        roster, self.now = self.roster, now
        self._held_until = {person: end for person, end in self._held_until.items() if end > now}
        if self.people or self._head_count:
            self._occupied_ms = now
        if self.referee and self.phase == "playing" and (effect := self._supervise(self.referee)):
            return effect
        if roster.is_quick and not self.is_dealing:  # A quick match holds nobody's seat.
            roster.seats = roster.ready(self.present)
        if not roster.is_playing:
            self._seat_visitors()
        if len(self.people) != self._head_count:
            self._head_count, self._gathered_ms = len(self.people), now
        if self.phase == "lobby":
            roster.earns_stars = roster.is_quick
        self.has_changed = False
        return self._start() if self.can_start and not self.awaited and self._is_due() else None

    def next_deadline(self, now: int) -> int | None:
        """The next time at which the lobby or a board may change with no input."""
        config, referee = self.config, self.referee
        if referee and self.roster.is_playing:
            due = referee.match.next_deadline_ms(t) if (t := referee.time(now)) >= 0 else 0
            times = [referee.start_ms + due, self._occupied_ms + config.desertion_ms]
        else:
            times = [self._gathered_ms + ms for ms in (config.bot_offer_ms, config.gathering_ms)]
        return min([at for at in (*times, *self._held_until.values()) if at > now], default=None)

    def _supervise(self, referee: Referee) -> RoomEffect | None:
        now, present = self.now, self.present
        if referee.match.is_over(t := referee.time(now)):
            return (
                RoomJob.SETTLE_MATCH if referee.is_sealed else MatchEvent(EventKind.STOPPED, 0, t)
            )
        for number, seat in enumerate(referee.seats):
            presence = SetPresence(seat.id in present)
            if not seat.skill and (event := referee.decide(number, presence, now)):
                return event
        return referee.decide(0, Stop(), now) if self._is_deserted(now) else None

    def _is_deserted(self, now: int) -> bool:
        return now >= self._occupied_ms + self.config.desertion_ms and not self.people

    def _seat_visitors(self) -> None:
        roster, expected = self.roster, self.expected
        for visitor in self.visitors:
            player_id, index = visitor.player_id, roster.index_of(visitor.player_id)
            if index is not None:
                name = roster.name_for(player_id, visitor.name or roster.seats[index].name)
                roster.seats[index] = Entrant(player_id, name, colour=visitor.colour)
            elif len(roster.ready(expected)) < MOST_SEATS:
                wish = visitor.name or roster.unused_name(self.config.nicknames)
                name = roster.name_for(player_id, wish)
                roster.add(Entrant(player_id, name, colour=visitor.colour), expected)

    def _is_due(self) -> bool:
        """Whether a quick match or a rematch should start. Other matches wait for the host."""
        has_gathered = self.now >= self._gathered_ms + self.config.gathering_ms
        if self.phase == "over":
            return has_gathered and self.rematch_requests.issuperset(self.people)
        is_full = len(self.roster.seats) == MOST_SEATS
        is_paired = self.roster.is_quick and (has_gathered or is_full)
        return self.phase == "lobby" and (is_paired or self.roster.starts_itself)

    def _start(self) -> RoomJob:
        self.is_dealing, self.error, self.roster.seats = True, "", self.roster.ready(self.present)
        self._clear_match()
        return RoomJob.GENERATE_PUZZLE

    def _clear_match(self) -> None:
        self.referee = self.roster.match_id = None
        self.rematch_requests.clear()
        if not self.roster.own_puzzle:
            self.roster.settings = self.roster.settings.at_an_offered_size()

    def _rename(self, player_ids: Collection[str], name: str | None) -> None:
        for visitor in self.visitors:
            visitor.name = name if visitor.player_id in player_ids else visitor.name


def give_up(referee: Referee, player_id: str, now: int) -> MatchEvent | None:
    """It ends the match as it stands, so it must be no way to keep a lead."""
    seat, scores = referee.seat_numbers[player_id], referee.match.scores()
    if 0 < scores[seat] == max(scores):
        raise RequestError("Nobody is ahead of you, so there is nobody to give up to.")
    rivals = zip(referee.seats, scores, strict=True)
    if any(not rival.skill and score < scores[seat] for rival, score in rivals):
        raise RequestError("You are ahead of someone who may yet come back.")
    return referee.decide(seat, Stop(resigns=True), now)
