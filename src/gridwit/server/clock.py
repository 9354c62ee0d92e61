"""The server's time. It is the wall clock, as it must carry on across a restart."""

import time


def now_ms() -> int:
    return time.time_ns() // 1_000_000


def monotonic_ms() -> int:
    """For waits within one process, which a change to the wall clock must not disturb."""
    return time.monotonic_ns() // 1_000_000
