"""One match in a room: its referee, its bots, and what each visitor is shown of it."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from gridwit.brawl.commands import Command
from gridwit.brawl.events import Event, Slot
from gridwit.brawl.screen.messages import RecapMessage, RewardsMessage
from gridwit.brawl.viewing import EVERYONE, unaffected_by, view
from gridwit.server.brawl import jobs
from gridwit.server.brawl.bots import BotSeat
from gridwit.server.brawl.referee import Origin, Referee
from gridwit.server.brawl.rewards import rewards_of
from gridwit.server.brawl.services import BrawlServices
from gridwit.server.brawl.visitor import Visitor
from gridwit.server.clock import now_ms


class RunningMatch:
    def __init__(
        self, referee: Referee, services: BrawlServices, visitors: Sequence[Visitor]
    ) -> None:
        """`visitors` is the room's own list."""
        self.referee, self._services, self._visitors = referee, services, visitors
        self.notices: dict[int, Slot] = {}
        """By random numbers: a gap in a count would show that a reserved place had been taken."""
        self.stale: set[int | None] = set()
        """The seats whose views may have changed since they were shown. None is the watchers."""
        self._bots: dict[int, BotSeat] = {}
        self._bot_tasks: list[asyncio.Task[None]] = []
        self._recap: RecapMessage | None = None
        self._rewards: dict[str, RewardsMessage] = {}

    def start_bots(self, act: Callable[[int, Command], Awaitable[None]]) -> None:
        referee, services = self.referee, self._services
        scoring, speed = referee.match.setup.scoring, services.pace.bot_speed
        for number, seat in enumerate(referee.seats):
            if seat.skill:
                self._bots[number] = bot = BotSeat(lambda: referee.now, partial(act, number))
                if task := services.spawn(bot.play(scoring, seat.skill, speed)):
                    self._bot_tasks.append(task)

    def stop_bots(self) -> None:
        for task in self._bot_tasks:
            task.cancel()

    async def submit(
        self, seat: int, command: Command, origin: Origin | None = None
    ) -> Event | None:
        """Pass a command to the referee, and give notice to the rivals of a claim."""
        referee = self.referee
        count, match = len(referee.events), referee.match
        had_reservation = match.seats[seat].holds and match.seats[seat].highlight in match.taken
        event = await referee.submit(seat, command, origin)
        is_new = event is not None and len(referee.events) > count
        # A bot, unlike a screen, waits to be shown its own highlight.
        if not (event and is_new) or seat in self._bots:
            self.stale.update(EVERYONE)
        else:
            self.stale |= EVERYONE.difference(unaffected_by(event, match, had_reservation))
        if event and is_new and event.slot and event.unseen_by:
            self._give_notice(event.slot, event.unseen_by)
        return event

    def _give_notice(self, slot: Slot, seats: Sequence[int]) -> None:
        number = secrets.randbits(31)
        self.notices[number] = slot
        for visitor in self._visitors:
            if self.referee.seat_of(visitor.player_id) in seats:
                visitor.feed.send({"type": "notice", "number": number})

    async def conclude(self) -> list[str]:
        """Seal the log, grant stars and ratings, and name the winners. Safe to repeat."""
        referee, services = self.referee, self._services
        await referee.seal()
        scores, settle = referee.match.scores(), services.standings.settle
        await services.in_store(settle, referee.heading, scores, services.ladder, now_ms())
        return [referee.seats[winner].id for winner in referee.match.winners() if any(scores)]

    async def fetch_rewards(self) -> None:
        services = self._services
        self._rewards = await services.in_store(
            rewards_of, self.referee.heading, services.standings, services.ladder
        )

    async def make_recap(self) -> None:
        job = partial(jobs.recap, self.referee.heading, self.referee.events)
        self._recap = await self._services.workers.run(job, jobs.LIMIT_S)

    def show(self) -> None:
        """Bring the stale seats up to date."""
        referee, stale, self.stale = self.referee, self.stale, set()
        # The board stays back during the countdown, so that nobody gets a head start.
        if (now := referee.now) < 0:
            return
        for number, bot in self._bots.items():
            bot.show(view(referee.match, number, now))
        for visitor in self._visitors:
            if (seat := referee.seat_of(visitor.player_id)) not in stale:
                continue
            visitor.feed.show_view(referee.showing, seat, view(referee.match, seat, now), now)
            if self._recap:
                visitor.feed.show_result(self._recap)
            if rewards := self._rewards.get(visitor.player_id):
                visitor.feed.show_result(rewards)
