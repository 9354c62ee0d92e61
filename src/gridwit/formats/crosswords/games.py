"""A crossword together with what a solver had written in it."""

from collections.abc import Mapping
from dataclasses import replace

from gridwit.formats.reading import Reading
from gridwit.genres.crossword.board import LETTER, STATUS, CrosswordBoard, Status
from gridwit.genres.crossword.content import Crossword, tidy
from gridwit.model.marks import Place
from gridwit.model.scene import note_key, notes_spelling


def game_of(
    crossword: Crossword, written: Mapping[Place, str], statuses: Mapping[Place, Status]
) -> Reading:
    # A file for a contest fills its solution with one sign.
    if len({cell.answer for cell in crossword.cells.values() if len(cell.answer) == 1}) == 1:
        cells = {at: cell._replace(answer="") for at, cell in crossword.cells.items()}
        crossword = replace(crossword, cells=cells)
    board, notes = CrosswordBoard.of(crossword), dict[str, int]()
    for at, text in written.items():
        if tidy(text) and at in board.answers and at not in board.givens:
            notes |= notes_spelling(LETTER, at, tidy(text).upper())
            notes |= {note_key(STATUS, at): statuses[at].value} if at in statuses else {}
    return Reading(board, notes=notes, title=board.title)
