"""Counts people, each once: on one node, and across nodes from a sample of fixed size."""

import heapq
from collections.abc import Collection, Iterable
from zlib import crc32

from gridwit.server.brawl.room_runner import Occupancy

SAMPLE = 256


class Census:
    """A person counts once, however many tabs they have, and a bot never."""

    def __init__(self) -> None:
        self._present, self._waiting, self._playing = set[str](), set[str](), set[str]()

    def add(self, room: Occupancy) -> None:
        self._present |= room.present
        if room.phase != "over":
            (self._waiting if room.phase == "lobby" else self._playing).update(room.people)

    def people(self, outside_rooms: set[str]) -> dict[str, set[str]]:
        self._present |= outside_rooms
        waiting = self._waiting - self._playing
        return {"online": self._present, "waiting": waiting, "playing": self._playing}


def sample_of(people: Collection[str]) -> list[int]:
    """The lowest hashes. Anyone who is among the lowest of all is among their own node's."""
    return heapq.nsmallest(SAMPLE, (crc32(person.encode()) for person in people))


def head_count(samples: Iterable[list[int]]) -> int:
    """Exact below `SAMPLE`. Above, it follows from the density of the hashes, to about 6%."""
    lowest = sorted(set[int]().union(*samples))[:SAMPLE]
    return len(lowest) if len(lowest) < SAMPLE else round((SAMPLE - 1) * 2**32 / lowest[-1])
