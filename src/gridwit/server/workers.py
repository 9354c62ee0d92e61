"""A pool of processes for solving and generating. Unlike an executor, it can end a late job."""

import asyncio
import multiprocessing
import signal
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, TypeAlias, TypeVar

from gridwit.model.errors import GridwitError

T = TypeVar("T")
Outcome: TypeAlias = tuple[Any, Exception | None]


class OverloadError(GridwitError):
    """A job could not be started, or finished, in time."""


class StoppedError(OverloadError):
    """A job was started, and it ran out of time or its process died. A retry would do the same."""


def outcome_of(job: Callable[[], Any]) -> Outcome:
    try:
        return job(), None
    except GridwitError as error:
        return None, error
    except Exception:
        return None, RuntimeError(traceback.format_exc())


def work(connection: Connection) -> None:
    """Answer jobs until the server goes away, however it goes."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, ConnectionError):
        while True:
            connection.send(outcome_of(connection.recv()))


class Worker:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self.connection, theirs = context.Pipe()
        self.process = context.Process(target=work, args=(theirs,), daemon=True)
        self.process.start()
        theirs.close()

    def ask(self, job: Callable[[], Any], limit_s: float) -> Outcome:
        self.connection.send(job)
        if not self.connection.poll(limit_s):
            raise StoppedError(f"That took more than {limit_s:g} seconds, so it was stopped.")
        outcome: Outcome = self.connection.recv()
        return outcome

    def stop(self) -> None:
        self.process.kill()
        self.process.join()


class Workers:
    """Processes start when first needed, and stay for the next job."""

    def __init__(self, count: int) -> None:
        self._free_places = asyncio.Semaphore(count)
        self._idle: list[Worker] = []

    async def run(self, job: Callable[[], T], limit_s: float) -> T:
        """The result of a job that can be pickled. Waiting for a worker has the same limit."""
        try:
            await asyncio.wait_for(self._free_places.acquire(), limit_s)
        except TimeoutError:
            raise OverloadError("The server is busy; try again in a moment.") from None
        try:
            return await self._run_now(job, limit_s)
        finally:
            self._free_places.release()

    async def _run_now(self, job: Callable[[], T], limit_s: float) -> T:
        self._idle = [worker for worker in self._idle if worker.process.is_alive()]
        worker = self._idle.pop() if self._idle else await asyncio.to_thread(Worker)
        result: T
        try:
            result, error = await asyncio.to_thread(worker.ask, job, limit_s)
        except BaseException as failure:
            worker.stop()
            if isinstance(failure, EOFError | ConnectionError):
                raise StoppedError("Work on that broke off, perhaps for lack of memory.") from None
            raise
        self._idle.append(worker)
        if error:
            raise error
        return result

    def close(self) -> None:
        while self._idle:
            self._idle.pop().stop()
