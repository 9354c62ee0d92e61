"""Finds where a typed grid ends: at an empty line, unless that only spaces one grid out."""

import re
from collections.abc import Sequence

from gridwit.formats import sudoku_lines
from gridwit.formats.cells import (
    cells_in,
    has_joined_rows,
    is_date,
    is_like_a_row,
    is_row,
    row_among_words,
    separator_of,
    table_in,
)
from gridwit.formats.grids import numbers_in
from gridwit.formats.lines import WIDEST_GAP, Line, Lines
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
SIZE_TITLE = re.compile(r"[1-9][0-9]{0,2} ?[xX] ?[1-9][0-9]{0,2}")
NUMBER_TITLE = re.compile(r"([1-9][0-9]?)\.?")
RULE = re.compile(r"-{3,}|={3,}")


def table_of(lines: Sequence[Line]) -> Table:
    return table_in([line.text for line in lines if line.text])


def width_of(line: Line) -> int:
    return sum(map(len, table_of([line])))


class Blocks:
    """`genre` is the one that the user or a title has named, if any."""

    def __init__(self, lines: Lines, genre: str | None) -> None:
        self.lines, self.may_be_sudoku = lines, genre in (None, "sudoku")
        self.warning = ""

    def first_row(self, line: Line) -> Line | None:
        """The line without any words round it, if a grid starts there."""
        below = next(
            (e for e in self.lines.peek(1) if is_row(e.text) or is_row_like_a_date(e, line)), None
        )
        if below and is_title_of(line, below):
            return None
        if is_row(line.text):
            return line
        if below and is_row_like_a_date(line, below):
            self.warning = f"Line {line.number} may be a date, but is taken as a row of the grid."
            return line
        if below and is_like_a_row(line.text) and width_of(below) == width_of(line):
            return line
        return self._among_words(line, below) if below else None

    def take(self, first: Line) -> list[Line]:
        """The lines of the grid that starts here. Past `MOST_LINES` the rest are dropped."""
        run = [first, *self._run(first, TWO_BOXED_SUDOKUS)]
        end = end_of_stacked_sudoku(run) if self.may_be_sudoku else None
        if not end:
            run += self._run(run[-1], MOST_LINES)
            end = end_by_header(run) or end_at_rule(run)
        if end:
            self.lines.put_back(run[end:])
            return run[:end]
        if len(run) > MOST_LINES:
            while self._run(run[-1], MOST_LINES):
                pass
            return run
        return self._with_bands(run) or self._with_spaced_rows(run)

    def _run(self, before: Line, most: int) -> list[Line]:
        """The rows that follow with no gap."""
        rows: list[Line] = []
        while len(rows) < most and (following := self.lines.peek(1)):
            row = self._next_row(following[0], rows[-1] if rows else before)
            if not row:
                break
            next(self.lines)
            rows.append(row)
        return rows

    def _next_row(self, line: Line, before: Line) -> Line | None:
        text = line.text
        if not text or has_joined_rows(text) or sudoku_lines.puzzle_in(text, self.may_be_sudoku):
            return None
        if is_row(text) or (is_like_a_row(text) and is_about_as_wide(line, before)):
            return line
        if is_row_like_a_date(line, before):
            return line
        return self._among_words(line, before) if line.number == before.number + 1 else None

    def _among_words(self, line: Line, neighbour: Line) -> Line | None:
        """Left out, such a row would cut the board short unnoticed."""
        row = line._replace(text=row_among_words(line.text) or "")
        if width_of(row) < 4 or width_of(row) != width_of(neighbour):
            return None
        self.warning = f"Line {line.number} has words on it, but is taken as a row of the grid."
        return row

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


def is_row_like_a_date(line: Line, neighbour: Line) -> bool:
    text = line.text
    return (
        is_date(text) and len(text) == len(neighbour.text) and "/" not in text and ":" not in text
    )


def is_about_as_wide(line: Line, before: Line) -> bool:
    """A damaged row belongs to its grid, so that it is reported and does not split it in two."""
    width = width_of(before)
    slack = 1 if width > 3 else 0
    return not width or abs(width_of(line) - width) <= slack


def is_title_of(line: Line, below: Line) -> bool:
    """A size such as `7x7`, or a puzzle's number, is spelt with a row's signs."""
    if SIZE_TITLE.fullmatch(line.text):
        return "x" not in below.text.lower()
    number = NUMBER_TITLE.fullmatch(line.text)
    return bool(number and width_of(below) >= len(number[1]) + 3)


def end_by_header(run: Sequence[Line]) -> int | None:
    """Where a grid with sizes above it ends, if the next one's sizes follow at once."""
    sizes = numbers_in(run[0].text)
    if len(sizes) < 2 or len(run) < 2 or width_of(run[1]) in (1, 2, 3, width_of(run[0])):
        return None
    if separator_of([run[0].text]):
        return None
    ends = (height + 1 for height in sizes[:2] if 0 < height < len(run) - 2)
    return next((end for end in ends if len(numbers_in(run[end].text)) == len(sizes)), None)


def end_at_rule(run: Sequence[Line]) -> int | None:
    """A lone rule parts two grids. Rules between all rows, or a Sudoku's bands, do not."""
    if not any(RULE.fullmatch(line.text) for line in run):
        return None
    rows = cells_in([line.text for line in run])
    for n in range(2, len(run) - 2):
        above, below = rows[n - 2 : n], rows[n + 1 : n + 3]
        if not rows[n] and RULE.fullmatch(run[n].text) and all(above) and all(below):
            is_band = len(above[0] or ()) in (8, 9, 10) and sum(map(bool, rows[:n])) < 9
            has_boxes = "|" in run[n - 1].text.strip("|")
            return None if is_band or has_boxes else n + 1
    return None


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
