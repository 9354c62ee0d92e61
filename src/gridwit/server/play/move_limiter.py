"""Runs moves in threads, but few at a time: many spend their time passing the interpreter round."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from fastapi.concurrency import run_in_threadpool

TURN_S = 0.05
"""Work that outlasts its turn goes on beside the next, so that no game waits for a slow one."""
T = TypeVar("T")


class MoveLimiter:
    def __init__(self, count: int) -> None:
        self._free = asyncio.Semaphore(count)

    async def run(self, work: Callable[[], T]) -> T:
        await self._free.acquire()
        is_over = False

        def end_turn() -> None:
            nonlocal is_over
            if not is_over:
                is_over = True
                self._free.release()

        timer = asyncio.get_running_loop().call_later(TURN_S, end_turn)
        try:
            return await run_in_threadpool(work)
        finally:
            timer.cancel()
            end_turn()
