"""Keeps sessions in memory for a while, and lets one thread at a time use each."""

import threading
import time
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from gridwit.model.errors import OverloadError
from gridwit.model.puzzle import Size
from gridwit.play.records import SavedGame
from gridwit.play.session import GameStore, Session
from gridwit.server.clock import now_ms
from gridwit.server.http.rate_limits import CLIENT_LIMITS

MOST_CELLS, LEAST_CELLS = 200_000, 100
"""A session's memory grows with its board. A smaller board counts as having the least."""
MOST_WAITING, LOCK_WAIT_S = 12, 10
FREE_S = 0.5


class CacheEntry:
    def __init__(self, saved: SavedGame) -> None:
        size = Size.parse(saved.graded.size)
        self.cells = max(LEAST_CELLS, size.width * size.height)
        self.lock, self.queue = threading.Lock(), threading.Semaphore(MOST_WAITING)
        self.session: Session | None = None

    @contextmanager
    def locked(self) -> Iterator[None]:
        """One slow game must not gather all the server's threads."""
        with ExitStack() as stack:
            for lock, timeout_s in ((self.queue, 0), (self.lock, LOCK_WAIT_S)):
                if not lock.acquire(timeout=timeout_s):
                    raise OverloadError("This game is busy; try again in a moment.")
                stack.callback(lock.release)
            yield


@contextmanager
def rate_limited() -> Iterator[None]:
    """A session's work slows the whole process, so what is far past a usual move is charged for."""
    limits, began_s = CLIENT_LIMITS.get(), time.thread_time()
    if limits and limits.session_s.left < 0:
        raise OverloadError("Your network has had its share of hard work; wait a minute.")
    try:
        yield
    finally:
        if limits:
            limits.session_s.charge(max(0, time.thread_time() - began_s - FREE_S))


class SessionCache:
    def __init__(self, store: GameStore) -> None:
        self._store, self._lock = store, threading.Lock()
        self._entries, self._cells = OrderedDict[str, CacheEntry](), 0

    @contextmanager
    def opened(self, saved: SavedGame) -> Iterator[Session]:
        """It blocks, so keep it off the event loop."""
        with self._lock:
            entry = self._entry_of(saved)
        with entry.locked(), rate_limited():
            entry.session = session = entry.session or Session(self._store, saved, now_ms)
            session.saved = max(saved, session.saved, key=lambda each: each.elapsed_ms)
            session.catch_up()
            yield session

    def _entry_of(self, saved: SavedGame) -> CacheEntry:
        if saved.id not in self._entries:
            self._entries[saved.id] = CacheEntry(saved)
            self._cells += self._entries[saved.id].cells
        self._entries.move_to_end(saved.id)
        while self._cells > MOST_CELLS:
            self._cells -= self._entries.popitem(last=False)[1].cells
        return self._entries[saved.id]
