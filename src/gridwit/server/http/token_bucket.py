"""A rate limit: so much a second, and a reserve for bursts."""

import time
from collections.abc import Callable


class TokenBucket:
    def __init__(
        self, per_s: float, most: float, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._per_s, self._most, self._clock = per_s, most, clock
        self._left, self._counted_at = most, clock()

    @property
    def left(self) -> float:
        now = self._clock()
        self._left = min(self._most, self._left + (now - self._counted_at) * self._per_s)
        self._counted_at = now
        return self._left

    @property
    def is_full(self) -> bool:
        return self.left >= self._most

    def take(self) -> bool:
        """One, if there is one."""
        if self.left < 1:
            return False
        self._left -= 1
        return True

    def charge(self, amount: float) -> None:
        """For what was used already, so it may run into debt."""
        self._left = self.left - amount
