"""Named choices of the techniques that the helper uses."""

from typing import Any

from gridwit.model.errors import RequestError, quoted
from gridwit.model.genre import Genre
from gridwit.model.steps import Level, Scope


def presets_of(genre: Genre[Any]) -> dict[str, frozenset[str]]:
    techniques = genre.techniques
    return {
        "off": frozenset(),
        "basics": frozenset(each.name for each in techniques if each.is_basic),
        "patterns": frozenset(each.name for each in techniques if each.scope is Scope.LOCAL),
        "all": frozenset(each.name for each in techniques),
    }


def preset(genre: Genre[Any], name: object) -> frozenset[str]:
    presets = presets_of(genre)
    if not isinstance(name, str) or name not in presets:
        raise RequestError(f"There is no helper {quoted(name)}; choose {', '.join(presets)}.")
    return presets[name]


def below(genre: Genre[Any], level: Level | None) -> frozenset[str]:
    """The default: it cannot finish a puzzle of this level, and leaves the big picture alone."""
    return genre.names_up_to(level.rank - 1 if level else -1) & preset(genre, "patterns")
