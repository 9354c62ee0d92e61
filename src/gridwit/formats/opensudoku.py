"""OpenSudoku's XML files: collections of puzzles, and exports of games in progress."""

import re
from collections import deque
from collections.abc import Iterator, Mapping
from itertools import chain
from xml.parsers import expat

from gridwit.formats.decoding import plain
from gridwit.formats.headings import title_in
from gridwit.formats.lines import Line, Lines
from gridwit.formats.reading import Entry, Reading, refusal
from gridwit.formats.sdk import entered, filled_in
from gridwit.formats.sudoku_grids import CELL_COUNT
from gridwit.formats.sudoku_lines import read_line
from gridwit.model.errors import PuzzleError, quoted
from gridwit.model.scene import note_key

HEAD = '<?xml version="1.0" encoding="UTF-8"?>\n<opensudoku>\n  <name>Gridwit</name>\n'
TAIL = "</opensudoku>\n"
VERSION = re.compile(r"version:\s*([0-9]+)\s+")
MOST_RESCANNED = 20_000_000
"""Bytes. Enough for a tag of 5 MB, as a game's tag holds its whole undo history."""


class Games:
    """Collects each `game` element as expat meets it."""

    def __init__(self, first_line: int) -> None:
        self.parser = expat.ParserCreate()
        self.parser.StartElementHandler, self.parser.EndElementHandler = self.start, self.end
        self.parser.EntityDeclHandler = self.parser.SkippedEntityHandler = refuse_entities
        self.first_line, self.depth, self.folder, self.has_ended = first_line, 0, "", False
        self.found: list[Entry] = []

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        name = tag.rpartition(":")[2]
        if not self.depth and name != "opensudoku":
            raise PuzzleError(f"This XML holds {quoted(tag)}; Gridwit reads only OpenSudoku's.")
        self.depth += 1
        if name == "folder":
            self.folder = title_in(attributes.get("name", ""))
        elif name == "game":
            line = self.first_line + self.parser.CurrentLineNumber - 1
            self.found.append(Entry(read_game, attributes.get("data", ""), line, self.folder))

    def end(self, _tag: str) -> None:
        self.depth -= 1
        self.has_ended = not self.depth


def refuse_entities(*_declaration: object) -> None:
    raise PuzzleError("This XML declares entities of its own, which Gridwit does not expand.")


def entries(first: Line, lines: Lines) -> Iterator[Entry]:
    games, line = Games(first.number), first
    fed = rescanned = 0
    try:
        for line in chain([first._replace(raw=first.raw.lstrip("\ufeff \t"))], lines):
            data = line.raw.encode("utf-8", "replace")
            games.parser.Parse(data.decode())
            # Expat starts an unfinished tag again on every feed, so that work is what is limited.
            fed += len(data)
            unfinished = fed - games.parser.CurrentByteIndex
            rescanned = rescanned + unfinished if unfinished > len(data) else 0
            yield from games.found
            games.found.clear()
            if games.has_ended:
                return
            if rescanned > MOST_RESCANNED:
                raise PuzzleError("A tag of this XML is too long.")
        yield refusal("The XML stops before its end.", line.number)
        return
    except expat.ExpatError as error:
        problem = f"The XML is broken: {expat.ErrorString(error.code)}."
    except PuzzleError as error:
        problem = str(error)
    yield from games.found
    yield refusal(problem, line.number)
    deque(lines, maxlen=0)  # The rest of broken XML would only be misread as text.


def read_game(data: str, genre: str | None) -> Reading:
    """81 digits, or for each cell its value, its notes and whether the player may change it."""
    data = plain(data)
    version = VERSION.match(data)
    if not version and "|" not in data:
        return read_line("".join(data.split()), genre)
    fields = data[version.end() if version else 0 :].strip().removesuffix("|").split("|")
    if len(fields) != 3 * CELL_COUNT:
        raise PuzzleError(f"A game has 243 fields, three for each cell, not {len(fields)}.")
    values, notes, flags = fields[::3], fields[1::3], fields[2::3]
    if not all(re.fullmatch("[0-9]", value) for value in values) or set(flags) - {"0", "1"}:
        raise PuzzleError("A cell of this game has a value that is not a digit, or a wrong flag.")
    givens = (value if flag == "0" else "." for value, flag in zip(values, flags, strict=True))
    reading = Reading.of("sudoku", "".join(givens))
    are_listed = not version or version[1] == "1"
    noted = {
        note_key("centre", at): noted_digits(note, are_listed)
        for at, value, note in zip(reading.board.places, values, notes, strict=True)
        if value == "0"
    }
    return reading.with_progress(entered(reading, values), noted)


def noted_digits(note: str, are_listed: bool) -> int:
    """Version 1 lists the digits; later ones give a mask whose lowest bit is the 1."""
    if are_listed:
        return sum({1 << int(digit) for digit in re.findall("[1-9]", note)})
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
