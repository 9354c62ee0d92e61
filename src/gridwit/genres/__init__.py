"""The genres. Each is a folder whose `genre` module has a `GENRE`, loaded when first needed."""

from functools import cache
from importlib import import_module
from typing import Any

from gridwit.model.board import Board
from gridwit.model.errors import RequestError, quoted
from gridwit.model.genre import Genre
from gridwit.model.puzzle import Puzzle

MODULES = {
    "sudoku": "gridwit.genres.sudoku.genre",
    "slitherlink": "gridwit.genres.slitherlink.genre",
    "bridges": "gridwit.genres.bridges.genre",
    "net": "gridwit.genres.net.genre",
    "nonogram": "gridwit.genres.nonogram.genre",
    "crossword": "gridwit.genres.crossword.genre",
}
FIRST_GENRE = next(iter(MODULES))


@cache
def genre_named(name: str) -> Genre[Any]:
    if name not in MODULES:
        raise RequestError(f"There is no genre {quoted(name)}; choose {', '.join(MODULES)}.")
    genre: Genre[Any] = import_module(MODULES[name]).GENRE
    return genre


def all_genres() -> list[Genre[Any]]:
    return [genre_named(name) for name in MODULES]


def generated_genres() -> list[Genre[Any]]:
    """Those that have new puzzles, and so dailies and booklets."""
    return [genre for genre in all_genres() if genre.generator]


def taught_genres() -> list[Genre[Any]]:
    """Those that have techniques to practise on new puzzles."""
    return [genre for genre in generated_genres() if genre.logic.techniques]


def taught_names() -> list[str]:
    return [genre.name for genre in taught_genres()]


def board_of(puzzle: Puzzle) -> Board:
    board: Board = genre_named(puzzle.genre).board(puzzle.text)
    return board


def is_private(genre: str, text: str) -> bool:
    board: Board = genre_named(genre).board(text)
    return board.is_private
