"""A player's skill in one genre, by the Plackett-Luce model of openskill."""

from collections.abc import Sequence
from itertools import pairwise, permutations
from statistics import fmean
from typing import NamedTuple

FIRST_MU = 25.0
FIRST_POINTS, POINTS_PER_MU = 1500, 40


class Rating(NamedTuple):
    mu: float = FIRST_MU
    sigma: float = FIRST_MU / 3

    @property
    def points(self) -> int:
        """What players are shown, and paired by."""
        return round(FIRST_POINTS + POINTS_PER_MU * (self.mu - FIRST_MU))


def after_match(before: Sequence[Rating], scores: Sequence[int]) -> list[Rating]:
    """Only the order of the scores counts. A tie is the mean of every way to break it.

    The model's own rule for ties can give third place as much as a shared win.
    """
    outcomes = [
        after_finish(before, order)
        for order in permutations(range(len(scores)))
        if all(scores[ahead] >= scores[behind] for ahead, behind in pairwise(order))
    ]
    return [
        Rating(fmean(each.mu for each in own), fmean(each.sigma for each in own))
        for own in zip(*outcomes, strict=True)
    ]


def after_finish(before: Sequence[Rating], order: Sequence[int]) -> list[Rating]:
    """`order` has the players' indexes, the winner's first."""
    from openskill.models import PlackettLuce

    model = PlackettLuce()
    ranks = [float(order.index(player)) for player in range(len(before))]
    teams = model.rate([[model.rating(*rating)] for rating in before], ranks=ranks)
    return [Rating(player.mu, player.sigma) for (player,) in teams]
