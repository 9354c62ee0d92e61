"""A room: its visitors, and its way from the lobby through each match to the next."""

import asyncio
import secrets
import time
from collections.abc import Awaitable, Callable, Container
from dataclasses import dataclass, replace
from functools import partial
from statistics import fmean
from typing import NamedTuple, TypeVar

from gridwit.brawl.events import Command, Event, Slot, Stop
from gridwit.brawl.rules import FEWEST_SEATS, MOST_SEATS
from gridwit.brawl.viewing import EVERYONE, unaffected_by, view
from gridwit.model.errors import GridwitError
from gridwit.players.pairing import Seeker
from gridwit.players.rating import FIRST_POINTS
from gridwit.server.brawl import jobs
from gridwit.server.brawl.bots import RETRY_S, BotSeat
from gridwit.server.brawl.referee import Referee
from gridwit.server.brawl.rewards import rewards_of
from gridwit.server.brawl.roster import Roster
from gridwit.server.brawl.services import Services
from gridwit.server.clock import now_ms
from gridwit.store.database import ConflictError, StoreError, new_id
from gridwit.store.matches import SavedMatch
from gridwit.web.screen.feed import Feed
from gridwit.web.screen.lobby import Lobby, Message, Phase, Share

T = TypeVar("T")
SAME_ALARM_S = 0.003
"""A deadline is reckoned afresh at each move, and comes out a little different."""


@dataclass(eq=False)
class Visitor:
    """One connection. A person with two tabs is two visitors with one seat."""

    player_id: str
    feed: Feed
    drop: Callable[[], None]
    share: Share
    name: str | None = None
    rating: int = FIRST_POINTS
    reacted_at: float = float("-inf")
    rewards: Message | None = None
    """The last that they were shown."""


class Glance(NamedTuple):
    """A room as it was last shown. The hall reads thousands of these every second."""

    phase: Phase
    present: set[str]
    people: list[str]


class Room:
    """Make every change through `change`, which then stores it and shows it to everyone."""

    def __init__(
        self,
        code: str,
        roster: Roster,
        services: Services,
        describe: Callable[["Room", Visitor], Lobby],
    ) -> None:
        self.code, self.roster, self.services = code, roster, services
        self.visitors: list[Visitor] = []
        self.referee: Referee | None = None
        self.rematchers: set[str] = set()
        self.notices: dict[int, Slot] = {}
        """By random numbers: a gap in a count would show that a reserved place had been taken."""
        self.trouble = ""
        self.rating = FIRST_POINTS
        """That of whoever asked for the room, until somebody is in it."""
        self.is_dealing = self.is_abandoned = False
        self.wanted_at = self.attended_at = self.gathered_at = time.monotonic()
        """When someone last asked for the room, last sat in it, and last changed its head count."""
        self._describe, self._lock = describe, asyncio.Lock()
        self._stored, self._head_count, self._is_settled = roster.to_json(), 0, False
        self._bots: dict[int, BotSeat] = {}
        self._bot_tasks: list[asyncio.Task[None]] = []
        self._recap: Message | None = None
        self._rewards: dict[str, Message] = {}
        self._gathered_ms, self.glance = now_ms(), Glance(self.phase, set(), [])
        self._alarm: asyncio.TimerHandle | None = None
        self._alarm_s = 0.0
        self._unaffected: Container[int | None] = ()
        """The seats on whose boards the change in hand does not show."""

    @property
    def present(self) -> set[str]:
        return {visitor.player_id for visitor in self.visitors}

    @property
    def people(self) -> list[str]:
        return self.roster.people(self.present)

    @property
    def phase(self) -> Phase:
        if self.is_dealing or not self.referee:
            return "dealing" if self.is_dealing else "lobby"
        if not self.roster.is_playing:
            return "over"
        return "countdown" if self.referee.now < 0 else "playing"

    @property
    def can_start(self) -> bool:
        return bool(self.people) and len(self.roster.ready(self.present)) >= FEWEST_SEATS

    @property
    def has_waited_for_people(self) -> bool:
        return time.monotonic() >= self.gathered_at + self.services.pace.bot_offer_s

    @property
    def seeker(self) -> Seeker | None:
        """What it offers to strangers, if it is waiting for them."""
        if not self.roster.is_quick or self.phase != "lobby":
            return None
        genre, level = self.roster.settings[:2]
        rating = round(fmean([visitor.rating for visitor in self.visitors] or [self.rating]))
        return Seeker(self._gathered_ms, self.code, genre, level, rating, len(self.people))

    async def change(self, act: Callable[[], Awaitable[T]], is_a_move: bool = False) -> T:
        async with self._lock:
            if self.is_abandoned:
                raise ConflictError("This room has moved to another server.")
            try:
                return await act()
            except ConflictError:
                self.abandon()
                raise
            finally:
                if self._unaffected is not EVERYONE:
                    await self._settle(is_a_move, self._unaffected)
                self._unaffected = ()

    def abandon(self) -> None:
        """The store is ahead of this copy. Its visitors connect again, and find the true one."""
        self.is_abandoned = True
        if self._alarm:
            self._alarm.cancel()
        for task in self._bot_tasks:
            task.cancel()
        for visitor in self.visitors:
            visitor.drop()

    async def submit(
        self, seat: int, command: Command, command_id: str | None = None
    ) -> Event | None:
        """Pass a command to the referee, and give notice to the rivals of a claim."""
        if not self.referee:
            return None
        count, match = len(self.referee.events), self.referee.match
        had_reservation = match.seats[seat].holds and match.seats[seat].highlight in match.taken
        event = await self.referee.submit(seat, command, command_id)
        if not event or len(self.referee.events) == count:
            return event
        if seat not in self._bots:
            self._unaffected = unaffected_by(event, match, had_reservation)
        if event.slot and event.unseen_by:
            number = secrets.randbits(31)
            self.notices[number] = event.slot
            for visitor in self.visitors:
                if self.referee.seat_of(visitor.player_id) in event.unseen_by:
                    visitor.feed.send({"type": "notice", "number": number})
        return event

    def start(self) -> None:
        self.is_dealing, self.trouble = True, ""
        self.roster.seats = self.roster.ready(self.present)
        self.return_to_lobby()
        self.services.spawn(self._deal())

    def take_up(self, saved: SavedMatch) -> None:
        """Begin a new match, or carry on with a stored one."""
        referee = self.referee = Referee(saved, self.services)
        self._recap, self._bots, self._rewards, self.notices = None, {}, {}, {}
        self._bot_tasks = []
        if not self.roster.is_playing:
            self.services.spawn(self._review(referee))
            return
        for number, seat in enumerate(saved.seats):
            if seat.skill:
                bot = BotSeat(lambda: referee.now, partial(self._act_for_bot, referee, number))
                self._bots[number] = bot
                arena, speed = referee.match.setup.arena, self.services.pace.bot_speed
                if task := self.services.spawn(bot.play(arena, seat.skill, speed)):
                    self._bot_tasks.append(task)

    def return_to_lobby(self) -> None:
        self.referee = self.roster.match_id = None
        self.rematchers.clear()

    async def tick(self, is_routine: bool = False) -> None:
        async with self._lock:
            await self._settle(is_routine)

    async def _act_for_bot(self, referee: Referee, seat: int, command: Command) -> None:
        async def act() -> None:
            if referee is self.referee:
                await self.submit(seat, command)

        await self.change(act, is_a_move=True)

    async def _deal(self) -> None:
        services, roster = self.services, self.roster
        genre, level, rules = roster.settings.genre, roster.settings.level, roster.settings.rules
        try:
            made = await services.dealers.run(partial(jobs.deal, roster.settings), jobs.LIMIT_S)
            async with self._lock:
                saved = SavedMatch(new_id(), genre, level, *made, rules, list(roster.seats))
                saved = saved._replace(is_quick=roster.earns_stars)
                await services.in_store(services.matches.add, saved, now_ms())
                # Nobody may move in a match to which the stored room does not lead.
                await self._store(
                    replace(roster, is_quick=False, match_id=saved.id, is_playing=True)
                )
                roster.match_id, roster.is_playing, self.is_dealing = saved.id, True, False
                self.take_up(saved)
        except GridwitError as error:
            self.trouble = str(error)
        finally:
            self.is_dealing = roster.is_quick = False
            services.spawn(self.tick())

    async def _review(self, referee: Referee) -> None:
        services, saved = self.services, referee.heading
        try:
            rewards = await services.in_store(
                rewards_of, saved, services.standings, services.ladder
            )
            self._rewards = rewards if referee is self.referee else self._rewards
            await self.tick()
            recap = await services.workers.run(partial(jobs.recap, referee.saved), jobs.LIMIT_S)
        except GridwitError as error:
            self.trouble = f"There is no review of this match. {error}"
        else:
            self._recap = recap if referee is self.referee else self._recap
        await self.tick()

    async def _store(self, roster: Roster) -> None:
        if (row := roster.to_json()) != self._stored:
            self._stored = {}  # A save that seems to fail may yet have been kept.
            await self.services.in_store(self.services.rooms.save, self.code, row, now_ms())
            self._stored = row

    async def _settle(
        self, is_a_move: bool = False, unaffected: Container[int | None] = ()
    ) -> None:
        """Do whatever is due, store the roster, show the outcome, and set the next alarm."""
        if self.is_abandoned:
            return
        # Alarms are reckoned from before the work, so that none falls due unnoticed during it.
        began_s = time.monotonic()
        now = self.referee.now if self.referee else 0
        # Most moves change nothing but the boards.
        is_routine = is_a_move and self._is_settled and self.glance.phase == "playing"
        if self._alarm and began_s >= self._alarm_s:
            unaffected = ()
        if not (is_routine and self.referee and not self.referee.is_over):
            unaffected = ()
            try:
                await self._advance()
                await self._store(self.roster)
                self._is_settled = True
            except ConflictError:
                self.abandon()
                return
            except StoreError:
                self._is_settled = False
            self.glance = Glance(self.phase, self.present, self.people)
            for visitor in self.visitors:
                visitor.feed.show_lobby(self._describe(self, visitor))
        self._show_match(unaffected)
        self._set_alarm(began_s, self._alarms(began_s, now))

    def _set_alarm(self, began_s: float, times: list[float]) -> None:
        retry = [] if self._is_settled else [began_s + RETRY_S]
        due_s = min((each for each in times + retry if each > began_s), default=None)
        if self._alarm and due_s is not None and abs(due_s - self._alarm_s) < SAME_ALARM_S:
            return
        if self._alarm:
            self._alarm.cancel()
        self._alarm = None
        if due_s is not None:
            wait_s = max(due_s - time.monotonic(), 0) + SAME_ALARM_S
            self._alarm = asyncio.get_running_loop().call_later(wait_s, self._ring)
            self._alarm_s = due_s

    def _ring(self) -> None:
        self._alarm = None
        # A node that falls behind lets graces run out, which must not put it further behind.
        self.services.spawn(self.tick(is_routine=bool(self.glance.people)))

    def _alarms(self, began_s: float, now: int) -> list[float]:
        pace = self.services.pace
        if self.referee and self.roster.is_playing:
            due_ms = 0 if now < 0 else self.referee.match.next_deadline_ms(now)
            return [began_s + (due_ms + 1 - now) / 1000, self.attended_at + pace.desertion_s]
        return [self.gathered_at + wait_s for wait_s in (pace.bot_offer_s, pace.gathering_s)]

    async def _advance(self) -> None:
        if self.people or self._head_count:
            self.attended_at = time.monotonic()
        if self.referee and self.phase == "playing":
            await self._supervise(self.referee)
        if not self.roster.is_playing:
            for visitor in self.visitors:
                self.roster.seat(visitor.player_id, visitor.name, self.present)
        if self.roster.is_quick and not self.is_dealing:
            self.roster.seats = self.roster.ready(self.present)
        if len(self.people) != self._head_count:
            self._head_count, self.gathered_at = len(self.people), time.monotonic()
            self._gathered_ms = now_ms()
        if self.phase == "lobby":
            self.roster.earns_stars = self.roster.is_quick
        if self.can_start and self._is_time_to_start():
            self.start()

    def _is_time_to_start(self) -> bool:
        has_gathered = time.monotonic() >= self.gathered_at + self.services.pace.gathering_s
        if self.phase == "over":  # The wait keeps a rematch from starting while someone reloads.
            return has_gathered and self.rematchers.issuperset(self.people)
        is_full = len(self.roster.seats) == MOST_SEATS
        return self.phase == "lobby" and self.roster.is_quick and (has_gathered or is_full)

    async def _supervise(self, referee: Referee) -> None:
        await referee.call_roll(self.present)
        if (
            not self.people
            and time.monotonic() >= self.attended_at + self.services.pace.desertion_s
        ):
            await referee.submit(0, Stop())
        if referee.is_over:
            await referee.seal()
            # Before the roster says so: a server that dies here then settles it on its return.
            services, scores = self.services, referee.match.scores()
            settle = services.standings.settle
            await services.in_store(settle, referee.heading, scores, services.ladder, now_ms())
            self.roster.is_playing = False
            for winner in referee.match.winners() if any(referee.match.scores()) else ():
                winner_id = referee.seats[winner].id
                self.roster.wins[winner_id] = self.roster.wins.get(winner_id, 0) + 1
            self.services.spawn(self._review(referee))

    def _show_match(self, unaffected: Container[int | None]) -> None:
        # The board stays back during the countdown, so that nobody gets a head start.
        if not self.referee or (now := self.referee.now) < 0:
            return
        for number, bot in self._bots.items():
            bot.show(view(self.referee.match, number, now))
        for visitor in self.visitors:
            if (seat := self.referee.seat_of(visitor.player_id)) in unaffected:
                continue
            visitor.feed.show_view(
                self.referee.showing, seat, view(self.referee.match, seat, now), now
            )
            if self._recap:
                visitor.feed.show_recap(self._recap)
            if (rewards := self._rewards.get(visitor.player_id)) and rewards is not visitor.rewards:
                visitor.rewards = rewards
                visitor.feed.send(rewards)
