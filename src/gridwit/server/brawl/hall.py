"""All the rooms: opens and finds them, pairs strangers, and counts the people."""

import asyncio
import re
import secrets
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from gridwit.players.ladder import Ladder
from gridwit.players.pairing import Seeker, best_room
from gridwit.server.brawl.hosting import describe
from gridwit.server.brawl.lines import Line
from gridwit.server.brawl.pace import Pace
from gridwit.server.brawl.room import Room
from gridwit.server.brawl.roster import Roster
from gridwit.server.brawl.services import Services
from gridwit.server.clock import now_ms
from gridwit.server.sightings import Sightings
from gridwit.server.workers import OverloadError, Workers
from gridwit.store.database import ConflictError, Database
from gridwit.web.screen.lobby import Message, Settings

CODE_SIGNS = "CDFHJKMNPRTVWX3469"
"""No vowels, so no words, and no two signs that look alike."""
CODE_LENGTH = 6
CODE = re.compile(f"[{CODE_SIGNS}]{{{CODE_LENGTH}}}")
ROOM_LIFE_MS = 30 * 24 * 3600 * 1000
LINGER_S = 60
"""How long an empty room stays in memory. It comes back from the store when it is wanted."""


def tidy_code(text: str) -> str:
    return re.sub(r"[\s-]", "", text).upper()


class Hall:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.rooms: dict[str, Room] = {}
        self.onlookers: dict[Line, str] = {}
        """The open home pages, and who is at each."""
        self.sightings = Sightings()
        self._lock = asyncio.Lock()

    async def open_room(self, settings: Settings) -> Room:
        async with self._lock:
            return await self._open(Roster(settings))

    async def quick_code(self, settings: Settings, player_id: str | None) -> str:
        """Of the waiting room whose people are most like this player, or else of a new one."""
        await self.services.require_open(settings.level, player_id)
        rating = await self.services.rating_of(player_id, settings.genre)
        async with self._lock:
            seeker = Seeker(now_ms() + 1, "", settings.genre, settings.level, rating, 1)
            if found := best_room(seeker, self._seekers(), now_ms()):
                return found.code
            room = await self._open(Roster(settings, is_quick=True, earns_stars=True))
            room.rating = rating
            return room.code

    def _seekers(self) -> list[Seeker]:
        return [seeker for room in self.rooms.values() if (seeker := room.seeker)]

    def _pair_the_lonely(self) -> None:
        """Two who were too unlike when they came are brought together as their reach grows."""
        seekers = [seeker for seeker in self._seekers() if seeker.head_count]
        for seeker in seekers:
            if seeker.head_count == 1 and (found := best_room(seeker, seekers, now_ms())):
                for visitor in self.rooms[seeker.code].visitors:
                    visitor.feed.send({"type": "moved", "address": f"/rooms/{found.code}"})

    async def find(self, code: str) -> Room | None:
        if not CODE.fullmatch(code):
            return None
        async with self._lock:
            room = self.rooms.get(code) or await self._load(code)
        if room:
            room.wanted_at = time.monotonic()
        return room

    def census(self) -> Message:
        """A person counts once, however many tabs they have, and a bot never."""
        online = self.sightings.lately().union(self.onlookers.values())
        waiting, playing = set[str](), set[str]()
        seeking = []
        for room in self.rooms.values():
            online |= room.present
            if room.phase != "over":
                (waiting if room.phase == "lobby" else playing).update(room.people)
            if room.roster.is_quick and room.phase == "lobby" and room.people:
                seeking.append(room.roster.settings.to_json())
        counts = {"online": len(online), "waiting": len(waiting - playing), "playing": len(playing)}
        return {"type": "census", "seeking": seeking} | counts

    async def keep_house(self) -> None:
        told = None
        while True:
            await asyncio.sleep(self.services.pace.census_s)
            for room in list(self.rooms.values()):
                if room.visitors or room.phase not in ("lobby", "over"):
                    room.wanted_at = time.monotonic()
                elif time.monotonic() > room.wanted_at + LINGER_S:
                    del self.rooms[room.code]
            self._pair_the_lonely()
            if (census := self.census()) != told:
                told = census
                for line in self.onlookers:
                    line.send(census)

    async def _open(self, roster: Roster) -> Room:
        services = self.services
        if len(self.rooms) >= services.pace.most_rooms:
            raise OverloadError("Every room is in use; try again in a minute.")
        while True:
            code = "".join(secrets.choice(CODE_SIGNS) for _ in range(CODE_LENGTH))
            with suppress(ConflictError):
                await services.in_store(services.rooms.add, code, roster.to_json(), now_ms())
                return self.rooms.setdefault(code, Room(code, roster, services, describe))

    async def _load(self, code: str) -> Room | None:
        services = self.services
        if not (row := await services.in_store(services.rooms.load, code)):
            return None
        room = Room(code, Roster.from_json(row), services, describe)
        match_id = room.roster.match_id
        if match_id and (saved := await services.in_store(services.matches.load, match_id)):
            room.take_up(saved)
        await room.tick()
        return self.rooms.setdefault(code, room)


@asynccontextmanager
async def open_hall(
    database: Database, workers: Workers, pace: Pace, ladder: Ladder
) -> AsyncIterator[Hall]:
    """It takes up the matches that were under way when the server last stopped."""
    services = Services(database, workers, pace, ladder)
    hall = Hall(services)
    try:
        await services.in_store(services.rooms.forget, now_ms() - ROOM_LIFE_MS)
        for code in await services.in_store(services.rooms.playing):
            await hall.find(code)
        services.spawn(hall.keep_house())
        yield hall
    finally:
        await services.close()
