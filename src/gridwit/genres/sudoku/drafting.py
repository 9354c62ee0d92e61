"""How a Sudoku is edited."""

from collections.abc import Iterator, Sequence

from gridwit.genres.sudoku.board import SIZE, SudokuBoard
from gridwit.genres.sudoku.judge import repeats
from gridwit.genres.sudoku.scene import scene
from gridwit.model.draft import Clues, DigitDrafting, Draft
from gridwit.model.judgement import Fault
from gridwit.model.puzzle import Size
from gridwit.model.rows import join_rows
from gridwit.model.scene import Shape, text


class SudokuDrafting(DigitDrafting[SudokuBoard]):
    digits = "123456789"
    row_break = ""

    def read(self, spelling: str) -> Draft:
        return super().read(join_rows(SudokuBoard(spelling).puzzle.text, SIZE.width))

    def backing(self, size: Size) -> tuple[Sequence[Shape], Sequence[Shape]]:
        empty = scene(SudokuBoard("." * size.width * size.height))
        return empty.ground, empty.grid

    def shapes_of(self, digit: str) -> tuple[Shape, ...]:
        return (text("digit", digit, 0.66),)

    def separating(
        self, board: SudokuBoard, kept: Sequence[int], rival: Sequence[int]
    ) -> Iterator[Clues]:
        for cell, digit, other in zip(board.places, kept, rival, strict=True):
            if digit != other:
                yield {cell: str(digit)}

    def clashes(self, board: SudokuBoard) -> list[Fault]:
        digits = [int(sign) for sign in board.puzzle.text.replace(".", "0")]
        return list(repeats(board.layout, digits))
