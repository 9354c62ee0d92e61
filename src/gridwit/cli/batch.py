"""Runs one piece of work over many items, in order, on several cores once that pays."""

import os
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, islice
from typing import TypeVar

from gridwit.model.errors import RequestError

T = TypeVar("T")
R = TypeVar("R")

SECONDS_ALONE = 0.4
"""Workers take about this long to start, so a shorter batch never starts them."""
SECONDS_PER_CHUNK = 0.05
LARGEST_CHUNK = 2000
CHUNKS_IN_FLIGHT_PER_JOB = 3
ITEMS_AHEAD_PER_THREAD = 2
MOST_JOBS = 61
"""All that a process pool allows on Windows."""


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_order(work: Callable[[T], R], items: Iterable[T], jobs: int | None) -> Iterator[R]:
    """`map`, holding only a few chunks in memory. `work` must be picklable."""
    jobs, rest = min(jobs or core_count(), MOST_JOBS), iter(items)
    busy = 0.0
    for done, item in enumerate(rest, 1):
        started = time.perf_counter()
        result = work(item)
        busy += time.perf_counter() - started
        yield result
        if jobs > 1 and busy > SECONDS_ALONE and (ahead := list(islice(rest, 2))):
            if len(ahead) == 1:
                yield work(ahead[0])
                return
            size = max(1, min(LARGEST_CHUNK, int(done * SECONDS_PER_CHUNK / busy)))
            yield from in_workers(work, chain(ahead, rest), jobs, size)


def in_workers(work: Callable[[T], R], items: Iterator[T], jobs: int, size: int) -> Iterator[R]:
    from concurrent.futures import BrokenExecutor, Future

    from gridwit.cli.workers import CommandPool

    pool, is_busy = CommandPool(jobs), True
    pending: deque[Future[list[R]]] = deque()
    try:
        while chunk := list(islice(items, size)):
            pending.append(pool.submit(partial(work_through, work, chunk)))
            while pending and (len(pending) > CHUNKS_IN_FLIGHT_PER_JOB * jobs or pending[0].done()):
                yield from pending.popleft().result()
        while pending:
            yield from pending.popleft().result()
        is_busy = False
    except BrokenExecutor:
        raise RequestError(
            "A worker process was ended, perhaps for lack of memory, so the batch stops here; "
            "try --jobs 1."
        ) from None
    finally:
        pool.close(is_busy)


def in_threads(work: Callable[[T], R], items: Iterable[T], jobs: int) -> Iterator[R]:
    """`map`, for work that lets go of the interpreter's lock. Threads copy nothing."""
    from concurrent.futures import Future, ThreadPoolExecutor

    pending: deque[Future[R]] = deque()
    with ThreadPoolExecutor(jobs) as pool:
        for item in items:
            pending.append(pool.submit(work, item))
            if len(pending) > ITEMS_AHEAD_PER_THREAD * jobs:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()


def work_through(work: Callable[[T], R], chunk: list[T]) -> list[R]:
    return [work(item) for item in chunk]
