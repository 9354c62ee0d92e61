"""Summing up a history, and the axes that it is drawn on."""

import pytest

from gridwit.play.game import Help
from gridwit.play.records import Category
from gridwit.players.statistics import Aid, Solve, groups_of
from gridwit.players.statistics_scales import rating_scale, time_scale


def test_times_are_kept_apart_by_level_size_and_help():
    games = [
        (None, "5x5", Category(), 1),
        ("hard", "5x5", Category(Help.HINT), 2),
        ("hard", "5x5", Category(Help.HELPER, is_pure=True), 3),
        ("gentle", "13x11", Category(), 4),
        ("hard", "5x5", Category(Help.STRONG_HELPER), 5),
        ("gentle", "9x9", Category(is_pure=True), 6),
        ("hard", "5x5", Category(is_together=True), 7),
    ]
    assert [group[:3] for group in groups_of([Solve("net", *game) for game in games])] == [
        ("gentle", "9x9", [(Aid.NONE, True, [6])]),
        ("gentle", "13x11", [(Aid.NONE, False, [4])]),
        (
            "hard",
            "5x5",
            [(Aid.HELPER, True, [3]), (Aid.MORE, False, [2, 5]), (Aid.TOGETHER, False, [7])],
        ),
        (None, "5x5", [(Aid.NONE, False, [1])]),
    ]


@pytest.mark.parametrize(
    ("seconds", "ticks", "percents"),
    [
        ([60, 190], [60, 180, 600], [0, 50.06]),
        ([60], [60, 180], [0]),
        ([0], [1, 3], [0]),
        ([10**8], [10_800, 36_000], [100]),
    ],
)
def test_the_time_axis_has_room_for_any_times(seconds, ticks, percents):
    scale = time_scale([each * 1000 for each in seconds])
    assert scale.ticks == [tick * 1000 for tick in ticks]
    assert [scale.percent(each * 1000) for each in seconds] == percents


@pytest.mark.parametrize(
    ("ratings", "ticks"),
    [([1012, 1140], [1000, 1050, 1100, 1150]), ([7, 7], [7, 8]), ([-3, 9], [-5, 0, 5, 10])],
)
def test_the_rating_axis_is_in_round_numbers(ratings, ticks):
    assert list(rating_scale(ratings).ticks) == ticks


def test_each_kind_of_sudoku_has_times_of_its_own():
    games = [Solve("sudoku", "easy", "9x9", Category(), 5, kind) for kind in ("", "killer", "")]
    counts = {group.variant: len(group.times[0].elapsed_ms) for group in groups_of(games)}
    assert counts == {"": 2, "killer": 1}
