"""The daily: which days have one, and what each day's puzzle is."""

import re
from contextlib import suppress
from datetime import date, timedelta
from typing import Any, NamedTuple

from gridwit.genres import genre_named
from gridwit.model.errors import RequestError, quoted
from gridwit.model.genre import Genre
from gridwit.model.puzzle import Size
from gridwit.model.steps import Level
from gridwit.reasoning.generating import Generated
from gridwit.reasoning.shaping import generate_with_path

FIRST_DAY = date(2025, 1, 1)
DAY = timedelta(days=1)
EASTMOST_MIN, WESTMOST_MIN = 14 * 60, -12 * 60
"""The time zones where a date begins first and ends last, in minutes ahead of UTC."""
WEEK = (
    (Level.GENTLE, True),
    (Level.EASY, True),
    (Level.EASY, False),
    (Level.MEDIUM, False),
    (Level.HARD, True),
    (Level.HARD, False),
    (Level.EVIL, False),
)
"""From Monday: the level, and whether the board is a size below the genre's default."""


class DailySpec(NamedTuple):
    level: Level
    size: Size


def day_at(time_ms: int, offset_min: int = 0) -> date:
    """The date on a clock that is this far ahead of UTC."""
    return date(1970, 1, 1) + timedelta(milliseconds=time_ms, minutes=offset_min)


def parse_day(text: str) -> date:
    # On its own, `fromisoformat` would take week numbers and other spellings too.
    if re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
        with suppress(ValueError):
            return date.fromisoformat(text)
    raise RequestError(f"There is no date {quoted(text)}; write one as YYYY-MM-DD.")


def chosen_day(text: str | None, now_ms: int, offset_min: int = 0) -> date:
    """Today unless a date is given. A day is open as soon as it has begun anywhere on Earth."""
    day = day_at(now_ms, offset_min) if text is None else parse_day(text)
    if day < FIRST_DAY:
        raise RequestError(f"There is no daily for {day}; the first is for {FIRST_DAY}.")
    if day > day_at(now_ms, EASTMOST_MIN):
        raise RequestError(f"The daily for {day} is not out yet.")
    return day


def spec_of(genre: Genre[Any], day: date) -> DailySpec:
    level, is_small = WEEK[day.weekday()]
    smaller = [size for size in genre.sizes if is_small and size < genre.default_size]
    return DailySpec(min(level, genre.hardest_level), max(smaller, default=genre.default_size))


def puzzle_of(name: str, day: date) -> Generated:
    genre = genre_named(name)
    level, size = spec_of(genre, day)
    return generate_with_path(genre, level, size, {}, f"daily {day}")
