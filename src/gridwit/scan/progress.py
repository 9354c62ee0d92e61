"""Takes the digits that a player has written in a Sudoku as marks, where the rules agree."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from gridwit.genres import board_of, genre_named
from gridwit.model.marks import Mark
from gridwit.model.puzzle import Puzzle
from gridwit.reasoning.solving import Verdict, solve_within
from gridwit.scan.classifier import SIGNS
from gridwit.scan.recognition import SURE, GridReading
from gridwit.scan.resolution import Resolver
from gridwit.scan.results import Doubt, Scanned, TaughtShape

SOLVING_S = 2
KEPT = "This may be a player's digit, though it was read as a given."
ILLEGIBLE = "A player's digit here is hard to make out, so it was left out."


def with_progress(reading: GridReading, lessons: Sequence[TaughtShape]) -> Scanned:
    inks, printed = reading.inks, Resolver(reading.printed(), lessons)
    if inks.written and printed.verdict() is Verdict.MULTIPLE:  # Some may be givens after all.
        whole = Resolver(reading, lessons)
        if whole.verdict() is Verdict.UNIQUE:
            suspects = () if inks.is_coloured else [*inks.written, *inks.unclear]
            return doubting(whole.scanned(), reading, suspects, KEPT)
    found = printed.scanned()
    spare = [cell for cell in inks.unclear if is_spare(found.puzzle, cell)]
    found = doubting(found, reading, spare, KEPT)
    if not inks.written:
        return found
    marks = tuple(marks_in(reading, found))
    read = {mark.at for mark in marks}
    illegible = [cell for cell in inks.written if reading.at(cell) not in read]
    return doubting(replace(found, marks=marks), reading, illegible, ILLEGIBLE)


def is_spare(sudoku: Puzzle, cell: int) -> bool:
    """A digit without which there are several solutions is surely a given."""
    board = genre_named("sudoku").board(f"{sudoku.text[:cell]}.{sudoku.text[cell + 1 :]}")
    return solve_within(board, SOLVING_S).verdict is not Verdict.MULTIPLE


def marks_in(reading: GridReading, found: Scanned) -> Iterable[Mark]:
    """A digit that goes against the solution is kept only if it is plain: players do slip."""
    solution = solve_within(board_of(found.puzzle), SOLVING_S).solution
    for cell, chances in zip(reading.cells, reading.chances, strict=True):
        sign = SIGNS[chances.argmax()]
        is_right = bool(solution and solution[cell] == sign)
        if (
            cell in reading.inks.written
            and sign in "123456789"
            and (is_right or chances.max() > SURE)
        ):
            yield Mark(reading.at(cell), int(sign))


def doubting(found: Scanned, reading: GridReading, cells: Iterable[int], why: str) -> Scanned:
    doubts = {
        reading.at(cell): Doubt(reading.at(cell), why, is_about_glyph=False) for cell in cells
    }
    doubts |= {doubt.at: doubt for doubt in found.doubts}
    return replace(found, doubts=tuple(sorted(doubts.values(), key=lambda doubt: doubt.at[::-1])))
