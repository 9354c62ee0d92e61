"""One connection to a room. A person with two tabs is two visitors with one seat."""

from collections.abc import Callable
from dataclasses import dataclass

from gridwit.brawl.screen.feed import Feed
from gridwit.players.rating import FIRST_POINTS


@dataclass(eq=False)
class Visitor:
    player_id: str
    secret_hash: str
    feed: Feed
    drop: Callable[[int, str], None]
    """It takes a close code and a reason."""
    share: tuple[str, str, str]
    name: str | None = None
    rating: int = FIRST_POINTS
    reacted_at: float = float("-inf")
