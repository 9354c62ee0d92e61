import json
from collections.abc import Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from gridwit.cli.batch import in_order
from gridwit.cli.inputs import entries_of
from gridwit.cli.options import INPUTS, GenreFlag, Jobs, Json, TimeLimit
from gridwit.cli.output import Printout, failure, print_all, warn
from gridwit.cli.progress import Progress
from gridwit.cli.saving import replace_whole
from gridwit.cli.worksheet import print_worksheet
from gridwit.drawing.order import (
    MOST_PER_PAGE,
    FileFormat,
    Paper,
    PrintItem,
    PrintOrder,
    PuzzleToPrint,
    item_of,
    require_few_cells,
)
from gridwit.formats.entries import echo_of
from gridwit.formats.reading import Entry
from gridwit.formats.writing import link_to
from gridwit.genres import board_of
from gridwit.model.errors import GridwitError
from gridwit.reasoning.solving import DEFAULT_TIME_LIMIT


def printable_file(path: Path) -> Path:
    if path.suffix.lower()[1:] not in list(FileFormat):
        raise typer.BadParameter("the file's name must end in .pdf, .svg or .png.")
    return path


Output = Annotated[
    Path,
    typer.Option(
        "--output",
        "-o",
        metavar="FILE",
        callback=printable_file,
        help="A .pdf booklet, or one .svg or .png picture.",
    ),
]
Title = Annotated[str, typer.Option(metavar="TEXT", help="The heading over all the puzzles.")]
PaperFlag = Annotated[Paper, typer.Option(case_sensitive=False, help="The size of a PDF's pages.")]
PerPage = Annotated[
    int | None,
    typer.Option(
        min=1,
        max=MOST_PER_PAGE,
        metavar="N",
        help="Puzzles on a page.  [default: as many as leave room for a pencil]",
    ),
]
Solutions = Annotated[
    bool | None,
    typer.Option(
        "--solutions/--no-solutions",
        help="Add the solutions.  [default: in a PDF only]",
        show_default=False,
    ),
]
Codes = Annotated[bool, typer.Option("--qr/--no-qr", help="Add a QR code that opens each puzzle.")]
OptionalInputs = Annotated[list[str] | None, INPUTS]
Technique = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="Print a worksheet on this technique, in place of INPUT."),
]


def print_puzzles(
    output: Output,
    inputs: OptionalInputs = None,
    technique: Technique = None,
    title: Title = "",
    paper: PaperFlag = Paper.A4,
    per_page: PerPage = None,
    solutions: Solutions = None,
    codes: Codes = True,
    genre: GenreFlag = None,
    as_json: Json = False,
    jobs: Jobs = None,
    time_limit: TimeLimit = DEFAULT_TIME_LIMIT,
) -> None:
    """Print puzzles as a booklet with solutions, or as a picture.

    \b
    Examples:
      gridwit print 3x2t0:3a21b -o puzzle.png
      gridwit generate sudoku --count 12 --json | gridwit print - -o week.pdf --title "This week"
      gridwit print --technique X-wing -o x-wing.pdf
    """
    order = PrintOrder(
        FileFormat(output.suffix.lower()[1:]), title, paper, per_page, solutions, codes
    )
    if bool(inputs) == bool(technique):
        raise typer.BadParameter("name the puzzles to print, or a --technique, but not both.")
    if technique:
        return print_worksheet(technique, genre, output, order, as_json)
    try:
        entries = list(islice(entries_of(inputs or [], genre), order.most_puzzles + 1))
        order.require_count(len(entries))
        readings = [read(entry, genre, as_json) for entry in entries]
        drafts = [each.draft for each in readings if isinstance(each, ReadPuzzle)]
        items = items_of(drafts, jobs, time_limit)
        summary = write(output, items, order) if items else ""
    except GridwitError as error:
        print_all([failure(str(error), as_json)], as_json)
        return None
    if as_json:
        rows = (row_of(item, number, output) for number, item in enumerate(items, 1))
        printouts = [
            Printout(json.dumps(each.echo | next(rows))) if isinstance(each, ReadPuzzle) else each
            for each in readings
        ]
    else:
        printouts = [each for each in readings if isinstance(each, Printout)]
        if summary:
            print(summary)
    return print_all(printouts, as_json)


class ReadPuzzle(NamedTuple):
    draft: PuzzleToPrint
    echo: dict[str, object]


def read(entry: Entry, genre: str | None, as_json: bool) -> ReadPuzzle | Printout:
    try:
        reading = entry.read(genre)
    except GridwitError as error:
        return failure(entry.placed(error), as_json, echo_of(entry))
    if reading.warning:
        warn(entry.placed(reading.warning))
    return ReadPuzzle(
        PuzzleToPrint(reading.puzzle, reading.title, link_to(reading.board)), echo_of(entry)
    )


def items_of(
    drafts: Sequence[PuzzleToPrint], jobs: int | None, time_limit: float
) -> list[PrintItem]:
    require_few_cells([draft.puzzle for draft in drafts])
    items = []
    with Progress(len(drafts)) as progress:
        for item in in_order(partial(item_of, time_limit), drafts, jobs):
            items.append(item)
            progress.done += 1
    return items


def row_of(item: PrintItem, number: int, path: Path) -> dict[str, object]:
    facts = {"verdict": item.verdict, "level": item.level, "number": number, "file": str(path)}
    return board_of(item.draft.puzzle).to_json({}) | facts


def write(path: Path, items: Sequence[PrintItem], order: PrintOrder) -> str:
    from gridwit.drawing.render import printed  # Only printing needs ReportLab and Pillow loaded.

    with Progress():
        data, page_count, warnings = printed(items, order)
    replace_whole(path, data)
    for warning in warnings:
        warn(warning)
    puzzles = f"{len(items)} puzzle{'s' * (len(items) > 1)}"
    pages = (
        f" on {page_count} page{'s' * (page_count > 1)}" if order.format is FileFormat.PDF else ""
    )
    return f"Wrote {path}: {puzzles}{pages}."
