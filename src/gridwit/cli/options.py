"""The arguments and flags that several commands take."""

from pathlib import Path
from typing import Annotated

import typer

from gridwit.genres import MODULES
from gridwit.model.errors import quoted


def known_genre(name: str | None) -> str | None:
    if name is not None and name.lower() not in MODULES:
        raise typer.BadParameter(f"there is no genre {quoted(name)}; choose {', '.join(MODULES)}.")
    return name and name.lower()


def genre_names() -> list[str]:
    return list(MODULES)


GENRES = ", ".join(MODULES)
DATA_VARIABLE = "GRIDWIT_DATA"

INPUTS = typer.Argument(
    metavar="INPUT...", help="A file or picture, - for standard input, or the puzzle's own text."
)
Inputs = Annotated[list[str], INPUTS]
GenreName = Annotated[
    str,
    typer.Argument(
        metavar="GENRE", callback=known_genre, autocompletion=genre_names, help=f"One of {GENRES}."
    ),
]
GenreFlag = Annotated[
    str | None,
    typer.Option(
        "--genre",
        metavar="GENRE",
        callback=known_genre,
        autocompletion=genre_names,
        help="Settle a text that could be two genres.",
    ),
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON, one object to a line.")]
DataFolder = Annotated[
    Path | None,
    typer.Option(
        "--data",
        envvar=DATA_VARIABLE,
        file_okay=False,
        metavar="DIR",
        help="Where your games and settings are kept.  [default: your user data folder]",
    ),
]
DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        "--database",
        envvar="GRIDWIT_DATABASE",
        metavar="URL",
        help="postgresql://USER@HOST/NAME or sqlite:///FILE, in place of --data.",
    ),
]
Jobs = Annotated[
    int | None,
    typer.Option(
        min=1,
        metavar="N",
        help="How many to work on at once.  [default: all cores]",
        show_default=False,
    ),
]
TimeLimit = Annotated[
    float,
    typer.Option(
        min=0, metavar="SECONDS", help="Say 'unknown' if a puzzle takes longer to settle."
    ),
]
Without = Annotated[
    list[str] | None,
    typer.Option(metavar="TECHNIQUE", help="Switch a technique off. May be repeated."),
]
