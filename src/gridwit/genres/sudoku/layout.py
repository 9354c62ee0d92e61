"""A Sudoku's cells and groups, and their names."""

from collections.abc import Sequence

from gridwit.model.puzzle import Size
from gridwit.model.rows import cells_of
from gridwit.model.wording import cell_name

ROW, COLUMN, BLOCK = range(3)
"""The kinds of group."""
KIND_NAMES = ("row", "column", "block")
BLOCK_NAMES = (
    *("top left", "top middle", "top right"),
    *("middle left", "centre", "middle right"),
    *("bottom left", "bottom middle", "bottom right"),
)


class Layout:
    """Cells are numbered row by row. The groups are the rows, the columns, and then the blocks."""

    def __init__(self, side: int, block_of: Sequence[int]) -> None:
        self.side, self.size = side, Size(side, side)
        self.digits = (2 << side) - 2
        """Their mask."""
        self.places = cells_of(self.size)
        self.groups_of = [
            (y, side + x, 2 * side + block)
            for (x, y), block in zip(self.places, block_of, strict=True)
        ]
        self.groups: list[list[int]] = [[] for _ in range(3 * side)]
        for cell, groups in enumerate(self.groups_of):
            for group in groups:
                self.groups[group].append(cell)
        self.peers = [
            frozenset(peer for group in groups for peer in self.groups[group]) - {cell}
            for cell, groups in enumerate(self.groups_of)
        ]

    def name_of(self, cell: int) -> str:
        return cell_name(*self.places[cell])

    def kind_name(self, group: int) -> str:
        return KIND_NAMES[group // self.side]

    def group_name(self, group: int) -> str:
        kind, number = divmod(group, self.side)
        if kind == BLOCK:
            return f"the {BLOCK_NAMES[number]} block"
        return f"{KIND_NAMES[kind]} {number + 1}"

    def shared_groups(self, *cells: int) -> list[int]:
        return [
            group
            for group in self.groups_of[cells[0]]
            if all(group in self.groups_of[cell] for cell in cells)
        ]


CLASSIC = Layout(9, [y // 3 * 3 + x // 3 for y in range(9) for x in range(9)])
