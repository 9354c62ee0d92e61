"""One match on the server: it stores the referee's events, runs the bots, and updates screens."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import cast

from gridwit.brawl.commands import Command
from gridwit.brawl.events import EventKind, MatchEvent, Slot
from gridwit.brawl.room import Visitor
from gridwit.brawl.screen.feed import MatchInfo, ScreenFeed
from gridwit.brawl.screen.messages import RecapMessage, RewardsMessage
from gridwit.brawl.viewing import EVERYONE, unaffected_by, view
from gridwit.model.errors import RequestError
from gridwit.server.brawl import jobs
from gridwit.server.brawl.bots import BotRunner
from gridwit.server.brawl.event_writer import PendingEvents
from gridwit.server.brawl.relay import JoinRequest, RoomSocket
from gridwit.server.brawl.services import BrawlServices
from gridwit.server.clock import monotonic_ms, now_ms
from gridwit.store.matches import EventRow, SavedMatch

FLEETING, MOST_UNWRITTEN = (EventKind.SAW, EventKind.SELECTED), 32
"""These can wait for the next event, as a crash ends every grace period and highlight anyway."""


@dataclass(eq=False)
class Connection(Visitor):
    join: JoinRequest
    rating: int
    socket: RoomSocket
    feed: ScreenFeed


class RunningMatch:
    """It is called under its room's lock, so nothing is shown between deciding and applying."""

    def __init__(
        self,
        saved: SavedMatch,
        clock_ms: int | None,
        services: BrawlServices,
        connections: Sequence[Connection],
    ) -> None:
        """`connections` is the room's own list."""
        self.referee, self.saved = saved.referee(), saved._replace(log=())
        self.referee.start_clock(monotonic_ms(), services.timing.countdown_ms, clock_ms)
        self.info = MatchInfo(saved.id, self.referee.match.setup, saved.level, saved.players)
        self._services, self._connections = services, connections
        self.notices: dict[int, Slot] = {}
        """By random numbers: a gap in a count would show that a reserved place had been taken."""
        self.stale: set[int | None] = set()
        """The seats whose views may have changed since they were shown. None is the watchers."""
        self._stored = len(self.referee.events)
        self._command_counts = list(map(len, self.referee.answers))
        self._bots: dict[int, BotRunner] = {}
        self._bot_tasks: list[asyncio.Task[None] | None] = []
        self._recap: RecapMessage | None = None
        self._rewards: dict[str, RewardsMessage] = {}

    def time(self) -> int:
        return self.referee.time(monotonic_ms())

    def update_names(self) -> None:
        """A new `info` makes every screen receive the deal again, with the new names."""
        if self.referee.seats != self.saved.seats:
            saved = self.saved = self.saved._replace(seats=self.referee.seats)
            self.info = MatchInfo(saved.id, self.referee.match.setup, saved.level, saved.players)

    def start_bots(self, move: Callable[[int, Command], Awaitable[None]]) -> None:
        scoring, speed = self.info.scoring, self._services.timing.bot_speed
        for number, seat in enumerate(self.referee.seats):
            if seat.skill:
                self._bots[number] = bot = BotRunner(self.time, partial(move, number))
                self._bot_tasks.append(self._services.spawn(bot.play(scoring, seat.skill, speed)))

    def stop_bots(self) -> None:
        for task in filter(None, self._bot_tasks):
            task.cancel()

    async def submit(
        self, seat: int, command: Command, command_id: str = "", secret_hash: str = ""
    ) -> MatchEvent | None:
        """None means refused. A command that came before only gets its answer again."""
        referee, match, answers = self.referee, self.referee.match, self.referee.answers[seat]
        if command_id in answers:
            self.stale.update(EVERYONE)
            return answers[command_id]
        if secret_hash:
            self._command_counts[seat] += 1
            if self._command_counts[seat] > self._services.timing.most_commands_per_seat:
                raise RequestError("That is more moves than one match can hold.")
        if not (event := referee.decide(seat, command, monotonic_ms())):
            if command_id:
                answers[command_id] = None
            self.stale.update(EVERYONE)
            return None
        had_reservation = match.seats[seat].holds and match.seats[seat].highlight in match.taken
        await self.record(event, command_id, secret_hash)
        # A bot, unlike a screen, waits to be shown its own highlight.
        unaffected = () if seat in self._bots else unaffected_by(event, match, had_reservation)
        self.stale |= EVERYONE.difference(unaffected)
        if event.slot and event.unseen_by:
            self._send_notice(event.slot, event.unseen_by)
        return event

    async def record(self, event: MatchEvent, command_id: str = "", secret_hash: str = "") -> None:
        events = self.referee.events
        if (
            event.kind in FLEETING
            and not command_id
            and len(events) < self._stored + MOST_UNWRITTEN
        ):
            if event.kind is EventKind.SELECTED:  # It undoes all that the seat's last one did.
                unwritten = events[self._stored :]
                events[self._stored :] = [each for each in unwritten if each[:2] != event[:2]]
        else:
            await self._write([*events[self._stored :], event], command_id, secret_hash)
        self.referee.apply(event, command_id)

    async def _write(
        self, events: list[MatchEvent], command_id: str = "", secret_hash: str = ""
    ) -> None:
        """The command is that of the last event."""
        rows = [
            EventRow(self.saved.id, sequence, event.seat, None, event.to_json(self.info.board))
            for sequence, event in enumerate(events, self._stored)
        ]
        rows[-1] = rows[-1]._replace(command_id=command_id or None)
        await self._services.event_writer.write(PendingEvents(rows, secret_hash))
        self._stored += len(rows)

    def _send_notice(self, slot: Slot, seats: Sequence[int]) -> None:
        number = secrets.randbits(31)
        self.notices[number] = slot
        for connection in self._connections:
            if self.referee.seat_numbers.get(connection.player_id) in seats:
                connection.feed.send({"type": "notice", "number": number})

    async def settle(self) -> None:
        """Grants stars and ratings. It is safe to repeat."""
        if unwritten := self.referee.events[self._stored :]:
            await self._write(unwritten)
        services, scores = self._services, self.referee.match.scores()
        settle = services.standings.settle
        await services.in_store(settle, self.saved, scores, services.ladder, now_ms())

    async def fetch_rewards(self) -> None:
        self._rewards = await self._services.in_store(lambda: dict(self._read_rewards()))

    def _read_rewards(self) -> Iterator[tuple[str, RewardsMessage]]:
        saved, standings, ladder = self.saved, self._services.standings, self._services.ladder
        for player_id, result in standings.results(saved.id).items():
            message = result._asdict() | {"type": "rewards", "star": None}
            if result.has_star:
                rung = ladder.rungs(standings.of(player_id))[saved.level.rank]
                message["star"] = rung._asdict() | {"needed": ladder.stars_per_level}
            yield player_id, cast(RewardsMessage, message)

    async def make_recap(self) -> RecapMessage:
        job = partial(jobs.recap, self.saved, self.referee.events)
        self._recap = await self._services.workers.run(job, jobs.LIMIT_S)
        return self._recap

    def show(self) -> None:
        """Brings the stale seats up to date."""
        referee, stale, self.stale = self.referee, self.stale, set()
        # The board is withheld during the countdown, so that nobody gets a head start.
        if (t := self.time()) < 0:
            return
        for number, bot in self._bots.items():
            bot.show(view(referee.match, number, t))
        for connection in self._connections:
            if (seat := referee.seat_numbers.get(connection.player_id)) in stale:
                connection.feed.show_view(self.info, seat, view(referee.match, seat, t), t)
                if self._recap:
                    connection.feed.show_result(self._recap)
                if rewards := self._rewards.get(connection.player_id):
                    connection.feed.show_result(rewards)
