"""Wanders among the full grids that a setter's draft of a classic Sudoku allows."""

from collections.abc import Sequence

from gridwit.engine.seeded_random import SeededRandom
from gridwit.genres.sudoku.solver import solutions_of
from gridwit.model.draft import Clues, Draft, SolutionWalk
from gridwit.model.errors import RequestError
from gridwit.model.rows import cells_of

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
