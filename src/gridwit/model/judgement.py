"""What the rules alone say about a position. Judges share no logic with the engine."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple, TypeAlias, TypedDict

from gridwit.model.marks import Place


class Flag(StrEnum):
    DONE = "done"
    """A satisfied clue, a finished island and its pairs, or a side of a locked tile."""
    LIVE = "live"
    """A tile that is joined to the source. The others are dead."""
    EARLY = "early"
    """An edge that would close a curve too early."""
    INSIDE = "inside"
    """A cell within the finished loop."""


class Fault(NamedTuple):
    """One broken rule: a sentence, and the places or landmarks to show in red."""

    text: str
    places: Sequence[Place]


class FaultJson(TypedDict):
    text: str
    places: Sequence[Place]


class JudgementJson(TypedDict):
    is_won: bool
    faults: list[FaultJson]
    flags: Mapping[Flag, Sequence[Place]]
    curves: Sequence[Sequence[Place]]
    parade: Sequence[Place]


@dataclass(frozen=True)
class Judgement:
    is_won: bool
    faults: Sequence[Fault] = ()
    flags: Mapping[Flag, Sequence[Place]] = field(default_factory=dict)
    curves: Sequence[Sequence[Place]] = ()
    """Places that light up together when one of them is pointed at."""
    parade: Sequence[Place] = ()
    """After a win, the order in which the celebration passes over the board."""

    def to_json(self) -> JudgementJson:
        return {
            "is_won": self.is_won,
            "faults": [{"text": text, "places": places} for text, places in self.faults],
            "flags": self.flags,
            "curves": self.curves,
            "parade": self.parade,
        }


Neighbours: TypeAlias = Mapping[int, Sequence[int]]


def neighbours_of(links: Iterable[tuple[int, int]], nodes: Iterable[int] = ()) -> Neighbours:
    """For each of `nodes`, and each end of a link, what it is linked to."""
    neighbours: dict[int, list[int]] = {node: [] for node in nodes}
    for one, other in links:
        neighbours.setdefault(one, []).append(other)
        neighbours.setdefault(other, []).append(one)
    return neighbours


def reached_from(start: int, neighbours: Neighbours) -> list[int]:
    """Everything that is joined to `start`, nearest first."""
    found, seen = [start], {start}
    for node in found:
        for other in neighbours[node]:
            if other not in seen:
                seen.add(other)
                found.append(other)
    return found


def groups_in(neighbours: Neighbours) -> list[list[int]]:
    """The connected groups, largest first."""
    groups: list[list[int]] = []
    seen: set[int] = set()
    for node in neighbours:
        if node not in seen:
            groups.append(reached_from(node, neighbours))
            seen.update(groups[-1])
    return sorted(groups, key=len, reverse=True)
