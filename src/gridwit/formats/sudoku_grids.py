"""Makes a Sudoku of a table of cells, which may have pencil marks, labels or spare empty rows."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from math import isqrt
from typing import TypeAlias

from gridwit.formats.cells import BLANKS
from gridwit.formats.reading import Reading
from gridwit.genres.sudoku.layout import BLOCK_WIDTHS
from gridwit.model.errors import PuzzleError, quoted
from gridwit.model.marks import Mark
from gridwit.model.wording import listed

Table: TypeAlias = Sequence[Sequence[str]]

CELL_COUNT = 81
FEWEST_GIVENS = 17
MOST_TRIMMINGS = 40
LABELS = ("012345678", "123456789")
PENCILLED = re.compile(r"u[1-9]|[1-9]{2,9}")


def is_nine_by_nine(table: Table) -> bool:
    return len(table) == 9 and all(len(row) == 9 for row in table)


def givens_of(table: Table) -> str:
    return "".join(c if len(c) == 1 and "1" <= c <= "9" else "." for row in table for c in row)


def is_sound(table: Table) -> bool:
    """Whether nine rows of nine have enough givens for a Sudoku, and no clash."""
    givens = givens_of(table)
    is_full_enough = CELL_COUNT - givens.count(".") >= FEWEST_GIVENS
    return is_full_enough and not Reading.of("sudoku", givens).board.clash()


def looks_like_sudoku(table: Table) -> bool:
    return is_nine_by_nine(table) and (
        any(cell == "9" or PENCILLED.fullmatch(cell) for row in table for cell in row)
        or is_sound(table)
    )


def trimmings(table: Table) -> Iterator[Table]:
    """The ways to leave nine rows by dropping a row of labels, and rows that hold nothing."""
    filled = [row for row in table if any(row)]
    if len(table) > 9 and filled and "".join(filled[0]) in LABELS:
        table = [row for row in table if row is not filled[0]]
    gaps = [n for n, row in enumerate(table) if not any(row)]
    kept_gaps = 9 - (len(table) - len(gaps))
    for kept in islice(combinations(gaps, kept_gaps) if kept_gaps >= 0 else (), MOST_TRIMMINGS):
        yield [row for n, row in enumerate(table) if any(row) or n in kept]


def fitted(table: Table) -> Table | None:
    """The Sudoku within a larger sheet, if there is one. Its blocks show where it lies."""
    if min(len(table), len(table[0])) < 9 or is_nine_by_nine(table):
        return None
    found = {
        tuple(zip(*columns, strict=True))
        for rows in trimmings(table)
        for columns in trimmings(list(zip(*rows, strict=True)))
    }
    sound = [each for each in found if is_sound(each) or (len(found) == 1 and has_nine(each))]
    if len(sound) > 1:
        raise PuzzleError(
            f"The sheet has {len(table)} rows of {len(table[0])} cells, and it is unclear which "
            "empty ones belong to the Sudoku; remove the others."
        )
    return sound[0] if sound else None


def has_nine(table: Table) -> bool:
    return any("9" in row for row in table)


def read_sudoku(table: Table) -> Reading:
    """One digit is a given, `u` and a digit an entry, and several digits a cell's candidates."""
    is_square = len(table) == len(table[0]) and len(table) in BLOCK_WIDTHS
    if len(table) > 1 and not is_square:
        raise PuzzleError(
            f"This Sudoku has {len(table)} rows of {len(table[0])} cells; "
            f"a plain one is a square with a side of {listed(BLOCK_WIDTHS, 'or')}."
        )
    side = isqrt(len(table) * len(table[0]))
    marks = []
    for index, cell in enumerate(cell for row in table for cell in row):
        y, x = divmod(index, side)
        if cell[:1] == "u" and PENCILLED.fullmatch(cell) and int(cell[1]) <= side:
            marks.append(Mark((x, y), int(cell[1])))
        elif cell.isdigit() and PENCILLED.fullmatch(cell):
            marks += [
                Mark((x, y), n, holds=False) for n in range(1, side + 1) if str(n) not in cell
            ]
        elif len(cell) > 1 or cell not in BLANKS + "0123456789":
            raise PuzzleError(
                f"Row {y + 1}, column {x + 1} holds {quoted(cell)}, "
                "but a Sudoku cell is a digit or a blank."
            )
    return Reading.of("sudoku", givens_of(table)).with_progress(marks, {})
