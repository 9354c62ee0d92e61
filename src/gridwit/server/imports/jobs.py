"""Reads what a player has pasted or dropped. It runs in a worker."""

from collections.abc import Iterable, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from gridwit.formats.entries import entries_in_bytes, entries_in_text
from gridwit.formats.reading import AmbiguousError, Entry, Reading
from gridwit.model.errors import PuzzleError, RequestError
from gridwit.play.imports import ImportedFile, ImportedPuzzle, tidy

MOST_ENTRIES = 20_000
"""In one upload, and so in one collection."""
LONGEST_PROBLEM = 400
PASTED_TITLE = "Pasted puzzles"


class UploadedFile(NamedTuple):
    name: str
    """Empty for pasted text."""
    data: bytes


class AmbiguousGenre(NamedTuple):
    """A puzzle could be of any of these genres, and the player must say which."""

    genres: list[str]


class ParsedUpload(NamedTuple):
    files: list[ImportedFile]
    """At least one, each with at least one puzzle."""
    warning: str
    """About the first puzzle that has one."""


def entries_of(file: UploadedFile) -> Iterable[Entry]:
    if not file.name:
        return entries_in_text(file.data.decode(errors="replace"))
    return entries_in_bytes(file.data, file.name)


class UploadParser:
    def __init__(self, genre: str | None) -> None:
        self.genre = genre
        self.entry_count = 0
        self.warning = ""

    def parsed(self, file: UploadedFile) -> ImportedFile:
        """Raises `AmbiguousError` unless a genre was chosen."""
        imported = ImportedFile(tidy(PurePosixPath(file.name).stem) or PASTED_TITLE, [], [])
        for entry in entries_of(file):
            self._take(entry, imported)
        return imported

    def _take(self, entry: Entry, imported: ImportedFile) -> None:
        self.entry_count += 1
        if self.entry_count > MOST_ENTRIES:
            raise RequestError(f"That is past the limit of {MOST_ENTRIES:,} puzzles at a time.")
        try:
            reading = self._read(entry)
            imported.puzzles.append(ImportedPuzzle.of(reading))
            self.warning = self.warning or reading.warning
        except PuzzleError as error:
            if isinstance(error, AmbiguousError) and not self.genre:
                raise
            imported.problems.append(tidy(entry.placed(error), LONGEST_PROBLEM))

    def _read(self, entry: Entry) -> Reading:
        """The chosen genre settles only what is ambiguous, as a collection may mix genres."""
        try:
            return entry.read(None)
        except AmbiguousError:
            return entry.read(self.genre)


def parse_upload(
    uploads: Sequence[UploadedFile], genre: str | None
) -> ParsedUpload | AmbiguousGenre:
    """Each file of several puzzles stays apart, and all the other files make one more."""
    parser = UploadParser(genre)
    try:
        found = [parser.parsed(file) for file in uploads]
    except AmbiguousError as error:
        return AmbiguousGenre(list(error.genres))
    files = [imported for imported in found if len(imported.puzzles) > 1]
    rest = pooled([imported for imported in found if len(imported.puzzles) <= 1])
    if rest.puzzles:
        files.append(rest)
    elif files:
        files[0].problems.extend(rest.problems)
    else:
        raise PuzzleError(summary(rest.problems))
    return ParsedUpload(files, parser.warning)


def pooled(files: Sequence[ImportedFile]) -> ImportedFile:
    """A puzzle without a title takes its file's name."""
    puzzles = [
        puzzle._replace(title=puzzle.title or imported.title)
        for imported in files
        for puzzle in imported.puzzles
    ]
    first = puzzles[0].title if puzzles else ""
    title = f"{first} and {len(puzzles) - 1} more" if len(puzzles) > 1 else first
    return ImportedFile(title, puzzles, [each for imported in files for each in imported.problems])


def summary(problems: Sequence[str]) -> str:
    first, *others = problems
    return f"{first} Another {len(others):,} could not be read either." if others else first
