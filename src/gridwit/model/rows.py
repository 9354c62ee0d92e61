"""The spelling that most genres share: rows of cells joined by `/`."""

from gridwit.model.errors import PuzzleError, quoted
from gridwit.model.marks import Place
from gridwit.model.puzzle import Size


def read_rows(text: str, alphabet: str, expected: str) -> tuple[list[str], Size]:
    """Split a rectangle of characters. `expected` says what a cell may be, for the error."""
    rows = text.split("/")
    size = Size(len(rows[0]), len(rows))
    size.require_readable()
    for number, row in enumerate(rows, 1):
        if len(row) != size.width:
            raise PuzzleError(f"Row {number} has {len(row)} cells, but row 1 has {size.width}.")
        if stray := row.lstrip(alphabet):
            column = len(row) - len(stray) + 1
            raise PuzzleError(
                f"Row {number}, column {column} holds {quoted(stray[0])}, but {expected}."
            )
    return rows, size


def cells_of(size: Size) -> list[Place]:
    return [(x, y) for y in range(size.height) for x in range(size.width)]


def in_rows(cells: str, width: int) -> list[str]:
    return [cells[start : start + width] for start in range(0, len(cells), width)]


def join_rows(cells: str, width: int) -> str:
    return "/".join(in_rows(cells, width))
