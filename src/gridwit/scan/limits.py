"""Bounds the memory of a process that scans, so that a hostile file cannot take the machine's."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from gridwit.model.errors import PuzzleError

T = TypeVar("T")
MOST_MEMORY = 2_000_000_000
"""Bytes, beyond what the process held before its first scan."""
TOO_HEAVY = "The file needs more memory than a scan may take."
THREAD_SETTINGS = ("OPENBLAS_NUM_THREADS", "OPENCV_FOR_THREADS_NUM")


def within_memory(job: Callable[[], T]) -> T:
    """For a process that does nothing but scan, as the limit stays on it."""
    limit_memory()
    import cv2

    try:
        return job()
    except (MemoryError, cv2.error) as error:
        if isinstance(error, cv2.error) and error.code != cv2.Error.StsNoMem:
            raise
        raise PuzzleError(TOO_HEAVY) from None


def limit_memory() -> None:
    """Only Linux can enforce it. Elsewhere the limits on bytes and pixels are the only bound."""
    for name in THREAD_SETTINGS:  # Each thread would reserve buffers of its own.
        os.environ.setdefault(name, "1")
    if sys.platform == "linux":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
        if soft == resource.RLIM_INFINITY:
            with suppress(OSError):
                pages = int(Path("/proc/self/statm").read_bytes().split()[5])
                held = pages * resource.getpagesize()
                resource.setrlimit(resource.RLIMIT_DATA, (held + MOST_MEMORY, hard))
