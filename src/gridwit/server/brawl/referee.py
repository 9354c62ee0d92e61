"""One match's authority: it keeps the time, and stores each event before it takes effect."""

import time
from collections.abc import Collection
from typing import NamedTuple

from gridwit.brawl.commands import Claim, Command, SetPresence
from gridwit.brawl.events import Event, EventKind
from gridwit.brawl.match import Match
from gridwit.brawl.move_rules import decide
from gridwit.brawl.rules import GRACE_MS
from gridwit.brawl.screen.feed import MatchInfo
from gridwit.brawl.screen.messages import MatchPlayer
from gridwit.model.errors import RequestError
from gridwit.server.brawl.event_writer import PendingEvents
from gridwit.server.brawl.services import BrawlServices
from gridwit.store.matches import EventRow, SavedMatch, without_names


class Origin(NamedTuple):
    """Of a command that a person sent."""

    command_id: str
    secret_hash: str


class Referee:
    """Its room calls it under one lock, so nothing is shown between deciding and applying."""

    def __init__(
        self, saved: SavedMatch, services: BrawlServices, clock_ms: int | None = None
    ) -> None:
        """`clock_ms` is the time that was stored for a match under way, whose log may be older."""
        setup, self.events = saved.unpacked()
        self.match, self.seats = Match(setup, self.events), saved.seats
        self._services = services
        self.heading = saved._replace(log=())
        """The match without its log."""
        self._unwritten: list[EventRow] = []
        self.showing = self._showing()
        self._seat_numbers = {seat.id: number for number, seat in enumerate(saved.seats)}
        self._outcomes: list[dict[str, Event | None]] = [{} for _ in saved.seats]
        for (command_id, _), event in zip(saved.log, self.events, strict=True):
            if command_id:
                self._outcomes[event.seat][command_id] = event
        # The clock stands while the server is down, but a grace that had run out must stay so.
        now = self.events[-1].t + GRACE_MS if self.events else -services.pace.countdown_ms
        if clock_ms is not None:
            now = max(now, clock_ms)
        self._zero_s = time.monotonic() - now / 1000

    @property
    def now(self) -> int:
        """Negative during the countdown."""
        return round((time.monotonic() - self._zero_s) * 1000)

    @property
    def is_over(self) -> bool:
        return self.match.is_over(self.now)

    @property
    def is_sealed(self) -> bool:
        """Whether the log alone, without a clock, shows that the match is over."""
        return bool(self.events) and self.match.is_over(self.events[-1].t)

    def seat_of(self, player_id: str) -> int | None:
        return self._seat_numbers.get(player_id)

    def erase_names(self, player_ids: Collection[str]) -> None:
        """Screens are dealt a new showing, so they learn of it."""
        if (seats := without_names(self.seats, player_ids)) != list(self.seats):
            self.seats, self.heading = seats, self.heading._replace(seats=seats)
            self.showing = self._showing()

    def _showing(self) -> MatchInfo:
        players = [MatchPlayer(name=seat.name, skill=seat.skill) for seat in self.seats]
        return MatchInfo(self.heading.id, self.match.setup, self.heading.level, players)

    async def submit(
        self, seat: int, command: Command, origin: Origin | None = None
    ) -> Event | None:
        """None means refused. A command that was heard before only gets its answer again."""
        outcomes, command_id = self._outcomes[seat], origin.command_id if origin else None
        if command_id and command_id in outcomes:
            return outcomes[command_id]
        if command_id and len(outcomes) >= self._services.pace.most_commands_per_seat:
            raise RequestError("That is more moves than one match can hold.")
        if isinstance(command, Claim):
            command = command._replace(unseen_by=self._slow_rivals(seat, command.place))
        now = self.now
        event = decide(self.match, seat, command, now) if now >= 0 else None
        if event:
            await self._record(event, origin)
        if command_id:
            outcomes[command_id] = event
        return event

    async def call_roll(self, present: Collection[str]) -> None:
        for number, seat in enumerate(self.seats):
            if seat.skill is None:
                await self.submit(number, SetPresence(seat.id in present))

    async def seal(self) -> None:
        if not self.is_sealed:
            await self._record(Event(EventKind.STOPPED, 0, self.now), None)
        elif self._unwritten:
            await self._write()

    def _slow_rivals(self, claimant: int, place: int) -> tuple[int, ...]:
        """The connected people, except any who has the place reserved and so must hear nothing."""
        return tuple(
            number
            for number, rival in enumerate(self.match.seats)
            if number != claimant and rival.is_present and self.seats[number].skill is None
            if not (rival.holds and rival.highlight and rival.highlight[0] == place)
        )

    async def _record(self, event: Event, origin: Origin | None) -> None:
        command_id, secret_hash = origin or (None, None)
        row = event.to_json(self.match.setup.board)
        logged = EventRow(self.heading.id, len(self.events), event.seat, command_id, row)
        # It can wait for the next event: after a crash every grace has run out, to the same end.
        if event.kind is EventKind.SAW:
            self._unwritten.append(logged)
        else:
            await self._write(logged, secret_hash=secret_hash)
        self.match.apply(event)
        self.events.append(event)

    async def _write(self, *logged: EventRow, secret_hash: str | None = None) -> None:
        await self._services.clerk.keep(PendingEvents([*self._unwritten, *logged], secret_hash))
        self._unwritten.clear()
