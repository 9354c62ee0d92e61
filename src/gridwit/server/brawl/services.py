"""What every room shares: the store, the workers, the pace, and a home for background tasks."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar, TypeVarTuple

from gridwit.model.steps import Level
from gridwit.players.ladder import Ladder
from gridwit.players.rating import Rating
from gridwit.server.brawl.pace import Pace
from gridwit.server.workers import Workers
from gridwit.store.database import Database
from gridwit.store.matches import Matches, Rooms
from gridwit.store.players import Players
from gridwit.store.standings import Standings

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")
log = logging.getLogger(__name__)


class Services:
    def __init__(self, database: Database, workers: Workers, pace: Pace, ladder: Ladder) -> None:
        self.matches, self.rooms = Matches(database), Rooms(database)
        self.players, self.standings = Players(database), Standings(database)
        self.workers, self.pace, self.ladder = workers, pace, ladder
        self.is_closed = False
        # A thread of its own, so that no move waits for a bot's thinking or a worker's answer.
        self._clerk = ThreadPoolExecutor(1, "brawl-store")
        self._tasks: set[asyncio.Task[None]] = set()

    async def in_store(self, call: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._clerk, call, *arguments)

    async def require_open(self, level: Level, player_id: str | None) -> None:
        if level.rank:
            self.ladder.require_open(level, await self.in_store(self.standings.of, player_id))

    async def rating_of(self, player_id: str | None, genre: str) -> int:
        return (
            (await self.in_store(self.standings.ratings_of, player_id)).get(genre, Rating()).points
        )

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        if self.is_closed:
            return work.close()
        task = asyncio.create_task(work)
        self._tasks.add(task)
        return task.add_done_callback(self._bury)

    def _bury(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and task.exception():
            log.error("A room's task failed.", exc_info=task.exception())

    async def close(self) -> None:
        self.is_closed = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self._clerk.shutdown()
