"""The formats that Gridwit writes. It reads each of them back."""

import json
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import urlencode

from gridwit.formats import nonogram_files, opensudoku, pzpr_files, pzpr_links, sdk, tatham
from gridwit.formats.pzpr_links import SUDOKU_SIDES
from gridwit.formats.reading import Reading
from gridwit.genres import MODULES, genre_named
from gridwit.model.board import Board
from gridwit.model.errors import RequestError, quoted
from gridwit.model.puzzle import Size
from gridwit.model.rows import in_rows
from gridwit.model.wording import listed

SUDOKU, CROSSWORD, NONOGRAM = ("sudoku",), ("crossword",), ("nonogram",)
TATHAM = tuple(tatham.GENRES.values())
PZPR = tuple(pzpr_links.NAMES)


class Format(NamedTuple):
    title: str
    suffix: str
    genres: Collection[str]
    keeps_progress: bool
    writer: Callable[[Reading], str]
    """Gives one puzzle, without a line end after it."""
    gap: str = ""
    """What stands between two puzzles, besides the line end."""
    head: str = ""
    tail: str = ""
    sudoku_sides: Collection[int] | None = (9,)
    """Those of the plain Sudoku that it holds. None is for every size and variant."""

    def holds(self, board: Board) -> bool:
        return self.holds_kind(board.puzzle.genre, board.puzzle.size, bool(board.variants))

    def holds_kind(self, genre: str, size: Size, is_variant: bool) -> bool:
        is_plain = self.sudoku_sides is None or (size.width in self.sudoku_sides and not is_variant)
        return genre in self.genres and (genre not in SUDOKU or is_plain)

    def written(self, reading: Reading) -> str:
        if not self.holds(board := reading.board):
            fitting = [name for name, each in FORMATS.items() if each.holds(board)]
            title = genre_named(reading.puzzle.genre).title_of(board.variants)
            title += f" at {board.puzzle.size}" * (
                board.puzzle.genre in self.genres and not board.variants
            )
            raise RequestError(f"This format cannot hold {title}; {listed(fitting)} can.")
        return self.writer(reading)


def rows_of(reading: Reading) -> list[str]:
    return in_rows(reading.puzzle.text.replace("/", ""), reading.puzzle.size.width)


def boxed(reading: Reading, space: str, bar: str, rule: str) -> list[str]:
    rows = [bar.join(space.join(row[x : x + 3]) for x in (0, 3, 6)) for row in rows_of(reading)]
    return [*rows[:3], rule, *rows[3:6], rule, *rows[6:]]


def as_text(reading: Reading) -> str:
    """The genre's name is the title, so that the grid needs no `--genre` to be read again."""
    puzzle = reading.puzzle
    if puzzle.genre in CROSSWORD:
        return as_ipuz(Reading(reading.board))
    if puzzle.genre not in PZPR or reading.board.variants:
        return puzzle.text
    if puzzle.genre in SUDOKU:
        is_classic = puzzle.size.width == 9
        rows = boxed(reading, " ", " | ", "------+-------+------") if is_classic else [puzzle.text]
    else:
        rows = [" ".join(row) for row in rows_of(reading)]
    if min(puzzle.size) <= 3:  # Or the first row might be taken for the size.
        rows.insert(0, f"{puzzle.size.height} {puzzle.size.width}")
    return "\n".join([genre_named(puzzle.genre).title, *rows])


def as_game_id(reading: Reading) -> str:
    return tatham.game_id_of(reading.puzzle)


def as_tatham_link(reading: Reading) -> str:
    return tatham.link_to(reading.puzzle)


def as_puzzlink(reading: Reading) -> str:
    return pzpr_links.link_to(reading.puzzle)


def as_line(reading: Reading) -> str:
    return reading.puzzle.text.replace(".", "0")


def as_simple_sudoku(reading: Reading) -> str:
    return "\n".join(boxed(reading, "", "|", "-" * 11))


def as_sheet(reading: Reading) -> str:
    return "\n".join(",".join(row).replace(".", "") for row in rows_of(reading))


def as_ipuz(reading: Reading) -> str:
    from gridwit.formats.crosswords.ipuz_writing import written  # Few commands need it loaded.

    return written(reading)


def as_json_row(reading: Reading) -> str:
    row: dict[str, object] = {"id": reading.title} if reading.title else {}
    row |= reading.puzzle.to_json()
    if reading.marks or reading.notes:
        marks = [mark.to_json() for mark in reading.marks]
        row["progress"] = {"marks": marks, "notes": dict(reading.notes)}
    return json.dumps(row)


FORMATS = {
    "text": Format("Plain text", ".txt", MODULES, False, as_text, gap="\n", sudoku_sides=None),
    "puzzlink": Format(
        "puzz.link link", ".txt", PZPR + NONOGRAM, False, as_puzzlink, sudoku_sides=SUDOKU_SIDES
    ),
    "tatham": Format("Tatham's game ID", ".txt", TATHAM, False, as_game_id, sudoku_sides=None),
    "tatham-link": Format(
        "Link to Tatham's site", ".txt", TATHAM, False, as_tatham_link, sudoku_sides=None
    ),
    "pzprv3": Format(
        "pzprv3 file", ".txt", PZPR, True, pzpr_files.written, gap="\n", sudoku_sides=SUDOKU_SIDES
    ),
    "sdm": Format("81 digits (.sdm)", ".sdm", SUDOKU, False, as_line),
    "sdk": Format("SadMan Sudoku (.sdk)", ".sdk", SUDOKU, True, sdk.written, gap="\n"),
    "ss": Format("Simple Sudoku (.ss)", ".ss", SUDOKU, False, as_simple_sudoku, gap="\n"),
    "csv": Format("Spreadsheet (.csv)", ".csv", SUDOKU, False, as_sheet, gap="\n"),
    "opensudoku": Format(
        "OpenSudoku",
        ".opensudoku",
        SUDOKU,
        True,
        opensudoku.written,
        head=opensudoku.HEAD,
        tail=opensudoku.TAIL,
    ),
    "non": Format("Nonogram (.non)", ".non", NONOGRAM, False, nonogram_files.written, gap="\n"),
    "ipuz": Format("Crossword (.ipuz)", ".ipuz", CROSSWORD, True, as_ipuz),
    "jsonl": Format("JSON Lines", ".jsonl", MODULES, True, as_json_row, sudoku_sides=None),
}


def format_named(name: str) -> Format:
    if name not in FORMATS:
        raise RequestError(f"There is no format {quoted(name)}; choose {', '.join(FORMATS)}.")
    return FORMATS[name]


def write(readings: Iterable[Reading], name: str) -> str:
    form = format_named(name)
    return form.head + form.gap.join(f"{form.written(each)}\n" for each in readings) + form.tail


def link_to(board: Board, site: str = "") -> str | None:
    """An address that holds the whole puzzle, on a site where anyone can play it, if any does.

    `site` is the address of a public Gridwit, which then comes first.
    """
    puzzle = board.puzzle
    if site and not board.is_private:
        return f"{site}play/{puzzle.genre}?{urlencode({'puzzle': puzzle.text}, safe='/:')}"
    for form in (FORMATS["puzzlink"], FORMATS["tatham-link"]):
        with suppress(RequestError):
            return form.written(Reading(board))
    return None
