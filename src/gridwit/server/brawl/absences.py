"""Tells a reload from a departure: whoever loses their connection is awaited for a moment."""

import time
from collections.abc import Iterable


class Absences:
    def __init__(self, people: Iterable[str], hold_s: float) -> None:
        """`people` start as absent: after a restart, all of a room's are on their way back."""
        self._hold_s = hold_s
        self._ends_s = dict.fromkeys(people, time.monotonic() + hold_s)

    def begin(self, player_id: str) -> None:
        self._ends_s[player_id] = time.monotonic() + self._hold_s

    def end(self, player_id: str) -> None:
        self._ends_s.pop(player_id, None)

    def expire(self) -> None:
        """Only this lets time count, so that one decision sees the same people throughout."""
        now_s = time.monotonic()
        self._ends_s = {person: end_s for person, end_s in self._ends_s.items() if end_s > now_s}

    def __contains__(self, player_id: str) -> bool:
        return player_id in self._ends_s

    @property
    def deadlines_s(self) -> list[float]:
        """By the monotonic clock."""
        return list(self._ends_s.values())
