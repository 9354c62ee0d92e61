"""What reading gives: an entry for each puzzle in an input, and then a reading of each entry."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeAlias

from gridwit.genres import genre_named
from gridwit.model.board import Board
from gridwit.model.errors import PuzzleError
from gridwit.model.marks import Mark, Position
from gridwit.model.puzzle import Puzzle
from gridwit.model.scene import Notes


class AmbiguousError(PuzzleError):
    """A grid could belong to any of `genres`."""

    def __init__(self, genres: Sequence[str]) -> None:
        super().__init__(genres)
        self.genres = tuple(genres)

    def __str__(self) -> str:
        return f"This grid could be {' or '.join(self.genres)}; name its genre, as with --genre."


@dataclass(frozen=True)
class Reading:
    """A puzzle, with whatever a player had done to it."""

    board: Board
    marks: tuple[Mark, ...] = ()
    notes: Notes = field(default_factory=dict)
    title: str = ""
    warning: str = ""

    @classmethod
    def of(cls, genre: str, spelling: str) -> "Reading":
        return cls(genre_named(genre).board(spelling))

    @classmethod
    def of_position(cls, board: Board, position: Position, notes: Notes) -> "Reading":
        masks = enumerate(zip(board.opening(), position, strict=False))
        marks = (mark for index, pair in masks for mark in board.marks_between(index, *pair))
        return cls(board, tuple(marks), notes)

    @property
    def puzzle(self) -> Puzzle:
        return self.board.puzzle

    def with_progress(self, marks: Sequence[Mark], notes: Notes) -> "Reading":
        kept = {key: value for key, value in notes.items() if value}
        return replace(self, marks=tuple(marks), notes=kept)

    def to_json(self) -> dict[str, object]:
        marks = {"marks": [mark.to_json() for mark in self.marks]} if self.marks else {}
        return self.board.to_json(self.notes) | marks


Reader: TypeAlias = Callable[[str, str | None], Reading]
"""Takes a text, and a genre that settles it if it could be two. It must be picklable."""


class Entry(NamedTuple):
    """The text of one puzzle. It is parsed later, so that workers can share the job."""

    reader: Reader
    text: str
    line: int = 0
    """From 1, or 0 where a number would not help."""
    title: str = ""
    source: str = ""
    run_of: str = ""
    """A genre, if this is a run: many lines of one length, each the spelling of a puzzle."""
    height: int = 1
    """How many of the input's lines each puzzle of a run took."""

    @property
    def run_length(self) -> int:
        return len(self.text) // (self.text.index("\n") + 1)

    def one_of_run(self, index: int) -> "Entry":
        width = self.text.index("\n")
        start = index * (width + 1)
        line = self.line + index * self.height
        return Entry(self.reader, self.text[start : start + width], line, source=self.source)

    @property
    def where(self) -> str:
        return ", ".join(filter(None, [self.source, f"line {self.line}" if self.line else ""]))

    def placed(self, message: object) -> str:
        return f"{self.where}: {message}" if self.where else str(message)

    def read(self, genre: str | None = None) -> Reading:
        reading = self.reader(self.text, genre)
        return replace(reading, title=self.title) if self.title and not reading.title else reading


def refusal(message: str, line: int = 0) -> Entry:
    """Stands in for a puzzle that was recognised, but cannot be read."""
    return Entry(refuse, message, line)


def refuse(message: str, _genre: str | None) -> Reading:
    raise PuzzleError(message)
