"""Prints a batch's results as they come."""

import json
import sys
from collections.abc import Iterable
from typing import NamedTuple

import typer

from gridwit.cli.progress import Progress, is_terminal


class Printout(NamedTuple):
    text: str
    is_error: bool = False
    warning: str = ""
    ready: memoryview | None = None
    """In place of the text: several answers with their gaps and line ends, already encoded."""
    puzzles: int = 1


def failure(message: str, as_json: bool, echo: dict[str, object] | None = None) -> Printout:
    return Printout(json.dumps({**(echo or {}), "error": message}) if as_json else message, True)


def warn(message: str) -> None:
    if sys.stderr:  # Given None, `print` would mix it into the results.
        print(f"gridwit: {message}", file=sys.stderr)


def print_all(
    printouts: Iterable[Printout],
    as_json: bool,
    progress: Progress | None = None,
    gap: str = "\n",
) -> None:
    """Exits with 1 afterwards if any of them was an error."""
    shares_screen, has_failed = is_terminal(sys.stdout), False
    with progress or Progress() as shown:
        for printout in printouts:
            has_failed |= printout.is_error
            with shown.set_aside(shares_screen or printout.is_error or bool(printout.warning)):
                print_one(printout, as_json, gap if shown.done and not as_json else "")
            shown.done += printout.puzzles
    if has_failed:
        raise typer.Exit(1)


def print_one(printout: Printout, as_json: bool, gap: str) -> None:
    if printout.warning:
        warn(printout.warning)
    if printout.is_error and not as_json:
        warn(printout.text)
    elif printout.ready and sys.stdout:
        sys.stdout.buffer.write(printout.ready)
        sys.stdout.buffer.flush()
    else:
        print(gap + printout.text, flush=True)
