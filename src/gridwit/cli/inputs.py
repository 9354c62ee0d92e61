"""Turns INPUT arguments into entries."""

import os
import re
import stat
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from io import BufferedReader
from pathlib import Path

from gridwit.cli.glyph_file import GlyphFile
from gridwit.cli.options import DATA_VARIABLE
from gridwit.cli.progress import Progress
from gridwit.cli.scanner import Scanner
from gridwit.formats.entries import entries_in_text
from gridwit.formats.json_rows import parsed_json
from gridwit.formats.reading import Entry, refusal
from gridwit.model.errors import PuzzleError
from gridwit.scan.entries import entries_in_any

STANDARD_INPUT = 0
LARGEST_JSON_FILE = 20_000_000
FILE_NAME = re.compile(r"(?:[A-Za-z]:)?[^{:?\n]*\.[A-Za-z]\w{1,9}")


def entries_of(
    inputs: Sequence[str], genre: str | None = None, in_runs: bool = False
) -> Iterator[Entry]:
    """An input that cannot be opened gives one entry that says why."""
    folder = os.environ.get(DATA_VARIABLE)
    with closing(Scanner(GlyphFile(Path(folder) if folder else None))) as scanner:
        for name in inputs:
            source = "standard input" if name == "-" else name
            if name != "-" and not names_a_file(name):
                yield from entries_in_text(name, genre=genre)
                continue
            try:
                with opened(name) as stream:
                    yield from entries_in_any(stream, source, genre, scanner.scan, in_runs)
            except OSError as error:
                yield refusal(f"{source} cannot be read: {error.strerror}.")


def opened(name: str) -> BufferedReader:
    return open(STANDARD_INPUT, "rb", closefd=False) if name == "-" else Path(name).open("rb")


def may_wait(inputs: Sequence[str]) -> bool:
    """Whether any input is a pipe or a terminal, and so may have more to say only later."""
    with suppress(OSError, ValueError):
        kinds = (os.fstat(STANDARD_INPUT) if name == "-" else Path(name).stat() for name in inputs)
        return not all(stat.S_ISREG(kind.st_mode) for kind in kinds)
    return True


def progress_over(inputs: Sequence[str]) -> Progress:
    """It would write over what a person is typing."""
    return Progress(is_wanted=not ("-" in inputs and os.isatty(STANDARD_INPUT)))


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
