"""What can be stated about a board besides its places, such as the lines in a cell's corner."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypedDict

from gridwit.model.caching import cached_property
from gridwit.model.errors import PuzzleError, quoted
from gridwit.model.marks import Place, values_in
from gridwit.model.scene import note_key, place_of_note


class StatementJson(TypedDict):
    about: str
    at: list[int]
    values: list[int]


class Statement(NamedTuple):
    about: str
    at: Place
    values: int
    """The mask of the values that it leaves possible."""

    @property
    def key(self) -> str:
        """A scene draws it as the note with this key."""
        return note_key(self.about, self.at)

    @classmethod
    def from_key(cls, key: str, values: int) -> "Statement":
        return cls(key.partition("@")[0], place_of_note(key), values)

    def to_json(self) -> StatementJson:
        return {"about": self.about, "at": list(self.at), "values": values_in(self.values)}

    @classmethod
    def from_json(cls, data: object) -> "Statement":
        fields: Mapping[str, object] = data if isinstance(data, dict) else {}
        about, at, values = fields.get("about"), fields.get("at"), fields.get("values")
        if isinstance(about, str) and isinstance(at, list) and isinstance(values, list):
            are_numbers = all(type(number) is int for number in [*at, *values])
            if are_numbers and all(0 <= value < 16 for value in values):
                return cls(about, tuple(at), sum({1 << value for value in values}))
        raise PuzzleError(
            'A statement is {"about": NAME, "at": PLACE, "values": [VALUE, ...]}, '
            f"not {quoted(data, 60)}."
        )


class Statements:
    """Ties a board's statements to variables of its network. This one has none."""

    @cached_property
    def variables(self) -> Mapping[str, int]:
        """By the key of the statements that are about each."""
        return {}

    @cached_property
    def keys(self) -> Mapping[int, str]:
        return {variable: key for key, variable in self.variables.items()}

    def variable_of(self, statement: Statement) -> int:
        if statement.key not in self.variables:
            raise PuzzleError(f"Nothing can be stated of {quoted(statement.key)} on this board.")
        return self.variables[statement.key]

    def mask_of(self, statement: Statement) -> int:
        """What it leaves of its variable."""
        raise NotImplementedError

    def statement_of(self, variable: int, mask: int) -> Statement | None:
        """The most that a player could state of this fact, if anything."""
        return None

    def value_at(self, variable: int, values: Sequence[int]) -> int:
        """In the solution that has these values at its places."""
        raise NotImplementedError

    def say(self, statement: Statement) -> str:
        raise NotImplementedError
