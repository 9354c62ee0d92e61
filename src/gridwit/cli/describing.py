"""The words, boards and paragraphs that commands show to a person."""

import shutil
import textwrap

from gridwit.genres import genre_named
from gridwit.model.board import Board
from gridwit.model.marks import Position
from gridwit.reasoning.solving import Verdict

WIDEST_TEXT = 100
VERDICTS = {
    Verdict.UNIQUE: "one solution",
    Verdict.MULTIPLE: "several solutions",
    Verdict.NONE: "no solution",
    Verdict.UNKNOWN: "not settled within the time limit",
}


def title_of(board: Board) -> str:
    return f"{genre_named(board.puzzle.genre).title_of(board.variants)} {board.puzzle.size}"


def drawn(board: Board, position: Position) -> str:
    return genre_named(board.puzzle.genre).sketch(board, position)


def paragraph(text: str, prefix: str = "") -> str:
    width = max(40, min(WIDEST_TEXT, shutil.get_terminal_size((WIDEST_TEXT, 24)).columns))
    width = max(width, len(prefix) + 30)  # A deep search must not squeeze its text away.
    return textwrap.fill(text, width, initial_indent=prefix, subsequent_indent=" " * len(prefix))
