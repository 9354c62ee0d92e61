"""Runs the services on this tab's copy of the database, and starts afresh once that is stale."""

import asyncio
from contextlib import AsyncExitStack, closing
from pathlib import Path
from typing import NamedTuple

from gridwit.server.http.identity import new_secret
from gridwit.server.services import Services
from gridwit.server.settings import SiteSettings
from gridwit.server.standalone.storage import OVERTAKEN, BlockStore, StoredFile, Summary
from gridwit.server.workers.pool import WorkerPool
from gridwit.store.database import ConflictError, Database, StoreError, file_url, new_id

SETTINGS = SiteSettings(stars_per_level=0, can_scan=False)
UNREADABLE = "This browser will not read what it has saved. Nothing was changed; try a reload."


class Run(NamedTuple):
    services: Services
    stored: StoredFile
    cleanup: AsyncExitStack


class Site:
    def __init__(self, store: BlockStore, folder: Path, blank: bytes, pool: WorkerPool) -> None:
        """`blank` is a database with no rows, as making one would load the slow migrations."""
        self._store, self._folder, self._blank, self._pool = store, folder, blank, pool
        self._run: Run | None = None
        self._lock = asyncio.Lock()

    async def current(self) -> Run:
        async with self._lock:
            try:
                if self._run and await self._run.stored.is_stale():
                    await self.stop()
                self._run = self._run or await self._start()
            except OSError as error:
                raise StoreError(UNREADABLE) from error
            return self._run

    async def save(self, run: Run) -> None:
        """Nothing may be shown as done until this has returned."""
        async with self._lock:
            if run is not self._run:
                raise ConflictError(OVERTAKEN)
            try:
                await run.stored.save()
            except ConflictError:
                await self.stop()
                raise

    async def stop(self) -> None:
        run, self._run = self._run, None
        if run:
            await run.cleanup.aclose()

    async def _start(self) -> Run:
        summary, content = await self._store.read() or (Summary("", new_secret(), 0), self._blank)
        # A new name, so that a request from the last run cannot write to this one.
        file = self._folder / f"{new_id()}.sqlite3"
        stored = StoredFile(self._store, file, summary, content)
        async with AsyncExitStack() as stack:
            stack.callback(file.unlink)
            database = stack.enter_context(closing(Database(file_url(file), has_log=False)))
            services = Services(database, SETTINGS, pool=self._pool)
            await stack.enter_async_context(services.running())
            return Run(services, stored, stack.pop_all())
