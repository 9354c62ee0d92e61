"""How a Sudoku is edited."""

from collections.abc import Iterator, Sequence

from gridwit.engine.seeded_random import SeededRandom
from gridwit.genres.sudoku.board import SIZE, SudokuBoard
from gridwit.genres.sudoku.judge import repeats
from gridwit.genres.sudoku.scene import scene
from gridwit.genres.sudoku.solver import solutions_of
from gridwit.model.draft import Clues, DigitDrafting, Draft, SolutionWalk
from gridwit.model.errors import RequestError
from gridwit.model.judgement import Fault
from gridwit.model.puzzle import Size
from gridwit.model.rows import cells_of, join_rows
from gridwit.model.scene import Shape, text

OPENING_STEPS = 40
"""The first solution found is an orderly one."""


class GridWalk(SolutionWalk):
    """Changes one given that is free to change, and takes any solution of the result."""

    def __init__(self, locked: Draft, drawn: Clues, rng: SeededRandom) -> None:
        if any(drawn.get(at, sign) != sign for at, sign in locked.clues.items()):
            raise RequestError("A locked clue differs from the solution that you wrote.")
        fixed, self.rng = {**locked.clues, **drawn}, rng
        self.fixed = [fixed.get(at, ".") for at in cells_of(locked.size)]
        if not (solutions := solutions_of("".join(self.fixed))):
            raise RequestError("No solution fits the locked clues and the digits that you wrote.")
        self.clues = self._before = solutions[0]
        for _ in range(OPENING_STEPS):
            self.step([sign if rng.below(4) == 0 else "." for sign in self.clues])

    def step(self, shown: Sequence[str]) -> bool:
        free = [cell for cell, sign in enumerate(shown) if sign != "." == self.fixed[cell]]
        if not free:
            return False
        signs = [
            sign if fixed == "." else fixed for sign, fixed in zip(shown, self.fixed, strict=True)
        ]
        signs[free[self.rng.below(len(free))]] = str(self.rng.between(1, 9))
        self._before, self.clues = self.clues, (*solutions_of("".join(signs)), self.clues)[0]
        return self.clues != self._before

    def back(self) -> None:
        self.clues = self._before


class SudokuDrafting(DigitDrafting[SudokuBoard]):
    digits = "123456789"
    row_break = ""
    solution_input, chooses_clues = "digits", True

    def walk(self, locked: Draft, solution: str, drawn: Clues, rng: SeededRandom) -> SolutionWalk:
        return GridWalk(locked, drawn, rng)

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
