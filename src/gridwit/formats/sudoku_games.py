"""A Sudoku in progress, as other programs save it: a digit or some notes in each cell."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from gridwit.formats.reading import Reading
from gridwit.genres.sudoku.layout import CLASSIC, Layout
from gridwit.genres.sudoku.spelling import rules_of, signs_of
from gridwit.model.errors import PuzzleError, quoted
from gridwit.model.marks import Mark
from gridwit.model.scene import note_key

DIGITS = {str(digit): digit for digit in range(1, 17)}


class Cell(NamedTuple):
    digit: int = 0
    is_given: bool = False
    centre: int = 0
    corner: int = 0
    """Notes, with bit `d` set for each digit `d`."""


def game_of(cells: Sequence[Cell], layout: Layout = CLASSIC) -> Reading:
    """The cells run row by row."""
    if len(cells) != len(layout.places):
        raise PuzzleError(f"A Sudoku has {len(layout.places)} cells, but this has {len(cells)}.")
    givens = signs_of(cell.digit * cell.is_given for cell in cells)
    reading = Reading.of("sudoku", givens + rules_of(layout))
    placed = list(zip(reading.board.places, cells, strict=True))
    marks = [Mark(at, cell.digit) for at, cell in placed if cell.digit and not cell.is_given]
    notes = {
        note_key(name, at): mask
        for at, cell in placed
        for name, mask in (("centre", cell.centre), ("corner", cell.corner))
        if not cell.digit
    }
    return reading.with_progress(marks, notes)


def digit_of(value: object, side: int = 9) -> int:
    """0 for an empty cell."""
    if DIGITS.get(str(value), side + 1) > side and value not in (None, 0, "0", ""):
        raise PuzzleError(f"A cell holds {quoted(value)}, but a Sudoku cell is a digit or a blank.")
    return DIGITS.get(str(value), 0)


def mask_of(digits: object, side: int = 9) -> int:
    listed = digits if isinstance(digits, Iterable) else ()
    return sum({1 << DIGITS[str(each)] for each in listed if str(each) in DIGITS}) & (2 << side) - 1


def unplayed(what: str) -> PuzzleError:
    return PuzzleError(f"This Sudoku has {what}, which Gridwit does not play.")
