# cython: infer_types=True
"""A tile's table of turns, split into the cases that a person tells apart."""

from array import array
from collections.abc import Sequence
from typing import Final, final

from gridwit.engine.native import Ints, items_of
from gridwit.engine.network import Rule
from gridwit.engine.table import Shapes, Table

TILE_COLUMN: Final = 0b00001
SIDE_COLUMNS: Final = 0b11110


def _shapes_fitting(arm: int, states: int) -> int:
    shapes = 0
    for shape in range(1, 16):
        shapes |= (states >> (shape >> arm & 1) & 1) << shape
    return shapes


FITTING_BLOCK = array("i", [_shapes_fitting(index // 4, index % 4) for index in range(16)])
FITTING: Ints = items_of(FITTING_BLOCK)  # By arm, and by the mask of its side.


@final
class Walls(Rule):
    """No arm points at a wall or the border. A site is a tile."""

    fitting: Ints  # For each tile, the mask of the shapes that avoid its walls.

    def __init__(self, name: str, fitting: Sequence[int]) -> None:
        super().__init__(name, 1, list(range(len(fitting))))
        self.fitting = self.ints(fitting)

    def revise(self, site: int) -> None:
        self.network.narrow(site, self.fitting[site])


@final
class Turns(Table):
    """From a tile's sides to its turns."""

    def __init__(self, name: str, shapes: Shapes, scopes: Sequence[int]) -> None:
        super().__init__(name, shapes, scopes, True)
        self.writable, self.watched = TILE_COLUMN, (1, 5)

    def revise(self, site: int) -> None:
        """As the table would, but sooner."""
        turns = self.domain[site]
        for arm in range(4):
            turns &= FITTING[4 * arm + self.domain[self.scopes[6 * site + 1 + arm]]]
        if not turns:
            self.network.fail()
        elif turns != self.domain[site]:
            self.network.narrow(site, turns)


@final
class Arms(Table):
    """From a tile's turns to its sides, either for the tiles that are set or for the others."""

    for_set_tiles: bool

    def __init__(
        self, name: str, shapes: Shapes, scopes: Sequence[int], for_set_tiles: bool
    ) -> None:
        super().__init__(name, shapes, scopes, False)
        self.writable, self.for_set_tiles = SIDE_COLUMNS, for_set_tiles
        self.watched = 0, 1

    def revise(self, site: int) -> None:
        turns = self.domain[site]
        if (turns & (turns - 1) == 0) != self.for_set_tiles:
            return
        for arm in range(4):
            turns &= FITTING[4 * arm + self.domain[self.scopes[6 * site + 1 + arm]]]
        if not turns:
            self.network.fail()
            return
        for arm in range(4):
            side = self.scopes[6 * site + 1 + arm]
            states: int = (turns & FITTING[4 * arm + 1] != 0) + 2 * (
                turns & FITTING[4 * arm + 2] != 0
            )
            if self.domain[side] & ~states:
                self.network.narrow(side, states)
