"""Splits a stream of text into entries, one for each puzzle, without holding all of it."""

import codecs
import io
import json
import re
from collections.abc import Iterable, Iterator
from typing import IO, NamedTuple

from gridwit.formats.spelling import SUDOKU_CELLS, read_board
from gridwit.model.board import Board
from gridwit.model.errors import PuzzleError

LONGEST_LINE = 1_000_000
"""Characters. A JSON row may carry much more than its puzzle."""
UTF_16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
CONTROL_BYTE = re.compile(rb"[^\t\n\r\x0c\x1a\x20-\xff]")
SNIFFED_BYTES = 4096
SKIPPED = ("#", "//", "```")
GRID_ROW = re.compile(r"[-.0-9_*+|,; \t]+")


class Entry(NamedTuple):
    """One line that should hold a puzzle. It is parsed later, so that workers can share the job."""

    text: str
    source: str
    line: int
    """From 1, or 0 for text that was given directly."""

    @property
    def where(self) -> str:
        return ", ".join(filter(None, [self.source, f"line {self.line}" if self.line else ""]))

    def fields(self) -> dict[str, object]:
        """A JSON row's fields, or the text as the field `puzzle`."""
        if len(self.text) > LONGEST_LINE:
            raise PuzzleError(
                f"The line has more than {LONGEST_LINE:,} characters, too many for a puzzle."
            )
        if "\n" in self.text:
            raise PuzzleError(
                "This grid has several lines; write it on one, with '/' between rows."
            )
        if not self.text.startswith("{"):
            return {"puzzle": self.text}
        row = parsed_json(self.text)
        return row if isinstance(row, dict) else {}


def parsed_json(text: str | bytes) -> object:
    try:
        return json.loads(text, parse_constant=str)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column" if error.lineno > 1 else "character"
        raise PuzzleError(f"The JSON is broken at {where} {error.colno}: {error.msg}.") from None
    except UnicodeDecodeError as error:
        raise PuzzleError(f"This is not text: byte {error.start + 1} cannot be read.") from None
    except (RecursionError, ValueError):
        raise PuzzleError("The JSON is nested too deeply, or holds too long a number.") from None


def board_in(fields: dict[str, object], genre: str | None) -> Board:
    """The puzzle in a row. The row's own genre wins over the caller's."""
    text, named = fields.get("puzzle"), fields.get("genre") or genre
    if not isinstance(text, str):
        raise PuzzleError("The row needs a field 'puzzle' that holds text.")
    if named is not None and not isinstance(named, str):
        raise PuzzleError("The field 'genre' must hold text.")
    return read_board(text, named and named.strip().lower())


def entries_in(lines: Iterable[str], source: str = "") -> Iterator[Entry]:
    """Skips empty lines, comments and code fences.

    A grid with a row on each line becomes one entry, so that its rows are not taken for puzzles.
    """
    grid: list[Entry] = []
    for number, line in enumerate(lines, 1):
        text = line.lstrip("\ufeff").strip().rstrip("\x1a")
        if grid and not continues(grid[0].text, text):
            yield as_one(grid)
            grid = []
        if is_row(text):
            grid[1:] = [Entry(text, source, number)]
        elif text and not text.startswith(SKIPPED):
            yield Entry(text, source, number)
    if grid:
        yield as_one(grid)


def is_row(text: str) -> bool:
    return len(text) != SUDOKU_CELLS and bool(GRID_ROW.fullmatch(text))


def continues(first_row: str, text: str) -> bool:
    """Long lines of different lengths are more likely damaged Sudokus than one ragged grid."""
    return is_row(text) and (len(text) == len(first_row) or len(text) <= SUDOKU_CELLS // 2)


def as_one(rows: list[Entry]) -> Entry:
    return rows[0]._replace(text="\n".join(row.text for row in rows))


def lines_of(stream: "io.BufferedReader") -> Iterator[str]:
    """Decode UTF-8, or UTF-16 with its mark, with any line ends. An overlong line is cut short."""
    start = stream.peek(SNIFFED_BYTES)[:SNIFFED_BYTES]
    is_utf_16 = start.startswith(UTF_16_MARKS)
    if not is_utf_16 and (stray := CONTROL_BYTE.search(start)):
        raise PuzzleError(f"This is not text: byte {stray.end()} is {stray[0][0]:#04x}.")
    text = io.TextIOWrapper(stream, "utf-16" if is_utf_16 else "utf-8-sig", errors="replace")
    while line := text.readline(LONGEST_LINE + 1):
        yield line
        if len(line) > LONGEST_LINE:
            skip_rest_of_line(text, line)


def skip_rest_of_line(text: IO[str], piece: str) -> None:
    while piece and not piece.endswith("\n"):
        piece = text.readline(LONGEST_LINE)
