"""One peer. It is told the time and handed messages, and says what to send."""

from collections.abc import Callable, Sequence
from hmac import compare_digest
from typing import NamedTuple

from gridwit.brawl.commands import PlayerCommand
from gridwit.brawl.events import MatchEvent
from gridwit.brawl.match import Match
from gridwit.brawl.move_rules import decide
from gridwit.brawl.peers import messages
from gridwit.brawl.peers.heartbeats import Heartbeats
from gridwit.brawl.peers.ledger import Ledger
from gridwit.brawl.peers.messages import LogRecord, RefusalError, ResultEntry, Sync
from gridwit.brawl.peers.rounds import Round
from gridwit.brawl.rules import FEWEST_SEATS

TIMEOUT_MS, SHORTEST_TIMEOUT_MS = 30_000, 3000
BEATS_PER_TIMEOUT, SLOWEST_BEAT_MS = 12, 500
MOST_TIMEOUTS_AFTER_SEALING = 5
"""A peer that beats but never seals cannot hold the result up for longer than this."""
COUNTDOWN_MS = 3000


class PeerIdentity(NamedTuple):
    id: str
    port: int
    secret: str


class RoundOutcome(NamedTuple):
    match: Match
    events: list[MatchEvent]
    missing: list[int]
    """The seats whose logs had to be cut."""
    is_confirmed: bool


class Peer:
    def __init__(
        self, identity: PeerIdentity, save: Callable[[Sequence[LogRecord], int], None], now: int
    ) -> None:
        """`save` must put records, with the time, on the disk before it returns: one that was
        sent and then lost could be written again differently. `restore` reads them back.
        """
        self.id, self.port, self.secret = identity
        self.save, self.ledger, self.heartbeats = save, Ledger(), Heartbeats(self.id, now)
        self.addresses: dict[str, str] = {}
        self.their_lengths: dict[str, dict[str, int]] = {}
        self.dealt_ms: dict[tuple[int, str], int] = {}
        """When each deal arrived here. No two peers share a clock."""
        self.sealed_ms: int | None = None
        self.last_t = 0
        self._saved_count = 0
        """How much of the ledger is on the disk. Others' entries are applied first, then saved."""

    def restore(self, entries: Sequence[LogRecord], at_ms: int) -> None:
        for record in entries:
            self.ledger.add(record)
            self._start_clocks(at_ms)
            if record.author == self.id and isinstance(record.entry, messages.MoveEntry):
                self.last_t = record.entry.t
        self._saved_count = len(self.ledger.order)

    def _start_clocks(self, now: int) -> None:
        for key in self.ledger.rounds.keys() - self.dealt_ms.keys():
            self.dealt_ms[key], self.sealed_ms, self.last_t = now, None, 0

    def write(self, entry: messages.LogEntry, now: int) -> None:
        record = LogRecord(author=self.id, index=self.ledger.length(self.id), entry=entry)
        self.save([*self.ledger.order[self._saved_count :], record], now)
        self.restore([record], now)

    def say_hello(self, hello: messages.HelloEntry, now: int) -> None:
        if not self.ledger.length(self.id):
            self.write(hello, now)

    def leave_lobby(self, now: int) -> None:
        if not self.ledger.current:
            self.write(messages.LeaveEntry(), now)

    def reset_timeouts(self, now: int) -> None:
        """After this machine has slept, the time since it last heard the others means nothing."""
        self.heartbeats.started_ms, self.heartbeats.heard_ms, self.sealed_ms = now, {}, None

    # Messages

    def message_for(self, peer: str | None, now: int) -> Sync:
        """None is whoever is at the address to join. Until they answer, they get only a hello."""
        known = self.their_lengths.get(peer or "")
        most = 1 if known is None else messages.MOST_ENTRIES
        return Sync(
            secret=self.secret,
            room=self.ledger.founder,
            sender=self.id,
            port=self.port,
            addresses=dict(self.addresses),
            beats=self.heartbeats.beat(now),
            lengths=self.ledger.lengths(),
            entries=self.ledger.missing_from(known or {}, most),
        )

    def receive(self, message: Sync, address: str, now: int) -> None:
        """`address` is where the sender listens. A refused message is no sign of life."""
        self._check_sender(message)
        ledger = self.ledger
        try:
            for record in message.entries:
                if record.author != self.id:
                    ledger.add(record)
        finally:
            self._start_clocks(now)
            if fresh := ledger.order[self._saved_count :]:
                self.save(fresh, now)
                self._saved_count += len(fresh)
        if message.sender not in ledger.names:
            raise RefusalError("stranger", "The sender has not said hello.")
        members, sender, lengths = ledger.names, message.sender, message.lengths
        self.their_lengths[sender] = {id_: n for id_, n in lengths.items() if id_ in members}
        self.heartbeats.receive({id_: n for id_, n in message.beats.items() if id_ in members}, now)
        others = members.keys() - {self.id}
        relayed = {peer: at for peer, at in message.addresses.items() if peer in others}
        self.addresses = relayed | self.addresses | {sender: address}

    def _check_sender(self, message: Sync) -> None:
        ledger = self.ledger
        if not compare_digest(message.secret.encode(), self.secret.encode()):
            raise RefusalError("secret", "The room's secret is missing or wrong.")
        is_elsewhere = ledger.founder and message.room not in (None, ledger.founder)
        if message.sender == self.id or is_elsewhere:
            raise RefusalError("room", "That address is in another room, or is this very peer.")
        # A sender that knows the room was let in by someone, so its entries are needed to agree.
        if message.sender not in ledger.names and message.room is None and ledger.is_full:
            raise RefusalError("full", "The room is full.")

    def has_entries_for(self, peer: str) -> bool:
        ours, theirs = self.ledger.lengths(), self.their_lengths.get(peer, {})
        return any(length > theirs.get(author, 0) for author, length in ours.items())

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

    def _can_proceed_without(self, absent: Sequence[str], now: int) -> bool:
        if not absent:
            return True
        seats, lengths, timeout_ms = self.ledger.seats(), self.ledger.lengths(), self.timeout_ms
        is_behind = any(
            length > lengths.get(author, 0)
            for peer, theirs in self.their_lengths.items()
            if self.heartbeats.silent_ms(peer, now) < timeout_ms
            for author, length in theirs.items()
        )
        return not is_behind and self.heartbeats.can_proceed_without(absent, seats, timeout_ms, now)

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
        unwilling = [seat for seat in seats if ledger.rematch_requests.get(seat, 0) < number]
        if len(seats) - len(unwilling) < FEWEST_SEATS:
            return None
        absent = [*seats[: seats.index(self.id)], *unwilling]
        return number if self._can_proceed_without(absent, now) else None

    def deal(self, number: int, puzzle: str, now: int) -> None:
        if self.must_deal(now) == number:
            entry = messages.DealEntry(round=number, seats=self.ledger.seats(), puzzle=puzzle)
            self.write(entry, now)

    def play(self, command: PlayerCommand, now: int) -> MatchEvent | None:
        """None means refused."""
        round_ = self.ledger.current
        if not round_ or self.is_left_out or self.id in round_.seals:
            return None
        t, seat = self.match_time(round_, now), round_.seats.index(self.id)
        if event := decide(round_.match, seat, command, t) if t >= 0 else None:
            self.write(round_.entry_of(event), now)
        return event

    def ask_for_rematch(self, now: int) -> None:
        round_, asked = self.ledger.current, self.ledger.rematch_requests.get(self.id, 0)
        if round_ and self.id in round_.results and asked <= round_.number:
            self.write(messages.RematchEntry(round=round_.number + 1), now)

    def advance(self, now: int) -> None:
        """Writes this peer's seal and result when due. Call it after every change and beat."""
        round_ = self.ledger.current
        if not round_ or self.is_left_out or self.id in round_.results:
            return
        # Ignore a minority's result that cuts this log: the majority may be on this side.
        binding = [
            result
            for result in round_.results.values()
            if round_.is_confirmed(result) or self.id not in round_.missing(result)
        ]
        if self.id not in round_.seals:
            if not (binding or self._is_ended(round_, now)):
                return
            self.write(messages.SealEntry(round=round_.number, dealer=round_.dealer), now)
        self.sealed_ms = self.sealed_ms or now
        unsealed = [seat for seat in round_.seats if seat not in round_.seals]
        is_overdue = now - self.sealed_ms >= MOST_TIMEOUTS_AFTER_SEALING * self.timeout_ms
        if binding:
            self.write(binding[0], now)
        elif is_overdue or self._can_proceed_without(unsealed, now):
            lengths = {seat: self.ledger.length(seat) for seat in round_.seats}
            self.write(ResultEntry(round=round_.number, dealer=round_.dealer, lengths=lengths), now)

    def _is_ended(self, round_: Round, now: int) -> bool:
        is_over = round_.match.is_over(self.match_time(round_, now))
        if len(round_.match.taken) == round_.setup.prize_count:
            return is_over or bool(round_.seals)
        # A match only looks idle to a peer that has just come back, until the others' moves arrive.
        return is_over and now - self.heartbeats.started_ms >= self.timeout_ms

    def outcome(self, round_: Round) -> RoundOutcome | None:
        if (result := round_.results.get(self.id)) is None:
            return None
        events, is_confirmed = round_.counted_events(result), round_.is_confirmed(result)
        missing = [round_.seats.index(seat) for seat in round_.missing(result)]
        return RoundOutcome(Match(round_.setup, events), events, missing, is_confirmed)

    def may_leave(self, now: int) -> bool:
        """Whether every other peer holds this one's result, or has fallen silent."""
        round_ = self.ledger.current
        if not round_ or self.id not in round_.results:
            return False
        others = [seat for seat in round_.seats if seat != self.id]
        return all(
            (seat in round_.results and not self.has_entries_for(seat))
            or self.heartbeats.silent_ms(seat, now) >= self.timeout_ms
            for seat in others
        )
