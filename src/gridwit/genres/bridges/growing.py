# cython: infer_types=True
"""Grows a tree of islands from one seed."""

from typing import Final, final

from gridwit.engine.memory import Memory
from gridwit.engine.native import Ints
from gridwit.engine.network import NOBODY
from gridwit.engine.seeded_random import SeededRandom

# What a cell holds. No island may stand on a shore, but a bridge may pass over it.
WATER: Final = 0
SHORE: Final = 1
TAKEN: Final = 2
LONGEST: Final = 5
LENGTHS = (2, 2, 2, 3, 3, 4, 5)
LENGTH_COUNT: Final = 7


@final
class IslandGrower(Memory):
    """Cells on a board with a margin of one, which is taken."""

    width: int
    height: int
    rng: SeededRandom
    holds: Ints
    parents: Ints  # At each island, the island that it grew from. The seed is its own.
    steps: Ints
    shoots: Ints  # The ways that have yet to be tried, as spot * 4 + way.
    shoot_count: int
    last_spot: int  # Less a spot, that spot's twin. 0 without symmetry.
    lengths: Ints

    def __init__(self, width: int, height: int, is_symmetric: bool, rng: SeededRandom) -> None:
        """If it is symmetric, a second tree grows upside down, and may not meet the first."""
        super().__init__()
        self.width, self.height, self.rng = width, height, rng
        spots = (width + 2) * (height + 2)
        self.last_spot = spots - 1 if is_symmetric else 0
        self.holds, self.parents = self.filled(spots, TAKEN), self.filled(spots, NOBODY)
        for cell in range(width * height):
            self.holds[self._spot(cell)] = WATER
        self.steps = self.ints([1, width + 2, -1, -width - 2])
        self.shoots, self.shoot_count = self.filled(4 * spots, 0), 0
        self.lengths = self.ints(LENGTHS)

    def _spot(self, cell: int) -> int:
        return (cell // self.width + 1) * (self.width + 2) + cell % self.width + 1

    def _cell(self, spot: int) -> int:
        return (spot // (self.width + 2) - 1) * self.width + spot % (self.width + 2) - 1

    def grow(self) -> dict[int, int]:
        """The cell of each island, in order, and of the island that it grew from.

        It builds from a random island, in a random direction, for a random distance, until no
        island has room in any direction. Stopping only then is what fills the board evenly.
        """
        seed = self._spot(self.rng.below(self.width * self.height))
        while self._is_beside_twin(seed):
            seed = self._spot(self.rng.below(self.width * self.height))
        self._settle(seed, seed)
        while self.shoot_count:
            pick = self.rng.below(self.shoot_count)
            shoot = self.shoots[pick]
            self.shoot_count -= 1
            self.shoots[pick] = self.shoots[self.shoot_count]
            self._build(shoot >> 2, self.steps[shoot & 3])
        islands = {}
        for cell in range(self.width * self.height):
            if self.parents[self._spot(cell)] != NOBODY:
                islands[cell] = self._cell(self.parents[self._spot(cell)])
        return islands

    def _build(self, start: int, step: int) -> None:
        room = length = fitting = 0
        while room < LONGEST and self.holds[start + (room + 1) * step] != TAKEN:
            room += 1
        for index in range(LENGTH_COUNT):
            if self.lengths[index] <= room and self._fits(start, step, self.lengths[index]):
                fitting += 1
                if self.rng.below(fitting) == 0:
                    length = self.lengths[index]
        if length:
            for along in range(1, length):
                self._hold(start + along * step, TAKEN)
            self._settle(start + length * step, start)

    def _fits(self, start: int, step: int, length: int) -> bool:
        """A bridge that reached the very middle would run into its twin."""
        for along in range(1, length + 1):
            if 2 * (start + along * step) == self.last_spot and along < length:
                return False
        end = start + length * step
        return not self.holds[end] and not self._is_beside_twin(end)

    def _is_beside_twin(self, spot: int) -> bool:
        return self.last_spot > 0 and abs(self.last_spot - 2 * spot) in (1, self.width + 2)

    def _hold(self, spot: int, kind: int) -> None:
        self.holds[spot] = max(self.holds[spot], kind)
        if self.last_spot:
            self.holds[self.last_spot - spot] = self.holds[spot]

    def _settle(self, spot: int, parent: int) -> None:
        self._hold(spot, TAKEN)
        if self.last_spot:
            self.parents[self.last_spot - spot] = self.last_spot - parent
        self.parents[spot] = parent
        for way in range(4):
            self._hold(spot + self.steps[way], SHORE)
            self.shoots[self.shoot_count] = spot * 4 + way
            self.shoot_count += 1
