"""Prints a batch's results as they come, with progress on standard error if it takes long."""

import json
import sys
import time
from collections.abc import Iterable
from typing import NamedTuple, TextIO

import typer

SECONDS_BEFORE_PROGRESS = 1.0
SECONDS_BETWEEN_UPDATES = 0.2
SECONDS_BETWEEN_LOGGED_UPDATES = 10.0


class Printout(NamedTuple):
    text: str
    is_error: bool = False
    warning: str = ""
    ready: memoryview | None = None
    """In place of the text: several answers with their gaps and line ends, already encoded."""
    puzzles: int = 1


def failure(message: str, as_json: bool, echo: dict[str, object] | None = None) -> Printout:
    return Printout(json.dumps({**(echo or {}), "error": message}) if as_json else message, True)


def is_terminal(stream: TextIO | None) -> bool:
    """A stream that was closed before the program started is None."""
    return stream is not None and stream.isatty()


class Progress:
    """One line that rewrites itself on a terminal, and an occasional line in a log."""

    def __init__(self, total: int | None) -> None:
        self.total, self.started = total, time.monotonic()
        self.is_live = is_terminal(sys.stderr)
        self.due = self.started + (
            SECONDS_BEFORE_PROGRESS if self.is_live else SECONDS_BETWEEN_LOGGED_UPDATES
        )
        self.width = 0

    def update(self, done: int, now: float) -> None:
        if now < self.due:
            return
        count = f"{done:,} of {self.total:,}" if self.total else f"{done:,}"
        line = f"{count} puzzle{'s' * (count != '1')} in {now - self.started:.0f} s"
        print(
            f"\r{line}" if self.is_live else line,
            end="" if self.is_live else "\n",
            file=sys.stderr,
            flush=True,
        )
        self.width = len(line) if self.is_live else 0
        self.due = now + (
            SECONDS_BETWEEN_UPDATES if self.is_live else SECONDS_BETWEEN_LOGGED_UPDATES
        )

    def clear(self) -> None:
        if self.width:
            print("\r" + " " * self.width, end="\r", file=sys.stderr, flush=True)
            self.width = 0


def print_all(
    printouts: Iterable[Printout], as_json: bool, total: int | None = None, gap: str = "\n"
) -> None:
    """Exits with 1 afterwards if any of them was an error."""
    progress, shares_screen, has_failed = Progress(total), is_terminal(sys.stdout), False
    done = 0
    try:
        for text, is_error, warning, ready, puzzles in printouts:
            done += puzzles
            has_failed |= is_error
            if shares_screen or is_error or warning:
                progress.clear()
            if warning:
                print(f"gridwit: {warning}", file=sys.stderr)
            if is_error and not as_json:
                print(f"gridwit: {text}", file=sys.stderr)
            elif ready and sys.stdout:
                sys.stdout.buffer.write(ready)
                sys.stdout.buffer.flush()
            else:
                print(text if as_json or done == 1 else gap + text, flush=True)
            progress.update(done, time.monotonic())
    finally:
        progress.clear()
    if has_failed:
        raise typer.Exit(1)
