"""A genre with no logic, whose solution comes with its text: guess the code, spelt `code:4132`."""

import re

from gridwit.model.board import DigitBoard
from gridwit.model.errors import PuzzleError
from gridwit.model.genre import Genre
from gridwit.model.judgement import Judgement
from gridwit.model.puzzle import Puzzle, Size
from gridwit.model.scene import Scene, Site
from latin.board import ANY_DIGIT
from latin.scene import CELL

SIZE = Size(4, 1)


class CodeBoard(DigitBoard):
    places = tuple((x, 0) for x in range(4))

    def __init__(self, text):
        if not re.fullmatch("code:[1-4]{4}", text):
            raise PuzzleError("A code is four digits from 1 to 4.")
        self.puzzle, self.solution = Puzzle("code", text, SIZE), text[5:]

    def legal(self, index):
        return ANY_DIGIT

    def opening(self):
        return [ANY_DIGIT] * 4


GENRE = Genre(
    name="code",
    title="Code",
    rules="Guess the four digits.",
    board=CodeBoard,
    sketch=lambda board, position: "".join(str(board.filling(0, mask)) for mask in position),
    scene=lambda board: Scene(SIZE, board.opening(), [Site(at, CELL) for at in board.places]),
    judge=lambda board, position, _: Judgement(position == board.solved_position(board.solution)),
    default_size=SIZE,
    sizes=[SIZE],
)
