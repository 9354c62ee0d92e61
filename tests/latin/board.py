"""The cells and lines of a Latin square, which is spelled like `1.../..2./.3../....`."""

from gridwit.model.board import DigitBoard
from gridwit.model.errors import PuzzleError
from gridwit.model.marks import Position
from gridwit.model.puzzle import Puzzle, Size
from gridwit.model.rows import cells_of, read_rows

SIZE = Size(4, 4)
CELLS = cells_of(SIZE)
DIGITS, ANY_DIGIT = (1, 2, 3, 4), 0b11110
LINES = {
    **{f"row {y + 1}": range(4 * y, 4 * y + 4) for y in range(4)},
    **{f"column {x + 1}": range(x, 16, 4) for x in range(4)},
}


class LatinBoard(DigitBoard):
    places = CELLS

    def __init__(self, text: str) -> None:
        rows, size = read_rows(text, ".1234", "a cell is 1 to 4 or '.'")
        if size != SIZE:
            raise PuzzleError(f"A Latin square is {SIZE}, but this is {size}.")
        self.puzzle, self.signs = Puzzle("latin", text, size), "".join(rows)

    def legal(self, index: int) -> int:
        return ANY_DIGIT

    def opening(self) -> Position:
        return [ANY_DIGIT if sign == "." else 1 << int(sign) for sign in self.signs]
