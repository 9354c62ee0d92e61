# cython: infer_types=True
"""How long a search or a sweep may go on."""

from collections.abc import Callable
from typing import Final, final

from gridwit.engine.native import Word

WORK_BETWEEN_LOOKS: Final = 20_000


@final
class Budget:
    """Ends at a count of the network's work, or when `out_of_time`, asked now and then, says so."""

    limit: Word
    next_look: Word
    out_of_time: Callable[[], bool] | None

    def __init__(self, limit: Word, out_of_time: Callable[[], bool] | None = None) -> None:
        self.limit, self.out_of_time, self.next_look = limit, out_of_time, WORK_BETWEEN_LOOKS

    def allows(self, work: Word) -> bool:
        if work >= self.next_look and self.out_of_time is not None:
            self.next_look = work + WORK_BETWEEN_LOOKS
            if self.out_of_time():
                self.limit = 0
        return work < self.limit
