"""A room: its visitors, and its way from the lobby through each match to the next."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Collection
from dataclasses import replace
from functools import partial
from statistics import fmean
from typing import NamedTuple, TypeVar

from gridwit.brawl.commands import Command, Stop
from gridwit.brawl.rules import FEWEST_SEATS, MOST_SEATS
from gridwit.brawl.screen.messages import LobbyMessage, Phase
from gridwit.brawl.viewing import EVERYONE
from gridwit.model.errors import GridwitError
from gridwit.players.pairing import WaitingRoom
from gridwit.players.rating import FIRST_POINTS
from gridwit.server.brawl import jobs
from gridwit.server.brawl.absences import Absences
from gridwit.server.brawl.alarm import Alarm
from gridwit.server.brawl.bots import RETRY_S
from gridwit.server.brawl.referee import Referee
from gridwit.server.brawl.roster import Roster
from gridwit.server.brawl.running_match import RunningMatch
from gridwit.server.brawl.services import BrawlServices
from gridwit.server.brawl.visitor import Visitor
from gridwit.server.clock import now_ms
from gridwit.server.http.client_socket import CloseCode
from gridwit.store.database import ConflictError, StoreError, new_id
from gridwit.store.matches import Entrant, SavedMatch, without_names
from gridwit.store.rooms import MatchClock

T = TypeVar("T")
CLOCK_SLACK_MS = 500
"""For the commit of the next clock."""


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
        services: BrawlServices,
        describe: Callable[["Room", Visitor], LobbyMessage],
    ) -> None:
        self.code, self.roster, self.services = code, roster, services
        self.visitors: list[Visitor] = []
        self._absences = Absences(roster.player_ids, services.pace.seat_hold_s)
        self._deleted: set[str] = set()
        self.bout: RunningMatch | None = None
        self.rematchers: set[str] = set()
        self.trouble = ""
        self.rating = FIRST_POINTS
        """That of whoever asked for the room, until somebody is in it."""
        self.is_dealing = self.is_abandoned = False
        self.wanted_at = self.attended_at = self.gathered_at = time.monotonic()
        """When someone last asked for the room, last sat in it, and last changed its head count."""
        self._describe, self._lock = describe, asyncio.Lock()
        self._stored, self._head_count, self._is_settled = roster.to_json(), 0, False
        self._gathered_ms, self.glance = now_ms(), Glance(self.phase, set(), [])
        # A node that falls behind lets graces run out, which must not put it further behind.
        self._alarm = Alarm(lambda: services.spawn(self.tick(bool(self.glance.people))))

    @property
    def referee(self) -> Referee | None:
        return self.bout.referee if self.bout else None

    @property
    def present(self) -> set[str]:
        return {visitor.player_id for visitor in self.visitors}

    @property
    def people(self) -> list[str]:
        return self.roster.people(self.present)

    @property
    def awaited(self) -> list[Entrant]:
        """Seated people who left only a moment ago, and may be reloading."""
        away = [seat for seat in self.roster.seats if seat.id in self._absences]
        return [seat for seat in away if seat.id not in self._deleted]

    @property
    def named(self) -> set[str]:
        """The people whose names it may show. A finished match keeps those who have left."""
        seats = [*self.roster.seats, *(self.referee.seats if self.referee else ())]
        return {seat.id for seat in seats if not seat.skill} - self._deleted

    @property
    def expected(self) -> set[str]:
        """Those whose seats nobody may take."""
        return self.present.union(seat.id for seat in self.awaited)

    @property
    def host(self) -> Entrant | None:
        expected = self.expected
        return next((seat for seat in self.roster.seats if seat.id in expected), None)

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
    def seeker(self) -> WaitingRoom | None:
        """What it offers to strangers, if it is waiting for them."""
        if not self.roster.is_quick or self.phase != "lobby":
            return None
        genre, level = self.roster.settings[:2]
        rating = round(fmean([visitor.rating for visitor in self.visitors] or [self.rating]))
        return WaitingRoom(self._gathered_ms, self.code, genre, level, rating, len(self.people))

    def enter(self, visitor: Visitor) -> None:
        self.visitors.append(visitor)
        self._absences.end(visitor.player_id)

    def leave(self, visitor: Visitor) -> None:
        self.visitors.remove(visitor)
        player_id = visitor.player_id
        if player_id in self.roster.player_ids and player_id not in self.present:
            self._absences.begin(player_id)
        self.services.spawn(self.tick())

    async def change(self, act: Callable[[], Awaitable[T]], is_routine: bool = False) -> T:
        """A routine change, such as a move, leaves the lobby as it is unless it ends the match."""
        async with self._lock:
            if self.is_abandoned:
                raise ConflictError("This room has moved to another server.")
            try:
                return await act()
            except ConflictError:
                self.abandon()
                raise
            finally:
                if not (is_routine and self.bout and not self.bout.stale):
                    await self._settle(is_routine)

    async def tick(self, is_routine: bool = False) -> None:
        """Show what has come about with no command."""
        async with self._lock:
            if self.bout:
                self.bout.stale.update(EVERYONE)
            await self._settle(is_routine)

    async def erase_names(self, player_ids: Collection[str]) -> None:
        """Of people who have deleted their profiles. Nobody waits for them."""
        async with self._lock:
            self._deleted.update(player_ids)
            self.roster.seats = without_names(self.roster.seats, player_ids)
            if self.referee:
                self.referee.erase_names(player_ids)
            for visitor in self.visitors:
                visitor.name = None if visitor.player_id in player_ids else visitor.name
        await self.tick()

    def abandon(self) -> None:
        """The store is ahead of this copy. Its visitors connect again, and find the true one."""
        self.is_abandoned = True
        self._alarm.set(None)
        if self.bout:
            self.bout.stop_bots()
        for visitor in self.visitors:
            visitor.drop(CloseCode.TRY_AGAIN, "")

    def start(self) -> None:
        self.is_dealing, self.trouble = True, ""
        self.roster.seats = self.roster.ready(self.present)
        self.return_to_lobby()
        self.services.spawn(self._deal())

    def take_up(self, saved: SavedMatch, clock_ms: int | None = None) -> None:
        """Begin a new match, or carry on with a stored one."""
        referee = Referee(saved, self.services, clock_ms)
        bout = self.bout = RunningMatch(referee, self.services, self.visitors)
        if self.roster.is_playing:
            bout.start_bots(partial(self._act_for_bot, bout))
        else:
            self.services.spawn(self._review(bout))

    def return_to_lobby(self) -> None:
        self.bout = self.roster.match_id = None
        self.rematchers.clear()

    def clock(self, has_stopped: bool = False) -> MatchClock | None:
        """A running clock is stored as it will be by the next time, so no crash sets it back."""
        if not (self.referee and self.roster.is_playing) or self.is_abandoned:
            return None
        lead_ms = 0 if has_stopped else round(1000 * self.services.pace.clock_s) + CLOCK_SLACK_MS
        return MatchClock(self.code, self.referee.heading.id, self.referee.now + lead_ms)

    async def _act_for_bot(self, bout: RunningMatch, seat: int, command: Command) -> None:
        async def act() -> None:
            if bout is self.bout:
                await bout.submit(seat, command)

        await self.change(act, is_routine=True)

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

    async def _review(self, bout: RunningMatch) -> None:
        try:
            await bout.fetch_rewards()
            await self.tick()
            await bout.make_recap()
        except GridwitError as error:
            self.trouble = f"There is no review of this match. {error}"
        await self.tick()

    async def _store(self, roster: Roster) -> None:
        if (row := roster.to_json()) != self._stored:
            self._stored = {}  # A save that seems to fail may yet have been kept.
            services, clock = self.services, self.clock()
            clock_ms = clock.clock_ms if clock else None
            await services.in_store(services.rooms.save, self.code, row, now_ms(), clock_ms)
            self._stored = row

    async def _settle(self, is_routine: bool) -> None:
        """Do whatever is due, store the roster, show the outcome, and set the next alarm."""
        if self.is_abandoned:
            return
        # Alarms are reckoned from before the work, so that none falls due unnoticed during it.
        began_s, referee = time.monotonic(), self.referee
        now = referee.now if referee else 0
        is_routine &= self._is_settled and self.glance.phase == "playing"
        is_routine &= referee is not None and not referee.match.is_over(now)
        is_routine &= all(end_s > began_s for end_s in self._absences.deadlines_s)
        if not is_routine:
            if self.bout and self.glance.phase == "playing" and self.bout.referee.is_sealed:
                self.bout.show()  # The last claim need not wait for the ratings.
            await self._settle_lobby()
        if self.is_abandoned:
            return
        if self.bout:
            if not is_routine or self._alarm.is_due(began_s):
                self.bout.stale.update(EVERYONE)
            self.bout.show()
        times = self._alarms(began_s, now) + ([] if self._is_settled else [began_s + RETRY_S])
        times += self._absences.deadlines_s
        self._alarm.set(min([each for each in times if each > began_s], default=None))

    async def _settle_lobby(self) -> None:
        self._absences.expire()
        try:
            await self._advance()
            await self._store(self.roster)
            self._is_settled = True
        except ConflictError:
            return self.abandon()
        except StoreError:
            self._is_settled = False
        self.glance = Glance(self.phase, self.present, self.people)
        for visitor in self.visitors:
            visitor.feed.show_lobby(self._describe(self, visitor))
        return None

    def _alarms(self, began_s: float, now: int) -> list[float]:
        pace = self.services.pace
        if self.referee and self.roster.is_playing:
            due_ms = 0 if now < 0 else self.referee.match.next_deadline_ms(now)
            return [began_s + (due_ms + 1 - now) / 1000, self.attended_at + pace.desertion_s]
        return [self.gathered_at + wait_s for wait_s in (pace.bot_offer_s, pace.gathering_s)]

    async def _advance(self) -> None:
        if self.people or self._head_count:
            self.attended_at = time.monotonic()
        if self.bout and self.phase == "playing":
            await self._supervise(self.bout)
        if self.roster.is_quick and not self.is_dealing:  # Strangers wait for nobody.
            self.roster.seats = self.roster.ready(self.present)
        if not self.roster.is_playing:
            expected = self.expected
            for visitor in self.visitors:
                self.roster.seat(visitor.player_id, visitor.name, expected)
        if len(self.people) != self._head_count:
            self._head_count, self.gathered_at = len(self.people), time.monotonic()
            self._gathered_ms = now_ms()
        if self.phase == "lobby":
            self.roster.earns_stars = self.roster.is_quick
        if self.can_start and not self.awaited and self._is_time_to_start():
            self.start()

    def _is_time_to_start(self) -> bool:
        has_gathered = time.monotonic() >= self.gathered_at + self.services.pace.gathering_s
        if self.phase == "over":
            return has_gathered and self.rematchers.issuperset(self.people)
        is_full = len(self.roster.seats) == MOST_SEATS
        return self.phase == "lobby" and self.roster.is_quick and (has_gathered or is_full)

    async def _supervise(self, bout: RunningMatch) -> None:
        referee, deserted_at = bout.referee, self.attended_at + self.services.pace.desertion_s
        await referee.call_roll(self.present)
        if not self.people and time.monotonic() >= deserted_at:
            await referee.submit(0, Stop())
        if referee.is_over:
            # Before the roster says so: a server that dies here then settles it on its return.
            for winner_id in await bout.conclude():
                self.roster.wins[winner_id] = self.roster.wins.get(winner_id, 0) + 1
            self.roster.is_playing = False
            self.services.spawn(self._review(bout))
