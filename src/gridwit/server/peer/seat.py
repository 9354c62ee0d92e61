"""Runs one peer: deals when it must, lets a bot play, ends the match, and reports what happens."""

import asyncio
import secrets
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from gridwit.brawl.bot import SKILLS
from gridwit.brawl.events import Event, Kind, Play
from gridwit.brawl.peers.autopilot import Autopilot
from gridwit.brawl.peers.messages import Hello, Logged, Settings
from gridwit.brawl.peers.peer import Identity, Peer
from gridwit.genres import genre_named
from gridwit.model.errors import RequestError
from gridwit.model.puzzle import Size
from gridwit.reasoning.generating import fresh_seed, generate
from gridwit.server.clock import now_ms
from gridwit.server.peer.addresses import Invitation, is_loopback
from gridwit.server.peer.links import Changes, Links
from gridwit.server.peer.notebook import Notebook, Page

Row = dict[str, object]
FAREWELL_S = 0.3
MOST_WARNINGS = 50
QUIET_BEATS = 5
"""After this many missed beats a player is shown as away."""


class Plan(NamedTuple):
    """What the command line asked for. Only the founder has settings; the others an invitation."""

    hello: Hello
    invitation: Invitation | None
    secret: str
    host: str
    bot_skill: int | None
    stays_for_rematch: bool


def puzzle_for(settings: Settings) -> str:
    genre, size = genre_named(settings.genre), Size(settings.width, settings.height)
    return generate(genre, settings.level, size, genre.arena.options, fresh_seed()).puzzle.text


def is_resumable(plan: Plan, pages: Sequence[Page]) -> bool:
    """Whether a notebook is of the room that this plan asks for, and had met anyone there."""
    met = {address for page in pages for address in page.addresses.values()}
    if not met:
        return False
    if plan.invitation:
        return plan.invitation.address in {pages[0].joined, *met}
    return any(logged.entry == plan.hello for page in pages for logged in page.entries)


class Seat:
    def __init__(self, plan: Plan, notebook: Notebook, report: Callable[[Row], None]) -> None:
        self.plan, self.notebook, self.report = plan, notebook, report
        self.answers: dict[str, Event | None] = {}
        """By the screen's command id, so that a move which is sent again applies once."""
        self.command_id = ""
        pages = notebook.pages()
        self.is_back = is_resumable(plan, pages)
        if not self.is_back:
            joined = plan.invitation.address if plan.invitation else ""
            pages = [Page(id=secrets.token_hex(8), secret=plan.secret, joined=joined)]
        self.peer = self._restored(pages)
        self.peer.greet(plan.hello, now_ms())
        self.changes = Changes()
        self.links = Links(self.peer, self.changes, is_loopback(plan.host), self._warn)
        self.pilot = Autopilot(self.peer, SKILLS[plan.bot_skill]) if plan.bot_skill else None
        self.reported: set[object] = set()
        self.away: list[str] = []
        self.turned_ms = now_ms()

    def _restored(self, pages: Sequence[Page]) -> Peer:
        peer = Peer(
            Identity(pages[0].id, self.notebook.port, pages[0].secret), self._keep, now_ms()
        )
        for page in pages:
            peer.restore(page.entries, page.at_ms)
            peer.addresses |= page.addresses
            if page.command_id and (round_ := peer.ledger.current):
                self.answers[page.command_id] = round_.moves[-1][2]
        self.notebook.begin(pages)
        return peer

    def _keep(self, entries: Sequence[Logged], at_ms: int) -> None:
        self.notebook.add(Page(at_ms=at_ms, entries=entries, command_id=self.command_id))

    def play(self, command_id: str, command: Play) -> Event | None:
        if command_id not in self.answers:
            self.command_id = command_id
            try:
                self.answers[command_id] = self.peer.play(command, now_ms())
            finally:
                self.command_id = ""
            self.changes.announce()
        return self.answers[command_id]

    async def run(self) -> None:
        """Until the match has ended for everyone, unless the seat stays for rematches."""
        calls: dict[str, asyncio.Task[None]] = {}
        try:
            if self.plan.invitation:
                await self._join(self.plan.invitation)
            while self.plan.stays_for_rematch or not self.peer.may_leave(now_ms()):
                change = self.changes.next
                for peer_id in self.peer.addresses.keys() - calls.keys():
                    self.notebook.add(Page(addresses=self.peer.addresses))
                    calls[peer_id] = asyncio.create_task(self.links.keep_calling(peer_id))
                for call in filter(asyncio.Task.done, calls.values()):
                    call.result()
                await self.changes.wait(change, await self._turn() / 1000)
            self.notebook.discard()
        except RequestError:
            if self.peer.is_left_out or not self.peer.ledger.founder:
                self.notebook.discard()
            raise
        finally:
            for call in calls.values():
                call.cancel()

    async def _join(self, invitation: Invitation) -> None:
        try:
            await self.links.join(invitation)
        except RequestError as error:
            if not self.is_back:
                raise
            self.notebook.discard()
            raise RequestError(f"{error} Your old seat is now forgotten; try again.") from None

    async def leave(self) -> None:
        """On Ctrl-C. A seat in the lobby is freed, and one in a match is kept for a restart."""
        if not self.peer.ledger.current and self.notebook.path.exists():
            self.peer.leave_lobby(now_ms())
            self.changes.announce()
            await asyncio.sleep(FAREWELL_S if self.peer.addresses else 0)
            self.notebook.discard()

    async def _turn(self) -> int:
        """Do what is due, and say for how many milliseconds nothing else will be."""
        peer, ledger, count = self.peer, self.peer.ledger, len(self.peer.ledger.order)
        if now_ms() - self.turned_ms > peer.timeout_ms:
            peer.wake(now_ms())
        self.turned_ms = now_ms()
        self.notebook.touch()
        if peer.is_left_out:
            raise RequestError(
                "The room is full: someone else took the last seat at the same moment."
            )
        if ledger.settings and (number := peer.must_deal(now_ms())) is not None:
            peer.deal(number, await asyncio.to_thread(puzzle_for, ledger.settings), now_ms())
        wake_ms = self.pilot.act(now_ms()) if self.pilot else None
        peer.advance(now_ms())
        for key, row in self._news():
            self._once(key, row)
        self._report_absences()
        if len(ledger.order) != count:
            self.changes.announce()
        return min(peer.beat_ms, wake_ms - now_ms()) if wake_ms else peer.beat_ms

    def _news(self) -> Iterator[tuple[object, Row]]:
        """All that there is to report so far, each under a key by which it is reported once."""
        ledger, round_ = self.peer.ledger, self.peer.ledger.current
        players = ledger.settings.players if ledger.settings else None
        for member, name in ledger.names.items():
            tally = {"name": name, "count": len(ledger.seats()), "players": players}
            yield member, {"event": "joined", **tally}
            if member in ledger.leavers and member != self.peer.id:
                yield (member, "left"), {"event": "left", **tally}
        if not round_:
            return
        names, puzzle = ledger.shown_names(), round_.setup.board.puzzle
        dealer = names[round_.seats.index(round_.dealer)]
        yield (
            round_.key,
            {"event": "started", "generator": dealer, **puzzle.to_json(), "players": names},
        )
        if outcome := self.peer.outcome(round_):
            scores = dict(zip(names, outcome.match.scores(), strict=True))
            missing = [names[seat] for seat in outcome.missing]
            yield (
                (round_.key, "over"),
                {
                    "over": True,
                    "scores": scores,
                    "missing": missing,
                    "confirmed": outcome.is_confirmed,
                },
            )
            return
        for author, index, event in round_.moves:
            if event.kind is Kind.SCORED and author == self.peer.id:
                yield (
                    (author, index),
                    {"event": "scored", "name": names[event.seat], "points": event.amount},
                )

    def _report_absences(self) -> None:
        peer, round_ = self.peer, self.peer.ledger.current
        if round_ and peer.outcome(round_):
            return
        seats = zip(peer.ledger.seats(), peer.ledger.shown_names(), strict=True)
        away = [name for seat, name in seats if self.is_away(seat)]
        if away != self.away:
            self.away = away
            self.report({"event": "away", "names": away, "cut_off": self.is_cut_off})

    def is_away(self, peer_id: str) -> bool:
        return self.peer.pulse.quiet_ms(peer_id, now_ms()) > QUIET_BEATS * self.peer.beat_ms

    @property
    def is_cut_off(self) -> bool:
        others = [seat for seat in self.peer.ledger.seats() if seat != self.peer.id]
        return bool(others) and all(map(self.is_away, others))

    def _warn(self, text: str) -> None:
        if len(self.reported) < MOST_WARNINGS + len(self.peer.ledger.order):
            self._once(text, {"event": "warning", "text": text})

    def _once(self, key: object, row: Row) -> None:
        if key not in self.reported:
            self.reported.add(key)
            self.report(row)
