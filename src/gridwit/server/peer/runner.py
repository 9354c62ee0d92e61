"""Runs one peer: deals when it must, lets a bot play, ends the match, and reports what happens."""

import asyncio
import secrets
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from gridwit.brawl.bot import SKILLS
from gridwit.brawl.commands import PlayerCommand
from gridwit.brawl.events import EventKind, MatchEvent
from gridwit.brawl.peers.autopilot import Autopilot
from gridwit.brawl.peers.messages import HelloEntry, LogRecord
from gridwit.brawl.peers.peer import Peer, PeerIdentity
from gridwit.brawl.peers.rounds import Round
from gridwit.model.errors import RequestError
from gridwit.server.brawl import jobs
from gridwit.server.clock import now_ms
from gridwit.server.peer.addresses import Invitation, is_loopback
from gridwit.server.peer.journal import JournalLine, PeerJournal
from gridwit.server.peer.links import ChangeSignal, PeerLinks

Reporter: TypeAlias = Callable[[dict[str, object]], None]
"""It is given the rows that `gridwit peer --json` prints."""
LEAVE_WAIT_S = 0.3
MOST_WARNINGS = 50
BEATS_BEFORE_AWAY = 5
LEFT_OUT = "The room is full: someone else took the last seat at the same moment."


class PeerOptions(NamedTuple):
    """What the command line asked for. Only the founder has settings; the others an invitation."""

    hello: HelloEntry
    invitation: Invitation | None
    secret: str
    host: str
    bot_skill: int | None = None
    stays_for_rematch: bool = True


def is_resumable(options: PeerOptions, lines: Sequence[JournalLine]) -> bool:
    """Whether a journal is of the room that the options ask for, and had met anyone there."""
    met = {address for line in lines for address in line.addresses.values()}
    if not met:
        return False
    if options.invitation:
        return options.invitation.address in {lines[0].joined, *met}
    return any(record.entry == options.hello for line in lines for record in line.entries)


class PeerRunner:
    def __init__(self, options: PeerOptions, journal: PeerJournal, report: Reporter) -> None:
        self.options, self.journal, self._report = options, journal, report
        self._answers: dict[str, MatchEvent | None] = {}
        """By the screen's command id, so that a move which is sent again applies once."""
        self._command_id = ""
        lines = journal.read()
        self.is_resumed = is_resumable(options, lines)
        if not self.is_resumed:
            joined = options.invitation.address if options.invitation else ""
            lines = [JournalLine(id=secrets.token_hex(8), secret=options.secret, joined=joined)]
        self.peer = peer = self._restore(lines)
        peer.say_hello(options.hello, now_ms())
        self.changes = ChangeSignal()
        self.links = PeerLinks(peer, self.changes, is_loopback(options.host), self._warn)
        self.autopilot = Autopilot(peer, SKILLS[options.bot_skill]) if options.bot_skill else None
        self._reported: set[object] = set()
        self._away: list[str] = []
        self._stepped_ms = now_ms()

    def _restore(self, lines: Sequence[JournalLine]) -> Peer:
        identity = PeerIdentity(lines[0].id, self.journal.port, lines[0].secret)
        peer = Peer(identity, self._save, now_ms())
        for line in lines:
            peer.restore(line.entries, line.at_ms)
            peer.addresses |= line.addresses
            if line.command_id and (round_ := peer.ledger.current):
                self._answers[line.command_id] = round_.moves[-1][2]
        self.journal.rewrite(lines)
        return peer

    def _save(self, entries: Sequence[LogRecord], at_ms: int) -> None:
        self.journal.append(JournalLine(at_ms=at_ms, entries=entries, command_id=self._command_id))

    def play(self, command_id: str | None, command: PlayerCommand) -> MatchEvent | None:
        """A command with an id applies only once."""
        if command_id and command_id in self._answers:
            return self._answers[command_id]
        self._command_id = command_id or ""
        try:
            event = self.peer.play(command, now_ms())
        finally:
            self._command_id = ""
        if command_id:
            self._answers[command_id] = event
        self.changes.announce()
        return event

    async def run(self) -> None:
        """Until the match has ended for everyone, unless the peer stays for rematches."""
        calls: dict[str, asyncio.Task[None]] = {}
        try:
            if self.options.invitation:
                await self._join(self.options.invitation)
            while self.options.stays_for_rematch or not self.peer.may_leave(now_ms()):
                change = self.changes.next
                for peer_id in self.peer.addresses.keys() - calls.keys():
                    self.journal.append(JournalLine(addresses=self.peer.addresses))
                    calls[peer_id] = asyncio.create_task(self.links.sync_with(peer_id))
                for call in filter(asyncio.Task.done, calls.values()):
                    call.result()
                await self.changes.wait(change, await self._step())
            self.journal.discard()
        except RequestError:
            if self.peer.is_left_out or not self.peer.ledger.founder:
                self.journal.discard()
            raise
        finally:
            for call in calls.values():
                call.cancel()

    async def _join(self, invitation: Invitation) -> None:
        try:
            await self.links.join(invitation)
        except RequestError as error:
            if not self.is_resumed:
                raise
            self.journal.discard()
            raise RequestError(f"{error} Your old seat is now forgotten; try again.") from None

    async def leave(self) -> None:
        """On Ctrl-C. A seat in the lobby is freed, and one in a match is kept for a restart."""
        if not self.peer.ledger.current and self.journal.path.exists():
            self.peer.leave_lobby(now_ms())
            self.changes.announce()
            await asyncio.sleep(LEAVE_WAIT_S if self.peer.addresses else 0)
            self.journal.discard()

    async def _step(self) -> int:
        """Does what is due, and returns the milliseconds until the next step."""
        peer, ledger, count = self.peer, self.peer.ledger, len(self.peer.ledger.order)
        if now_ms() - self._stepped_ms > peer.timeout_ms:
            peer.reset_timeouts(now_ms())
        self._stepped_ms = now_ms()
        self.journal.touch()
        if peer.is_left_out:
            raise RequestError(LEFT_OUT)
        if ledger.settings and (number := peer.must_deal(now_ms())) is not None:
            puzzle, _ = await asyncio.to_thread(jobs.deal, ledger.settings.game)
            peer.deal(number, puzzle, now_ms())
        wake_ms = self.autopilot.act(now_ms()) if self.autopilot else None
        peer.advance(now_ms())
        self._report_members()
        if not (ledger.current and self._report_round(ledger.current)):
            self._report_absences()
        if len(ledger.order) != count:
            self.changes.announce()
        return min(peer.beat_ms, wake_ms - now_ms()) if wake_ms else peer.beat_ms

    def _report_members(self) -> None:
        ledger = self.peer.ledger
        count, players = len(ledger.seats()), ledger.settings.players if ledger.settings else None
        for member, name in ledger.names.items():
            has_left = member in ledger.leavers and member != self.peer.id
            for event in ("joined", "left") if has_left else ("joined",):
                self._once((member, event), event=event, name=name, count=count, players=players)

    def _report_round(self, round_: Round) -> bool:
        """Returns whether the round is over."""
        names, puzzle = self.peer.ledger.shown_names(), round_.setup.board.puzzle.to_json()
        dealer = names[round_.seats.index(round_.dealer)]
        self._once(round_.key, event="started", generator=dealer, **puzzle, players=names)
        if outcome := self.peer.outcome(round_):
            scores = dict(zip(names, outcome.match.scores(), strict=True))
            missing, confirmed = [names[seat] for seat in outcome.missing], outcome.is_confirmed
            self._once(round_, over=True, scores=scores, missing=missing, confirmed=confirmed)
            return True
        for author, index, event in round_.moves:
            if event.kind is EventKind.SCORED and author == self.peer.id:
                self._once(index, event="scored", name=names[event.seat], points=event.amount)
        return False

    def _report_absences(self) -> None:
        seats = zip(self.peer.ledger.seats(), self.peer.ledger.shown_names(), strict=True)
        away = [name for seat, name in seats if self.is_away(seat)]
        if away != self._away:
            self._away = away
            self._report({"event": "away", "names": away, "cut_off": self.is_cut_off})

    def is_away(self, peer_id: str) -> bool:
        silent_ms = self.peer.heartbeats.silent_ms(peer_id, now_ms())
        return silent_ms > BEATS_BEFORE_AWAY * self.peer.beat_ms

    @property
    def is_cut_off(self) -> bool:
        others = [seat for seat in self.peer.ledger.seats() if seat != self.peer.id]
        return bool(others) and all(map(self.is_away, others))

    def _warn(self, text: str) -> None:
        if len(self._reported) < MOST_WARNINGS + len(self.peer.ledger.order):
            self._once(text, event="warning", text=text)

    def _once(self, key: object, /, **row: object) -> None:
        if key not in self._reported:
            self._reported.add(key)
            self._report(row)
