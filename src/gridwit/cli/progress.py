"""Shows that long work goes on, if standard error is a terminal."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Event, Lock, Thread
from typing import Self, TextIO

from gridwit.cli.escaping import Verbatim

SECONDS_BEFORE_SHOWING = 1.0
SECONDS_BETWEEN_UPDATES = 0.2


def is_terminal(stream: TextIO | None) -> bool:
    """A stream that was closed before the program started is None."""
    return stream is not None and stream.isatty()


class Progress:
    """One line that rewrites itself. A thread keeps it going, as one puzzle may take minutes."""

    def __init__(
        self, total: int | None = None, noun: str = "puzzle", is_wanted: bool = True
    ) -> None:
        self.total, self.noun, self.done = total, noun, 0
        self._is_shown = is_wanted and is_terminal(sys.stderr)
        self._started, self._width = time.monotonic(), 0
        self._screen, self._is_over = Lock(), Event()

    def __enter__(self) -> Self:
        if self._is_shown:
            Thread(target=self._keep_showing, daemon=True).start()
        return self

    def __exit__(self, *_error: object) -> None:
        with self.set_aside():
            self._is_over.set()

    @contextmanager
    def set_aside(self, clears: bool = True) -> Iterator[None]:
        """Nothing is drawn meanwhile, so a pager that holds up the output keeps its screen."""
        with self._screen:
            if clears and self._width:
                self._draw("")
            yield

    def _keep_showing(self) -> None:
        pause = SECONDS_BEFORE_SHOWING
        while not self._is_over.wait(pause):
            pause = SECONDS_BETWEEN_UPDATES
            with self._screen:
                if not self._is_over.is_set():
                    self._draw(self._line())

    def _line(self) -> str:
        seconds = f"{time.monotonic() - self._started:.0f} s"
        if not self.done:
            return f"Working for {seconds}"
        count = f"{self.done:,} of {self.total:,}" if self.total else f"{self.done:,}"
        return f"{count} {self.noun}{'s' * (count != '1')} in {seconds}"

    def _draw(self, line: str) -> None:
        """The cursor goes back, so that another command in the pipeline writes over the line."""
        with suppress(OSError):
            sys.stderr.write(Verbatim(f"\r{line:<{self._width}}\r"))
            sys.stderr.flush()
        self._width = len(line)
