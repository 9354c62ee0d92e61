"""The symmetries that a pattern of clues can have."""

from enum import StrEnum

from gridwit.model.puzzle import Size


class Symmetry(StrEnum):
    NONE = "none"
    HALF_TURN = "half turn"
    QUARTER_TURN = "quarter turn"
    LEFT_RIGHT = "left and right"
    BOTH_MIRRORS = "both mirrors"

    def twins(self, x: int, y: int, size: Size) -> list[tuple[int, int]]:
        """A cell and those that it is tied to, in order. Only a square has quarter turns."""
        right, bottom = size.width - 1 - x, size.height - 1 - y
        tied = {
            Symmetry.NONE: [],
            Symmetry.HALF_TURN: [(right, bottom)],
            Symmetry.QUARTER_TURN: [(right, bottom), (bottom, x), (y, right)],
            Symmetry.LEFT_RIGHT: [(right, y)],
            Symmetry.BOTH_MIRRORS: [(right, y), (x, bottom), (right, bottom)],
        }[self]
        is_oblong = self is Symmetry.QUARTER_TURN and size.width != size.height
        return sorted({(x, y), *(tied[:1] if is_oblong else tied)})

    def orbits(self, size: Size) -> list[list[int]]:
        """The cells, numbered row by row, in the groups that it ties together."""
        cells = ((x, y) for y in range(size.height) for x in range(size.width))
        groups = ((cell, self.twins(*cell, size)) for cell in cells)
        return [[y * size.width + x for x, y in tied] for cell, tied in groups if cell == tied[0]]
