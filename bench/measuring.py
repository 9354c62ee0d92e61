"""What the benchmarks share: one core, the corpus, a stopwatch and a table."""

import argparse
import json
import os
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import Any, TypeVar

T = TypeVar("T")
Row = dict[str, Any]
CORES = sorted(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else []


class WrongAnswerError(Exception):
    """A time for a wrong answer means nothing."""


@contextmanager
def on_cores(count: int) -> Iterator[None]:
    """Child processes inherit this. Only Linux can pin a process."""
    if CORES:
        before = os.sched_getaffinity(0)
        os.sched_setaffinity(0, CORES[-count:])
    try:
        yield
    finally:
        if CORES:
            os.sched_setaffinity(0, before)


def corpus_folder(description: str | None) -> Path:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("corpus", type=Path, help="a folder of JSON Lines puzzle sets")
    folder: Path = parser.parse_args().corpus
    return folder


def rows_of(corpus: Path, name: str) -> list[Row]:
    lines = (corpus / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def timed(work: Callable[..., T], *arguments: object) -> tuple[float, T]:
    """Milliseconds, and the result."""
    started = time.perf_counter()
    result = work(*arguments)
    return 1000 * (time.perf_counter() - started), result


def percentile(times: Sequence[float], share: float) -> float:
    return sorted(times)[min(len(times) - 1, int(share * len(times)))]


def spread(times: Sequence[float]) -> list[str]:
    """The median, p99 and worst."""
    return [f"{value:.1f}" for value in (median(times), percentile(times, 0.99), max(times))]


def print_table(title: str, heading: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """As Markdown, a row at a time."""
    print(f"\n{title}\n\n| {' | '.join(heading)} |\n|---|{'--:|' * (len(heading) - 1)}")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
