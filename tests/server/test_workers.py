"""The process pool: results, errors and time limits."""

import asyncio
import os
import signal
from contextlib import closing
from functools import partial

import pytest

from gridwit.model.errors import RequestError
from gridwit.model.puzzle import Size
from gridwit.server.workers import OverloadError, Workers

AMPLE_S = 60
ENDLESS_JOB = partial(sum, range(10**15))


def with_one_worker(scenario):
    with closing(Workers(1)) as workers:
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
