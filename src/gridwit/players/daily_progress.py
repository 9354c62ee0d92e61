"""A player's dailies: one day's puzzles, the month round it, and the streak."""

from collections.abc import Collection, Mapping
from datetime import date
from typing import Literal, NamedTuple, NotRequired, TypeAlias, TypedDict

from gridwit.genres import generated_genres
from gridwit.play.records import Category, GradedPuzzle
from gridwit.players.daily import DAY, FIRST_DAY, WESTMOST_MIN, day_at, spec_of

DailyState: TypeAlias = Literal["new", "begun", "solved"]


class DailyResult(NamedTuple):
    elapsed_ms: int
    category: Category
    finished_ms: int


class DailyAttempt(NamedTuple):
    game_id: str
    result: DailyResult | None


class Streak(TypedDict):
    current: int
    longest: int


class DailyPuzzle(TypedDict):
    genre: str
    title: str
    level: str | None
    size: str
    state: DailyState
    elapsed_ms: NotRequired[int]
    category: NotRequired[str]


class CalendarDay(TypedDict):
    is_kept: bool
    """Whether it counts towards a streak."""
    states: dict[str, DailyState]


class DailyProgress(TypedDict):
    day: str
    today: str
    first_day: str
    streak: Streak
    puzzles: list[DailyPuzzle]
    month: dict[str, CalendarDay]


def progress_on(
    day: date,
    today: date,
    stored: Mapping[str, GradedPuzzle],
    attempts: Mapping[date, Mapping[str, DailyAttempt]],
) -> DailyProgress:
    """`stored` has those of the day's puzzles that have been made so far."""
    kept = {
        each
        for each, games in attempts.items()
        if any(result and is_on_time(each, result.finished_ms) for _, result in games.values())
    }
    puzzles = []
    for genre in generated_genres():
        spec, attempt = (
            stored.get(genre.name) or spec_of(genre, day),
            attempts.get(day, {}).get(genre.name),
        )
        puzzle = DailyPuzzle(
            genre=genre.name,
            title=genre.title,
            level=spec.level,
            size=str(spec.size),
            state=state_of(attempt),
        )
        if attempt and (result := attempt.result):
            puzzle |= {"elapsed_ms": result.elapsed_ms, "category": result.category.label}
        puzzles.append(puzzle)
    return {
        "day": str(day),
        "today": str(today),
        "first_day": str(FIRST_DAY),
        "streak": streak_of(kept, today),
        "puzzles": puzzles,
        "month": {
            str(each): {"is_kept": each in kept, "states": {g: state_of(games[g]) for g in games}}
            for each, games in attempts.items()
            if each.replace(day=1) == day.replace(day=1)
        },
    }


def state_of(attempt: DailyAttempt | None) -> DailyState:
    return "new" if attempt is None else "solved" if attempt.result else "begun"


def is_on_time(day: date, finished_ms: int) -> bool:
    """Until the date has ended everywhere, so that neither travel nor midnight breaks a streak."""
    return day_at(finished_ms, WESTMOST_MIN) <= day


def streak_of(days: Collection[date], today: date) -> Streak:
    """Of the days with a daily solved on time. A run is alive while today can still extend it."""
    run_to: dict[date, int] = {}
    for day in sorted(days):
        run_to[day] = run_to.get(day - DAY, 0) + 1
    alive = [run for day, run in run_to.items() if day >= today - DAY]
    return {"current": max(alive, default=0), "longest": max(run_to.values(), default=0)}
