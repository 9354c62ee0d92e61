"""Who hears Ctrl-C. Kernels must; worker processes must not, as their parent ends them."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager


def heed_interrupts() -> None:
    """Signals are handled only while Python code runs, so a kernel that takes long calls this."""


@contextmanager
def interrupts_held() -> Iterator[None]:
    """A process started here inherits the hold, so Ctrl-C cannot catch it while it still loads."""
    if sys.platform == "win32":
        yield
        return
    from multiprocessing import resource_tracker

    resource_tracker.ensure_running()  # If it had to start later, it would lift the hold.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def ignore_interrupts() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
