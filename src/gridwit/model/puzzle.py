"""A puzzle and its size."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from gridwit.model.errors import PuzzleError, RequestError, quoted

LONGEST_SIDE = 100


class Size(NamedTuple):
    width: int
    height: int

    def __str__(self) -> str:
        return f"{self.width}x{self.height}"

    @classmethod
    def parse(cls, text: str) -> "Size":
        """Read `WIDTHxHEIGHT`, or one number for a square."""
        sides = re.fullmatch(r"([0-9]{1,6})(?:[x\xd7]([0-9]{1,6}))?", text.strip().lower())
        if not sides:
            raise RequestError(f"A size is written WIDTHxHEIGHT, like 10x7, not {quoted(text)}.")
        return cls(int(sides[1]), int(sides[2] or sides[1]))

    def require_readable(self) -> None:
        if min(self) < 1:
            raise PuzzleError(f"A board of {self} has no cells.")
        if max(self) > LONGEST_SIDE:
            limit = Size(LONGEST_SIDE, LONGEST_SIDE)
            raise PuzzleError(f"The board is {self}, which is past the limit of {limit}.")


@dataclass(frozen=True, slots=True)
class Puzzle:
    """A puzzle in its genre's canonical spelling. `gridwit.read` makes one from any text."""

    genre: str
    text: str
    size: Size

    def __str__(self) -> str:
        return self.text

    def to_json(self) -> dict[str, object]:
        return {"genre": self.genre, "puzzle": self.text}

    def _repr_svg_(self) -> str:
        from gridwit.drawing.notebook import board_svg

        return board_svg(self)
