"""Finds where a typed grid ends: at an empty line, unless that only spaces one grid out."""

from collections.abc import Sequence

from gridwit.formats import sudoku_lines
from gridwit.formats.cells import (
    cells_in,
    has_joined_rows,
    is_like_a_row,
    is_row,
    separator_of,
    table_in,
)
from gridwit.formats.grids import numbers_in
from gridwit.formats.lines import Line, Lines
from gridwit.formats.sudoku_grids import (
    Table,
    has_nine,
    is_nine_by_nine,
    is_sound,
    looks_like_sudoku,
)
from gridwit.model.puzzle import LONGEST_SIDE

MOST_LINES = 2 * LONGEST_SIDE + 10
"""Enough for the largest board, with a border line between every two rows."""
TWO_BOXED_SUDOKUS = 27
WIDEST_GAP = 3


def table_of(lines: Sequence[Line]) -> Table:
    return table_in([line.text for line in lines if line.text])


def width_of(line: Line) -> int:
    return sum(map(len, table_of([line])))


class Blocks:
    """`genre` is the one that the user or a title has named, if any."""

    def __init__(self, lines: Lines, genre: str | None) -> None:
        self.lines, self.may_be_sudoku = lines, genre in (None, "sudoku")

    def starts_grid(self, line: Line) -> bool:
        if is_row(line.text):
            return True
        if not is_like_a_row(line.text):
            return False
        following = self.lines.take_while(lambda _: True, 1)
        self.lines.put_back(following)
        return any(is_row(each.text) and width_of(each) == width_of(line) for each in following)

    def take(self, first: Line) -> list[Line]:
        """The lines of the grid that starts here. Past `MOST_LINES` the rest are dropped."""
        run = [first, *self._run(first, TWO_BOXED_SUDOKUS)]
        if self.may_be_sudoku and (end := end_of_stacked_sudoku(run)):
            self.lines.put_back(run[end:])
            return run[:end]
        run += self._run(run[-1], MOST_LINES)
        if len(run) > MOST_LINES:
            while self._run(run[-1], MOST_LINES):
                pass
            return run
        return self._with_bands(run) or self._with_spaced_rows(run)

    def _run(self, before: Line, most: int) -> list[Line]:
        def belongs(line: Line) -> bool:
            nonlocal before
            if not line.text or has_joined_rows(line.text):
                return False
            if sudoku_lines.puzzle_in(line.text, self.may_be_sudoku):
                return False
            fits = is_row(line.text) or (
                is_like_a_row(line.text) and width_of(before) in (0, width_of(line))
            )
            before = line
            return fits

        return self.lines.take_while(belongs, most)

    def _after_gap(self, before: Line) -> tuple[list[Line], list[Line]]:
        gap = self.lines.take_while(lambda line: not line.text, WIDEST_GAP)
        return gap, self._run(before, MOST_LINES)

    def _with_bands(self, run: list[Line]) -> list[Line] | None:
        """A Sudoku goes on over empty lines until it has nine rows."""
        more: list[Line] = []
        table = table_of(run)
        while self.may_be_sudoku and len(table) < 9 and len(more) < TWO_BOXED_SUDOKUS:
            gap, band = self._after_gap(run[-1])
            longer = table_of([*run, *more, *band])
            if not band or len(longer) > 9 or not is_mostly_nine_wide(longer):
                self.lines.put_back(gap + band)
                break
            more, table = [*more, *gap, *band], longer
        if more and (looks_like_sudoku(table) or has_nine(table) or is_in_three_bands(run, more)):
            return [line for line in run + more if line.text]
        self.lines.put_back(more)
        return None

    def _with_spaced_rows(self, run: list[Line]) -> list[Line]:
        """Text that is double-spaced has one row to each run, and a header may stand apart too."""
        is_spaced = len(run) == 1
        while is_spaced and len(run) <= MOST_LINES:
            gap, rows = self._after_gap(run[-1])
            follows_header = len(run) == 1 and len(numbers_in(run[0].text)) > 1
            is_next_row = len(rows) == 1 and (len(run) > 1 or width_of(rows[0]) == width_of(run[0]))
            if not (rows and (follows_header or is_next_row)):
                self.lines.put_back(gap + rows)
                break
            run, is_spaced = run + rows, len(rows) == 1
        return run


def is_mostly_nine_wide(table: Table) -> bool:
    """One damaged row should not split a Sudoku into three small puzzles."""
    odd_rows = sum(len(row) != 9 for row in table)
    return odd_rows == 0 or (odd_rows == 1 and len(table) > 3 and len(table[0]) > 7)


def is_in_three_bands(run: Sequence[Line], more: Sequence[Line]) -> bool:
    is_high = any(cell > "4" and cell.isdigit() for row in table_of([*run, *more]) for cell in row)
    return is_high and len(table_of(run)) == 3 and len(table_of(more)) == 6


def end_of_stacked_sudoku(run: Sequence[Line]) -> int | None:
    """Where the first ends, if a second follows it with no empty line between."""
    texts = [line.text for line in run]
    if len(run) < 18:
        return None
    rows = [(n, row) for n, row in enumerate(cells_in(texts)) if row]
    for kept in ([pair for pair in rows if any(pair[1])], rows) if separator_of(texts) else (rows,):
        halves = [row for _, row in kept[:9]], [row for _, row in kept[9:18]]
        if all(is_nine_by_nine(half) and is_sound(half) for half in halves):
            return kept[8][0] + 1
    return None
