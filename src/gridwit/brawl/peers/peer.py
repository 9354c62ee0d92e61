"""One peer. It is told the time and handed messages, and says what to send."""

from collections.abc import Callable, Sequence
from hmac import compare_digest
from typing import NamedTuple

from gridwit.brawl.deciding import decide
from gridwit.brawl.events import Event, Play
from gridwit.brawl.match import Match
from gridwit.brawl.peers.ledger import Ledger
from gridwit.brawl.peers.messages import (
    MOST_ENTRIES,
    Again,
    Deal,
    Entry,
    Hello,
    Leave,
    Logged,
    Move,
    RefusalError,
    Result,
    Seal,
    Sync,
)
from gridwit.brawl.peers.pulse import Pulse
from gridwit.brawl.peers.rounds import Round
from gridwit.brawl.rules import FEWEST_SEATS

TIMEOUT_MS, SHORTEST_TIMEOUT_MS = 30_000, 3000
BEATS_PER_TIMEOUT, SLOWEST_BEAT_MS = 12, 500
MOST_TIMEOUTS_AFTER_SEALING = 5
"""A peer that beats but never seals cannot hold the result up for longer than this."""
COUNTDOWN_MS = 3000


class Identity(NamedTuple):
    id: str
    port: int
    secret: str


class Outcome(NamedTuple):
    match: Match
    events: list[Event]
    missing: list[int]
    """The seats whose logs had to be cut."""
    is_confirmed: bool


Keep = Callable[[Sequence[Logged], int], None]


class Peer:
    """`keep` must have put entries, with the time, on the disk when it returns: an entry that was
    sent and then forgotten could be written again differently. `restore` reads them back.
    """

    def __init__(self, identity: Identity, keep: Keep, now: int) -> None:
        self.id, self.port, self.secret = identity
        self.keep, self.ledger, self.pulse = keep, Ledger(), Pulse(self.id, now)
        self.addresses: dict[str, str] = {}
        self.their_lengths: dict[str, dict[str, int]] = {}
        self.dealt_ms: dict[tuple[int, str], int] = {}
        """When each deal arrived here. No two peers share a clock."""
        self.sealed_ms: int | None = None
        self.last_t = 0
        self._kept_count = 0
        """How much of the ledger is on the disk. Others' entries are taken in before they are."""

    def restore(self, entries: Sequence[Logged], at_ms: int) -> None:
        for logged in entries:
            self.ledger.add(logged)
            self._start_clocks(at_ms)
            if logged.author == self.id and isinstance(logged.entry, Move):
                self.last_t = logged.entry.t
        self._kept_count = len(self.ledger.order)

    def _start_clocks(self, now: int) -> None:
        for key in self.ledger.rounds.keys() - self.dealt_ms.keys():
            self.dealt_ms[key], self.sealed_ms, self.last_t = now, None, 0

    def write(self, entry: Entry, now: int) -> None:
        logged = [Logged(author=self.id, index=self.ledger.length(self.id), entry=entry)]
        self.keep([*self.ledger.order[self._kept_count :], *logged], now)
        self.restore(logged, now)

    def greet(self, hello: Hello, now: int) -> None:
        if not self.ledger.length(self.id):
            self.write(hello, now)

    def leave_lobby(self, now: int) -> None:
        if not self.ledger.current:
            self.write(Leave(), now)

    def wake(self, now: int) -> None:
        """After this machine has slept, its own silence says nothing about the others."""
        self.pulse.started_ms, self.pulse.heard_ms, self.sealed_ms = now, {}, None

    # Talking

    def message_for(self, peer: str | None, now: int) -> Sync:
        """None is whoever is at the address to join. Until they answer, they get only a hello."""
        known = self.their_lengths.get(peer or "")
        return Sync.model_construct(
            secret=self.secret,
            room=self.ledger.founder,
            sender=self.id,
            port=self.port,
            addresses=dict(self.addresses),
            beats=self.pulse.beat(now),
            lengths=self.ledger.lengths(),
            entries=self.ledger.beyond(known or {}, 1 if known is None else MOST_ENTRIES),
        )

    def receive(self, message: Sync, address: str, now: int) -> None:
        """`address` is where the sender listens. A refused message is no sign of life."""
        self._admit(message)
        ledger = self.ledger
        try:
            for logged in message.entries:
                if logged.author != self.id:
                    ledger.add(logged)
        finally:
            self._start_clocks(now)
            if fresh := ledger.order[self._kept_count :]:
                self.keep(fresh, now)
                self._kept_count += len(fresh)
        if message.sender not in ledger.names:
            raise RefusalError("stranger", "The sender has not said hello.")
        members = ledger.names.keys() - {self.id}
        self.their_lengths[message.sender] = {
            peer: n for peer, n in message.lengths.items() if peer in ledger.names
        }
        self.pulse.hear(
            {peer: beat for peer, beat in message.beats.items() if peer in ledger.names}, now
        )
        hearsay = {peer: at for peer, at in message.addresses.items() if peer in members}
        self.addresses = hearsay | self.addresses | {message.sender: address}

    def _admit(self, message: Sync) -> None:
        ledger = self.ledger
        if not compare_digest(message.secret.encode(), self.secret.encode()):
            raise RefusalError("secret", "The room's secret is missing or wrong.")
        if message.sender == self.id or (
            ledger.founder and message.room not in (None, ledger.founder)
        ):
            raise RefusalError("room", "That address is in another room, or is this very peer.")
        # A sender that knows the room was let in by someone, so its news is needed to agree.
        if message.sender not in ledger.names and message.room is None and ledger.is_full:
            raise RefusalError("full", "The room is full.")

    def has_news_for(self, peer: str) -> bool:
        theirs = self.their_lengths.get(peer, {})
        return any(
            length > theirs.get(author, 0) for author, length in self.ledger.lengths().items()
        )

    # Timing

    @property
    def speed(self) -> float:
        return self.ledger.settings.speed if self.ledger.settings else 1

    @property
    def timeout_ms(self) -> int:
        return max(SHORTEST_TIMEOUT_MS, round(TIMEOUT_MS / self.speed))

    @property
    def beat_ms(self) -> int:
        return min(SLOWEST_BEAT_MS, self.timeout_ms // BEATS_PER_TIMEOUT)

    def match_time(self, round_: Round, now: int) -> int:
        """It is negative during the countdown, and never falls below this peer's last move."""
        t = round((now - self.dealt_ms[round_.key]) * self.speed) - COUNTDOWN_MS
        return max(t, self.last_t) if self.last_t else t

    def _can_do_without(self, absent: Sequence[str], now: int) -> bool:
        seats, lengths = self.ledger.seats(), self.ledger.lengths()
        is_behind = any(
            length > lengths.get(author, 0)
            for peer, theirs in self.their_lengths.items()
            if self.pulse.quiet_ms(peer, now) < self.timeout_ms
            for author, length in theirs.items()
        )
        return not absent or (
            not is_behind and self.pulse.can_do_without(absent, seats, self.timeout_ms, now)
        )

    # Playing

    @property
    def is_left_out(self) -> bool:
        return self.ledger.current is not None and self.id not in self.ledger.seats()

    def must_deal(self, now: int) -> int | None:
        """The round for which this peer should now generate a puzzle, and `deal` it."""
        ledger, round_, seats = self.ledger, self.ledger.current, self.ledger.seats()
        if not ledger.is_full or self.id not in seats or (round_ and self.id not in round_.results):
            return None
        number = round_.number + 1 if round_ else 0
        unwilling = [seat for seat in seats if ledger.wishes.get(seat, 0) < number]
        if len(seats) - len(unwilling) < FEWEST_SEATS:
            return None
        return (
            number
            if self._can_do_without([*seats[: seats.index(self.id)], *unwilling], now)
            else None
        )

    def deal(self, number: int, puzzle: str, now: int) -> None:
        if self.must_deal(now) == number:
            self.write(Deal(round=number, seats=self.ledger.seats(), puzzle=puzzle), now)

    def play(self, command: Play, now: int) -> Event | None:
        """None means refused."""
        round_ = self.ledger.current
        if (
            not round_
            or self.is_left_out
            or self.id in round_.seals
            or (t := self.match_time(round_, now)) < 0
        ):
            return None
        if event := decide(round_.match, round_.seats.index(self.id), command, t):
            self.write(round_.move_of(event), now)
        return event

    def ask_for_rematch(self, now: int) -> None:
        round_ = self.ledger.current
        if (
            round_
            and self.id in round_.results
            and self.ledger.wishes.get(self.id, 0) <= round_.number
        ):
            self.write(Again(round=round_.number + 1), now)

    def advance(self, now: int) -> None:
        """Seal, and tally, when the time has come. Call it after every change and every beat."""
        round_ = self.ledger.current
        if not round_ or self.is_left_out or self.id in round_.results:
            return
        # A minority's result that cuts this log is theirs alone: the real match may be here.
        binding = [
            result
            for result in round_.results.values()
            if round_.is_confirmed(result) or self.id not in round_.missing(result)
        ]
        if self.id not in round_.seals:
            if not (binding or self._is_ended(round_, now)):
                return
            self.write(Seal(round=round_.number, dealer=round_.dealer), now)
        self.sealed_ms = self.sealed_ms or now
        unsealed = [seat for seat in round_.seats if seat not in round_.seals]
        is_overdue = now - self.sealed_ms >= MOST_TIMEOUTS_AFTER_SEALING * self.timeout_ms
        if binding:
            self.write(binding[0], now)
        elif is_overdue or self._can_do_without(unsealed, now):
            lengths = {seat: self.ledger.length(seat) for seat in round_.seats}
            self.write(Result(round=round_.number, dealer=round_.dealer, lengths=lengths), now)

    def _is_ended(self, round_: Round, now: int) -> bool:
        is_over = round_.match.is_over(self.match_time(round_, now))
        if len(round_.match.taken) == round_.setup.prize_count:
            return is_over or bool(round_.seals)
        # A match only looks idle to a peer that has just come back, until the others' news arrives.
        return is_over and now - self.pulse.started_ms >= self.timeout_ms

    def outcome(self, round_: Round) -> Outcome | None:
        if (result := round_.results.get(self.id)) is None:
            return None
        events, missing = round_.counted(result), round_.missing(result)
        return Outcome(
            Match(round_.setup, events),
            events,
            list(map(round_.seats.index, missing)),
            round_.is_confirmed(result),
        )

    def may_leave(self, now: int) -> bool:
        """Whether every other peer holds this one's result, or has fallen silent."""
        round_ = self.ledger.current
        if not round_ or self.id not in round_.results:
            return False
        others = [seat for seat in round_.seats if seat != self.id]
        return all(
            (seat in round_.results and not self.has_news_for(seat))
            or self.pulse.quiet_ms(seat, now) >= self.timeout_ms
            for seat in others
        )
