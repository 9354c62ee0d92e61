"""The daily's puzzles, its dates, and streaks."""

from datetime import date, datetime
from hashlib import sha256

import pytest

from gridwit.genres import MODULES, genre_named
from gridwit.model.errors import RequestError
from gridwit.players import daily
from gridwit.players.daily_progress import is_on_time, streak_of

WEEK = [date(2025, 3, day) for day in range(3, 10)]
PINNED = {
    "sudoku": "0a30dc 613656 dfc89b 007df6 3dc9b5 3caa82 37fd7b",
    "slitherlink": "2b5091 6c2379 12b2e1 34cabb 5aff26 96dd55 a7cefd",
    "bridges": "d11f23 b484a4 fce618 8cd704 619920 ab46f1 070c74",
    "crossword": "d4844a ed6413 79b6df 7d4aa8 9a9a0c bf8db8 50bd1e",
    "net": "eaff03 db2ace 505ef9 ff96a4 f18ed7 32431d 9c832e",
    "nonogram": "508da4 bfadc7 302260 9299ea b13ffc 1ea4b2 ba5fcb",
}
"""If a change moves these, servers of different versions will disagree about the dailies."""


def at(moment):
    return int(datetime.fromisoformat(f"{moment}Z").timestamp() * 1000)


@pytest.mark.parametrize("genre", MODULES)
def test_a_week_of_puzzles_is_pinned(genre):
    texts = [daily.puzzle_of(genre, day).puzzle.text for day in WEEK]
    assert " ".join(sha256(text.encode()).hexdigest()[:6] for text in texts) == PINNED[genre]


@pytest.mark.parametrize("genre", MODULES)
def test_the_week_rises_from_gentle_to_evil(genre):
    plans = [daily.spec_of(genre_named(genre), day) for day in WEEK]
    assert plans == sorted(plans)
    assert (plans[0].level, plans[-1].level) == ("gentle", "evil")


def test_a_day_opens_when_it_begins_in_the_far_east():
    assert daily.chosen_day("2025-03-04", at("2025-03-03 10:00")) == date(2025, 3, 4)
    with pytest.raises(RequestError, match="not out yet"):
        daily.chosen_day("2025-03-04", at("2025-03-03 09:59:59"))


def test_a_day_is_on_time_until_it_ends_in_the_far_west():
    assert is_on_time(date(2025, 3, 3), at("2025-03-04 11:59:59"))
    assert not is_on_time(date(2025, 3, 3), at("2025-03-04 12:00"))


@pytest.mark.parametrize(
    ("week", "current", "longest"),
    [
        (".......", 0, 0),
        ("...xxx.", 3, 3),
        ("..xxx..", 3, 3),  # Today is still to be played.
        (".xxx...", 0, 3),
        ("xxx..x.", 1, 3),
        ("....xxx", 3, 3),  # Tomorrow's was solved further east.
    ],
)
def test_a_streak_on_saturday(week, current, longest):
    days = {day for day, sign in zip(WEEK, week, strict=True) if sign == "x"}
    assert streak_of(days, today=WEEK[5]) == {"current": current, "longest": longest}
