"""A position's lines, counted round each clue and dot and gathered into curves, for the judge.

Every hypothesis is judged after every move, so the whole board is counted at once: a *sheet* is
one integer with a byte for each dot. That byte also serves the cell below and right of the dot.
"""

from collections.abc import Callable
from functools import lru_cache
from itertools import compress, product
from typing import NamedTuple

from gridwit.genres.slitherlink.board import SlitherlinkBoard
from gridwit.genres.slitherlink.lattice import BLANK, LINE
from gridwit.model.marks import Place, Position

BYTE = 8
RIGHT, DOWN, LEFT, UP = 1, 2, 4, 8
NO_CLUE = 5


def table_of(test: Callable[[int, int, int], bool]) -> bytes:
    """For `bytes.translate`: a test of each `25 * clue + 5 * lines + room`."""
    return bytes(test(*case) for case in product(range(5), repeat=3)).ljust(256, b"\0")


IS_LINE = bytes(mask == LINE for mask in range(256))
IS_ROOM = bytes(mask != BLANK for mask in range(256))
IS_UNMET = table_of(lambda clue, lines, _: lines != clue)
IS_HOPELESS = table_of(lambda clue, lines, room: not lines <= clue <= room)
# A 0 has its lines from the start, so it fades only once its edges are crossed out.
IS_SATISFIED = table_of(lambda clue, lines, room: lines == clue and (clue > 0 or room == 0))
IS_BRANCH = table_of(lambda _, lines, __: lines > 2)
IS_DEAD_END = table_of(lambda _, lines, room: lines == room == 1)


class Curve(NamedTuple):
    edges: list[Place]
    tips: list[int]
    """Its dots that do not have exactly two lines. A loop has none."""


class CountingTables:
    """What all drawings on one board share."""

    def __init__(self, board: SlitherlinkBoard) -> None:
        lattice, stride = board.lattice, board.lattice.width + 1
        self.dots = list(range(lattice.dot_count))
        self.corners = [(dot % stride, dot // stride) for dot in self.dots]
        self.cells = [lattice.cell(x, y) for x, y in self.corners]
        clues = bytes(board.clues.get(cell, NO_CLUE) for cell in self.cells)
        self.clues = int.from_bytes(clues, "little")
        self.rightward: list[Place] = [(x, y, x + 1, y) for x, y in self.corners]
        self.downward: list[Place] = [(x, y, x, y + 1) for x, y in self.corners]
        steps = {RIGHT: 1, DOWN: stride, LEFT: -1, UP: -stride}
        self.steps = [[step for arm, step in steps.items() if arms & arm] for arms in range(16)]


spec_of = lru_cache(maxsize=16)(CountingTables)


class LineCounts:
    def __init__(self, board: SlitherlinkBoard, position: Position) -> None:
        self.board, self.lattice, self.position = board, board.lattice, position
        self.plan, self.stride = spec_of(board), board.lattice.width + 1
        masks, row = bytes(position), BYTE * self.stride
        right, down = self._sheets(masks.translate(IS_LINE))
        right_room, down_room = self._sheets(masks.translate(IS_ROOM))
        across, upright = 5 * right + right_room, 5 * down + down_room
        self._dots = self._spread(across + (across << BYTE) + upright + (upright << row))
        round_cells = across + (across >> row) + upright + (upright >> BYTE)
        self._cells = self._spread(25 * self.plan.clues + round_cells)
        arms = RIGHT * right + DOWN * down + LEFT * (right << BYTE) + UP * (down << row)
        self.curves = self._curves(self._spread(arms))
        """Longest first."""
        self.loops = [curve for curve in self.curves if not curve.tips]

    def satisfied(self) -> list[Place]:
        return list(compress(self.plan.corners, self._cells.translate(IS_SATISFIED)))

    def unmet(self) -> list[int]:
        return passing(self.plan.cells, self._cells, IS_UNMET)

    def hopeless(self) -> list[int]:
        """The clues with too many lines, or too little room."""
        return passing(self.plan.cells, self._cells, IS_HOPELESS)

    def branches(self) -> list[int]:
        return passing(self.plan.dots, self._dots, IS_BRANCH)

    def dead_ends(self) -> list[int]:
        return passing(self.plan.dots, self._dots, IS_DEAD_END)

    def lines_and_room(self, cell: int) -> tuple[int, int]:
        """How many of a cell's edges are lines, and how many are not blank."""
        return divmod(self._cells[self.lattice.dot(*self.lattice.cell_place(cell))] % 25, 5)

    def _sheets(self, by_edge: bytes) -> tuple[int, int]:
        """Of the edges that go right from each dot, and of those that go down."""
        width, upright = self.lattice.width, self.lattice.upright_edge(0, 0)
        rows = [by_edge[start : start + width] for start in range(0, upright, width)]
        level = int.from_bytes(b"\0".join(rows), "little")
        return level, int.from_bytes(by_edge[upright:], "little")

    def _spread(self, sheet: int) -> bytes:
        return sheet.to_bytes(self.lattice.dot_count, "little")

    def _curves(self, arms_at: bytes) -> list[Curve]:
        steps, rightward, downward = self.plan.steps, self.plan.rightward, self.plan.downward
        curves, unseen = [], list(arms_at)
        for start in compress(self.plan.dots, unseen):
            dots, edges, tips, unseen[start] = [start], [], [], 0
            for dot in dots:
                arms = arms_at[dot]
                if arms & RIGHT:
                    edges.append(rightward[dot])
                if arms & DOWN:
                    edges.append(downward[dot])
                if len(steps[arms]) != 2:
                    tips.append(dot)
                for step in steps[arms]:
                    if unseen[dot + step]:
                        unseen[dot + step] = 0
                        dots.append(dot + step)
            curves.append(Curve(edges, tips))
        return sorted(curves, key=lambda curve: len(curve.edges), reverse=True)


def passing(numbers: list[int], cases: bytes, table: bytes) -> list[int]:
    passes = cases.translate(table)
    return list(compress(numbers, passes)) if 1 in passes else []
