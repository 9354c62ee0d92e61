"""Reads a typed grid, working out its genre if need be."""

import re
from collections.abc import Sequence
from dataclasses import replace

from gridwit.formats import labels, sudoku_grids
from gridwit.formats.cells import BLANKS, DIGIT, table_in, words_of
from gridwit.formats.headings import Heading
from gridwit.formats.reading import AmbiguousError, Reading
from gridwit.formats.sudoku_grids import Table, is_nine_by_nine, looks_like_sudoku
from gridwit.formats.sudoku_sizes import is_small_sudoku
from gridwit.model.errors import PuzzleError, quoted
from gridwit.model.puzzle import Size


def read_grid(heading: Heading, text: str, genre: str | None, warning: str = "") -> Reading:
    """Rows are parted by line ends, or by `/`."""
    rows = text.split("\n") if "\n" in text else text.strip("/").split("/")
    header, table = split_header(labels.without_row_numbers(rows))
    require_rectangle(table)
    if len(header) == 3:
        return read_has(header, table)
    if len(header) == 2 and header != [len(table), len(table[0])]:
        raise PuzzleError(
            f"The first line promises {header[0]} rows of {header[1]} cells, "
            f"but {len(table)} of {len(table[0])} follow."
        )
    genre, table = genre or heading.genre, labels.without_labels(table)
    if genre in (None, "sudoku"):
        table = sudoku_grids.fitted(table) or table
    has_boxes = is_nine_by_nine(table) and len(rows) > 9 + bool(header) and "|" in text
    reading = read_table(table, genre or ("sudoku" if has_boxes else genre_of(table, heading)))
    if reading.puzzle.genre == "sudoku" or header:
        return reading
    return replace(reading, warning=warning or doubt_about(table, rows))


def doubt_about(table: Table, rows: Sequence[str]) -> str:
    """Why a board that has no fixed size may not be the one that was meant."""
    size = Size(len(table[0]), len(table))
    rim = (table[0], table[-1], [row[0] for row in table], [row[-1] for row in table])
    if not all(map(any, rim)):
        return f"The sheet's empty margin is taken as part of a {size} board."
    if labels.may_have_labels(table):
        return f"The first row or column counts up, but is taken as clues of a {size} board."
    has_blanks = any(cell in BLANKS for row in table for cell in row)
    spacings = {re.sub("[^ ]", "0", row) for row in rows if DIGIT.search(row)}
    if not has_blanks and len(spacings) > 1 and any("0  " in each for each in spacings):
        return f"Spaces are not taken as blank cells, so the board is {size}; write '.' for one."
    return ""


def numbers_in(row: str) -> list[int]:
    """The sizes in what may be a header."""
    words = words_of(row)
    is_header = 0 < len(words) <= 3 and all(word.isdecimal() and len(word) < 7 for word in words)
    return [int(word) for word in words] if is_header and "|" not in row else []


def split_header(rows: Sequence[str]) -> tuple[list[int], Table]:
    """A header is `ROWS COLS`, a `.has` file's sizes and island count, or a Sudoku's number."""
    header, table = numbers_in(rows[0]), table_in(rows)
    rest = table_in(rows[1:]) if header and len(table) > 1 else []
    if not rest or "" in table[0][: len(header)]:
        return [], table
    height, width = len(rest), len(rest[0])
    is_row = len(table[0]) == width == len(table[1]) and max(map(len, table[0])) == 1
    if len(header) == 1:
        is_header = not is_row and looks_like_sudoku(rest)
    elif len(header) == 2:
        is_header = not is_row or header == [height, width]
    else:
        is_all_digits = all(cell.isdigit() for row in rest for cell in row)
        fits = header in ([*sides, island_count(rest)] for sides in sides_of(rest))
        is_header = is_all_digits and (fits or not is_row)
    return (header, rest) if is_header else ([], table)


def sides_of(table: Table) -> list[tuple[int, int]]:
    return [(len(table), len(table[0])), (len(table[0]), len(table))]


def island_count(table: Table) -> int:
    return sum(cell not in BLANKS + "0" for row in table for cell in row)


def read_has(header: Sequence[int], table: Table) -> Reading:
    *sides, promised = header
    count = island_count(table)
    mismatch = f"The first line promises {promised} islands, but the rows hold {count}."
    if count != promised and tuple(sides) not in sides_of(table):
        raise PuzzleError(mismatch)
    return replace(read_table(table, "bridges"), warning="" if count == promised else mismatch)


def require_rectangle(table: Table) -> None:
    if not table:
        raise PuzzleError("There is no puzzle here: the grid has no cells.")
    widths = [len(row) for row in table]
    usual = max(widths, key=widths[:200].count)
    for number, width in enumerate(widths, 1):
        if width != usual:
            raise PuzzleError(
                f"Row {number} has {width} cells, but row {widths.index(usual) + 1} has {usual}."
            )


def genre_of(table: Table, heading: Heading) -> str:
    signs = {cell for row in table for cell in row}
    width = len(table[0])
    if looks_like_sudoku(table) or (len(table) == 1 and width > 9):
        return "sudoku"
    require_clues(table)
    if is_small_sudoku(table):
        return "sudoku"
    highest = max((sign for sign in signs if sign.isdigit()), default="0")
    if highest == "9":
        return "sudoku"
    if highest <= "4" and "0" in signs and any(sign in BLANKS for sign in signs):
        return "slitherlink"
    if highest > "4" and not is_nine_by_nine(table) and len(table) > 1:
        return "bridges"
    could_be = ["slitherlink" if highest <= "4" else "sudoku", "bridges"]
    if highest <= "4" and is_nine_by_nine(table):
        could_be.append("sudoku")
    if heading.earlier_genre in could_be:
        return heading.earlier_genre
    if highest > "4" and len(table) == 1:
        raise PuzzleError(f"A Sudoku has 81 cells, but this has {width}.")
    raise AmbiguousError(could_be)


def require_clues(table: Table) -> None:
    for y, row in enumerate(table, 1):
        for x, cell in enumerate(row, 1):
            if len(cell) > 1 or cell not in BLANKS + "0123456789":
                raise PuzzleError(
                    f"Row {y}, column {x} holds {quoted(cell)}, but a cell is one digit or a blank."
                )


def read_table(table: Table, genre: str) -> Reading:
    require_rectangle(table)
    if genre == "sudoku":
        return sudoku_grids.read_sudoku(table)
    if genre == "net":
        raise PuzzleError("A Net puzzle is not a typed grid; it starts like '5x5:' or '5x5w:'.")
    Size(len(table[0]), len(table)).require_readable()
    require_clues(table)
    blanks = BLANKS + "0" * (genre == "bridges")
    rows = ("".join("." if cell in blanks else cell for cell in row) for row in table)
    return Reading.of(genre, "/".join(rows))
