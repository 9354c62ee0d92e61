"""A match's slow work, which runs in a worker."""

from collections.abc import Sequence

from gridwit.brawl.events import MatchEvent
from gridwit.brawl.screen.messages import RecapMessage
from gridwit.brawl.screen.recap import recap_message
from gridwit.brawl.settings import RoomSettings
from gridwit.genres import genre_named
from gridwit.reasoning.shaping import for_a_player
from gridwit.store.matches import SavedMatch

LIMIT_S = 30


def deal(settings: RoomSettings, own_puzzle: str = "") -> tuple[str, str]:
    """A puzzle and its solution: a new one, unless the host has brought one."""
    name, level, size = settings[:3]
    if own_puzzle:
        return own_puzzle, genre_named(name).board(own_puzzle).solution or ""
    made = for_a_player(genre_named(name), level, size, settings.options)
    return made.puzzle.text, made.solution


def recap(saved: SavedMatch, events: Sequence[MatchEvent]) -> RecapMessage:
    links = {"replay": f"/matches/{saved.id}", "script": f"/matches/{saved.id}/script"}
    return recap_message(saved.unpacked()[0], events) | {"links": links}
