"""A crossword is won when every cell is right."""

from gridwit.genres.crossword.board import FINISHED, CrosswordBoard
from gridwit.model.judgement import Fault, Judgement
from gridwit.model.marks import Position
from gridwit.model.scene import Notes, note_key

NOT_QUITE = Fault("The grid is full, but at least one letter is wrong.", ())


def judge(board: CrosswordBoard, _position: Position, notes: Notes) -> Judgement:
    written = board.written(notes)
    if not all(written.values()):
        return Judgement(False)
    if board.solution is None:
        is_won = any(notes.get(note_key(FINISHED, at)) for at in written)
    elif not (is_won := all(board.is_right(*each) for each in written.items())):
        return Judgement(False, [NOT_QUITE])
    return Judgement(is_won, parade=sorted(written, key=sum) if is_won else ())
