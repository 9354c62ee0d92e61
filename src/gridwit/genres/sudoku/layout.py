"""A Sudoku's cells, groups and cages, and their names."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from gridwit.model.caching import cached_property
from gridwit.model.puzzle import Size
from gridwit.model.rows import cells_of
from gridwit.model.wording import cell_name

ROW, COLUMN, BLOCK, DIAGONAL = range(4)
"""The kinds of group."""
SIDES = range(4, 17)
BLOCK_WIDTHS = {4: 2, 6: 3, 8: 4, 9: 3, 12: 4, 16: 4}
JIGSAW, DIAGONALS, KILLER = "jigsaw", "diagonals", "killer"
BLOCK_NAMES = (
    *("top left", "top middle", "top right"),
    *("middle left", "centre", "middle right"),
    *("bottom left", "bottom middle", "bottom right"),
)


class Cage(NamedTuple):
    total: int
    cells: tuple[int, ...]


class Bond(NamedTuple):
    """A group or a cage: cells in which no digit repeats."""

    kind: str
    name: str
    cells: Sequence[int]


@lru_cache(maxsize=len(SIDES))
def usual_blocks(side: int) -> tuple[int, ...]:
    """Each cell's. A side that has none gets its rows."""
    width = BLOCK_WIDTHS.get(side, side)
    height = side // width
    return tuple(y // height * height + x // width for y in range(side) for x in range(side))


@lru_cache(maxsize=16)
def groups_for(
    side: int, block_of: tuple[int, ...], has_diagonals: bool
) -> tuple[list[tuple[int, ...]], list[list[int]], list[frozenset[int]]]:
    """Each cell's groups, each group's cells, and each cell's peers. Layouts share them."""
    groups_of = [
        (y, side + x, 2 * side + block)
        + (3 * side,) * (has_diagonals and x == y)
        + (3 * side + 1,) * (has_diagonals and x + y == side - 1)
        for (x, y), block in zip(cells_of(Size(side, side)), block_of, strict=True)
    ]
    groups: list[list[int]] = [[] for _ in range(3 * side + 2 * has_diagonals)]
    for cell, own in enumerate(groups_of):
        for group in own:
            groups[group].append(cell)
    peers = [
        frozenset[int]().union(*[groups[group] for group in own]) - {cell}
        for cell, own in enumerate(groups_of)
    ]
    return groups_of, groups, peers


class Layout:
    """Cells are numbered row by row. The groups are the rows, columns, blocks and diagonals.

    A jigsaw's regions are its blocks. A cage is no group, as it need not hold every digit.
    """

    def __init__(
        self,
        side: int,
        regions: Sequence[int] = (),
        has_diagonals: bool = False,
        cages: Sequence[Cage] = (),
    ) -> None:
        self.side, self.size = side, Size(side, side)
        self.regions, self.has_diagonals, self.cages = tuple(regions), has_diagonals, tuple(cages)
        chosen = {JIGSAW: regions, DIAGONALS: has_diagonals, KILLER: cages}
        self.variants = [name for name, is_on in chosen.items() if is_on]
        self.is_classic = side == 9 and not self.variants
        self.digits = (2 << side) - 2
        """Their mask."""
        self.places, self.block_of = cells_of(self.size), self.regions or usual_blocks(side)
        self.groups_of, self.groups, peers = groups_for(side, self.block_of, has_diagonals)
        self.cage_of = {cell: cage for cage in cages for cell in cage.cells}
        self.peers = list(peers)
        for cell, cage in self.cage_of.items():
            if others := set(cage.cells).difference(peers[cell], [cell]):
                self.peers[cell] |= others

    def with_cages(self, cages: Sequence[Cage]) -> "Layout":
        return Layout(self.side, self.regions, self.has_diagonals, sorted(cages, key=first_cell))

    def mates(self, cell: int) -> Sequence[int]:
        """The cells of its cage, if it has one."""
        return self.cage_of[cell].cells if cell in self.cage_of else ()

    def name_of(self, cell: int) -> str:
        return cell_name(*self.places[cell])

    @property
    def block_word(self) -> str:
        return "region" if self.regions else "block"

    def kind_name(self, group: int) -> str:
        return ("row", "column", self.block_word, "diagonal")[group // self.side]

    def group_name(self, group: int) -> str:
        kind, number = divmod(group, self.side)
        if kind == DIAGONAL:
            return f"the {'rising' if number else 'falling'} diagonal"
        if kind != BLOCK:
            return f"{self.kind_name(group)} {number + 1}"
        if self.side == 9 and not self.regions:
            return f"the {BLOCK_NAMES[number]} block"
        return f"the {self.block_word} at {self.name_of(self.groups[group][0])}"

    def cage_name(self, cage: Cage) -> str:
        return f"the {cage.total} cage at {self.name_of(cage.cells[0])}"

    def kinds_at(self, cell: int) -> list[str]:
        """The kinds of bond that a cell has."""
        kinds = dict.fromkeys(map(self.kind_name, self.groups_of[cell]))
        return [*kinds, "cage"] if cell in self.cage_of else [*kinds]

    @cached_property
    def bonds(self) -> list[Bond]:
        return [*map(self._group_bond, range(len(self.groups))), *map(self._cage_bond, self.cages)]

    def shared_groups(self, *cells: int) -> list[int]:
        return [
            group
            for group in self.groups_of[cells[0]]
            if all(group in self.groups_of[cell] for cell in cells)
        ]

    def shared_bonds(self, *cells: int) -> list[Bond]:
        bonds = list(map(self._group_bond, self.shared_groups(*cells)))
        is_caged = set(cells) <= set(self.mates(cells[0]))
        return [*bonds, self._cage_bond(self.cage_of[cells[0]])] if is_caged else bonds

    def _group_bond(self, group: int) -> Bond:
        return Bond(self.kind_name(group), self.group_name(group), self.groups[group])

    def _cage_bond(self, cage: Cage) -> Bond:
        return Bond("cage", self.cage_name(cage), cage.cells)


def first_cell(cage: Cage) -> int:
    return cage.cells[0]


@cache
def neighbours(cell: int, side: int) -> list[int]:
    y, x = divmod(cell, side)
    steps = ((-side, y > 0), (-1, x > 0), (1, x < side - 1), (side, y < side - 1))
    return [cell + step for step, is_inside in steps if is_inside]


CLASSIC = Layout(9)
