"""All that a player has entered. Everything else on the desk is worked out from it."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple, TypeAlias

REALITY = ""
"""The name of the tree's root."""


class Kind(StrEnum):
    MARK = "mark"
    NOTE = "note"
    HYPOTHESIS = "hypothesis"


class Key(NamedTuple):
    kind: Kind
    node: str
    subject: int | str = ""
    """A mark's place, by its index, or a note's key."""


class Assumption(NamedTuple):
    parent: str
    place: int
    mask: int


Value: TypeAlias = int | Assumption


class Entry(NamedTuple):
    time: int
    """The number of the move that made it."""
    value: Value


Work: TypeAlias = Mapping[Key, Entry]


def assumptions_in(work: Work) -> dict[str, Assumption]:
    """By name, oldest first."""
    found = [
        (time, key.node, value)
        for key, (time, value) in work.items()
        if isinstance(value, Assumption)
    ]
    return {name: assumption for _, name, assumption in sorted(found)}


def family_of(name: str, assumptions: Mapping[str, Assumption]) -> list[str]:
    """A node and all its descendants, parents first."""
    family = [name]
    for member in family:
        family += [
            child for child, assumption in assumptions.items() if assumption.parent == member
        ]
    return family
