"""A Sudoku in progress, as other programs save it: a digit or some notes in each cell."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from gridwit.formats.reading import Reading
from gridwit.model.errors import PuzzleError, quoted
from gridwit.model.marks import Mark
from gridwit.model.scene import note_key

DIGITS = {str(digit): digit for digit in range(1, 10)}


class Cell(NamedTuple):
    digit: int = 0
    is_given: bool = False
    centre: int = 0
    corner: int = 0
    """Notes, with bit `d` set for each digit `d`."""


def game_of(cells: Sequence[Cell]) -> Reading:
    """The cells run row by row."""
    if len(cells) != 81:
        raise PuzzleError(f"A Sudoku has 81 cells, but this has {len(cells)}.")
    reading = Reading.of("sudoku", "".join(str(c.digit) if c.is_given else "." for c in cells))
    placed = list(zip(reading.board.places, cells, strict=True))
    marks = [Mark(at, cell.digit) for at, cell in placed if cell.digit and not cell.is_given]
    notes = {
        note_key(name, at): mask
        for at, cell in placed
        for name, mask in (("centre", cell.centre), ("corner", cell.corner))
        if not cell.digit
    }
    return reading.with_progress(marks, notes)


def digit_of(value: object) -> int:
    """0 for an empty cell."""
    if str(value) not in DIGITS and value not in (None, 0, "0", ""):
        raise PuzzleError(f"A cell holds {quoted(value)}, but a Sudoku cell is a digit or a blank.")
    return DIGITS.get(str(value), 0)


def mask_of(digits: object) -> int:
    listed = digits if isinstance(digits, Iterable) else ()
    return sum({1 << DIGITS[str(digit)] for digit in listed if str(digit) in DIGITS})


def unplayed(what: str) -> PuzzleError:
    return PuzzleError(f"This Sudoku has {what}, and Gridwit plays only the plain 9x9 puzzle.")
