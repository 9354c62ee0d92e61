"""A Sudoku's givens, on its layout."""

from collections.abc import Sequence
from functools import cache, reduce
from operator import or_

from gridwit.genres.sudoku.layout import CLASSIC, Layout
from gridwit.genres.sudoku.spelling import SIGNS, parts_of, rules_of, signs_of
from gridwit.genres.sudoku.sums import combinations_for
from gridwit.model.board import DigitBoard
from gridwit.model.judgement import Fault
from gridwit.model.marks import Position
from gridwit.model.puzzle import Puzzle
from gridwit.model.wording import listed

UNWRITTEN = 1
"""Bit 0 stays in a cell's mask until a digit is written, so that a last candidate is a step."""


@cache
def masks_by_sign(digits: int) -> dict[str, int]:
    return {sign: 1 << digit if digit else digits | UNWRITTEN for digit, sign in enumerate(SIGNS)}


def opening_of(layout: Layout, givens: Sequence[str]) -> Position:
    return list(map(masks_by_sign(layout.digits).__getitem__, givens))


class SudokuBoard(DigitBoard):
    undecided_bits = UNWRITTEN

    def __init__(self, text: str) -> None:
        self.givens, self.layout = givens, layout = parts_of(text)
        self.places, self.variants = layout.places, layout.variants
        rules = "" if layout is CLASSIC else rules_of(layout)
        self.puzzle = Puzzle("sudoku", givens + rules, layout.size)

    @property
    def own_rules(self) -> str:
        layout = self.layout
        if layout.is_classic:
            return ""
        groups = listed(
            ["row", "column", layout.block_word, *["long diagonal"] * layout.has_diagonals]
        )
        cages = " The digits in a dashed cage add up to its number, and none repeats."
        each = f"Fill the grid so that each {groups} holds the digits 1 to {layout.side} once."
        return each + cages * bool(layout.cages)

    def legal(self, index: int) -> int:
        return self.layout.digits

    def opening(self) -> Position:
        return opening_of(self.layout, self.givens)

    def spell(self, values: Sequence[int]) -> str:
        return signs_of(values)

    def values_of(self, solution: str) -> list[int]:
        return list(map(SIGNS.index, solution))

    def worth_noting(self, index: int) -> int:
        if not (cage := self.layout.cage_of.get(index)):
            return self.layout.digits
        return reduce(or_, combinations_for(cage.total, len(cage.cells), self.layout.side), 0)

    def peers(self, index: int) -> frozenset[int]:
        return self.layout.peers[index]

    def clash(self) -> Fault | None:
        layout = self.layout
        for _, name, bond in layout.bonds:
            seen: dict[str, int] = {}
            for cell in bond:
                sign = self.givens[cell]
                if sign != "." and seen.setdefault(sign, cell) != cell:
                    cells = f"{layout.name_of(seen[sign])} and {layout.name_of(cell)}"
                    text = f"There are two {SIGNS.index(sign)}s in {name}, at {cells}."
                    return Fault(text, [self.places[seen[sign]], self.places[cell]])
        for cage in layout.cages:
            count = len(cage.cells)
            least = count * (count + 1) // 2
            if not least <= cage.total <= least + count * (layout.side - count):
                text = f"No different digits can fill {layout.cage_name(cage)}."
                return Fault(text, [self.places[cell] for cell in cage.cells])
        return None
