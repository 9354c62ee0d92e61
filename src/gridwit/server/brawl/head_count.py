"""Counts people across nodes, each once, from a sample of fixed size."""

import heapq
from collections.abc import Collection, Iterable
from zlib import crc32

SAMPLE = 256


def sample_of(people: Collection[str]) -> list[int]:
    """The lowest hashes. Anyone who is among the lowest of all is among their own node's."""
    return heapq.nsmallest(SAMPLE, (crc32(person.encode()) for person in people))


def head_count(samples: Iterable[list[int]]) -> int:
    """Exact below `SAMPLE`. Above, it follows from the density of the hashes, to about 6%."""
    lowest = sorted(set[int]().union(*samples))[:SAMPLE]
    return len(lowest) if len(lowest) < SAMPLE else round((SAMPLE - 1) * 2**32 / lowest[-1])
