"""Sets up the interpreter for a process that does nothing but serve."""

import gc
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

MOST_FILES = 65_536
SWITCH_S = 0.0002
"""How long the thread that commits may wait for a busy event loop, at each of its steps."""
GC_THRESHOLDS = (200, 2**30, 2**30)
"""The count is of objects made less those freed, so a busy node gathers far more young ones than it
says: at 5,000 a collection took 40 to 140 ms, and at 200 it takes 1."""
GROWTH_BEFORE_COLLECTING, LOOK_S = 2, 20
BLOCKS_PER_CONNECTION = 700
"""A player in a match needs about this many, and growth from players is not garbage."""


def collect_when_grown(connection_count: Callable[[], int]) -> None:
    """A full collection stops thousands of players for seconds, so it waits until it will pay.

    Python's own rule counts old objects that have long been freed, and so collects far too often.
    """
    least = sys.getallocatedblocks()
    while True:
        time.sleep(LOOK_S)
        expected = BLOCKS_PER_CONNECTION * connection_count()
        if sys.getallocatedblocks() > GROWTH_BEFORE_COLLECTING * (least + expected):
            gc.collect()
            least = max(least, sys.getallocatedblocks() - expected)
        least = min(least, sys.getallocatedblocks())


def tune_process(connection_count: Callable[[], int]) -> None:
    gc.freeze()
    gc.set_threshold(*GC_THRESHOLDS)
    collecting = partial(collect_when_grown, connection_count)
    threading.Thread(target=collecting, name="collector", daemon=True).start()
    sys.setswitchinterval(SWITCH_S)
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            wanted = MOST_FILES if hard == resource.RLIM_INFINITY else min(hard, MOST_FILES)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
