"""Lets a picture stand wherever a file of puzzles may."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from io import BufferedReader

from gridwit.formats.entries import entries_in_stream
from gridwit.formats.file_kinds import SNIFFED_BYTES
from gridwit.formats.reading import Entry, Reading, refusal
from gridwit.model.errors import GridwitError
from gridwit.model.marks import Mark
from gridwit.model.wording import listed
from gridwit.scan.kinds import LARGEST_FILE, is_picture
from gridwit.scan.results import Cell, Scanned

MOST_NAMED = 6


def entries_in_any(
    stream: "BufferedReader",
    source: str,
    genre: str | None,
    scan: Callable[[bytes], Iterable[Scanned]],
    in_runs: bool = False,
) -> Iterator[Entry]:
    if not is_picture(stream.peek(SNIFFED_BYTES)):
        yield from entries_in_stream(stream, source, genre, in_runs)
        return
    try:
        for found in scan(stream.read(LARGEST_FILE + 1)):
            reader = partial(as_scanned, found.puzzle.genre, found.marks, warning_about(found))
            yield Entry(reader, found.puzzle.text, source=source)
    except GridwitError as error:
        yield refusal(str(error))._replace(source=source)


def as_scanned(
    genre: str, marks: tuple[Mark, ...], warning: str, spelling: str, _genre: str | None
) -> Reading:
    return replace(Reading.of(genre, spelling), marks=marks, warning=warning)


def warning_about(found: Scanned) -> str:
    cells = [doubt.at for doubt in found.doubts]
    misread = f"The picture may be misread at {cells_named(found, cells)}." if cells else ""
    return f"{misread} {found.omissions}".strip()


def cells_named(found: Scanned, cells: Iterable[Cell]) -> str:
    names = list(dict.fromkeys(map(found.name_of, cells)))
    if len(names) > MOST_NAMED:
        names[MOST_NAMED - 1 :] = [f"{len(names) - MOST_NAMED + 1} more cells"]
    return listed(names)
