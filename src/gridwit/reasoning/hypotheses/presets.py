"""Named settings of the helper."""

from typing import Any

from gridwit.model.errors import RequestError, quoted
from gridwit.model.genre import Genre
from gridwit.model.steps import Level, Scope
from gridwit.reasoning.hypotheses.helper import HelperSettings, Reach

DEFAULT, HARD_PARTS = "default", "hard-parts"


def presets_of(genre: Genre[Any], level: Level | None) -> dict[str, HelperSettings]:
    """`level` is the puzzle's own. The first four are the ones that a player is offered."""
    tidying, has_notes = frozenset(genre.logic.tidying.techniques), bool(genre.value_notes)
    basics = frozenset(each.name for each in genre.logic.techniques if each.is_basic)
    patterns = frozenset(each.name for each in genre.logic.techniques if each.scope is Scope.LOCAL)
    return {
        "off": HelperSettings(),
        DEFAULT: HelperSettings(tidying, Reach.TIDY, has_notes),
        "follow": HelperSettings(basics | tidying, Reach.FOLLOW, has_notes),
        # It cannot finish a puzzle of this level, and leaves the big picture alone.
        HARD_PARTS: HelperSettings(below(genre, level) & patterns, Reach.BOARD, has_notes),
        "basics": HelperSettings(basics, Reach.BOARD, has_notes),
        "patterns": HelperSettings(patterns, Reach.BOARD, has_notes),
        "all": HelperSettings(frozenset(genre.logic.by_name), Reach.BOARD, has_notes),
    }


def preset(genre: Genre[Any], name: object, level: Level | None = None) -> HelperSettings:
    presets = presets_of(genre, level)
    if not isinstance(name, str) or name not in presets:
        raise RequestError(f"There is no helper {quoted(name)}; choose {', '.join(presets)}.")
    return presets[name]


def below(genre: Genre[Any], level: Level | None) -> frozenset[str]:
    """The techniques of the easier levels."""
    return genre.logic.names_up_to(level.rank - 1 if level else -1)
