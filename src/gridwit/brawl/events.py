"""What players ask for, and what is recorded. A seat is a player's index in the match."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any, NamedTuple, TypeAlias

from gridwit.model.board import Board

Slot: TypeAlias = tuple[int, int]
"""One prize: a place's index, and how many were claimed there before it, as in a double bridge."""


class Select(NamedTuple):
    place: int | None


class Claim(NamedTuple):
    place: int
    value: int
    unseen_by: tuple[int, ...] = ()
    """The seats that will hear of it only after some latency. The referee fills this in."""


class Acknowledge(NamedTuple):
    """The player has heard that this prize was taken."""

    slot: Slot


class SetPresence(NamedTuple):
    """The player's connection has dropped, or is back."""

    is_present: bool


class Stop(NamedTuple):
    """End the match as it stands, as when nobody is left."""


class Power(StrEnum):
    FOG = "fog"
    SHIELD = "shield"
    DOUBLE = "double"


class Fog(NamedTuple):
    target: int


class Double(NamedTuple):
    """Double the points of the next claim."""


PlayerCommand: TypeAlias = Select | Claim | Fog | Double
"""What a player chooses to do."""
Command: TypeAlias = PlayerCommand | Acknowledge | SetPresence | Stop


class EventKind(StrEnum):
    SELECTED = "selected"
    SCORED = "scored"
    WRONG = "wrong"
    SAW = "saw"
    LEFT = "left"
    RETURNED = "returned"
    STOPPED = "stopped"
    FOGGED = "fogged"
    BLOCKED = "blocked"
    DOUBLED = "doubled"


ATTACKS = (EventKind.FOGGED, EventKind.BLOCKED)
POWER_USES = (*ATTACKS, EventKind.DOUBLED)


class Event(NamedTuple):
    """All that depended on the moment is fixed in it, so only a seat's own events have an order."""

    kind: EventKind
    seat: int
    t: int
    """Milliseconds from the start."""
    slot: Slot | None = None
    """For fog, the place at its middle."""
    value: int = 0
    amount: int = 0
    """The points scored, or the penalty in milliseconds."""
    holds: bool = False
    """Whether the slot is still open for the player, so that a rival's claim would reserve it."""
    unseen_by: tuple[int, ...] = ()
    target: int = 0
    """The seat that is attacked."""
    shield: int = 0
    """The number of the shield that stopped this attack or penalty, if one did."""
    is_doubled: bool = False

    def to_json(self, board: Board) -> dict[str, Any]:
        row: dict[str, Any] = {k: v for k, v in zip(self._fields, self, strict=True) if v}
        row["seat"], row["t"] = self.seat, self.t
        if self.slot:
            row["slot"] = {"at": list(board.places[self.slot[0]]), "earlier": self.slot[1]}
        return row

    @classmethod
    def from_json(cls, board: Board, row: Mapping[str, Any]) -> "Event":
        slot = row.get("slot") and (board.indexes[tuple(row["slot"]["at"])], row["slot"]["earlier"])
        fixed = {
            "kind": EventKind(row["kind"]),
            "slot": slot,
            "unseen_by": tuple(row.get("unseen_by", ())),
        }
        return cls(**{**row, **fixed})
