"""A match's slow work, which runs in a worker."""

from collections.abc import Sequence

import gridwit
from gridwit.brawl.events import Event
from gridwit.brawl.screen.lobby import Settings
from gridwit.brawl.screen.messages import RecapMessage
from gridwit.brawl.screen.recap import recap_message
from gridwit.genres import genre_named
from gridwit.store.matches import SavedMatch

LIMIT_S = 30


def deal(settings: Settings) -> tuple[str, str]:
    """A new puzzle and its solution."""
    name, level, size = settings.genre, settings.level, settings.size
    options = genre_named(name).require_scoring().options
    made = gridwit.generate(name, level=level, size=size, seed=None, **options)
    return made.puzzle.text, made.solution


def recap(heading: SavedMatch, events: Sequence[Event]) -> RecapMessage:
    links = {"replay": f"/matches/{heading.id}", "script": f"/matches/{heading.id}/script"}
    return recap_message(heading.unpacked()[0], events) | {"links": links}
