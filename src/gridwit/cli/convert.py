from functools import partial
from typing import Annotated

import typer

from gridwit.cli.answering import PuzzleTask
from gridwit.cli.options import GenreFlag, Inputs, Json
from gridwit.cli.output import warn
from gridwit.formats.reading import Reading
from gridwit.formats.writing import FORMATS, Format, format_named
from gridwit.model.errors import RequestError


def known_format(name: str) -> str:
    try:
        format_named(name.lower())
    except RequestError as error:
        raise typer.BadParameter(str(error)) from None
    return name.lower()


To = Annotated[
    str,
    typer.Option(
        metavar="FORMAT",
        callback=known_format,
        autocompletion=lambda: list(FORMATS),
        help=f"One of {', '.join(FORMATS)}.",
    ),
]


def convert(
    inputs: Inputs, to: To = "text", genre: GenreFlag = None, as_json: Json = False
) -> None:
    """Write puzzles in another format.

    pzprv3, sdk, opensudoku and ipuz keep a game's progress.

    \b
    Examples:
      gridwit convert 3x2t0:3a21b --to puzzlink
      gridwit convert game.sav --to pzprv3 > game.txt
      gridwit convert saved-page.html --json
    """
    form = FORMATS[to]
    answering = PuzzleTask(unchanged, partial(written, form), genre, as_json, form.gap, False)
    print("" if as_json else form.head, end="")
    try:
        answering.run(inputs, jobs=1)
    finally:
        print("" if as_json else form.tail, end="")


def unchanged(reading: Reading) -> Reading:
    return reading


def written(form: Format, _as_read: Reading, reading: Reading) -> str:
    text = form.written(reading)
    if (reading.marks or reading.notes) and not form.keeps_progress:
        warn("This format holds only the puzzle, not the progress.")
    return text
