"""A Sudoku's givens, on its layout."""

from gridwit.genres.sudoku.layout import CLASSIC
from gridwit.model.board import DigitBoard
from gridwit.model.errors import PuzzleError, quoted
from gridwit.model.judgement import Fault
from gridwit.model.marks import Position
from gridwit.model.puzzle import Puzzle

SIZE, DIGITS = CLASSIC.size, CLASSIC.digits
UNWRITTEN = 1
"""Bit 0 stays in a cell's mask until a digit is written, so that a last candidate is a step."""
MASK_OF_SIGN = {".": DIGITS | UNWRITTEN} | {str(digit): 1 << digit for digit in range(1, 10)}


class SudokuBoard(DigitBoard):
    layout = CLASSIC
    places = CLASSIC.places
    undecided_bits = UNWRITTEN

    def __init__(self, text: str) -> None:
        if stray := text.lstrip(".0123456789"):
            raise PuzzleError(
                f"Character {len(text) - len(stray) + 1} is {quoted(stray[0])}, "
                "but a Sudoku cell is a digit or '.'."
            )
        if len(text) != 81:
            raise PuzzleError(f"A Sudoku has 81 cells, but this has {len(text)}.")
        self.puzzle = Puzzle("sudoku", text.replace("0", "."), SIZE)

    def legal(self, index: int) -> int:
        return self.layout.digits

    def opening(self) -> Position:
        return list(map(MASK_OF_SIGN.__getitem__, self.puzzle.text))

    def peers(self, index: int) -> frozenset[int]:
        return self.layout.peers[index]

    def clash(self) -> Fault | None:
        layout = self.layout
        for number, group in enumerate(layout.groups):
            seen: dict[str, int] = {}
            for cell in group:
                digit = self.puzzle.text[cell]
                if digit != "." and seen.setdefault(digit, cell) != cell:
                    cells = f"{layout.name_of(seen[digit])} and {layout.name_of(cell)}"
                    text = f"There are two {digit}s in {layout.group_name(number)}, at {cells}."
                    return Fault(text, [self.places[seen[digit]], self.places[cell]])
        return None
