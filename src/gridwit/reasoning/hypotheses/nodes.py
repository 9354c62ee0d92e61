"""What has been worked out about reality and each hypothesis."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from gridwit.model.marks import Position


class Status(StrEnum):
    OPEN = "open"
    CONFIRMED = "confirmed"
    REJECTED = "rejected"


class Ending(StrEnum):
    PROVED = "proved"
    """Its parent came to know its assumption."""
    SOLVED = "solved"
    CONTRADICTED = "contradicted"
    DENIED = "denied"
    """Its parent came to know the opposite."""
    ORPHANED = "orphaned"
    """An ancestor was rejected."""


class Basis(StrEnum):
    OWN = "own"
    ASSUMED = "assumed"
    VERDICT = "verdict"


class Fact(NamedTuple):
    """Something that the helper is told, rather than works out."""

    place: int
    """A place's index or, past those, the variable of a statement."""
    mask: int
    basis: Basis
    node: str
    """Where the mark was made, or the hypothesis that was assumed or settled."""


Batch: TypeAlias = tuple[Fact, ...]


@dataclass
class Node:
    name: str
    parent: str
    """The nearest ancestor that has not been confirmed. A confirmed node has merged into it."""
    ending: Ending | None = None
    batches: tuple[Batch, ...] = ()
    """What the helper was told on the way here, from reality down. `why` retraces it."""
    inherited: int = 0
    """How many of the batches came before this node's contradiction began."""

    # The rest describes an open node.
    position: Position = field(default_factory=list)
    own: list[Fact] = field(default_factory=list)
    """The player's marks here, with those that have merged up."""
    notes: dict[str, int] = field(default_factory=dict)
    """With those of its ancestors."""
    narrowed: list[int] = field(default_factory=list)
    """The places at which it knows more than its parent."""
    is_red: bool = False
    culprits: Batch = ()
    """In a red node, what came just before the contradiction, unless the givens are to blame."""
    is_waiting: bool = False
    """An ancestor is red, so nothing is worked out here."""

    @property
    def status(self) -> Status:
        if self.ending is None:
            return Status.OPEN
        return (
            Status.CONFIRMED if self.ending in (Ending.PROVED, Ending.SOLVED) else Status.REJECTED
        )

    def own_marks(self) -> dict[int, int]:
        marks: dict[int, int] = {}
        for fact in self.own:
            marks[fact.place] = marks.get(fact.place, -1) & fact.mask or fact.mask
        return marks


Tree: TypeAlias = dict[str, Node]
