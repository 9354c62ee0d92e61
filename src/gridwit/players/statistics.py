"""One genre's history, summed up: times that can be compared, wins, and the rating over time."""

from collections.abc import Sequence
from enum import Enum
from statistics import median
from typing import NamedTuple

from gridwit.model.puzzle import Size
from gridwit.model.steps import LEVELS, Level
from gridwit.play.game import Help
from gridwit.play.records import Category


class Aid(Enum):
    """The categories of best times, in groups few enough to see at a glance."""

    NONE = "Unaided"
    HELPER = "With the helper"
    MORE = "With more help"
    TOGETHER = "Together"


class Solve(NamedTuple):
    genre: str
    level: str | None
    size: str
    category: Category
    elapsed_ms: int
    variant: str = ""


class MatchResult(NamedTuple):
    """A player's part in a settled match. The rating is the one after it, if it was rated."""

    genre: str
    level: str
    settled_ms: int
    is_win: bool | None
    rating: int | None
    rating_change: int | None


class Times(NamedTuple):
    aid: Aid
    is_pure: bool
    elapsed_ms: list[int]
    """Oldest first."""

    @property
    def best_ms(self) -> int:
        return min(self.elapsed_ms)

    @property
    def median_ms(self) -> int:
        return int(median(self.elapsed_ms))


class TimesGroup(NamedTuple):
    """The games of one variant, level and size."""

    level: str | None
    size: str
    times: list[Times]
    variant: str = ""


class Wins(NamedTuple):
    level: Level
    won: int
    played: int


class RatingPoint(NamedTuple):
    at_ms: int
    value: int


def aid_of(category: Category) -> Aid:
    if category.is_together:
        return Aid.TOGETHER
    return {None: Aid.NONE, Help.HELPER: Aid.HELPER}.get(category.aid, Aid.MORE)


def groups_of(solves: Sequence[Solve]) -> list[TimesGroup]:
    """The easiest and smallest first, and puzzles with no level last."""
    found: dict[tuple[str | None, str, str], dict[tuple[Aid, bool], list[int]]] = {}
    for solve in solves:
        kind = aid_of(solve.category), solve.category.is_pure
        found.setdefault((solve.level, solve.size, solve.variant), {}).setdefault(kind, []).append(
            solve.elapsed_ms
        )
    kinds = [(aid, is_pure) for is_pure in (True, False) for aid in Aid]
    groups = [
        TimesGroup(
            level, size, [Times(*kind, times[kind]) for kind in kinds if kind in times], variant
        )
        for (level, size, variant), times in found.items()
    ]
    return sorted(
        groups, key=lambda each: (each.variant, rank_of(each.level), Size.parse(each.size))
    )


def rank_of(level: str | None) -> int:
    return Level(level).rank if level else len(LEVELS)


def wins_of(matches: Sequence[MatchResult]) -> list[Wins]:
    outcomes = {
        level: [bool(match.is_win) for match in matches if match.level == level] for level in LEVELS
    }
    return [Wins(level, sum(each), len(each)) for level, each in outcomes.items() if each]


def ratings_of(matches: Sequence[MatchResult]) -> list[RatingPoint]:
    """The rating before the first rated match, and then after each."""
    course: list[RatingPoint] = []
    for match in matches:
        if match.rating is None:
            continue
        if not course:
            course.append(RatingPoint(match.settled_ms, match.rating - (match.rating_change or 0)))
        course.append(RatingPoint(match.settled_ms, match.rating))
    return course
