"""The way in: an entry for each puzzle in a stream, in bytes, in a text, or in a JSON row."""

import io
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import chain, islice

from gridwit.formats.crosswords import recognising as crosswords
from gridwit.formats.decoding import Pieces, chunks_of, plain
from gridwit.formats.file_kinds import LARGEST_WORKBOOK, SNIFFED_BYTES, media_types_of
from gridwit.formats.headings import title_in
from gridwit.formats.json_games import game_in
from gridwit.formats.json_rows import parsed_json, puzzle_among
from gridwit.formats.lines import Lines
from gridwit.formats.reading import Entry, Reading, refusal
from gridwit.formats.splitting import LONGEST_PUZZLE, Splitter
from gridwit.genres import genre_named
from gridwit.model.board import Board
from gridwit.model.errors import PuzzleError, RequestError
from gridwit.model.marks import Mark

WORKBOOKS = {
    "application/zip",
    "application/x-ole-storage",
    "application/vnd.oasis.opendocument.spreadsheet",
}
"""A workbook is a zip archive or an old office document, and starts as any other does."""
REFUSED_KINDS = {
    "application/rtf": "This is rich text; save it as plain text.",
    "application/x-gzip": "This file is compressed with gzip; unpack it first.",
}


def entries_in_stream(
    stream: "io.BufferedReader", source: str = "", genre: str | None = None, in_runs: bool = False
) -> Iterator[Entry]:
    """Holds only a little at once. An input with no puzzle gives one entry that says why."""
    start = stream.peek(SNIFFED_BYTES)
    if crosswords.is_puz(start) or crosswords.is_jpz(start):
        entry = crosswords.entry_in_file(stream.read(crosswords.LARGEST_FILE + 1))
        return iter([entry._replace(source=source)])
    kinds = media_types_of(start)
    if kinds & WORKBOOKS:
        return entries_in_archive(stream, source, genre)
    if advice := [REFUSED_KINDS[kind] for kind in kinds & set(REFUSED_KINDS)]:
        return iter([refusal(advice[0])._replace(source=source)])
    return entries_in(chunks_of(stream), source, genre, in_runs)


def entries_in_archive(
    stream: "io.BufferedReader", source: str, genre: str | None
) -> Iterator[Entry]:
    data = stream.read(LARGEST_WORKBOOK + 1)
    if found := crosswords.entries_in_zip(data):
        yield from (entry._replace(source=source) for entry in found)
        return
    from gridwit.formats import workbooks  # Slow to load, and not in a browser.

    for entry in entries_in(workbooks.text_of(data), source, genre):
        yield entry._replace(reader=partial(workbooks.read_doubtfully, entry.reader), line=0)


def entries_in_bytes(data: bytes, source: str = "", genre: str | None = None) -> Iterator[Entry]:
    return entries_in_stream(io.BufferedReader(io.BytesIO(data)), source, genre)


def entries_in_text(text: str, source: str = "", genre: str | None = None) -> Iterator[Entry]:
    for entry in entries_in([io.StringIO(text, newline=None).read()], source, genre):
        yield entry if "\n" in text.strip() or "\r" in text.strip() else entry._replace(line=0)


def entries_in(
    chunks: Iterable[str], source: str, genre: str | None, in_runs: bool = False
) -> Iterator[Entry]:
    def split(texts: Iterable[str]) -> Iterable[Entry]:
        return Splitter(Lines(Pieces(texts)), genre, read_row, in_runs)

    is_empty = True
    try:
        start = next(rest := iter(chunks), "")
        whole = chain([start], rest)
        entries = (
            crosswords.entries_in_document(whole, read_row, split)
            if crosswords.is_document(start)
            else split(whole)
        )
        for reader, text, line, title, _, run_of, height in entries:
            is_empty = False
            yield Entry(reader, text, line, title, source, run_of, height)
        if is_empty:
            raise PuzzleError("There is no puzzle here: the text is empty, or only comments.")
    except PuzzleError as error:
        yield refusal(str(error))._replace(source=source)


def read_one(text: str, genre: str | None = None) -> Reading:
    """The only puzzle in a text, which must be of the genre if one is named."""
    if genre is not None:
        board_from = genre_named(genre).board
        with suppress(PuzzleError):
            if len(text) <= LONGEST_PUZZLE:
                return Reading(board_from(text))
    first, *others = islice(entries_in_text(text, genre=genre), 2)
    reading = first.read(genre)
    if others:
        raise PuzzleError("The text holds more than one puzzle, where one is needed.")
    if genre not in (None, reading.puzzle.genre) and first.reader is not read_row:
        raise PuzzleError(f"This is a {reading.puzzle.genre} puzzle, not {genre}.")
    return reading


def read_row(text: str, genre: str | None) -> Reading:
    row = parsed_json(text)
    fields = row if isinstance(row, dict) else {}
    reading = with_progress(reading_in(fields, genre), fields.get("progress"))
    return replace(reading, title=title_in(str(fields["id"]))) if "id" in fields else reading


def with_progress(reading: Reading, progress: object) -> Reading:
    """Another program's rows may use that name for something else."""
    match progress:
        case {"marks": list(marks), "notes": dict(notes)}:
            if not all(type(value) is int for value in notes.values()):
                raise PuzzleError("Each of the row's notes must be a whole number.")
            return reading.with_progress([Mark.from_json(mark) for mark in marks], notes)
    return reading


def reading_in(fields: Mapping[str, object], genre: str | None) -> Reading:
    """The row's own genre wins over the caller's."""
    if crossword := crosswords.crossword_in(fields):
        return crossword
    if "puzzle" not in fields and (game := game_in(fields)):
        return game
    text, named = puzzle_among(fields), fields.get("genre") or None
    if not isinstance(text, str):
        raise PuzzleError("The row needs a field 'puzzle' that holds text.")
    if named is not None and not isinstance(named, str):
        raise PuzzleError("The field 'genre' must hold text.")
    try:
        return read_one(text, plain(named).lower() if named else genre)
    except RequestError as error:  # An unknown genre is this row's fault, not the caller's.
        raise PuzzleError(str(error)) from None


def board_in(fields: Mapping[str, object], genre: str | None) -> Board:
    return reading_in(fields, genre).board


def echo_of(entry: Entry) -> dict[str, object]:
    """A JSON row's `id`, which goes into its answer even if its puzzle cannot be read."""
    if entry.reader is read_row and '"id"' in entry.text:
        with suppress(PuzzleError):
            row = parsed_json(entry.text)
            return {"id": row["id"]} if isinstance(row, dict) and "id" in row else {}
    return {}
