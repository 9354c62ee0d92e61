import json
from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

from gridwit.cli.answering import PuzzleTask
from gridwit.cli.describing import VERDICTS, drawn, paragraph, title_of
from gridwit.cli.inputs import entries_of
from gridwit.cli.options import GenreFlag, Inputs, Jobs, Json, TimeLimit, Without
from gridwit.cli.output import Printout, failure, print_all
from gridwit.cli.printing import PaperFlag
from gridwit.cli.progress import Progress
from gridwit.cli.saving import replace_whole
from gridwit.cli.writeup import Writer
from gridwit.drawing.order import Paper
from gridwit.formats.entries import echo_of
from gridwit.formats.reading import Entry, Reading
from gridwit.genres import genre_named
from gridwit.model.errors import GridwitError, RequestError
from gridwit.reasoning import explaining
from gridwit.reasoning.explaining import Explanation
from gridwit.reasoning.solving import DEFAULT_TIME_LIMIT, solve_by_logic


def page_file(path: Path | None) -> Path | None:
    if path and path.suffix.lower() not in (".html", ".htm", ".pdf"):
        raise typer.BadParameter("the file's name must end in .html or .pdf.")
    return path


Page = Annotated[
    Path | None,
    typer.Option(
        "--output",
        "-o",
        metavar="FILE",
        callback=page_file,
        help="Draw the steps of one puzzle: an .html page that plays them, or a .pdf to print.",
    ),
]


def explain(
    inputs: Inputs,
    in_full: Annotated[bool, typer.Option("--full", help="Write out routine steps too.")] = False,
    page: Page = None,
    paper: PaperFlag = Paper.A4,
    without: Without = None,
    genre: GenreFlag = None,
    as_json: Json = False,
    jobs: Jobs = None,
    time_limit: TimeLimit = DEFAULT_TIME_LIMIT,
) -> None:
    """Solve puzzles as a person would, always by the easiest step.

    \b
    Examples:
      gridwit explain 3x2t0:3a21b
      gridwit explain puzzle.txt --without "adjacent 3s" --full
      gridwit explain puzzle.txt -o solution.html
    """
    answer = partial(explained, without or (), time_limit)
    if not page:
        PuzzleTask(answer, partial(describe, in_full), genre, as_json).run(inputs, jobs)
        return
    try:
        entry = only_entry(inputs, genre)
        with Progress():
            printout = write_page(page, paper, entry, genre, answer, as_json)
    except GridwitError as error:
        printout = failure(str(error), as_json)
    print_all([printout], as_json)


def only_entry(inputs: Sequence[str], genre: str | None) -> Entry:
    first, *others = islice(entries_of(inputs, genre), 2)
    if others:
        raise RequestError("A page explains one puzzle, but the input holds more than one.")
    return first


def write_page(
    path: Path,
    paper: Paper,
    entry: Entry,
    genre: str | None,
    answer: Callable[[Reading], Explanation],
    as_json: bool,
) -> Printout:
    reading = entry.read(genre)
    board, explanation = reading.board, answer(reading)
    # Each is slow to import.
    if path.suffix.lower() == ".pdf":
        from gridwit.drawing.worked import worked_pdf

        data = worked_pdf(board, explanation, reading.title, paper)
    else:
        from gridwit.web.explanation import explanation_page

        data = explanation_page(board, explanation, reading.title).encode(errors="replace")
    replace_whole(path, data)
    if as_json:
        return Printout(json.dumps(echo_of(entry) | explanation.to_json() | {"file": str(path)}))
    return Printout(f"{title_of(board)}: {VERDICTS[explanation.verdict]}. Wrote {path}.")


def explained(without: Sequence[str], time_limit: float, reading: Reading) -> Explanation:
    return explaining.explain(reading.board, solve_by_logic(reading.board, time_limit), without)


def describe(in_full: bool, reading: Reading, explanation: Explanation) -> str:
    board = reading.board
    parts = [
        f"{title_of(board)}: {VERDICTS[explanation.verdict]}.",
        paragraph(genre_named(board.puzzle.genre).rules),
        drawn(board, board.opening()),
    ]
    if explanation.steps:
        writer = Writer(board)
        parts += [writer.key, "\n".join(writer.write_up(explanation.steps, in_full)).lstrip("\n")]
    return "\n\n".join([*parts, paragraph(explanation.ending)])
