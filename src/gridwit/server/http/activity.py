"""Who has made a request lately. Solo players hold no socket, so this is how they are counted."""

import threading
import time
from collections import OrderedDict
from collections.abc import Callable

LATELY_S = 120


class RecentPlayers:
    """Requests run on many threads, hence the lock."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock, self._lock = clock, threading.Lock()
        self._seen_at = OrderedDict[str, float]()
        """The oldest comes first."""

    def note(self, player_id: str) -> None:
        with self._lock:
            self._seen_at[player_id] = self._clock()
            self._seen_at.move_to_end(player_id)

    def lately(self) -> set[str]:
        """It forgets the others."""
        with self._lock:
            since = self._clock() - LATELY_S
            while self._seen_at and next(iter(self._seen_at.values())) < since:
                self._seen_at.popitem(last=False)
            return set(self._seen_at)
