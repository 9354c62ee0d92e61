"""Commits the events of all matches together, as a commit costs far more than a row."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from gridwit.server.http.metrics import Metrics
from gridwit.store.database import ConflictError, StoreError
from gridwit.store.matches import EventRow, Matches
from gridwit.store.revocation import RevokedError

MOST_AT_ONCE = 500
BUSY_BATCH, BUSY_PERIOD_S = 3, 0.02
"""After a batch of this size, the next waits for company. A quiet server commits at once."""


class PendingEvents(NamedTuple):
    logged: list[EventRow]
    secret_hash: str | None
    """Of the person who made the last of these events, if one did."""


class EventBatchWriter:
    def __init__(self, matches: Matches, metrics: Metrics) -> None:
        self._matches, self._metrics = matches, metrics
        self._waiting: list[tuple[PendingEvents, asyncio.Future[None]]] = []
        self._has_work = asyncio.Event()
        self._thread = ThreadPoolExecutor(1, "brawl-clerk")

    def keep(self, bundle: PendingEvents) -> asyncio.Future[None]:
        """Done once these events are all on the disk, or with a `StoreError` or `RevokedError`."""
        kept = asyncio.get_running_loop().create_future()
        self._waiting.append((bundle, kept))
        self._has_work.set()
        return kept

    async def work(self) -> None:
        with self._thread:
            while await self._has_work.wait():
                batch, self._waiting = self._waiting[:MOST_AT_ONCE], self._waiting[MOST_AT_ONCE:]
                if not self._waiting:
                    self._has_work.clear()
                began_s, bundles = time.monotonic(), [bundle for bundle, _ in batch]
                failures = await asyncio.wrap_future(self._thread.submit(self._commit, bundles))
                for (_, kept), failure in zip(batch, failures, strict=True):
                    if not kept.done():
                        kept.set_exception(failure) if failure else kept.set_result(None)
                if len(batch) >= BUSY_BATCH:
                    await asyncio.sleep(began_s + BUSY_PERIOD_S - time.monotonic())

    def _commit(self, bundles: list[PendingEvents]) -> list[Exception | None]:
        rows = [logged for bundle in bundles for logged in bundle.logged]
        secret_hashes = [bundle.secret_hash for bundle in bundles if bundle.secret_hash]
        try:
            with self._metrics.failures.count_exceptions(), self._metrics.commits.time():
                self._matches.append(rows, secret_hashes)
        except (ConflictError, RevokedError) as fault:  # One match's must not fail the others.
            if half := len(bundles) // 2:
                return self._commit(bundles[:half]) + self._commit(bundles[half:])
            return [fault]
        except Exception as error:
            is_ours = isinstance(error, StoreError)
            return [StoreError(str(error)) if is_ours else error for _ in bundles]
        self._metrics.events.inc(len(rows))
        return [None] * len(bundles)
