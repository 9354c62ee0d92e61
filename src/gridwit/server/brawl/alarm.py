"""A timer that is set again at every move, and mostly to the time that it already has."""

import asyncio
import time
from collections.abc import Callable

SAME_TIME_S = 0.003
"""A deadline is reckoned afresh each time, and comes out a little different."""


class Alarm:
    def __init__(self, ring: Callable[[], object]) -> None:
        self._ring, self._due_s = ring, 0.0
        self._timer: asyncio.TimerHandle | None = None

    def is_due(self, now_s: float) -> bool:
        return self._timer is not None and now_s >= self._due_s

    def set(self, due_s: float | None) -> None:
        """By the monotonic clock. None switches it off."""
        if self._timer and due_s is not None and abs(due_s - self._due_s) < SAME_TIME_S:
            return
        if self._timer:
            self._timer.cancel()
        self._timer = None
        if due_s is not None:
            wait_s = max(due_s - time.monotonic(), 0) + SAME_TIME_S
            self._timer = asyncio.get_running_loop().call_later(wait_s, self._go_off)
            self._due_s = due_s

    def _go_off(self) -> None:
        self._timer = None
        self._ring()
