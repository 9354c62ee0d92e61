"""The list of commands."""

from importlib import import_module
from typing import Annotated

import typer

from gridwit.engine.mode import IS_COMPILED
from gridwit.version import VERSION

COMMANDS = {
    "serve": "serve.serve",
    "peer": "peer.peer",
    "solve": "solve.solve",
    "generate": "generate.generate",
    "grade": "grade.grade",
    "explain": "explain.explain",
    "hint": "hint.hint",
    "convert": "convert.convert",
    "print": "printing.print_puzzles",
    "scan": "scan.scan",
    "glyphs": "glyphs.glyphs",
    "techniques": "techniques.techniques",
    "replay": "replay.replay",
    "backup": "backing_up.backup",
    "restore": "backing_up.restore",
}


def create_app(first_word: str = "") -> typer.Typer:
    """If the call's first word is a command, only that one is loaded, so that it starts sooner."""
    app = typer.Typer(
        callback=gridwit,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={
            "help_option_names": ["-h", "--help"],
            "color": False,
            "max_content_width": 100,
        },
    )
    for name in [first_word] if first_word in COMMANDS else COMMANDS:
        module, function = COMMANDS[name].split(".")
        app.command(name)(getattr(import_module(f"gridwit.cli.{module}"), function))
    return app


def show_version(is_wanted: bool) -> None:
    if is_wanted:
        mode = "compiled" if IS_COMPILED else "interpreted"
        print(f"gridwit {VERSION} ({mode})")
        raise typer.Exit


def gridwit(
    version: Annotated[
        bool,
        typer.Option(
            "--version",
            callback=show_version,
            is_eager=True,
            help="Say the version, and whether the engine is compiled.",
        ),
    ] = False,
) -> None:
    """Solve, make, explain and play Sudoku, Slitherlink, Bridges, Net, Nonograms and crosswords.

    The exit status is 0 whatever the verdicts, 1 if a puzzle could not be read or a request could
    not be met, and 2 for a wrong call.

    \b
    Examples:
      gridwit serve
      gridwit generate bridges --level hard --json | gridwit explain -
      gridwit solve --help
    """
