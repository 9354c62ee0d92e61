"""Places, what can be said about them, and what is known of all of them at once."""

from dataclasses import dataclass
from typing import TypeAlias

from gridwit.model.errors import PuzzleError, quoted

Place: TypeAlias = tuple[int, ...]
"""A cell or tile `(x, y)`, or what lies between two points `(x1, y1, x2, y2)`."""

Position: TypeAlias = list[int]
"""For each of a board's places, in order, a mask with bit `v` set while value `v` is possible."""


@dataclass(frozen=True, slots=True)
class Mark:
    """`value` is at the place, or, when `holds` is false, is not."""

    at: Place
    value: int
    holds: bool = True

    def __post_init__(self) -> None:
        object.__setattr__(self, "at", tuple(self.at))  # JSON gives lists.

    @property
    def keep(self) -> int:
        """The mask of the values that this mark leaves possible."""
        return 1 << self.value if self.holds else ~(1 << self.value)

    def opposite(self) -> "Mark":
        return Mark(self.at, self.value, not self.holds)

    def to_json(self) -> dict[str, object]:
        return {"at": list(self.at), "is" if self.holds else "not": self.value}

    @classmethod
    def from_json(cls, data: object) -> "Mark":
        if isinstance(data, dict) and ("is" in data) != ("not" in data):
            at, value = data.get("at"), data["is" if "is" in data else "not"]
            if isinstance(at, list) and all(type(number) is int for number in [*at, value]):
                return cls(tuple(at), value, "is" in data)
        raise PuzzleError(
            'A mark is {"at": PLACE, "is": VALUE} or {"at": PLACE, "not": VALUE}, '
            f"not {quoted(data, 60)}."
        )


def values_in(mask: int) -> list[int]:
    values = []
    while mask > 0:
        values.append((mask & -mask).bit_length() - 1)
        mask &= mask - 1
    return values


def is_single(mask: int) -> bool:
    return mask > 0 and mask & (mask - 1) == 0
