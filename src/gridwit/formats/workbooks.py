"""Spreadsheets' own files, turned into the text that copying their cells would give."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import groupby

from python_calamine import CalamineError, CalamineWorkbook

from gridwit.formats.file_kinds import LARGEST_WORKBOOK
from gridwit.formats.reading import Reader, Reading
from gridwit.formats.sudoku_grids import Table, fitted
from gridwit.model.errors import PuzzleError

MOST_CELLS = 5_000_000
FILLED_CELL = re.compile(rb'c r="([A-Z]{1,3})([0-9]{1,7})"[^<>/]{0,200}>')
NOT_A_WORKBOOK = (
    "This is an archive or an office document, and no sound workbook; "
    "unpack it, or save it as CSV or text."
)
TEXT = re.compile(r"[^\W\d_]{2}|.{10}")
"""Words, a date or a whole puzzle."""


def text_of(data: bytes) -> Iterator[str]:
    with damage_refused():
        require_small(data)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for number in range(len(workbook.sheet_names)):
            sheet = workbook.get_sheet_by_index(number, load_merged_cells=False)
            require_few_cells(sheet.height * sheet.width)
            table = [[text_in(cell) for cell in row] for row in sheet.to_python()]
            yield from (f"{line}\n" for line in lines_of(table))


@contextmanager
def damage_refused() -> Iterator[None]:
    try:
        yield
    except PuzzleError:
        raise
    except (
        CalamineError,
        zipfile.BadZipFile,
        zlib.error,
        RuntimeError,
        EOFError,
        ValueError,
        OSError,
    ):
        raise PuzzleError(NOT_A_WORKBOOK) from None


def require_small(data: bytes) -> None:
    """Calamine allocates every cell up to the farthest, so one stray value could take gigabytes."""
    is_zip = len(data) <= LARGEST_WORKBOOK and zipfile.is_zipfile(io.BytesIO(data))
    archive = zipfile.ZipFile(io.BytesIO(data)) if is_zip else None
    members = archive.infolist() if archive else []
    if max(len(data), sum(member.file_size for member in members)) > LARGEST_WORKBOOK:
        raise PuzzleError(
            f"The workbook holds more than {LARGEST_WORKBOOK // 10**6} MB; save it as CSV."
        )
    for member in members:
        if archive and (cells := FILLED_CELL.findall(archive.read(member))):
            widest = 26 ** max(len(column) for column, _ in cells)
            require_few_cells(widest * max(int(row) for _, row in cells))


def require_few_cells(count: int) -> None:
    if count > MOST_CELLS:
        raise PuzzleError(
            "A sheet has values too far from its corner; delete them, or save it as CSV."
        )


def text_in(cell: object) -> str:
    return f"{cell:g}" if isinstance(cell, float) else " ".join(str(cell).split())


def lines_of(sheet: Table) -> Iterator[str]:
    """A sheet has no edge, so each grid between its titles ends at its outermost cells."""
    for is_text, group in groupby(sheet, is_text_row):
        rows = list(group)
        yield from map("\t".join, rows if is_text else as_sudoku(trimmed(rows)))
    yield ""


def is_text_row(row: Sequence[str]) -> bool:
    """A word among several clues is a bad cell, which must be reported."""
    return any(map(TEXT.search, row)) and sum(len(cell) == 1 for cell in row) < 2


def trimmed(table: Table) -> Table:
    """Without its margins, and any remarks in them."""
    for _ in range(2):
        filled = [n for n, row in enumerate(table) if any(c and not TEXT.search(c) for c in row)]
        table = list(zip(*table[filled[0] : filled[-1] + 1], strict=True)) if filled else []
    return table


def as_sudoku(table: Table) -> Table:
    """With the empty outer row or column that trimming took from a Sudoku."""
    sides = (len(table), len(table[0])) if table else (0, 0)
    if not all(side in (7, 8, 9) for side in sides) or not any("9" in row for row in table):
        return table
    for _ in range(2):
        margin = [[""] * len(table[0])] * (9 - len(table))
        table = list(zip(*margin, *table, *margin, strict=True))
    return fitted(table) or table


def read_doubtfully(reader: Reader, text: str, genre: str | None) -> Reading:
    """An empty outer row changes a Slitherlink, and leaves no trace in a sheet."""
    reading = reader(text, genre)
    if reading.puzzle.genre == "slitherlink" and re.search(r"(?m)^\t|\t$", text):
        warning = (
            f"The board is taken to end at its outermost clues, so it is {reading.puzzle.size}."
        )
        return replace(reading, warning=reading.warning or warning)
    return reading
