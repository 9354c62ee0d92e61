"""A player's skill in one genre, by the Plackett-Luce model of openskill."""

from collections.abc import Sequence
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
    """Only the order of the scores counts."""
    from openskill.models import PlackettLuce

    model = PlackettLuce()
    ranks = [float(sum(other > score for other in scores)) for score in scores]
    teams = model.rate([[model.rating(*rating)] for rating in before], ranks=ranks)
    return [Rating(player.mu, player.sigma) for (player,) in teams]
