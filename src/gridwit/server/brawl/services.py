"""What every room shares: the store, the workers, the timings and the background tasks."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextvars import Context
from typing import Any, TypeVar, TypeVarTuple

from gridwit.brawl.room import RoomConfig
from gridwit.model.steps import Level
from gridwit.players.ladder import Ladder
from gridwit.players.profile import NICKNAMES
from gridwit.players.rating import Rating
from gridwit.server.brawl.event_writer import EventBatchWriter
from gridwit.server.http.metrics import Metrics
from gridwit.server.timing import Timing
from gridwit.server.workers.pool import WorkerPool
from gridwit.store.database import Database, new_id
from gridwit.store.matches import Matches
from gridwit.store.players import Players
from gridwit.store.revocation import REVOKED, RevokedError, revoked_among
from gridwit.store.rooms import Rooms
from gridwit.store.standings import Standings

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")
log = logging.getLogger(__name__)


class BrawlServices:
    def __init__(
        self,
        database: Database,
        node: str,
        pools: tuple[WorkerPool, WorkerPool],
        timing: Timing,
        ladder: Ladder,
        metrics: Metrics,
    ) -> None:
        """The second pool does nothing but deal, so that no match waits for a hard puzzle."""
        self.database = database
        self.matches, self.rooms = Matches(database), Rooms(database, node)
        self.players, self.standings = Players(database), Standings(database)
        self.workers, self.match_generators = pools
        self.timing, self.ladder, self.metrics = timing, ladder, metrics
        self.event_writer = EventBatchWriter(self.matches, metrics, timing.commits_per_s)
        self.is_closed = False
        self.room_config = RoomConfig(
            bot_offer_ms=round(1000 * timing.bot_offer_s),
            gathering_ms=round(1000 * timing.gathering_s),
            seat_hold_ms=round(1000 * timing.seat_hold_s),
            desertion_ms=round(1000 * timing.desertion_s),
            reaction_ms=round(1000 * timing.reaction_s),
            most_visitors=timing.most_visitors_per_room,
            nicknames=NICKNAMES,
            new_bot_id=new_id,
        )
        # Threads of their own, so that no room waits for a bot's thinking or a worker's answer.
        self._threads = ThreadPoolExecutor(4 if database.is_shared else 1, "brawl-store")
        self._tasks: set[asyncio.Task[None]] = set()

    async def in_store(self, call: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._threads, call, *arguments)

    async def require_open(self, level: Level, player_id: str | None) -> None:
        if level.rank:
            self.ladder.require_open(level, await self.in_store(self.standings.of, player_id))

    async def require_valid(self, secret_hash: str) -> None:
        if await self.in_store(revoked_among, self.database, [secret_hash]):
            raise RevokedError(REVOKED)

    async def rating_of(self, player_id: str | None, genre: str) -> int:
        ratings = await self.in_store(self.standings.ratings_of, player_id)
        return ratings.get(genre, Rating()).points

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None] | None:
        if self.is_closed:
            work.close()
            return None
        task = asyncio.create_task(work, context=Context())  # Not the calling request's context.
        self._tasks.add(task)
        task.add_done_callback(self._on_task_done)
        return task

    def _on_task_done(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and task.exception():
            log.error("A room's task failed.", exc_info=task.exception())

    async def close(self) -> None:
        self.is_closed = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self._threads.shutdown(cancel_futures=True)
