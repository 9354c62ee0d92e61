"""Puzzles that come from outside, with whatever progress had been made on them."""

import unicodedata
from typing import NamedTuple

from gridwit.formats.reading import Reading
from gridwit.genres import genre_named
from gridwit.model.errors import PuzzleError
from gridwit.model.scene import Look
from gridwit.play import commands
from gridwit.play.events import Event, read
from gridwit.play.game import Game, Help
from gridwit.play.viewing import reality_of
from gridwit.reasoning.hypotheses.work import REALITY, EntryKind

LONGEST_TITLE = 120


class ImportedPuzzle(NamedTuple):
    genre: str
    puzzle: str
    size: str
    title: str
    head_start: Event | None
    """The move that makes the marks and notes which came with the puzzle."""

    @classmethod
    def of(cls, reading: Reading) -> "ImportedPuzzle":
        puzzle, title = reading.board.puzzle, tidy(reading.title)
        return cls(puzzle.genre, puzzle.text, str(puzzle.size), title, head_start_of(reading))


class ImportedFile(NamedTuple):
    """What a file held."""

    title: str
    puzzles: list[ImportedPuzzle]
    problems: list[str]
    """For each entry that could not be read, where it is and why."""


def head_start_of(reading: Reading) -> Event | None:
    board, masks = reading.board, dict[int, int]()
    if not reading.marks and not reading.notes:
        return None
    opening = board.opening()
    for mark in reading.marks:
        place = board.index_of(mark)
        masks[place] = masks.get(place, opening[place]) & mark.keep
        if not masks[place] & board.legal(place):
            raise PuzzleError(f"The saved marks cannot all hold: {board.say(mark)}.")
    sites = genre_named(board.puzzle.genre).scene(board).sites
    marks = {
        place: as_drawn(mask, sites[place].look)
        for place, mask in masks.items()
        if mask != opening[place]
    }
    move = commands.edit(Game(board, None), REALITY, marks, reading.notes)
    return move | {"help": [Help.HEAD_START]} if move["changes"] else None


def adds_to(game: Game, head_start: Event) -> bool:
    """Whether it holds a mark or a note that an unfinished game does not show."""
    position, notes = reality_of(game)
    masks = game.tree[REALITY].own_marks() | dict(enumerate(position))
    for (kind, _, subject), value in (read(game.board, each) for each in head_start["changes"]):
        if isinstance(value, int) and not game.is_won:
            if kind is EntryKind.MARK and masks.get(int(subject), -1) & ~value:
                return True
            if kind is EntryKind.NOTE and notes.get(str(subject)) != value:
                return True
    return False


def as_drawn(mask: int, look: Look) -> int:
    """What a tap would have asserted. A line in a file does not rule out a second beside it."""
    return next((drawn for drawn in reversed(look.cycle) if not mask & ~drawn), mask)


def tidy(text: str, most: int = LONGEST_TITLE) -> str:
    """One short line that any database stores: no control characters or lone surrogates."""
    kept = (" " if unicodedata.category(sign) in ("Cc", "Cs") else sign for sign in text[:most])
    return " ".join("".join(kept).split())
