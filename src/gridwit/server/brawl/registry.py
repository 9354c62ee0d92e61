"""This node's rooms: opens them, finds or adopts them, pairs strangers, and counts the people."""

import asyncio
import itertools
import logging
import re
import secrets
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from gridwit.brawl.screen.lobby import Settings
from gridwit.model.errors import GridwitError, OverloadError, RequestError
from gridwit.players.pairing import WaitingRoom, best_room
from gridwit.server.brawl import nodes, relay
from gridwit.server.brawl.attending import attend
from gridwit.server.brawl.head_count import head_count, sample_of
from gridwit.server.brawl.hosting import describe
from gridwit.server.brawl.relay import Arrival, FarLine
from gridwit.server.brawl.room import Room
from gridwit.server.brawl.roster import Roster
from gridwit.server.brawl.services import BrawlServices
from gridwit.server.bus.local import Bus, News
from gridwit.server.clock import now_ms
from gridwit.server.http import revocation
from gridwit.server.http.activity import RecentPlayers
from gridwit.server.http.client_socket import ClientSocket, CloseCode
from gridwit.store.database import ConflictError, StoreError
from gridwit.store.rooms import MatchClock

CODE_SIGNS = "CDFHJKMNPRTVWX3469"
"""No vowels, so no words, and no two signs that look alike."""
CODE_LENGTH = 6
CODE = re.compile(f"[{CODE_SIGNS}]{{{CODE_LENGTH}}}")
NO_ROOM = "There is no room with that code."
DAY_MS = 24 * 3600 * 1000
ROOM_LIFE_MS, SWEEP_S = 7 * DAY_MS, 3600
THOROUGH_WATCH = 15
"""One watch in so many goes through this node's own rooms too."""
LINGER_S = 60
"""How long an empty room stays in memory. It comes back from the store when it is wanted."""
log = logging.getLogger(__name__)


def tidy_code(text: str) -> str:
    return re.sub(r"[\s-]", "", text).upper()


class RoomRegistry:
    """Each room is run by one node, which the store names. Other nodes relay to it."""

    def __init__(self, services: BrawlServices, bus: Bus) -> None:
        self.services, self.bus = services, bus
        self.rooms: dict[str, Room] = {}
        self.onlookers: dict[ClientSocket, str] = {}
        """The open home pages, and who is at each."""
        self.sightings = RecentPlayers()
        self.relay = relay.Relay(bus, lambda *guest: services.spawn(self._receive(*guest)))
        self.nodes = nodes.Nodes(bus, services.pace.silence_s, self._cut_off)
        self.secret_guard = revocation.SecretGuard(services)
        self.census: dict[str, object] = {}
        self._pairing = asyncio.Lock()
        self._loading: dict[str, asyncio.Task[Room | str | None]] = {}

    async def open_room(self, roster: Roster) -> Room:
        services = self.services
        if len(self.rooms) >= services.pace.most_rooms:
            raise OverloadError("Every room is in use; try again in a minute.")
        while True:
            code = "".join(secrets.choice(CODE_SIGNS) for _ in range(CODE_LENGTH))
            with suppress(ConflictError):
                await services.in_store(services.rooms.add, code, roster.to_json(), now_ms())
                return self.rooms.setdefault(code, Room(code, roster, services, describe))

    async def quick_code(self, settings: Settings, player_id: str | None) -> str:
        """Of the waiting room whose people are most like this player, or else of a new one."""
        await self.services.require_open(settings.level, player_id)
        rating = await self.services.rating_of(player_id, settings.genre)
        async with self._pairing:
            seeker = WaitingRoom(now_ms() + 1, "", settings.genre, settings.level, rating, 1)
            if found := best_room(seeker, self._seekers() + self._far_seekers(), now_ms()):
                return found.code
            room = await self.open_room(Roster(settings, is_quick=True, earns_stars=True))
            room.rating = rating
            return room.code

    async def has_room(self, code: str) -> bool:
        if not CODE.fullmatch(code):
            return False
        return code in self.rooms or bool(
            await self.services.in_store(self.services.rooms.load, code)
        )

    async def find(self, code: str) -> Room | str | None:
        """The room, or the living node that runs it."""
        if (room := self.rooms.get(code)) and not room.is_abandoned:
            room.wanted_at = time.monotonic()
            return room
        if code not in self._loading:
            self._loading[code] = loading = asyncio.create_task(self._load(code))
            loading.add_done_callback(lambda _: self._loading.pop(code))
        return await asyncio.shield(self._loading[code])

    async def admit(self, arrival: Arrival, line: ClientSocket | FarLine) -> None:
        """For as long as the visitor stays."""
        try:
            found = await self.find(arrival.code)
            if found is None:
                raise RequestError(NO_ROOM)
            if isinstance(found, Room):
                await attend(found, arrival, line)
            elif isinstance(line, ClientSocket):
                await self.relay.carry(line, found, arrival)
        except RequestError as refusal:
            line.drop(CloseCode.FOR_GOOD, str(refusal))

    async def _receive(self, arrival: Arrival, line: FarLine) -> None:
        try:
            await self.admit(arrival, line)
        except GridwitError as error:
            line.drop(CloseCode.TRY_AGAIN, str(error))
        finally:
            line.drop()

    async def _load(self, code: str) -> Room | str | None:
        services = self.services
        self.rooms.pop(code, None)
        while saved := await services.in_store(services.rooms.load, code):
            if saved.node == self.bus.node:
                break
            if saved.node and self.nodes.is_alive(saved.node):
                return saved.node
            await services.in_store(services.rooms.claim, code, saved.node)
        else:
            return None
        room = Room(code, Roster.from_json(saved.roster), services, describe)
        match_id = room.roster.match_id
        if match_id and (match := await services.in_store(services.matches.load, match_id)):
            room.take_up(match, saved.clock_ms)
        self.rooms[code] = room
        await room.tick()
        return room

    def hear_revocation(self, news: News) -> None:
        self.secret_guard.hear(news)
        if news["secret_hash"] is None:
            for room in self.rooms.values():
                if news["player_id"] in room.named:
                    self.services.spawn(room.erase_names([news["player_id"]]))

    def _cut_off(self, node: str | None) -> None:
        self.relay.cut(lambda other: node in (None, other))

    def _seekers(self) -> list[WaitingRoom]:
        return [
            each for room in self.rooms.values() if room.roster.is_quick and (each := room.seeker)
        ]

    def _far_seekers(self) -> list[WaitingRoom]:
        return [seeker for report in self.nodes.reports.values() for seeker in report.seekers]

    def _pair_the_lonely(self) -> None:
        """Two who were too unlike, or on different nodes, when they came are brought together."""
        own = [seeker for seeker in self._seekers() if seeker.head_count]
        for seeker in (seeker for seeker in own if seeker.head_count == 1):
            if found := best_room(seeker, own + self._far_seekers(), now_ms()):
                for visitor in self.rooms[seeker.code].visitors:
                    visitor.feed.send({"type": "moved", "address": f"/rooms/{found.code}"})

    def _people(self) -> dict[str, set[str]]:
        """A person counts once, however many tabs they have, and a bot never."""
        online = self.sightings.lately().union(self.onlookers.values())
        waiting, playing = set[str](), set[str]()
        for room in self.rooms.values():
            phase, present, people = room.glance
            online |= present
            if phase != "over":
                (waiting if phase == "lobby" else playing).update(people)
        return {"online": online, "waiting": waiting - playing, "playing": playing}

    def _take_census(self) -> dict[str, object]:
        people, own = self._people(), [each for each in self._seekers() if each.head_count]
        counts = {kind: len(ids) for kind, ids in people.items()}
        if self.bus.is_shared:
            samples = {kind: sample_of(ids) for kind, ids in people.items()}
            self.nodes.beat(own, samples)
            self.relay.cut(lambda node: not self.nodes.is_alive(node))
            if others := [report.samples for report in self.nodes.reports.values()]:
                counts = {kind: head_count(s[kind] for s in [samples, *others]) for kind in counts}
        metrics = self.services.metrics
        metrics.rooms.set(len(self.rooms))
        metrics.nodes.set(len(self.nodes.reports) + 1)
        for kind, count in counts.items():
            metrics.people.labels(kind).set(count)
        games = sorted({(seeker.genre, seeker.level) for seeker in own + self._far_seekers()})
        seeking = [{"genre": genre, "level": level} for genre, level in games]
        return {"type": "census", "seeking": seeking, **counts}

    async def keep_house(self) -> None:
        while True:
            due_at = time.monotonic()
            for room in list(self.rooms.values()):
                if room.visitors or room.phase not in ("lobby", "over"):
                    room.wanted_at = due_at
                if room.is_abandoned or due_at > room.wanted_at + LINGER_S:
                    self.rooms.pop(room.code).abandon()
            self._pair_the_lonely()
            if (census := self._take_census()) != self.census:
                self.census = census
                for line in self.onlookers:
                    line.send(census)
            await asyncio.sleep(self.services.pace.census_s)
            self.services.metrics.lag.set(time.monotonic() - due_at - self.services.pace.census_s)

    async def keep_watch(self) -> None:
        """Adopts the matches that no living node runs, and gives up those that another took."""
        services, swept_at, rounds = self.services, float("-inf"), itertools.count()
        while True:
            with suppress(StoreError):
                if time.monotonic() > swept_at + SWEEP_S:
                    await services.in_store(services.rooms.forget, now_ms() - ROOM_LIFE_MS)
                    swept_at = time.monotonic()
                is_thorough = next(rounds) % THOROUGH_WATCH == 0
                if self.bus.is_shared and is_thorough:
                    held = dict(self.rooms)
                    for code in await services.in_store(services.rooms.taken_of, list(held)):
                        held[code].abandon()
                others = [*self.nodes.reports, *([] if is_thorough else [self.bus.node])]
                for code, node in await services.in_store(services.rooms.playing_elsewhere, others):
                    if node in (None, self.bus.node) or not self.nodes.is_alive(node):
                        await self._adopt(code)
            await asyncio.sleep(services.pace.watch_s)

    async def keep_clocks(self) -> None:
        services = self.services
        while True:
            with suppress(StoreError):
                if clocks := self.clocks():
                    await services.in_store(services.rooms.save_clocks, clocks)
            await asyncio.sleep(services.pace.clock_s)

    def clocks(self, have_stopped: bool = False) -> list[MatchClock]:
        return [clock for room in self.rooms.values() if (clock := room.clock(have_stopped))]

    async def _adopt(self, code: str) -> None:
        try:
            await self.find(code)
        except StoreError:
            raise
        except Exception:
            log.exception("A match could not be taken up.")


@asynccontextmanager
async def open_registry(services: BrawlServices, bus: Bus) -> AsyncIterator[RoomRegistry]:
    hall = RoomRegistry(services, bus)
    with (
        bus.listening(nodes.TOPIC, hall.nodes.hear),
        bus.listening(relay.TOPIC, hall.relay.hear),
        bus.listening(revocation.TOPIC, hall.hear_revocation),
    ):
        try:
            services.spawn(services.clerk.work())
            services.spawn(hall.keep_house())
            services.spawn(hall.keep_watch())
            services.spawn(hall.keep_clocks())
            services.spawn(hall.secret_guard.sweep())
            yield hall
        finally:
            await services.close()
            with suppress(StoreError):
                if clocks := hall.clocks(have_stopped=True):
                    await asyncio.to_thread(services.rooms.save_clocks, clocks)
                await asyncio.to_thread(services.rooms.release)
            hall.nodes.depart()
