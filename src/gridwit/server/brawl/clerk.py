"""Commits the events of all matches together, as a commit costs far more than a row."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor

from gridwit.server.metrics import Metrics
from gridwit.store.database import ConflictError, StoreError
from gridwit.store.matches import Logged, Matches

MOST_AT_ONCE = 1000
BUSY_BATCH, BUSY_PERIOD_S = 3, 0.012
"""After a batch of this size, the next waits for company. A quiet server commits at once."""


class Clerk:
    def __init__(self, matches: Matches, metrics: Metrics) -> None:
        self._matches, self._metrics = matches, metrics
        self._waiting: list[tuple[Logged, asyncio.Future[None]]] = []
        self._has_work = asyncio.Event()
        self._thread = ThreadPoolExecutor(1, "brawl-clerk")

    def keep(self, logged: Logged) -> asyncio.Future[None]:
        """Done once the event is on the disk, or with a `StoreError`."""
        kept = asyncio.get_running_loop().create_future()
        self._waiting.append((logged, kept))
        self._has_work.set()
        return kept

    async def work(self) -> None:
        with self._thread:
            while await self._has_work.wait():
                batch, self._waiting = self._waiting[:MOST_AT_ONCE], self._waiting[MOST_AT_ONCE:]
                if not self._waiting:
                    self._has_work.clear()
                began_s, rows = time.monotonic(), [logged for logged, _ in batch]
                failures = await asyncio.wrap_future(self._thread.submit(self._commit, rows))
                for (_, kept), failure in zip(batch, failures, strict=True):
                    if not kept.done():
                        kept.set_exception(failure) if failure else kept.set_result(None)
                if len(batch) >= BUSY_BATCH:
                    await asyncio.sleep(began_s + BUSY_PERIOD_S - time.monotonic())

    def _commit(self, rows: list[Logged]) -> list[Exception | None]:
        try:
            with self._metrics.failures.count_exceptions(), self._metrics.commits.time():
                self._matches.append(rows)
        except ConflictError as conflict:  # One match's fault must not fail the others.
            half = len(rows) // 2
            return self._commit(rows[:half]) + self._commit(rows[half:]) if half else [conflict]
        except Exception as error:
            return [
                StoreError(str(error)) if isinstance(error, StoreError) else error for _ in rows
            ]
        self._metrics.events.inc(len(rows))
        return [None] * len(rows)
