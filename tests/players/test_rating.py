from itertools import combinations_with_replacement, permutations, product

import pytest

from gridwit.players.rating import Rating, after_match

RESULTS = [
    scores for count in (2, 3, 4) for scores in combinations_with_replacement(range(count), count)
]
"""Every pattern of ties."""


@pytest.mark.parametrize("start", [Rating(), Rating(31, 4), Rating(18, 1.5)])
def test_among_equals_a_better_place_gains_more_and_a_shared_place_the_same(start):
    for scores in RESULTS:
        after = after_match([start] * len(scores), scores)
        for (score, new), (rival_score, rival) in product(
            zip(scores, after, strict=True), repeat=2
        ):
            if score > rival_score:
                assert new.points > rival.points, scores
            elif score == rival_score:
                assert new == pytest.approx(rival), scores
        assert sum(new.mu - start.mu for new in after) == pytest.approx(0, abs=1e-9)


@pytest.mark.parametrize(
    ("scores", "changes"),
    [([6, 5, 2, 1], [112, 62, -12, -162]), ([5, 5, 2, 1], [87, 87, -12, -162])],
)
def test_those_who_tie_share_what_their_places_would_bring(scores, changes):
    assert [new.points - 1500 for new in after_match([Rating()] * 4, scores)] == changes


def test_a_draw_lifts_the_weaker_player_and_makes_both_ratings_surer():
    weak, strong = after_match([Rating(20, 5), Rating(30, 5)], [3, 3])
    assert 20 < weak.mu < strong.mu < 30
    assert max(weak.sigma, strong.sigma) < 5


def test_the_order_of_the_seats_does_not_count():
    players = [(Rating(20, 5), 4), (Rating(30, 2), 4), (Rating(), 1)]
    expected = dict(zip(players, after_match(*zip(*players, strict=True)), strict=True))
    for seated in permutations(players):
        for player, new in zip(seated, after_match(*zip(*seated, strict=True)), strict=True):
            assert new == pytest.approx(expected[player])
