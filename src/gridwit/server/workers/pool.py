"""Shares worker processes out, so that neither slow jobs nor one caller keep others waiting."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Protocol, TypeVar
from weakref import WeakKeyDictionary

from gridwit.model.errors import OverloadError
from gridwit.server.http.disconnects import unless_gone
from gridwit.server.http.rate_limits import CLIENT_LIMITS, ClientLimits
from gridwit.server.workers.errors import StoppedError

QUICK_S = 1.0
WARM_UP_S = 30
"""Loading is not counted against a job, or a new process would make every job slow."""
T = TypeVar("T")


class Worker(Protocol):
    @property
    def is_usable(self) -> bool: ...

    async def run(self, job: Callable[[], T], limit_s: float) -> T: ...

    def stop(self) -> None: ...


def new_process() -> Worker:
    from gridwit.server.workers import process  # A browser has none.

    return process.Worker()


def warm_up() -> None:
    import gridwit.server.play.jobs  # noqa: F401


@asynccontextmanager
async def slot_in(lane: asyncio.Semaphore, limit_s: float) -> AsyncIterator[None]:
    try:
        async with asyncio.timeout(limit_s):
            await (unless_gone(lane.acquire()) if lane.locked() else lane.acquire())
    except TimeoutError:
        raise OverloadError("The server is busy; try again in a moment.") from None
    try:
        yield
    finally:
        lane.release()


class WorkerPool:
    """Processes start when first needed, and stay for the next job.

    With a slow lane, of as many places again, a job that outlasts `QUICK_S` moves there. If that is
    full, the job is stopped, and starts afresh when its turn comes.
    """

    def __init__(
        self,
        count: int,
        *,
        has_slow_lane: bool = False,
        new_worker: Callable[[], Worker] = new_process,
    ) -> None:
        self._new_worker = new_worker
        self._count, self._lane = count, asyncio.Semaphore(count)
        self._slow_lane = asyncio.Semaphore(count) if has_slow_lane else None
        self._queues: WeakKeyDictionary[ClientLimits, asyncio.Semaphore] = WeakKeyDictionary()
        """So that one caller's many jobs do not all stand before everybody else's."""
        self._all: set[Worker] = set()
        self._idle: list[Worker] = []

    async def run(self, job: Callable[[], T], limit_s: float) -> T:
        """The result of a job that can be pickled, and run twice. Each wait has the same limit."""
        caller, queue = CLIENT_LIMITS.get(), asyncio.Semaphore(self._count)
        if caller and caller.work_s.left < 0:
            raise OverloadError("Your network has had its share of hard work; wait a minute.")
        queue = self._queues.setdefault(caller, queue) if caller else queue
        running: asyncio.Task[T] | None = None
        try:
            async with slot_in(queue, limit_s), slot_in(self._lane, limit_s):
                running = await self._start(job, limit_s)
                # Even an abandoned job gets this long, as a new process would cost more.
                await asyncio.wait([running], timeout=QUICK_S)
                if running.done():
                    return running.result()
                if not self._slow_lane:
                    return await unless_gone(running)
            if self._slow_lane.locked():
                running.cancel()
                running = None
            async with slot_in(self._slow_lane, limit_s):
                running = running or await self._start(job, limit_s)
                return await unless_gone(running)
        finally:
            if running:
                running.cancel()

    async def _start(self, job: Callable[[], T], limit_s: float) -> asyncio.Task[T]:
        while self._idle:
            if (worker := self._idle.pop()).is_usable:
                return asyncio.create_task(self._run_on(worker, job, limit_s))
            self._retire(worker)
        self._all.add(worker := self._new_worker())
        if self._slow_lane:
            try:
                await worker.run(warm_up, max(limit_s, WARM_UP_S))
            except BaseException:
                self._retire(worker)
                raise
        return asyncio.create_task(self._run_on(worker, job, limit_s))

    async def _run_on(self, worker: Worker, job: Callable[[], T], limit_s: float) -> T:
        began_s, is_spent = time.monotonic(), False
        try:
            return await worker.run(job, limit_s)
        except (StoppedError, asyncio.CancelledError):
            is_spent = True
            raise
        finally:
            (self._retire if is_spent else self._idle.append)(worker)
            if caller := CLIENT_LIMITS.get():
                caller.work_s.charge(time.monotonic() - began_s)

    def _retire(self, worker: Worker) -> None:
        if worker in self._all:
            self._all.remove(worker)
            asyncio.get_running_loop().run_in_executor(None, worker.stop)

    def close(self) -> None:
        while self._all:
            self._all.pop().stop()
