"""What is to be printed, and how. This loads no drawing library, so commands start quickly."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from gridwit.genres import board_of
from gridwit.model.errors import RequestError
from gridwit.model.puzzle import Puzzle
from gridwit.model.steps import Level
from gridwit.reasoning import grading, solving
from gridwit.reasoning.solving import Verdict

MOST_PER_PAGE = 6
MOST_IN_A_BOOKLET = 500
MOST_IN_A_PICTURE = 12
EXERCISES_IN_A_WORKSHEET = 4
MOST_CELLS = 500_000


class FileFormat(StrEnum):
    PDF = "pdf"
    SVG = "svg"
    PNG = "png"


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


@dataclass(frozen=True)
class PrintOrder:
    format: FileFormat = FileFormat.PDF
    title: str = ""
    paper: Paper = Paper.A4
    per_page: int | None = None
    """None fits as many as leave room for a pencil."""
    solutions: bool | None = None
    """None puts them at the back of a booklet, and keeps them out of a picture."""
    codes: bool = True
    site: str = ""
    """The public Gridwit that the codes lead to, if there is one."""

    @property
    def has_solutions(self) -> bool:
        return self.format is FileFormat.PDF if self.solutions is None else self.solutions

    @property
    def most_puzzles(self) -> int:
        return MOST_IN_A_BOOKLET if self.format is FileFormat.PDF else MOST_IN_A_PICTURE

    def require_count(self, count: int) -> None:
        if not count:
            raise RequestError("There is no puzzle to print.")
        if count > self.most_puzzles:
            advice = "print them in parts" if self.format is FileFormat.PDF else "make a PDF"
            kind = f"One {self.format.upper()}"
            raise RequestError(f"{kind} holds at most {self.most_puzzles} puzzles; {advice}.")


def require_few_cells(puzzles: Sequence[Puzzle]) -> None:
    if sum(puzzle.size.width * puzzle.size.height for puzzle in puzzles) > MOST_CELLS:
        raise RequestError(f"One file holds at most {MOST_CELLS:,} cells; print them in parts.")


class PuzzleToPrint(NamedTuple):
    puzzle: Puzzle
    title: str
    link: str | None
    """What its QR code carries."""


class PrintItem(NamedTuple):
    """A draft that has been solved and graded."""

    draft: PuzzleToPrint
    verdict: Verdict
    solution: str | None = None
    """None, like the level, unless the puzzle has exactly one."""
    level: Level | None = None


class PrintedFile(NamedTuple):
    data: bytes
    page_count: int
    warnings: list[str]


def item_of(limit_s: float, draft: PuzzleToPrint) -> PrintItem:
    board = board_of(draft.puzzle)
    answer = solving.solve_within(board, limit_s)
    if answer.verdict is not Verdict.UNIQUE:
        return PrintItem(draft, answer.verdict)
    return PrintItem(draft, answer.verdict, answer.solution, grading.grade(board, answer).level)
