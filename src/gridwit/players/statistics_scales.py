"""The axes of the statistics' pictures: round numbers that enclose the data."""

from collections.abc import Collection, Sequence
from itertools import count
from math import ceil, log
from typing import NamedTuple

ROUND_TIMES_MS = tuple(
    seconds * 1000 for seconds in (1, 3, 10, 30, 60, 180, 600, 1800, 3600, 10_800, 36_000)
)
MOST_RATING_STEPS = 3


class Scale(NamedTuple):
    ticks: Sequence[int]
    """Rising, and at least two."""
    is_logarithmic: bool = False

    def percent(self, value: int) -> float:
        """How far along a value lies. One beyond an end is put at that end."""
        low, high = self.ticks[0], self.ticks[-1]
        value = min(max(value, low), high)
        if self.is_logarithmic:
            return round(100 * log(value / low) / log(high / low), 2)
        return round(100 * (value - low) / (high - low), 2)


def time_scale(times_ms: Collection[int]) -> Scale:
    """Logarithmic, so that a gentle minute and an evil hour can share it."""
    ticks, quickest, slowest = ROUND_TIMES_MS, min(times_ms), max(times_ms)
    low = max((tick for tick in ticks[:-1] if tick <= quickest), default=ticks[0])
    high = min((tick for tick in ticks if tick >= slowest and tick > low), default=ticks[-1])
    return Scale([tick for tick in ticks if low <= tick <= high], is_logarithmic=True)


def rating_scale(ratings: Collection[int]) -> Scale:
    least, most = min(ratings), max(ratings)
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if step * MOST_RATING_STEPS >= most - least)
    low = least // step * step
    high = max(ceil(most / step) * step, low + step)
    return Scale(range(low, high + 1, step))
