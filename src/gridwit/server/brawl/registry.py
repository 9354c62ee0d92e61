"""This node's rooms: opens them, finds or adopts them, pairs strangers, and counts the people."""

import asyncio
import itertools
import logging
import re
import secrets
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from gridwit.brawl.roster import Roster
from gridwit.brawl.settings import RoomSettings
from gridwit.model.errors import GridwitError, OverloadError, RequestError
from gridwit.players.pairing import WaitingRoom, best_room
from gridwit.server.brawl import connections, nodes, relay
from gridwit.server.brawl.head_count import Census, head_count, sample_of
from gridwit.server.brawl.room_runner import RoomRunner
from gridwit.server.brawl.services import BrawlServices
from gridwit.server.bus.local import Bus
from gridwit.server.clock import monotonic_ms, now_ms
from gridwit.server.http import revocation
from gridwit.server.http.activity import RecentPlayers
from gridwit.server.http.client_socket import ClientSocket, CloseCode
from gridwit.store.database import ConflictError, StoreError

CODE_SYMBOLS = "CDFHJKMNPRTVWX3469"
"""No vowels, so no words, and no two symbols that look alike."""
CODE_LENGTH = 6
CODE = re.compile(f"[{CODE_SYMBOLS}]{{{CODE_LENGTH}}}")
NO_ROOM = "There is no room with that code."
ROOM_LIFE_MS, SWEEP_S = 7 * 24 * 3600 * 1000, 3600
FULL_CHECK_PERIOD = 15
"""One in so many checks for orphaned matches covers this node's own rooms too."""
CLOCK_SLACK_MS = 500  # For the commit of the next clock.
ROOMS_AT_ONCE = 100
UNLOAD_AFTER_MS = 60_000
"""How long an empty room stays in memory. It is loaded from the store when it is next wanted."""
log = logging.getLogger(__name__)


def tidy_code(text: str) -> str:
    return re.sub(r"[\s-]", "", text).upper()


class RoomRegistry:
    """Each room is run by one node, which the store names. Other nodes relay to it."""

    def __init__(self, services: BrawlServices, bus: Bus) -> None:
        self.services, self.bus, self.recent_players = services, bus, RecentPlayers()
        self.runners: dict[str, RoomRunner] = {}
        self._quick: dict[str, RoomRunner] = {}  # Those that may be waiting for strangers.
        self.home_pages: dict[ClientSocket, str] = {}  # With who is at each.
        self.counts: dict[str, object] = {}  # The latest message for them.
        self.relay = relay.Relay(bus, lambda *opened: services.spawn(self._serve_remote(*opened)))
        self.nodes = nodes.NodeMonitor(bus, services.timing.silence_s, self._disconnect)
        self.secret_guard = revocation.SecretGuard(services)
        self._people = Census().people(set())
        self._samples = {kind: list[int]() for kind in self._people}
        self._pairing = asyncio.Lock()
        self._loading: dict[str, asyncio.Task[RoomRunner | str | None]] = {}

    @property
    def has_match(self) -> bool:
        return any(runner.room.roster.is_playing for runner in self.runners.values())

    async def open_room(self, roster: Roster) -> RoomRunner:
        services = self.services
        if len(self.runners) >= services.timing.most_rooms:
            raise OverloadError("Every room is in use; try again in a minute.")
        while True:
            code = "".join(secrets.choice(CODE_SYMBOLS) for _ in range(CODE_LENGTH))
            with suppress(ConflictError):
                await services.in_store(services.rooms.add, code, roster.to_json(), now_ms())
                return self.runners.get(code) or self._hold(RoomRunner(code, roster, services))

    def _hold(self, runner: RoomRunner) -> RoomRunner:
        self.runners[runner.code] = runner
        if runner.room.roster.is_quick:
            self._quick[runner.code] = runner
        return runner

    async def quick_match_code(self, settings: RoomSettings, player_id: str | None) -> str:
        """Of the waiting room whose people are most like this player, or else of a new one."""
        await self.services.require_open(settings.level, player_id)
        rating = await self.services.rating_of(player_id, settings.genre)
        async with self._pairing:
            wanted = WaitingRoom(now_ms() + 1, "", settings.genre, settings.level, rating, 1)
            if found := best_room(wanted, self._local_waiting() + self._remote_waiting(), now_ms()):
                return found.code
            runner = await self.open_room(Roster(settings, is_quick=True, earns_stars=True))
            runner.rating = rating
            return runner.code

    async def has_room(self, code: str) -> bool:
        in_store, load = self.services.in_store, self.services.rooms.load
        return bool(CODE.fullmatch(code) and (code in self.runners or await in_store(load, code)))

    async def find(self, code: str) -> RoomRunner | str | None:
        """The room, or the living node that runs it."""
        if (runner := self.runners.get(code)) and not runner.is_abandoned:
            runner.used_ms = monotonic_ms()
            return runner
        if code not in self._loading:
            self._loading[code] = loading = asyncio.create_task(self._load(code))
            loading.add_done_callback(lambda _: self._loading.pop(code))
        return await asyncio.shield(self._loading[code])

    async def serve(self, join: relay.JoinRequest, socket: relay.RoomSocket) -> None:
        """Until the socket closes."""
        try:
            if (found := await self.find(join.code)) is None:
                raise RequestError(NO_ROOM)
            if isinstance(found, RoomRunner):
                await connections.serve(found, join, socket)
            elif isinstance(socket, ClientSocket):
                await self.relay.forward(socket, found, join)
        except RequestError as refusal:
            socket.drop(CloseCode.FOR_GOOD, str(refusal))

    async def _serve_remote(self, join: relay.JoinRequest, socket: relay.RemoteSocket) -> None:
        try:
            await self.serve(join, socket)
        except GridwitError as error:
            socket.drop(CloseCode.TRY_AGAIN, str(error))
        finally:
            socket.drop()

    async def _load(self, code: str) -> RoomRunner | str | None:
        services = self.services
        self.runners.pop(code, None)
        while saved := await services.in_store(services.rooms.load, code):
            if saved.node == self.bus.node:
                break
            if saved.node and self.nodes.is_alive(saved.node):
                return saved.node
            await services.in_store(services.rooms.claim, code, saved.node)
        else:
            return None
        runner = RoomRunner(code, Roster.from_json(saved.roster), services)
        match_id = saved.roster["match_id"]
        if match_id and (match := await services.in_store(services.matches.load, match_id)):
            runner.load_match(match, saved.clock_ms)
        await self._hold(runner).refresh()
        return runner

    def on_revocation(self, news: revocation.RevocationNews) -> None:
        self.secret_guard.hear(news)
        for runner in self.runners.values() if news["secret_hash"] is None else ():
            if news["player_id"] in runner.room.named:
                self.services.spawn(runner.refresh(deleted=[news["player_id"]]))

    def _disconnect(self, node: str | None) -> None:
        self.relay.disconnect(lambda other: node in (None, other))

    def _local_waiting(self) -> list[WaitingRoom]:
        self._quick = {
            code: runner
            for code, runner in self._quick.items()
            if runner.room.roster.is_quick and self.runners.get(code) is runner
        }
        return [room for runner in self._quick.values() if (room := runner.waiting_room)]

    def _remote_waiting(self) -> list[WaitingRoom]:
        return [room for report in self.nodes.reports.values() for room in report["waiting"]]

    def _pair_lone_players(self, own: list[WaitingRoom]) -> None:
        """Two whose ratings were too far apart, or who came to different nodes, may now meet."""
        for room in (room for room in own if room.head_count == 1):
            if found := best_room(room, own + self._remote_waiting(), now_ms()):
                for connection in self.runners[room.code].connections:
                    connection.feed.send({"type": "moved", "address": f"/rooms/{found.code}"})

    async def survey(self) -> None:
        """Unloads empty rooms and counts people, a few rooms at a time so that no move waits."""
        period_s = self.services.timing.census_s
        while True:
            runners, census = list(self.runners.values()), Census()
            for number, runner in enumerate(runners, 1):
                census.add(runner.occupancy)
                self._unload_if_unused(runner)
                if number % ROOMS_AT_ONCE == 0:
                    await asyncio.sleep(period_s / 10)
            online = self.recent_players.lately().union(self.home_pages.values())
            self._people = census.people(online)
            if self.bus.is_shared:
                self._samples = {kind: sample_of(ids) for kind, ids in self._people.items()}
            await asyncio.sleep(period_s)

    def _unload_if_unused(self, runner: RoomRunner) -> None:
        if runner.connections or runner.room.phase not in ("lobby", "over"):
            runner.used_ms = monotonic_ms()
        is_unused = runner.is_abandoned or monotonic_ms() > runner.used_ms + UNLOAD_AFTER_MS
        if is_unused and self.runners.get(runner.code) is runner:
            self.runners.pop(runner.code).abandon()

    def _count_people(self, own: list[WaitingRoom]) -> dict[str, object]:
        samples, metrics = self._samples, self.services.metrics
        counts = {kind: len(ids) for kind, ids in self._people.items()}
        if self.bus.is_shared:
            self.nodes.report(own, samples)
            self.relay.disconnect(lambda node: not self.nodes.is_alive(node))
            if others := [report["samples"] for report in self.nodes.reports.values()]:
                counts = {kind: head_count(s[kind] for s in [samples, *others]) for kind in counts}
        metrics.rooms.set(len(self.runners))
        metrics.nodes.set(len(self.nodes.reports) + 1)
        for kind, count in counts.items():
            metrics.people.labels(kind).set(count)
        games = sorted({(room.genre, room.level) for room in own + self._remote_waiting()})
        seeking = [{"genre": genre, "level": level} for genre, level in games]
        return {"type": "census", "seeking": seeking, **counts}

    async def maintain(self) -> None:
        """Pairs lone players, and sends the home pages their counts."""
        while True:
            began_ms, period_s = monotonic_ms(), self.services.timing.census_s
            own = [room for room in self._local_waiting() if room.head_count]
            self._pair_lone_players(own)
            if (counts := self._count_people(own)) != self.counts:
                self.counts = counts
                for socket in self.home_pages:
                    socket.send(counts)
            await asyncio.sleep(period_s)
            self.services.metrics.lag.set((monotonic_ms() - began_ms) / 1000 - period_s)

    async def adopt_orphans(self) -> None:
        """Adopts the matches that no living node runs, and gives up those that another took."""
        services, store, swept_at = self.services, self.services.rooms, float("-inf")
        for is_full_check in itertools.cycle([True, *[False] * (FULL_CHECK_PERIOD - 1)]):
            with suppress(StoreError):
                if time.monotonic() > swept_at + SWEEP_S:
                    await services.in_store(store.delete_unused, now_ms() - ROOM_LIFE_MS)
                    swept_at = time.monotonic()
                if self.bus.is_shared and is_full_check:
                    held = dict(self.runners)
                    for code in await services.in_store(store.claimed_elsewhere, list(held)):
                        held[code].abandon()
                others = [*self.nodes.reports, *([] if is_full_check else [self.bus.node])]
                for code, node in await services.in_store(store.playing_elsewhere, others):
                    if node in (None, self.bus.node) or not self.nodes.is_alive(node):
                        await self._adopt(code)
            await asyncio.sleep(services.timing.watch_s)

    async def _adopt(self, code: str) -> None:
        try:
            await self.find(code)
        except StoreError:
            raise
        except Exception:
            log.exception("A match could not be taken up.")

    async def keep_clock(self) -> None:
        """It is stored as it will be at the next save, so that no crash sets a match back."""
        services, period_s = self.services, self.services.timing.clock_s
        while True:
            with suppress(StoreError):
                if self.has_match:
                    next_ms = monotonic_ms() + round(1000 * period_s) + CLOCK_SLACK_MS
                    await services.in_store(services.rooms.save_clock, next_ms, now_ms())
            await asyncio.sleep(period_s)


@asynccontextmanager
async def open_registry(services: BrawlServices, bus: Bus) -> AsyncIterator[RoomRegistry]:
    registry = RoomRegistry(services, bus)
    with (
        bus.listening(nodes.TOPIC, registry.nodes.receive),
        bus.listening(relay.TOPIC, registry.relay.receive),
        bus.listening(revocation.TOPIC, registry.on_revocation),
    ):
        try:
            loops = registry.survey, registry.maintain, registry.adopt_orphans, registry.keep_clock
            for loop in (services.event_writer.run, *loops, registry.secret_guard.sweep):
                services.spawn(loop())
            yield registry
        finally:
            await services.close()
            with suppress(StoreError):
                if registry.has_match:
                    await asyncio.to_thread(services.rooms.save_clock, monotonic_ms(), now_ms())
                await asyncio.to_thread(services.rooms.release)
            registry.nodes.depart()
