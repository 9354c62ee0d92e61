"""Everything that a route may need, built once and handed to routes by injection."""

import os
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, closing
from typing import Annotated, TypeAlias

from fastapi import Depends
from fastapi.requests import HTTPConnection

from gridwit.players.ladder import Ladder
from gridwit.server.brawl.registry import RoomRegistry, open_registry
from gridwit.server.brawl.services import BrawlServices
from gridwit.server.bus.local import Bus
from gridwit.server.bus.postgres import PostgresBus
from gridwit.server.cleanup import sweeping
from gridwit.server.http.metrics import Metrics
from gridwit.server.play.move_limiter import MoveLimiter
from gridwit.server.play.sessions import SessionCache
from gridwit.server.settings import SiteSettings
from gridwit.server.shop.purchases import open_shop
from gridwit.server.timing import Timing
from gridwit.server.workers.pool import WorkerPool
from gridwit.store.coop import Coop
from gridwit.store.dailies import Dailies
from gridwit.store.database import Database
from gridwit.store.games import Games
from gridwit.store.health import Health
from gridwit.store.library import Library
from gridwit.store.players import Players
from gridwit.store.quota import require_storage
from gridwit.store.scans import Scans
from gridwit.store.standings import Standings
from gridwit.store.statistics import Histories


class Services:
    bus: Bus
    rooms: RoomRegistry
    """These two need the event loop, so they exist only while `running`."""

    def __init__(
        self,
        database: Database,
        settings: SiteSettings | None = None,
        timing: Timing | None = None,
        lan_address: str | None = None,
        pool: WorkerPool | None = None,
    ) -> None:
        """`pool` does all the slow work, in place of processes."""
        settings = settings or SiteSettings()
        self.database, self.settings, self.timing = database, settings, timing or Timing()
        self.lan_address, self.ladder = lan_address, Ladder(settings.stars_per_level)
        self.metrics, self.health = Metrics(), Health(database)
        self.players, self.games, self.coop = Players(database), Games(database), Coop(database)
        self.library, self.scans = Library(database), Scans(database)
        self.dailies, self.histories = Dailies(database), Histories(database)
        self.standings, self.sessions = Standings(database), SessionCache(self.games)
        # More than one, as a move may be waiting for the disk.
        self.move_limiter = MoveLimiter(4 if database.is_shared else 2)
        self.shop = open_shop(database, os.environ, self.ladder)
        self.home_pictures: dict[tuple[object, str], object] = {}
        # Two at least, so that one hard puzzle does not keep everybody from a new game.
        count = settings.worker_count or max(2, os.cpu_count() or 1)
        self.workers = pool or WorkerPool(count, has_slow_lane=True)
        # Apart, so that no match waits for a hint or a picture.
        self.scanners, self._match_generators = (
            pool or WorkerPool(2 if count >= 4 else 1) for _ in range(2)
        )

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        async with AsyncExitStack() as stack:
            for pool in self.workers, self._match_generators, self.scanners:
                stack.callback(pool.close)
            self.bus = Bus()
            if self.database.is_shared:
                self.bus = stack.enter_context(closing(PostgresBus(self.database)))
            pools = self.workers, self._match_generators
            brawls = BrawlServices(
                self.database, self.bus.node, pools, self.timing, self.ladder, self.metrics
            )
            self.rooms = await stack.enter_async_context(open_registry(brawls, self.bus))
            await stack.enter_async_context(sweeping(self.database))
            yield

    def require_storage(self, byte_count: int) -> None:
        require_storage(self.database, self.settings.storage_mb * 10**6, byte_count)


async def services_of(connection: HTTPConnection) -> Services:
    """A coroutine, as FastAPI would give a plain function a thread."""
    services: Services = connection.app.state.services
    return services


ServicesDep: TypeAlias = Annotated[Services, Depends(services_of)]
