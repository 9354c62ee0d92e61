"""Runs one piece of work over many items, in order, on several cores once that pays."""

import os
import signal
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

SECONDS_ALONE = 0.4
"""Workers take about this long to start, so a shorter batch never starts them."""
SECONDS_PER_CHUNK = 0.05
LARGEST_CHUNK = 2000
CHUNKS_IN_FLIGHT_PER_JOB = 3


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_order(work: Callable[[T], R], items: Iterable[T], jobs: int | None) -> Iterator[R]:
    """`map`, holding only a few chunks in memory. `work` must be picklable."""
    jobs, rest = jobs or core_count(), iter(items)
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
    from multiprocessing import get_context
    from multiprocessing.pool import AsyncResult

    # Leaving the block ends the workers at once, so Ctrl-C need reach only this process.
    with get_context("spawn").Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        pending: deque[AsyncResult[list[R]]] = deque()
        while chunk := list(islice(items, size)):
            pending.append(pool.apply_async(work_through, (work, chunk)))
            while pending and (
                len(pending) > CHUNKS_IN_FLIGHT_PER_JOB * jobs or pending[0].ready()
            ):
                yield from pending.popleft().get()
        while pending:
            yield from pending.popleft().get()


def work_through(work: Callable[[T], R], chunk: list[T]) -> list[R]:
    return [work(item) for item in chunk]
