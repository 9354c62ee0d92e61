"""Which levels of quick match a player's stars have opened."""

from collections.abc import Mapping
from typing import NamedTuple

from gridwit.model.errors import RequestError
from gridwit.model.steps import LEVELS, Level

USUAL_STARS = 20


class Standing(NamedTuple):
    stars: Mapping[Level, int] = {}
    has_bought: bool = False


class LevelProgress(NamedTuple):
    level: Level
    stars: int
    is_open: bool
    opens: Level | None
    """The level that these stars are working towards, or have just earned."""


class Ladder(NamedTuple):
    stars_per_level: int = USUAL_STARS
    """0 switches the ladder off."""

    def rungs(self, standing: Standing) -> list[LevelProgress]:
        """Stars that were won with a purchase still count after its refund."""
        stars = [standing.stars.get(level, 0) for level in LEVELS]
        earned = [rank + 1 for rank, count in enumerate(stars) if count >= self.stars_per_level]
        highest = len(LEVELS) if standing.has_bought else max(earned, default=0)
        is_climbed = bool(self.stars_per_level) and not standing.has_bought
        above = [*LEVELS[1:], None]
        return [
            LevelProgress(
                level,
                count,
                rank <= highest,
                above[rank] if is_climbed and rank + 1 >= highest else None,
            )
            for rank, (level, count) in enumerate(zip(LEVELS, stars, strict=True))
        ]

    def is_all_open(self, standing: Standing) -> bool:
        return all(rung.is_open for rung in self.rungs(standing))

    def require_open(self, level: Level, standing: Standing) -> None:
        rungs = self.rungs(standing)
        if not rungs[level.rank].is_open:
            last = rungs[level.rank - 1]
            raise RequestError(
                f"A quick match at {level.title()} opens with {self.stars_per_level} stars at "
                f"{last.level.title()}, and you have {last.stars}. In a room, every level is open."
            )
