"""Writes games and collections in the formats that they leave in. It runs in a worker."""

from collections.abc import Collection, Sequence
from contextlib import suppress

from gridwit.formats.reading import Reading
from gridwit.formats.writing import FORMATS, link_to, write
from gridwit.genres import genre_named
from gridwit.model.errors import GridwitError
from gridwit.model.marks import Position
from gridwit.model.scene import Notes


def formats_for(genres: Collection[str]) -> list[str]:
    return [name for name, each in FORMATS.items() if set(genres).issubset(each.genres)]


def copies(genre: str, puzzle: str, progress: tuple[Position, Notes] | None) -> dict[str, object]:
    """The puzzle in each format that can hold it, and its address on another site."""
    board = genre_named(genre).board(puzzle)
    begun = progress and Reading.of_position(board, *progress)
    written: list[dict[str, object]] = []
    elsewhere = None
    for name in formats_for([genre]):
        kind = FORMATS[name]
        with suppress(GridwitError):
            texts = {
                "text": write([Reading(board)], name),
                "with_progress": write([begun], name) if begun and kind.keeps_progress else None,
            }
            written.append({"name": name, "title": kind.title, "suffix": kind.suffix, **texts})
    with suppress(GridwitError):
        elsewhere = link_to(board)
    return {"copies": written, "elsewhere": elsewhere}


def export(puzzles: Sequence[tuple[str, str, str]], name: str) -> str:
    """Each puzzle is its genre, its spelling and its title."""
    readings = [
        Reading(genre_named(genre).board(text), title=title) for genre, text, title in puzzles
    ]
    return write(readings, name)
