import json
import sys
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from gridwit.cli.describing import VERDICTS, drawn, title_of
from gridwit.cli.glyph_file import GlyphFile
from gridwit.cli.glyphs import sketch_of
from gridwit.cli.inputs import opened
from gridwit.cli.options import DataFolder, Json
from gridwit.cli.output import Printout, failure, print_all
from gridwit.cli.progress import Progress, is_terminal
from gridwit.cli.scanner import Scanner
from gridwit.genres import board_of
from gridwit.model.errors import GridwitError
from gridwit.model.wording import listed
from gridwit.scan.entries import cells_named
from gridwit.scan.kinds import LARGEST_FILE
from gridwit.scan.results import Cell, Question, Scanned, TaughtShape

if TYPE_CHECKING:
    from gridwit.scan.detection import DetectedPuzzle


def scan(
    files: Annotated[
        list[str], typer.Argument(metavar="FILE...", help="A picture, a PDF, or - for either.")
    ],
    as_json: Json = False,
    ask: Annotated[
        bool | None,
        typer.Option(
            help="Ask about unclear glyphs, and remember.  [default: at a terminal]",
            show_default=False,
        ),
    ] = None,
    data: DataFolder = None,
) -> None:
    """Read the puzzles in PDFs, screenshots and photos.

    It finds Sudoku, Slitherlink, Bridges and Nonograms.

    \b
    Examples:
      gridwit scan newspaper.jpg
      gridwit scan book.pdf --json | gridwit grade -
    """
    is_attended = is_terminal(sys.stdin) and is_terminal(sys.stderr) if ask is None else ask
    may_ask = is_attended and not as_json and "-" not in files
    with closing(Scanner(GlyphFile(data))) as scanner:
        rows = (row for name in files for row in printouts(scanner, name, as_json, may_ask))
        print_all(rows, as_json, Progress(is_wanted=not may_ask))


def printouts(scanner: Scanner, name: str, as_json: bool, may_ask: bool) -> Iterator[Printout]:
    echo: dict[str, object] = {"file": name}
    try:
        with opened(name) as stream:
            data = stream.read(LARGEST_FILE + 1)
        for found in scanner.scan(data, partial(reviewed, scanner) if may_ask else None):
            text = json.dumps(echo | found.to_json()) if as_json else told(name, found)
            yield Printout(text, warning=found.omissions and f"{name}: {found.omissions}")
    except GridwitError as error:
        yield failure(f"{name}: {error}", as_json, echo)
    except OSError as error:
        yield failure(f"{error.filename or name} cannot be read: {error.strerror}.", as_json, echo)


def reviewed(scanner: Scanner, page: list["DetectedPuzzle"]) -> list[Scanned]:
    """An answer often settles other doubts, so the page is read again after each."""
    from gridwit.scan.scanning import questions_about

    asked: set[tuple[int, Cell]] = set()
    while True:
        found = scanner.resolved(page)
        questions = questions_about(found)
        question = next((each for each in questions if not asked.issuperset(each.places)), None)
        if question is None:
            return found
        asked.update(question.places)
        if sign := answer_to(question, found):
            scanner.glyphs.add(TaughtShape(question.shape, sign))


def answer_to(question: Question, found: list[Scanned]) -> str:
    """Empty if the person passes."""
    first, *others = (found[index].name_of(cell) for index, cell in question.places)
    digits = question.choices.strip(".")
    choices = [f"{digits[0]} to {digits[-1]}", *[". for no clue"] * ("." in question.choices)]
    where = f"{first}, and {len(others)} more like it" if others else first
    print("", *sketch_of(question.shape), sep="\n", file=sys.stderr)
    while True:
        prompt = f"What is this, at {where}? Type {listed(choices, 'or')}; Enter passes: "
        print(prompt, end="", file=sys.stderr, flush=True)
        if (sign := sys.stdin.readline().strip()) in ("", *question.choices):
            return sign


def told(name: str, found: Scanned) -> str:
    board = board_of(found.puzzle)
    where = f"{name}, page {found.page}" if found.page > 1 else name
    cells: dict[str, list[Cell]] = {}
    for doubt in found.doubts:
        cells.setdefault(doubt.why, []).append(doubt.at)
    doubts = [f"Check {cells_named(found, alike)}: {why}" for why, alike in cells.items()]
    if found.marks:
        written = cells_named(found, ((mark.at[0], mark.at[1]) for mark in found.marks))
        doubts.insert(0, f"Taken as a player's progress, and not as givens: {written}.")
    heading = f"{where}: {title_of(board)}, with {VERDICTS[found.verdict]}."
    return "\n".join([heading, "", drawn(board, board.opening()), "", found.puzzle.text, *doubts])
