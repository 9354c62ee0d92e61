"""Slow jobs run in a second web worker, which can be ended in the middle of one."""

import asyncio
import pickle
from collections.abc import Callable
from typing import Protocol, TypeVar, cast

from gridwit.model.errors import GridwitError, RequestError
from gridwit.server.workers.errors import BROKE_OFF, StoppedError, too_slow

T = TypeVar("T")


class WebWorker(Protocol):
    """Its calls raise `OSError` if it dies. `stop` ends only a job that is running."""

    async def ready(self) -> None: ...

    async def run(self, job: bytes) -> bytes: ...

    def stop(self) -> None: ...


def outcome_of(job: bytes) -> bytes:
    """In the worker: the result, or the error."""
    try:
        return pickle.dumps(pickle.loads(job)())
    except ModuleNotFoundError:
        return pickle.dumps(RequestError("That needs Gridwit's server, which this site lacks."))
    except GridwitError as error:
        return pickle.dumps(error)


class JobRunner:
    """What a `WorkerPool` needs of a process."""

    is_usable = True

    def __init__(self, worker: WebWorker) -> None:
        self._worker = worker

    async def run(self, job: Callable[[], T], limit_s: float) -> T:
        try:
            await self._worker.ready()
            async with asyncio.timeout(limit_s):
                outcome = pickle.loads(await self._worker.run(pickle.dumps(job)))
        except TimeoutError:
            raise too_slow(limit_s) from None
        except OSError:
            raise StoppedError(BROKE_OFF) from None
        if isinstance(outcome, GridwitError):
            raise outcome
        return cast(T, outcome)

    def stop(self) -> None:
        self._worker.stop()
