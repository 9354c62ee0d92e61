"""One process that runs jobs, can be stopped in the middle of one, and ends with its server."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future
from typing import Any, TypeVar

from pebble import ProcessExpired, ProcessPool

from gridwit.interrupts import interrupts_held
from gridwit.model.errors import GridwitError
from gridwit.server.workers.errors import BROKE_OFF, StoppedError, too_slow

NICENESS = 12
"""Moves come before the work of any job."""
T = TypeVar("T")


def prepare(niceness: int) -> None:
    # Pebble's own handler would wait for a kernel to return.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if sys.platform != "win32":
        os.nice(niceness)
    threading.Thread(target=end_with_parent, daemon=True).start()


def end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def outcome_of(job: Callable[[], T]) -> T:
    try:
        return job()
    except (GridwitError, MemoryError):
        raise
    except Exception:
        raise RuntimeError(traceback.format_exc()) from None  # It may not survive pickling.


class Worker:
    """A pool of one, as a larger pool would start all its processes at once."""

    def __init__(self) -> None:
        context: Any = multiprocessing.get_context("spawn")
        self._pool: Any = ProcessPool(1, initializer=prepare, initargs=(NICENESS,), context=context)

    @property
    def is_usable(self) -> bool:
        with interrupts_held():  # The first look starts the process.
            return bool(self._pool.active)

    async def run(self, job: Callable[[], T], limit_s: float) -> T:
        try:
            with interrupts_held():
                future: Future[T] = self._pool.schedule(outcome_of, [job], timeout=limit_s)
            return await asyncio.wrap_future(future)
        except TimeoutError:
            raise too_slow(limit_s) from None
        except (ProcessExpired, BrokenExecutor, MemoryError):
            raise StoppedError(BROKE_OFF) from None

    def stop(self) -> None:
        """It blocks for a moment."""
        self._pool.stop()
        self._pool.join()
