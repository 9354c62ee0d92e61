"""OpenSudoku's XML files: collections of puzzles, and exports of games in progress."""

import re
from collections.abc import Iterator

from gridwit.formats.decoding import plain
from gridwit.formats.headings import title_in
from gridwit.formats.reading import Entry, Reading
from gridwit.formats.sdk import filled_in
from gridwit.formats.sudoku_games import Cell, digit_of, game_of, mask_of
from gridwit.formats.sudoku_grids import CELL_COUNT
from gridwit.formats.sudoku_lines import read_line
from gridwit.formats.xml_tags import Tag
from gridwit.model.errors import PuzzleError
from gridwit.model.scene import note_key

HEAD = '<?xml version="1.0" encoding="UTF-8"?>\n<opensudoku>\n  <name>Gridwit</name>\n'
TAIL = "</opensudoku>\n"
VERSION = re.compile(r"version:\s*([0-9]{1,3})\s+")
FIELD_COUNTS = {1: 3, 2: 3, 3: 3, 4: 4, 5: 5}
"""For a cell, by version. The fourth adds a second kind of notes, and the fifth a colour."""


def entries(tags: Iterator[Tag]) -> Iterator[Entry]:
    folder = ""
    for name, attributes, line, _ in tags:
        if name == "folder":
            folder = title_in(attributes.get("name", ""))
        elif name == "game":
            data = attributes.get("cells_data") or attributes.get("data", "")
            yield Entry(read_game, data, line, folder)


def read_game(data: str, genre: str | None) -> Reading:
    """81 digits, or for each cell its value, its notes and whether the player may change it."""
    data = plain(data)
    named = VERSION.match(data)
    if not named and "|" not in data:
        return read_line("".join(data.split()), genre)
    version, data = (int(named[1]), data[named.end() :]) if named else (1, data)
    if not (count := FIELD_COUNTS.get(version)):
        raise PuzzleError(f"This game is in OpenSudoku's version {version}; Gridwit reads 1 to 5.")
    data = data.replace("||", "|") if version > 1 else data  # Some versions close notes twice.
    fields = data.strip().removesuffix("|").split("|")
    if len(fields) != count * CELL_COUNT:
        raise PuzzleError(
            f"A game has {count * CELL_COUNT} fields, {count} for each cell, not {len(fields)}."
        )
    return game_of([cell_of(fields[n : n + count], version) for n in range(0, len(fields), count)])


def cell_of(fields: list[str], version: int) -> Cell:
    value, *notes, is_editable = fields
    if is_editable not in ("0", "1"):
        raise PuzzleError("A cell of this game has a wrong flag.")
    masks = [noted_digits(note, are_listed=version == 1) for note in notes[:2]]
    corner, centre = masks if len(masks) == 2 else (0, masks[0])
    return Cell(digit_of(value), is_editable == "0", centre, corner)


def noted_digits(note: str, are_listed: bool) -> int:
    """Version 1 lists the digits; later ones give a mask whose lowest bit is the 1."""
    if are_listed:
        return mask_of(note)
    return int(note) % 512 << 1 if re.fullmatch("[0-9]{1,4}", note) else 0


def written(reading: Reading) -> str:
    data = reading.puzzle.text.replace(".", "0")
    if reading.marks or reading.notes:
        cells = zip(reading.board.places, data, filled_in(reading).replace(".", "0"), strict=True)
        data = "version: 3&#10;" + "".join(
            f"{value}|{pencilled(reading, at) >> 1}|{int(given == '0')}|"
            for at, given, value in cells
        )
    return f'  <game data="{data}"/>'


def pencilled(reading: Reading, at: tuple[int, ...]) -> int:
    """Both kinds of note at a cell, as one mask."""
    notes = reading.notes
    return notes.get(note_key("centre", at), 0) | notes.get(note_key("corner", at), 0)
