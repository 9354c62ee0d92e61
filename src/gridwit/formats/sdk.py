"""Sudoku files with sections: `[Puzzle]` holds the givens, and `[State]` the progress."""

import re
from collections.abc import Iterator, Sequence

from gridwit.formats.cells import is_row, table_in
from gridwit.formats.grids import read_table
from gridwit.formats.lines import Line, Lines, joined
from gridwit.formats.reading import Entry, Reading
from gridwit.formats.sudoku_grids import CELL_COUNT
from gridwit.model.marks import Mark

OPENING = r"\[puzzle\]$"
SECTION = re.compile(r"^\[([a-z ]+)\]$", re.IGNORECASE | re.MULTILINE)
MOST_LINES = 200


def entries(first: Line, lines: Lines) -> Iterator[Entry]:
    cells_left = CELL_COUNT

    def belongs(line: Line) -> bool:
        nonlocal cells_left
        if section := SECTION.fullmatch(line.bare):
            cells_left = CELL_COUNT
            return section[1].lower() not in ("puzzle", "begin", "setup")
        was_open = cells_left > 0
        cells_left -= sum(map(len, table_in([line.bare]))) if is_row(line.bare) else 0
        return not line.bare or was_open

    yield Entry(
        read_sections, joined([first, *lines.take_while(belongs, MOST_LINES)]), first.number
    )


def read_sections(text: str, _genre: str | None) -> Reading:
    _, *parts = SECTION.split(text)
    sections = dict(zip(map(str.lower, parts[::2]), parts[1::2], strict=True))

    def grid(name: str) -> Reading:
        rows = [row for row in sections.get(name, "").split("\n") if row and row[0] != "#"]
        return read_table(table_in(rows), "sudoku")

    reading = grid("puzzle")
    if "state" not in sections:
        return reading
    return reading.with_progress(entered(reading, grid("state").puzzle.text), {})


def entered(reading: Reading, cells: Sequence[str]) -> list[Mark]:
    """The digits in the cells that have no given."""
    triples = zip(reading.board.places, reading.puzzle.text, cells, strict=True)
    return [Mark(at, int(cell)) for at, given, cell in triples if given == "." and cell not in ".0"]


def filled_in(reading: Reading) -> str:
    """The givens, with the player's digits among them."""
    digits = {mark.at: str(mark.value) for mark in reading.marks if mark.holds}
    pairs = zip(reading.board.places, reading.puzzle.text, strict=True)
    return "".join(digits.get(at, given) for at, given in pairs)


def written(reading: Reading) -> str:
    def rows(cells: str) -> list[str]:
        return [cells[start : start + 9] for start in range(0, CELL_COUNT, 9)]

    givens, state = reading.puzzle.text, filled_in(reading)
    title = [f"#D{reading.title}"] if reading.title else []
    title.append("#CSudoku")  # Or a grid of few givens could be another genre.
    if state == givens:
        return "\n".join([*title, *rows(givens)])
    return "\n".join([*title, "[Puzzle]", *rows(givens), "[State]", *rows(state)])
