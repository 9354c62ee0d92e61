"""Commits the events of all matches together, as a commit costs far more than a row."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from gridwit.server.http.metrics import Metrics
from gridwit.server.http.token_bucket import TokenBucket
from gridwit.store.database import ConflictError, StoreError
from gridwit.store.matches import EventRow, Matches
from gridwit.store.revocation import RevokedError

MOST_AT_ONCE = 500
BURST = 4
"""A quiet server commits at once. A busy one lets events gather."""


class PendingEvents(NamedTuple):
    rows: list[EventRow]
    secret_hash: str  # Of the person who made the last of these events, or empty.


class EventBatchWriter:
    def __init__(self, matches: Matches, metrics: Metrics, commits_per_s: float) -> None:
        self._matches, self._metrics, self._period_s = matches, metrics, 1 / commits_per_s
        self._allowance = TokenBucket(commits_per_s, BURST)
        self._waiting: list[tuple[PendingEvents, asyncio.Future[None]]] = []
        self._has_work = asyncio.Event()
        self._thread = ThreadPoolExecutor(1, "brawl-events")

    def write(self, pending: PendingEvents) -> asyncio.Future[None]:
        """Done once these events are all on the disk, or with a `StoreError` or `RevokedError`."""
        written = asyncio.get_running_loop().create_future()
        self._waiting.append((pending, written))
        self._has_work.set()
        return written

    async def run(self) -> None:
        with self._thread:
            while await self._has_work.wait():
                taken, self._waiting = self._waiting[:MOST_AT_ONCE], self._waiting[MOST_AT_ONCE:]
                if not self._waiting:
                    self._has_work.clear()
                batch = [pending for pending, _ in taken]
                failures = await asyncio.wrap_future(self._thread.submit(self._commit, batch))
                for (_, written), failure in zip(taken, failures, strict=True):
                    if not written.done():
                        written.set_exception(failure) if failure else written.set_result(None)
                self._allowance.charge(len(batch) < MOST_AT_ONCE)
                if (left := self._allowance.left) < 1:
                    await asyncio.sleep((1 - left) * self._period_s)

    def _commit(self, batch: list[PendingEvents]) -> list[Exception | None]:
        rows = [row for pending in batch for row in pending.rows]
        secret_hashes = [pending.secret_hash for pending in batch if pending.secret_hash]
        try:
            with self._metrics.failures.count_exceptions(), self._metrics.commits.time():
                self._matches.append(rows, secret_hashes)
        except (ConflictError, RevokedError) as fault:  # One match must not fail the rest.
            if half := len(batch) // 2:
                return self._commit(batch[:half]) + self._commit(batch[half:])
            return [fault]
        except Exception as error:
            is_ours = isinstance(error, StoreError)
            return [StoreError(str(error)) if is_ours else error for _ in batch]
        self._metrics.events.inc(len(rows))
        return [None] * len(batch)
