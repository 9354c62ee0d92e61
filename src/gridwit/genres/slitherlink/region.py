# cython: infer_types=True
"""The inside of a random loop."""

from typing import Final, final

from gridwit.engine.memory import Memory
from gridwit.engine.native import Ints, count_bits
from gridwit.engine.seeded_random import SeededRandom

SIDE_BITS: Final = 0b01010101  # In a ring of eight neighbours, the four that share a side.


@final
class Region(Memory):
    """Cells on a board with a margin of one. Its outline is always a single loop."""

    width: int
    height: int
    stride: int
    inside: Ints
    ring: Ints  # The offsets of a cell's neighbours, clockwise from the one above.
    rng: SeededRandom

    def __init__(self, width: int, height: int, rng: SeededRandom) -> None:
        super().__init__()
        self.width, self.height, self.rng = width, height, rng
        self.stride = row = width + 2
        self.inside = self.filled(row * (height + 2), 0)
        self.ring = self.ints([-row, 1 - row, 1, row + 1, row, row - 1, -1, -row - 1])

    def _spot(self, cell: int) -> int:
        return (cell // self.width + 1) * self.stride + cell % self.width + 1

    def _differing(self, cell: int) -> int:
        """The mask of the neighbours that are on the other side."""
        spot, mask = self._spot(cell), 0
        for index in range(8):
            mask |= (self.inside[spot + self.ring[index]] ^ self.inside[spot]) << index
        return mask

    def _lines_if_flippable(self, cell: int) -> int:
        """The lines round a cell, or 0 if changing its side would split, join or pinch the loop."""
        differing = self._differing(cell)
        changes = count_bits(differing ^ (differing >> 1 | (differing & 1) << 7))
        lines = count_bits(differing & SIDE_BITS)
        return lines if changes == 2 and lines < 4 else 0

    def grow(self) -> None:
        """Branch out from one cell, in tendrils one cell wide, until there is no room left."""
        frontier = [self.rng.below(self.width * self.height)]
        is_first = True
        while frontier:
            pick = self.rng.below(len(frontier))
            cell: int = frontier[pick]
            frontier[pick] = frontier[-1]
            frontier.pop()
            if is_first or (
                not self.inside[self._spot(cell)] and self._lines_if_flippable(cell) == 1
            ):
                self.inside[self._spot(cell)], is_first = 1, False
                x, y = cell % self.width, cell // self.width
                frontier += [cell - 1] * (x > 0) + [cell + 1] * (x + 1 < self.width)
                frontier += [cell - self.width] * (y > 0) + [cell + self.width] * (
                    y + 1 < self.height
                )

    def perturb(self, cell: int, slack_percent: int) -> None:
        """Change a cell's side if it can. A change that shortens the loop needs this much luck."""
        lines = self._lines_if_flippable(cell)
        if lines and (lines < 3 or self.rng.below(100) < slack_percent):
            self.inside[self._spot(cell)] ^= 1

    def perturb_all(self, rounds: int, slack_percent: int) -> None:
        for _ in range(rounds * self.width * self.height):
            self.perturb(self.rng.below(self.width * self.height), slack_percent)

    def clues(self) -> list[int]:
        return [
            count_bits(self._differing(cell) & SIDE_BITS)
            for cell in range(self.width * self.height)
        ]
