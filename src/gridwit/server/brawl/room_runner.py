"""Runs a `Room`: it adds the lock, the store, the sockets and one timer, and has no rules."""

import asyncio
from collections.abc import Awaitable, Callable, Collection
from functools import partial
from statistics import fmean
from typing import NamedTuple, TypeVar

from gridwit.brawl.commands import Command
from gridwit.brawl.events import MatchEvent
from gridwit.brawl.referee import Referee
from gridwit.brawl.room import Room, RoomEffect, RoomJob
from gridwit.brawl.roster import Roster, RosterJson
from gridwit.brawl.screen.lobby import lobby_message, share_link
from gridwit.brawl.screen.messages import ClientMessage, Phase
from gridwit.brawl.viewing import EVERYONE
from gridwit.model.errors import GridwitError
from gridwit.players.pairing import WaitingRoom
from gridwit.players.rating import FIRST_POINTS
from gridwit.server.brawl import jobs
from gridwit.server.brawl.bots import RETRY_MS
from gridwit.server.brawl.running_match import Connection, RunningMatch
from gridwit.server.brawl.services import BrawlServices
from gridwit.server.clock import monotonic_ms, now_ms
from gridwit.store.database import ConflictError, StoreError, new_id
from gridwit.store.matches import SavedMatch

T = TypeVar("T")
TIMER_SLACK_MS = 3  # The event loop's timers can fire slightly early.


class Occupancy(NamedTuple):
    """Who was in a room at its last change. The registry reads thousands of these a second."""

    phase: Phase
    present: set[str]
    people: list[str]


class RoomRunner:
    def __init__(self, code: str, roster: Roster, services: BrawlServices) -> None:
        self.code, self.services, self.used_ms = code, services, monotonic_ms()
        self.room = Room(roster, services.room_config, monotonic_ms())
        self.connections: list[Connection] = []
        self.match: RunningMatch | None = None
        self.rating = FIRST_POINTS  # That of whoever asked for the room, until somebody is in it.
        self.occupancy = Occupancy("lobby", set(), [])
        self._since_ms = now_ms()  # Of the last arrival or departure, by a clock that nodes share.
        self._saved: tuple[RosterJson, int | None] | None = roster.to_json(), None
        self._lock, self.is_abandoned, self._must_retry = asyncio.Lock(), False, False
        self._timer: asyncio.TimerHandle | None = None
        self._due_ms: int | None = None

    @property
    def waiting_room(self) -> WaitingRoom | None:
        """What it offers to strangers, if it is waiting for them."""
        if not self.room.roster.is_quick or self.room.phase != "lobby":
            return None
        genre, level = self.room.roster.settings[:2]
        rating = round(fmean([each.rating for each in self.connections] or [self.rating]))
        return WaitingRoom(self._since_ms, self.code, genre, level, rating, len(self.room.people))

    def enter(self, connection: Connection) -> None:
        self.connections.append(connection)
        self.room.enter(connection)

    def leave(self, connection: Connection) -> None:
        self.connections.remove(connection)
        self.room.leave(connection, monotonic_ms())
        self.services.spawn(self.refresh())

    async def change(self, act: Callable[[], Awaitable[T]]) -> T:
        """Runs `act` under the lock, and then stores and shows what it changed."""
        async with self._lock:
            if self.is_abandoned:
                raise ConflictError("This room has moved to another server.")
            try:
                return await act()
            except ConflictError:
                self.abandon()
                raise
            finally:
                if self.room.has_changed or not self.match or self.match.stale:
                    await self._sync()

    async def handle(self, connection: Connection, request: ClientMessage) -> None:
        """Any request but a move."""
        await self.change(lambda: self._run(self.room.handle(connection, request, monotonic_ms())))

    async def refresh(self, deleted: Collection[str] = ()) -> None:
        """Shows what has changed with no request. `deleted` are people whose names must go."""
        async with self._lock:
            if deleted:
                self.room.erase_names(deleted)
            if self.match:
                self.match.update_names()
                self.match.stale.update(EVERYONE)
            await self._sync()

    def abandon(self) -> None:
        """The store is ahead of this copy. Its visitors reconnect, and find the current one."""
        self.is_abandoned = True
        self._set_timer(None)
        if self.match:
            self.match.stop_bots()
        for connection in self.connections:
            connection.socket.drop()

    def load_match(self, saved: SavedMatch, clock_ms: int | None) -> None:
        match = self.match = RunningMatch(saved, clock_ms, self.services, self.connections)
        self.room.referee = match.referee
        if self.room.roster.is_playing:
            match.start_bots(partial(self._move_for_bot, match))
        else:
            self.services.spawn(self._review(match))

    async def _move_for_bot(self, match: RunningMatch, seat: int, command: Command) -> None:
        if match is self.match:
            await self.change(partial(match.submit, seat, command))

    async def _run(self, effect: RoomEffect | None) -> None:
        if effect is RoomJob.GENERATE_PUZZLE:
            self.services.spawn(self._generate_puzzle())
        elif isinstance(effect, dict):
            for connection in self.connections:
                connection.feed.send(effect)
        elif isinstance(effect, MatchEvent) and self.match:
            await self.match.record(effect)
        elif effect is RoomJob.SETTLE_MATCH and self.match:
            self.match.show()  # The last claim need not wait for the ratings.
            # Before the roster says so: a server that dies here settles it after its restart.
            await self.match.settle()
            self.room.finish_match()
            self.services.spawn(self._review(self.match))

    async def _generate_puzzle(self) -> None:
        services, roster = self.services, self.room.roster
        genre, level = roster.settings[:2]
        rules = roster.settings.rules._replace(is_brought=bool(roster.own_puzzle))
        try:
            job = partial(jobs.deal, roster.settings, roster.own_puzzle)
            made = await services.match_generators.run(job, jobs.LIMIT_S)
            async with self._lock:
                seats, is_quick = list(roster.seats), roster.earns_stars
                saved = SavedMatch(new_id(), genre, level, *made, rules, seats, is_quick=is_quick)
                await services.in_store(services.matches.add, saved, now_ms())
                match = RunningMatch(saved, None, services, self.connections)
                # Nobody may move in a match that the stored room does not name.
                await self._save(roster.in_match(saved.id), match.referee)
                self.match = match
                self.room.begin_match(saved.id, match.referee)
                match.start_bots(partial(self._move_for_bot, match))
        except GridwitError as error:
            self.room.error = str(error)
        finally:
            self.room.stop_dealing()
            services.spawn(self.refresh())

    async def _review(self, match: RunningMatch) -> None:
        present = set(self.connections)
        try:
            await match.fetch_rewards()
            await self.refresh()
            recap = await match.make_recap()
            if not self.match:  # The host has moved on, and the others have not.
                for connection in present.intersection(self.connections):
                    connection.feed.show_result(recap)
        except GridwitError as error:
            self.room.error = f"There is no review of this match. {error}"
        await self.refresh()

    async def _save(self, roster: Roster, referee: Referee | None) -> None:
        services, row = self.services, roster.to_json()
        start_ms = referee.start_ms if referee and roster.is_playing else None
        if (row, start_ms) != self._saved:
            self._saved = None  # A save that seems to fail may yet have been committed.
            await services.in_store(services.rooms.save, self.code, row, now_ms(), start_ms)
            self._saved = row, start_ms

    async def _sync(self) -> None:
        """Does whatever is due, shows the outcome, and sets the timer."""
        # Deadlines count from before the work, so that none passes unnoticed during it.
        began_ms = monotonic_ms()
        must_advance = self._must_retry or self.room.needs_advance(began_ms)
        if must_advance and not self.is_abandoned:
            await self._advance()
        if self.is_abandoned:
            return
        if self.match:
            if must_advance or (self._due_ms is not None and began_ms >= self._due_ms):
                self.match.stale.update(EVERYONE)
            self.match.show()
        due_ms = self.room.next_deadline(began_ms)
        if self._must_retry:
            due_ms = min(due_ms or began_ms + RETRY_MS, began_ms + RETRY_MS)
        if due_ms != self._due_ms:
            self._set_timer(due_ms)

    async def _advance(self) -> None:
        room, self._must_retry = self.room, True
        try:
            while effect := room.advance(monotonic_ms()):
                await self._run(effect)
            if not room.is_dealing:  # The deal saves it, and a failed one refreshes it.
                await self._save(room.roster, room.referee)
            self._must_retry = False
        except ConflictError:
            self.abandon()
            return
        except StoreError:
            pass
        self.match = self.match if room.referee else None
        if len(room.people) != len(self.occupancy.people):
            self._since_ms = now_ms()
        self.occupancy = Occupancy(room.phase, room.present, room.people)
        for each in self.connections:
            code, _, _, link, caveat = each.join
            is_inviting = room.phase == "lobby" and not room.roster.is_quick
            share = share_link(link, code, caveat) if is_inviting else None
            each.feed.show_lobby(lobby_message(room, each.player_id, share))

    def _set_timer(self, due_ms: int | None) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer, self._due_ms = None, due_ms
        if due_ms is not None:
            wait_s = (max(due_ms - monotonic_ms(), 0) + TIMER_SLACK_MS) / 1000
            self._timer = asyncio.get_running_loop().call_later(wait_s, self._on_timer)

    def _on_timer(self) -> None:
        self._set_timer(None)
        self.services.spawn(self.refresh())
