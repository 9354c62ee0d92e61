"""A pool of processes for solving and generating. Unlike an executor, it can end a late job."""

import asyncio
import multiprocessing
import os
import sys
import time
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from typing import Any, TypeAlias, TypeVar

from gridwit.interrupts import ignore_interrupts, interrupts_held
from gridwit.model.errors import GridwitError
from gridwit.server.callers import CALLER

NICENESS = 12
"""Moves come before the work of any job."""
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
    ignore_interrupts()
    if sys.platform != "win32":
        os.nice(NICENESS)
    with suppress(EOFError, ConnectionError):
        while True:
            connection.send(outcome_of(connection.recv()))


class Worker:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self.connection, theirs = context.Pipe()
        self.process = context.Process(target=work, args=(theirs,), daemon=True)
        with interrupts_held():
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
        self._waiters = ThreadPoolExecutor(count, "worker")

    async def run(self, job: Callable[[], T], limit_s: float) -> T:
        """The result of a job that can be pickled. Waiting for a worker has the same limit."""
        caller = CALLER.get()
        if caller and caller.work_s.left < 0:
            raise OverloadError("Your network has had its share of hard work; wait a minute.")
        try:
            await asyncio.wait_for(self._free_places.acquire(), limit_s)
        except TimeoutError:
            raise OverloadError("The server is busy; try again in a moment.") from None
        began_s = time.monotonic()
        try:
            return await self._run_now(job, limit_s)
        finally:
            if caller:
                caller.work_s.charge(time.monotonic() - began_s)
            self._free_places.release()

    async def _run_now(self, job: Callable[[], T], limit_s: float) -> T:
        self._idle = [worker for worker in self._idle if worker.process.is_alive()]
        in_thread = partial(asyncio.get_running_loop().run_in_executor, self._waiters)
        worker = self._idle.pop() if self._idle else await in_thread(Worker)
        result: T
        try:
            result, error = await in_thread(partial(worker.ask, job, limit_s))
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
        self._waiters.shutdown(wait=False)
