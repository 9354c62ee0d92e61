"""A match's slow work, which runs in a worker."""

import gridwit
from gridwit.genres import genre_named
from gridwit.store.matches import SavedMatch
from gridwit.web.screen.lobby import Message, Settings
from gridwit.web.screen.recap import recap_message

LIMIT_S = 30


def deal(settings: Settings) -> tuple[str, str]:
    """A new puzzle and its solution."""
    name, level, size = settings.genre, settings.level, settings.size
    options = genre_named(name).arena.options
    made = gridwit.generate(name, level=level, size=size, seed=None, **options)
    return made.puzzle.text, made.solution


def recap(saved: SavedMatch) -> Message:
    links = {"replay": f"/matches/{saved.id}", "script": f"/matches/{saved.id}/script"}
    return recap_message(*saved.unpacked()) | {"links": links}
