"""Registers the tests' own genre, as a line in `genres/__init__.py` would for good."""

from contextlib import contextmanager
from unittest.mock import patch

from gridwit.genres import MODULES, genre_named

ENTRY = {"latin": "latin.genre"}
GENTLE, EASY, SOLUTION = "123./2341/341./.123", "12../2.../..../...3", "1234234134124123"
"""Two puzzles, and the solution of both."""


def prepare_with_latin(niceness):
    """A worker is a new process, so it needs the line too."""
    from gridwit.server.workers.process import prepare

    MODULES.update(ENTRY)
    prepare(niceness)


@contextmanager
def latin_registered():
    from gridwit.brawl.screen.lobby import welcome_message

    welcome_message.cache_clear()
    try:
        with (
            patch.dict(MODULES, ENTRY),
            patch("gridwit.server.workers.process.prepare", prepare_with_latin),
        ):
            yield genre_named("latin")
    finally:
        genre_named.cache_clear()
        welcome_message.cache_clear()
