"""What a node clears away every hour."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from gridwit.model.errors import RequestError
from gridwit.server.clock import now_ms
from gridwit.store.database import Database
from gridwit.store.library import Library
from gridwit.store.players import Players
from gridwit.store.scans import Scans

SWEEP_S = 3600
log = logging.getLogger(__name__)


def sweep(database: Database, at_ms: int) -> None:
    scans, library = Scans(database), Library(database)
    for scan in scans.expired(at_ms):
        # Its pictures go, but not the puzzles that were read from them, if there is room.
        with suppress(RequestError):
            if (
                scan in scans.waiting(scan.player_id)
                and (imported := scans.as_imported_file(scan)).puzzles
            ):
                library.add(scan.player_id, imported, at_ms)
        scans.delete(scan)
    Players(database).sweep(at_ms)
    database.empty_log()


@asynccontextmanager
async def sweeping(database: Database) -> AsyncIterator[None]:
    async def hourly() -> None:
        while True:
            try:
                await asyncio.to_thread(sweep, database, now_ms())
            except Exception:
                log.exception("The hourly clean-up failed.")
            await asyncio.sleep(SWEEP_S)

    task = asyncio.create_task(hourly())
    try:
        yield
    finally:
        task.cancel()
