"""A Slitherlink's clues and edges."""

from collections.abc import Sequence

from gridwit.genres.slitherlink.lattice import OPEN, lattice_of
from gridwit.genres.slitherlink.statements import SlitherlinkStatements, statements_of
from gridwit.genres.slitherlink.wiring import SlitherlinkScopes, wiring_of
from gridwit.model.board import Board
from gridwit.model.caching import cached_property
from gridwit.model.judgement import Fault
from gridwit.model.marks import Mark, Position
from gridwit.model.puzzle import Puzzle
from gridwit.model.rows import join_rows, read_rows
from gridwit.model.wording import cell_name


class SlitherlinkBoard(Board):
    def __init__(self, text: str) -> None:
        rows, size = read_rows(text, ".01234", "a Slitherlink cell is 0 to 4 or '.'")
        self.puzzle = Puzzle("slitherlink", text, size)
        self.lattice = lattice_of(size)
        self.places = self.lattice.edges
        self.clues = {cell: int(sign) for cell, sign in enumerate("".join(rows)) if sign != "."}

    @property
    def wiring(self) -> SlitherlinkScopes:
        return wiring_of(self.puzzle.size)

    @cached_property
    def statements(self) -> SlitherlinkStatements:
        return statements_of(self.wiring)

    def legal(self, index: int) -> int:
        return OPEN

    def opening(self) -> Position:
        return [OPEN] * len(self.places)

    def spell(self, values: Sequence[int]) -> str:
        cells, inside = [], 0
        for cell, (_, _, _, left) in enumerate(self.lattice.round_cell):
            inside = (inside if cell % self.lattice.width else 0) ^ values[left]
            cells.append(".x"[inside])
        return join_rows("".join(cells), self.lattice.width)

    def values_of(self, solution: str) -> list[int]:
        cells = solution.replace("/", "") + "."
        return [int(cells[one] != cells[other]) for one, other in self.lattice.beside]

    def clash(self) -> Fault | None:
        for cell, clue in self.clues.items():
            edges = self.lattice.round_cell[cell] if clue > 1 else ()
            beside = [other for edge in edges for other in self.lattice.beside[edge]]
            room = 4 - sum(self.clues.get(other) == 0 for other in beside)
            if room < clue:
                text = f"The 0s beside {self.clue_name(cell)} leave it room for only {room}."
                return Fault(text, [self.lattice.cell_place(cell)])
        return None

    def cell_name(self, cell: int) -> str:
        return cell_name(*self.lattice.cell_place(cell))

    def clue_name(self, cell: int) -> str:
        return f"the {self.clues[cell]} at {self.cell_name(cell)}"

    def edge_name(self, edge: int) -> str:
        x, y, _, y2 = self.places[edge]
        if y == y2:
            inner = y < self.lattice.height
            return f"the {'top' if inner else 'bottom'} of {cell_name(x, y - (not inner))}"
        inner = x < self.lattice.width
        return f"the {'left' if inner else 'right'} side of {cell_name(x - (not inner), y)}"

    def say(self, mark: Mark) -> str:
        state = "a line" if mark.holds == bool(mark.value) else "blank"
        return f"{self.edge_name(self.indexes[mark.at])} is {state}"
