"""Tells each person what a finished match brought them."""

from typing import cast

from gridwit.brawl.screen.messages import RewardsMessage
from gridwit.players.ladder import Ladder
from gridwit.store.matches import SavedMatch
from gridwit.store.standings import Standings


def rewards_of(
    match: SavedMatch, standings: Standings, ladder: Ladder
) -> dict[str, RewardsMessage]:
    """By player. It reads the store."""
    messages = {}
    for seat in match.seats:
        if seat.skill is None and (entry := standings.entry(match.id, seat.id)):
            star = None
            if entry.has_star:
                rung = ladder.rungs(standings.of(seat.id))[match.level.rank]
                star = rung._asdict() | {"needed": ladder.stars_per_level}
            messages[seat.id] = cast(
                RewardsMessage, entry._asdict() | {"type": "rewards", "star": star}
            )
    return messages
