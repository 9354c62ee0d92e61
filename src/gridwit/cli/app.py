"""The list of commands."""

from typing import Annotated

import typer

from gridwit.cli import (
    backing_up,
    convert,
    explain,
    generate,
    glyphs,
    grade,
    hint,
    peer,
    printing,
    replay,
    scan,
    serve,
    solve,
    techniques,
)
from gridwit.engine.mode import IS_COMPILED
from gridwit.version import VERSION

app = typer.Typer(no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)


def show_version(is_wanted: bool) -> None:
    if is_wanted:
        mode = "compiled" if IS_COMPILED else "interpreted"
        print(f"gridwit {VERSION} ({mode})")
        raise typer.Exit


@app.callback()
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
    """Solve, generate, explain and play Sudoku, Slitherlink, Bridges and Net."""


for command in (
    serve.serve,
    peer.peer,
    solve.solve,
    generate.generate,
    grade.grade,
    explain.explain,
    hint.hint,
    convert.convert,
    scan.scan,
    glyphs.glyphs,
    techniques.techniques,
    replay.replay,
    backing_up.backup,
    backing_up.restore,
):
    app.command()(command)
app.command("print")(printing.print_puzzles)
