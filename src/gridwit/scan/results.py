"""What scanning gives and takes. It loads no imaging library."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from gridwit.genres.nonogram.board import line_name
from gridwit.model.marks import Mark
from gridwit.model.puzzle import Puzzle
from gridwit.model.wording import cell_name
from gridwit.reasoning.solving import Verdict

Cell: TypeAlias = tuple[int, int]
NO_PUZZLE = "No Sudoku, Slitherlink, Bridges puzzle or Nonogram was found in it."
SIDE = 32
"""A glyph's shape is SIDE x SIDE bytes, row by row: 0 for paper and 255 for ink."""


@dataclass(frozen=True, slots=True)
class TaughtShape:
    """What a person said that a glyph is: a digit, or `.` for a mark that is no clue."""

    shape: bytes
    sign: str


@dataclass(frozen=True, slots=True)
class Doubt:
    at: Cell
    why: str
    """A sentence for the player."""
    is_about_glyph: bool = True
    """False where no answer about a shape would help, as for a cell beyond the picture's edge."""
    is_strange: bool = False
    """Whether its glyph is like no digit, or is in a foreign typeface."""


@dataclass(frozen=True, slots=True)
class Scanned:
    """A puzzle as it was read from a picture. With no doubts, the scanner vouches for it."""

    puzzle: Puzzle
    verdict: Verdict
    doubts: tuple[Doubt, ...] = ()
    page: int = 1
    shapes: Mapping[Cell, bytes] = field(default_factory=dict, repr=False)
    """The glyph in each cell that has ink, for teaching the dictionary."""
    backdrop: bytes = field(default=b"", repr=False)
    """If asked for: a JPEG of the picture set straight, with a margin of one cell all round."""
    marks: tuple[Mark, ...] = ()
    """The digits that a player has written in a Sudoku."""
    omissions: str = ""
    """With a file's last puzzle: what else was seen in the file, and why it was left out."""

    def name_of(self, cell: Cell) -> str:
        """A Nonogram's glyphs stand in a table, with the rows' clues and then the columns'."""
        if self.puzzle.genre != "nonogram":
            return cell_name(*cell)
        return f"the clue of {line_name(self.puzzle.size, cell[1])}"

    def to_json(self) -> dict[str, object]:
        doubts = [list(doubt.at) for doubt in self.doubts]
        marks = {"marks": [mark.to_json() for mark in self.marks]} if self.marks else {}
        return self.puzzle.to_json() | {"page": self.page, "doubts": doubts} | marks


@dataclass(frozen=True, slots=True)
class Question:
    """One glyph to ask a person about, which stands for all the doubted ones that look like it."""

    shape: bytes = field(repr=False)
    guess: str
    choices: str
    """The signs that it could be. `.` means that it is no clue."""
    places: tuple[tuple[int, Cell], ...]
    """The index of a puzzle in the scan, and a cell of it."""
