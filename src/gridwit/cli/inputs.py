"""Turns INPUT arguments into entries."""

import io
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from gridwit.formats.entries import Entry, entries_in, lines_of, parsed_json
from gridwit.model.errors import PuzzleError

STANDARD_INPUT = 0
LARGEST_JSON_FILE = 20_000_000
FILE_NAME = re.compile(r"[^{:]*\.[A-Za-z]\w{0,9}")


class Unreadable(NamedTuple):
    """Stands in for the puzzles of an input that could not be opened."""

    message: str


def entries_of(inputs: Sequence[str]) -> Iterator[Entry | Unreadable]:
    for name in inputs:
        source = "standard input" if name == "-" else name
        try:
            entries = entries_from(name, source)
            first = next(entries, None)
            yield first or Unreadable(f"{source or 'An empty argument'} holds no puzzle.")
            yield from entries
        except OSError as error:
            yield Unreadable(f"{source} cannot be read: {error.strerror}.")
        except PuzzleError as error:
            yield Unreadable(f"{source}: {error}")


def entries_from(name: str, source: str) -> Iterator[Entry]:
    if name == "-":
        yield from entries_in(
            lines_of(io.BufferedReader(io.FileIO(STANDARD_INPUT, closefd=False))), source
        )
    elif names_a_file(name):
        with Path(name).open("rb") as stream:
            yield from entries_in(lines_of(stream), source)
    else:
        lines = name.splitlines()
        yield from (entry if lines[1:] else entry._replace(line=0) for entry in entries_in(lines))


def names_a_file(argument: str) -> bool:
    """Whether it exists or looks as if it should. A grid of dots, like `../..`, is no folder."""
    if not argument.strip("./"):
        return False
    try:
        return Path(argument).exists() or bool(FILE_NAME.fullmatch(argument))
    except (OSError, ValueError):
        return False


def json_in(path: Path) -> object:
    """The one JSON value in a file, in any of the encodings that JSON allows."""
    try:
        with path.open("rb") as stream:
            data = stream.read(LARGEST_JSON_FILE + 1)
    except OSError as error:
        raise PuzzleError(f"The file cannot be read: {error.strerror}.") from None
    if len(data) > LARGEST_JSON_FILE:
        raise PuzzleError(f"The file is larger than {LARGEST_JSON_FILE // 1_000_000} MB.")
    return parsed_json(data)
