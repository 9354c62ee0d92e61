"""All that a player has entered. The whole tree is worked out from it."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import NamedTuple, TypeAlias

REALITY = ""
"""The name of the tree's root."""


class EntryKind(StrEnum):
    MARK = "mark"
    NOTE = "note"
    HYPOTHESIS = "hypothesis"


class EntryKey(NamedTuple):
    kind: EntryKind
    node: str
    subject: int | str = ""
    """A mark's place by its index, a statement's variable, or a note's key."""


class Assumption(NamedTuple):
    parent: str
    place: int
    mask: int


Value: TypeAlias = int | Assumption


class WorkEntry(NamedTuple):
    time: int
    """The number of the move that made it."""
    value: Value


Work: TypeAlias = Mapping[EntryKey, WorkEntry]


def assumptions_in(work: Work) -> dict[str, Assumption]:
    """By name, parents before their children, and otherwise oldest first."""
    found = {key.node: entry for key, entry in work.items() if key.kind is EntryKind.HYPOTHESIS}
    ordered: dict[str, Assumption] = {}

    def place(name: str) -> None:
        if (
            name in found
            and name not in ordered
            and isinstance(value := found[name].value, Assumption)
        ):
            place(value.parent)
            ordered[name] = value

    for name in sorted(found, key=lambda name: (found[name].time, name)):
        place(name)
    return ordered


def has_marks(keys: Iterable[EntryKey]) -> bool:
    """Whether there is anything that a helper could follow."""
    return any(key.kind is not EntryKind.NOTE for key in keys)


def family_of(name: str, assumptions: Mapping[str, Assumption]) -> list[str]:
    """A node and all its descendants, parents first."""
    family = [name]
    for member in family:
        family += [
            child for child, assumption in assumptions.items() if assumption.parent == member
        ]
    return family
