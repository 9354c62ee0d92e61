"""The processes that work for a command. They print nothing, and never outlive it."""

import os
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from multiprocessing import active_children, get_context, parent_process
from multiprocessing.process import BaseProcess
from threading import Thread
from typing import TypeVar

from gridwit.cli.crashes import STANDARD_ERROR
from gridwit.interrupts import ignore_interrupts, interrupts_held

R = TypeVar("R")


class CommandPool:
    """An executor that can also end work that is under way."""

    def __init__(self, count: int) -> None:
        self._executor = ProcessPoolExecutor(count, get_context("spawn"), start_worker)
        self._processes: set[BaseProcess] = set()

    def submit(self, job: Callable[[], R]) -> Future[R]:
        others = set(active_children())
        try:
            with interrupts_held():
                return self._executor.submit(job)
        finally:
            self._processes |= set(active_children()) - others

    def close(self, is_busy: bool) -> None:
        if is_busy:
            for process in self._processes:
                process.kill()
        self._executor.shutdown()


def start_worker() -> None:
    """Ctrl-C is for the parent to handle, and errors and deaths are for it to report."""

    def leave_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    os.dup2(os.open(os.devnull, os.O_WRONLY), STANDARD_ERROR)
    ignore_interrupts()
    Thread(target=leave_with_parent, daemon=True).start()
