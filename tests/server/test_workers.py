"""The process pool: results, errors and time limits."""

import asyncio
import os
import signal
import time
from contextlib import closing
from functools import partial

import pytest

from gridwit.model.errors import OverloadError, RequestError
from gridwit.model.puzzle import Size
from gridwit.server.http.disconnects import watching
from gridwit.server.workers.pool import QUICK_S, WorkerPool

AMPLE_S = 60
ENDLESS_JOB = partial(sum, range(10**15))


def with_one_worker(scenario, **options):
    with closing(WorkerPool(1, **options)) as workers:
        asyncio.run(scenario(workers))


def test_a_worker_passes_on_an_error_and_stays():
    async def scenario(workers):
        process = await workers.run(os.getpid, AMPLE_S)
        with pytest.raises(RequestError, match="WIDTHxHEIGHT"):
            await workers.run(partial(Size.parse, "big"), AMPLE_S)
        assert await workers.run(os.getpid, AMPLE_S) == process != os.getpid()

    with_one_worker(scenario)


def test_a_late_job_is_stopped_and_its_worker_replaced():
    async def scenario(workers):
        process = await workers.run(os.getpid, AMPLE_S)
        with pytest.raises(OverloadError, match="stopped"):
            await workers.run(ENDLESS_JOB, 0.05)
        assert await workers.run(os.getpid, AMPLE_S) != process

    with_one_worker(scenario)


def test_a_worker_that_dies_is_replaced():
    async def scenario(workers):
        with pytest.raises(OverloadError, match="broke off"):
            await workers.run(partial(signal.raise_signal, signal.SIGTERM), AMPLE_S)
        assert await workers.run(partial(sum, [1, 2]), AMPLE_S) == 3

    with_one_worker(scenario)


def test_a_job_waits_for_a_worker_only_so_long():
    async def scenario(workers):
        endless = asyncio.create_task(workers.run(ENDLESS_JOB, 0.3))
        waiting = asyncio.create_task(workers.run(os.getpid, 0.05))
        with pytest.raises(OverloadError, match="busy"):
            await waiting
        with pytest.raises(OverloadError, match="stopped"):
            await endless

    with_one_worker(scenario)


def test_a_quick_job_passes_slow_ones():
    async def scenario(workers):
        slow = [asyncio.create_task(workers.run(ENDLESS_JOB, AMPLE_S)) for _ in range(2)]
        await asyncio.sleep(0)
        assert await workers.run(partial(sum, [1, 2]), AMPLE_S) == 3
        assert not any(task.done() for task in slow)

    with_one_worker(scenario, has_slow_lane=True)


def test_a_slow_job_that_had_to_give_way_is_still_done():
    async def scenario(workers):
        job = partial(time.sleep, 2.5 * QUICK_S)
        assert await asyncio.gather(*(workers.run(job, AMPLE_S) for _ in range(2))) == [None] * 2

    with_one_worker(scenario, has_slow_lane=True)


def test_the_jobs_of_a_client_that_has_gone_are_dropped():
    async def gone():
        return {"type": "http.disconnect"}

    async def abandoned(workers):
        with watching(gone), pytest.raises(RequestError, match="abandoned"):
            await workers.run(ENDLESS_JOB, AMPLE_S)

    async def scenario(workers):
        await asyncio.gather(*(abandoned(workers) for _ in range(4)))
        assert await workers.run(partial(sum, [1, 2]), AMPLE_S) == 3

    with_one_worker(scenario)
