"""The constants of a match. `docs/reference/brawl.md` has the measurements behind them."""

from typing import NamedTuple

from gridwit.model.scoring import BrawlScoring
from gridwit.model.steps import Level

FEWEST_SEATS, MOST_SEATS = 2, 4
GRACE_MS = 1000
"""How long a taken place can still be reserved by a rival who has not yet been told of it."""
IDLE_MS = 600_000
MOST_DOUBLINGS = 4
LONGEST_RISE_MS = 480_000
"""A penalty must end before the match would for idleness."""
FINISH_FACTOR, COMEBACK_FACTOR = 2, 4
"""What a big finish multiplies a worth by: for the leader, and for everyone else."""
OPTIONS = ("rising_penalties", "mayhem", "big_finish")
"""The rules that a room switches on and off."""


class Rules(NamedTuple):
    penalty_ms_per_point: int
    rising_penalties: bool = False
    """Each further wrong claim doubles the rate, up to `MOST_DOUBLINGS` times."""
    mayhem: bool = False
    """Runs of right claims earn powers."""
    big_finish: bool = False
    """The last third of the board pays more, and most to those who are behind."""
    is_brought: bool = False
    """The host brought the puzzle, so the match is unrated, and only its players may see it."""

    def penalty_ms(self, worth: int, earlier_misses: int) -> int:
        flat_ms = worth * self.penalty_ms_per_point
        if not self.rising_penalties:
            return flat_ms
        return max(flat_ms, min(flat_ms << min(earlier_misses, MOST_DOUBLINGS), LONGEST_RISE_MS))


def default_rules(scoring: type[BrawlScoring], level: Level) -> Rules:
    return Rules(round(1000 * scoring.penalty_seconds[level.rank]), rising_penalties=True)
