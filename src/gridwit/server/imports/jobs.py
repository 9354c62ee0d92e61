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


class File(NamedTuple):
    name: str
    """Empty for pasted text."""
    data: bytes


class GenreChoice(NamedTuple):
    """A puzzle could be of any of these genres, and the player must say which."""

    genres: list[str]


class ParsedUpload(NamedTuple):
    hauls: list[ImportedFile]
    """At least one, each with at least one puzzle."""
    warning: str
    """About the first puzzle that has one."""


def entries_of(file: File) -> Iterable[Entry]:
    if not file.name:
        return entries_in_text(file.data.decode(errors="replace"))
    return entries_in_bytes(file.data, file.name)


class UploadParser:
    def __init__(self, genre: str | None) -> None:
        self.genre = genre
        self.entry_count = 0
        self.warning = ""

    def haul_of(self, file: File) -> ImportedFile:
        """Raises `AmbiguousError` unless a genre was chosen."""
        haul = ImportedFile(tidy(PurePosixPath(file.name).stem) or PASTED_TITLE, [], [])
        for entry in entries_of(file):
            self._take(entry, haul)
        return haul

    def _take(self, entry: Entry, haul: ImportedFile) -> None:
        self.entry_count += 1
        if self.entry_count > MOST_ENTRIES:
            raise RequestError(f"That is past the limit of {MOST_ENTRIES:,} puzzles at a time.")
        try:
            reading = self._read(entry)
            haul.puzzles.append(ImportedPuzzle.of(reading))
            self.warning = self.warning or reading.warning
        except PuzzleError as error:
            if isinstance(error, AmbiguousError) and not self.genre:
                raise
            haul.problems.append(tidy(entry.placed(error), LONGEST_PROBLEM))

    def _read(self, entry: Entry) -> Reading:
        """The chosen genre settles only what is ambiguous, as a collection may mix genres."""
        try:
            return entry.read(None)
        except AmbiguousError:
            return entry.read(self.genre)


def parse_upload(files: Sequence[File], genre: str | None) -> ParsedUpload | GenreChoice:
    """Each file of several puzzles is a haul, and all the other files make one more."""
    unpacking = UploadParser(genre)
    try:
        found = [unpacking.haul_of(file) for file in files]
    except AmbiguousError as error:
        return GenreChoice(list(error.genres))
    hauls = [haul for haul in found if len(haul.puzzles) > 1]
    rest = pooled([haul for haul in found if len(haul.puzzles) <= 1])
    if rest.puzzles:
        hauls.append(rest)
    elif hauls:
        hauls[0].problems.extend(rest.problems)
    else:
        raise PuzzleError(summary(rest.problems))
    return ParsedUpload(hauls, unpacking.warning)


def pooled(hauls: Sequence[ImportedFile]) -> ImportedFile:
    """A puzzle without a title takes its file's name."""
    puzzles = [
        puzzle._replace(title=puzzle.title or haul.title)
        for haul in hauls
        for puzzle in haul.puzzles
    ]
    first = puzzles[0].title if puzzles else ""
    title = f"{first} and {len(puzzles) - 1} more" if len(puzzles) > 1 else first
    return ImportedFile(title, puzzles, [each for haul in hauls for each in haul.problems])


def summary(problems: Sequence[str]) -> str:
    first, *others = problems
    return f"{first} Another {len(others):,} could not be read either." if others else first
