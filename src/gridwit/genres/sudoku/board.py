"""A Sudoku's cells and groups."""

from gridwit.model.board import DigitBoard
from gridwit.model.errors import PuzzleError, quoted
from gridwit.model.judgement import Fault
from gridwit.model.marks import Position
from gridwit.model.puzzle import Puzzle, Size
from gridwit.model.rows import cells_of
from gridwit.model.wording import cell_name

SIZE = Size(9, 9)
CELLS = cells_of(SIZE)

DIGITS = 0b11111_11110
UNWRITTEN = 1
"""Bit 0 stays in a cell's mask until a digit is written, so that a last candidate is a step."""
MASK_OF_SIGN = {".": DIGITS | UNWRITTEN} | {str(digit): 1 << digit for digit in range(1, 10)}

ROWS = [[y * 9 + x for x in range(9)] for y in range(9)]
COLUMNS = [[y * 9 + x for y in range(9)] for x in range(9)]
BLOCKS = [[b // 3 * 27 + b % 3 * 3 + n // 3 * 9 + n % 3 for n in range(9)] for b in range(9)]
GROUPS = ROWS + COLUMNS + BLOCKS
GROUPS_OF = [(y, 9 + x, 18 + y // 3 * 3 + x // 3) for x, y in CELLS]
PEERS = [
    frozenset(GROUPS[row] + GROUPS[column] + GROUPS[block]) - {cell}
    for cell, (row, column, block) in enumerate(GROUPS_OF)
]

BLOCK_NAMES = (
    *("top left", "top middle", "top right"),
    *("middle left", "centre", "middle right"),
    *("bottom left", "bottom middle", "bottom right"),
)


def name_of(cell: int) -> str:
    return cell_name(*CELLS[cell])


def group_name(group: int) -> str:
    kind, number = divmod(group, 9)
    return (f"row {number + 1}", f"column {number + 1}", f"the {BLOCK_NAMES[number]} block")[kind]


class SudokuBoard(DigitBoard):
    places = CELLS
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
        return DIGITS

    def opening(self) -> Position:
        return list(map(MASK_OF_SIGN.__getitem__, self.puzzle.text))

    def peers(self, index: int) -> frozenset[int]:
        return PEERS[index]

    def clash(self) -> Fault | None:
        for number, group in enumerate(GROUPS):
            seen: dict[str, int] = {}
            for cell in group:
                digit = self.puzzle.text[cell]
                if digit != "." and seen.setdefault(digit, cell) != cell:
                    cells = f"{name_of(seen[digit])} and {name_of(cell)}"
                    text = f"There are two {digit}s in {group_name(number)}, at {cells}."
                    return Fault(text, [CELLS[seen[digit]], CELLS[cell]])
        return None
