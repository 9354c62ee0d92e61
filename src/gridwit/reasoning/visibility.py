"""What a drawn board shows of a position. The engine knows more: "at most one bridge", say."""

from functools import cache
from typing import Any

from gridwit.model.board import Board
from gridwit.model.genre import Genre
from gridwit.model.marks import Position, values_in
from gridwit.model.scene import When


class Visibility:
    def __init__(self, genre: Genre[Any], board: Board) -> None:
        self.opening = board.opening()
        sites = genre.scene(board).sites[: len(self.opening)]
        self.conditions = [tuple(face.mask for face in site.look.faces) for site in sites]

    def mask(self, index: int, mask: int) -> int:
        """The widest mask that is drawn like this one."""
        return widest(self.conditions[index], self.opening[index], mask)

    def position(self, position: Position) -> Position:
        return [self.mask(index, mask) for index, mask in enumerate(position)]

    def changes(self, changes: list[tuple[int, int, int]]) -> dict[int, int]:
        """The places that look different after a deduction, and their masks as they are seen."""
        return {
            index: self.mask(index, after)
            for index, before, after in changes
            if index < len(self.opening) and self.mask(index, before) != self.mask(index, after)
        }


@cache
def widest(conditions: tuple[When, ...], opening: int, mask: int) -> int:
    def faces(shown: int) -> list[bool]:
        return [when.holds(shown) for when in conditions]

    for value in values_in(opening & ~mask):
        if faces(mask | 1 << value) == faces(mask):
            mask |= 1 << value
    return mask
