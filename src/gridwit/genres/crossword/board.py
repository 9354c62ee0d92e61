"""A crossword's places are its answers. What a player writes is in the notes of its cells."""

from collections.abc import Collection, Sequence
from enum import IntEnum
from hashlib import sha256

from gridwit.genres.crossword.content import ACROSS, DOWN, Crossword, folded
from gridwit.genres.crossword.spelling import crossword_in, spelling_of
from gridwit.model.board import ClueBoard
from gridwit.model.clues import plain_text
from gridwit.model.marks import Mark, Place, Position
from gridwit.model.puzzle import Puzzle
from gridwit.model.scene import (
    LONGEST_TEXT,
    Notes,
    note_key,
    noted_text,
    notes_spelling,
    text_keys,
)

LETTER, STATUS = "letter", "status"
"""The names of a cell's notes."""
FINISHED = "finished"
"""A note on any cell, by which a player ends a game that has no solution to go by."""
LOCKED = "The setter locked this crossword's solution"
MISSING = "This crossword came without its solution"


class Status(IntEnum):
    PENCIL = 1
    WRONG = 2
    RIGHT = 3
    REVEALED = 4


class CrosswordBoard(ClueBoard):
    def __init__(self, text: str) -> None:
        self.crossword = crossword = crossword_in(text)
        self.puzzle = Puzzle("crossword", spelling_of(crossword), crossword.size)
        self.title, self.clues = crossword.title, crossword.clues
        self.answers = {at: c.answer for at, c in crossword.cells.items() if not c.is_block}
        self.givens = {at: self.answers[at] for at in self.answers if crossword.cells[at].is_given}
        self.places = places_of(crossword)
        is_solved = all(self.answers.values())
        self.unchecked = "" if is_solved else LOCKED if crossword.is_locked else MISSING
        rows = (" ".join(cell or "#" for cell in row) for row in self.grid(self.answers))
        self.solution = "/".join(rows) if is_solved else None

    @classmethod
    def of(cls, crossword: Crossword) -> "CrosswordBoard":
        return cls(spelling_of(crossword))

    def grid(self, texts: dict[Place, str]) -> list[list[str | None]]:
        width, height = self.puzzle.size
        return [[texts.get((x, y)) for x in range(width)] for y in range(height)]

    def to_json(self, notes: Notes) -> dict[str, object]:
        row: dict[str, object] = {
            "genre": self.puzzle.genre,
            "key": sha256(self.puzzle.text.encode()).hexdigest()[:16],
            "title": self.title,
            "grid": self.grid(self.answers),
        }
        for way in (ACROSS, DOWN):
            row[way.lower()] = {c.number: plain_text(c.text) for c in self.clues if c.way == way}
        return row | {"written": self.grid(self.written(notes))} if notes else row

    def say(self, mark: Mark) -> str:
        clue = self.clues[self.indexes[mark.at]]
        return f"{clue.number} {clue.way} is {'right' if mark.value == mark.holds else 'wrong'}"

    def written(self, notes: Notes) -> dict[Place, str]:
        """By cell, with the givens."""
        return {at: noted_text(notes, LETTER, at) for at in self.answers} | self.givens

    def is_right(self, at: Place, text: str) -> bool:
        """As solvers expect, the first letter of a rebus will do."""
        answer = self.answers[at]
        return bool(text) and folded(text) in map(
            folded, (answer, answer[:1], answer[:LONGEST_TEXT])
        )

    def is_answer(self, index: int, letters: Sequence[str]) -> bool:
        cells = self.clues[index].cells
        return len(letters) == len(cells) and all(map(self.is_right, cells, letters))

    def notes_at(self, position: Position) -> Notes:
        notes: dict[str, int] = {}
        for at in self.shown_cells(position) - self.givens.keys():
            notes |= notes_spelling(LETTER, at, self.answers[at])
        return notes

    def shown_cells(self, position: Position) -> set[Place]:
        pairs = zip(self.clues, position, strict=True)
        solved = (clue.cells for clue, mask in pairs if mask == 1 << self.RIGHT)
        return set(self.givens).union(*solved)

    def checked(self, notes: Notes, cells: Collection[Place]) -> dict[str, int]:
        return {
            note_key(STATUS, at): int(Status.RIGHT if self.is_right(at, text) else Status.WRONG)
            for at, text in self._unsettled(notes, cells).items()
            if text
        }

    def revealed(self, notes: Notes, cells: Collection[Place]) -> dict[str, int]:
        changes: dict[str, int] = {}
        for at, text in self._unsettled(notes, cells).items():
            changes[note_key(STATUS, at)] = int(
                Status.RIGHT if self.is_right(at, text) else Status.REVEALED
            )
            changes |= {key: 0 for key in text_keys(LETTER, at) if key in notes}
            changes |= notes_spelling(LETTER, at, self.answers[at])
        return changes

    def _unsettled(self, notes: Notes, cells: Collection[Place]) -> dict[Place, str]:
        written = self.written(notes)
        return {
            at: written[at]
            for at in cells
            if at in written and at not in self.givens
            if notes.get(note_key(STATUS, at)) != Status.REVEALED
        }


def places_of(crossword: Crossword) -> list[Place]:
    """An answer's first and last cells. Of two that share those, the later is also numbered."""
    places: dict[Place, None] = {}
    for number, clue in enumerate(crossword.clues):
        ends = (*clue.cells[0], *clue.cells[-1])
        places[(*ends, number, number) if ends in places else ends] = None
    return list(places)
