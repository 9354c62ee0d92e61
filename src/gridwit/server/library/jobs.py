"""The library's slow work, which runs in a worker: grading, and writing puzzles out."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import starmap
from typing import NamedTuple, TypedDict

from gridwit.formats.reading import Reading
from gridwit.formats.writing import FORMATS, Format, link_to, write
from gridwit.genres import genre_named
from gridwit.model.errors import GridwitError
from gridwit.model.marks import Position
from gridwit.model.puzzle import Size
from gridwit.model.scene import Notes
from gridwit.play.events import Event
from gridwit.play.game import Game
from gridwit.play.imports import adds_to
from gridwit.play.records import GradedPuzzle
from gridwit.play.viewing import reality_of
from gridwit.reasoning import solving
from gridwit.server.play.jobs import grade

LIMIT_S = 45


class Copy(TypedDict):
    name: str
    title: str
    suffix: str
    text: str
    with_progress: str | None


class Copies(TypedDict):
    copies: list[Copy]
    elsewhere: str | None


class PlayedPuzzle(NamedTuple):
    """A puzzle of a collection, with the player's latest game of it."""

    genre: str
    puzzle: str
    title: str
    solution: str | None
    log: list[Event]
    head_start: Event | None
    """Progress from a file, which may be newer than that game."""


def grade_some(puzzles: Sequence[tuple[str, str]], seconds: float) -> list[GradedPuzzle]:
    """As many genres and spellings, from the first, as can be started in this time."""
    is_late, done = solving.after(seconds), []
    for genre, text in puzzles:
        done.append(grade(genre, text, {}))
        if is_late():
            break
    return done


def formats_for(kinds: Collection[tuple[str, Size, bool]]) -> dict[str, Format]:
    return {name: each for name, each in FORMATS.items() if all(starmap(each.holds_kind, kinds))}


def copies(genre: str, puzzle: str, progress: tuple[Position, Notes] | None) -> Copies:
    """The puzzle in each format that can hold it, and its address on another site."""
    board = genre_named(genre).board(puzzle)
    begun = progress and Reading.of_position(board, *progress)
    written: list[Copy] = []
    elsewhere = None
    for name, kind in FORMATS.items():
        with suppress(GridwitError):
            text = write([Reading(board)], name)
            played = write([begun], name) if begun and kind.keeps_progress else None
            written.append(
                Copy(
                    name=name, title=kind.title, suffix=kind.suffix, text=text, with_progress=played
                )
            )
    with suppress(GridwitError):
        elsewhere = link_to(board)
    return {"copies": written, "elsewhere": elsewhere}


def export(puzzles: Sequence[PlayedPuzzle], name: str) -> str:
    keeps_progress = FORMATS[name].keeps_progress
    return write((reading_of(each, with_progress=keeps_progress) for each in puzzles), name)


def reading_of(played: PlayedPuzzle, *, with_progress: bool) -> Reading:
    board = genre_named(played.genre).board(played.puzzle)
    if not with_progress or not (played.log or played.head_start):
        return Reading(board, title=played.title)
    game = Game(board, played.solution, played.log)
    if played.head_start and adds_to(game, played.head_start):
        game = Game(board, played.solution, [played.head_start])
    begun = Reading.of_position(board, *reality_of(game)) if game.journal.work else Reading(board)
    return replace(begun, title=played.title)
