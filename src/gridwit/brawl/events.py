"""What a match's log records. A seat is a player's index in the match."""

from enum import StrEnum
from itertools import compress
from typing import NamedTuple, TypeAlias, TypedDict, cast

from gridwit.model.board import Board

Slot: TypeAlias = tuple[int, int]
"""One prize: a place's index, and how many were claimed there before it, as in a double bridge."""


class Power(StrEnum):
    FOG = "fog"
    SHIELD = "shield"
    DOUBLE = "double"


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


class SlotJson(TypedDict):
    at: list[int]
    earlier: int


class EventJson(TypedDict, total=False):
    """A `MatchEvent` as it is stored. Fields that have their default values are left out."""

    kind: str
    seat: int
    t: int
    slot: SlotJson
    value: int
    amount: int
    holds: bool
    unseen_by: list[int]
    target: int
    shield: int
    is_doubled: bool
    bonus: int
    resigns: bool


class MatchEvent(NamedTuple):
    """It holds all that depended on timing, so order matters only among one seat's events."""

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
    bonus: int = 0
    """How much of the amount is owed to a big finish."""
    resigns: bool = False
    """Whether the match stopped because this seat gave up."""

    def to_json(self, board: Board) -> EventJson:
        row = cast(EventJson, dict(compress(zip(self._fields, self, strict=True), self)))
        row["seat"], row["t"] = self.seat, self.t
        if self.slot:
            row["slot"] = {"at": list(board.places[self.slot[0]]), "earlier": self.slot[1]}
        return row

    @classmethod
    def from_json(cls, board: Board, row: EventJson) -> "MatchEvent":
        given, unseen_by = row.get("slot"), tuple(row.get("unseen_by", ()))
        slot = (board.indexes[tuple(given["at"])], given["earlier"]) if given else None
        parsed = {"kind": EventKind(row["kind"]), "slot": slot, "unseen_by": unseen_by}
        return cls(**{**row, **parsed})  # type: ignore[arg-type]
