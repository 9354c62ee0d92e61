# cython: infer_types=True
"""Digs a puzzle out of a full grid, then puts givens back until it is of the level asked for."""

from typing import Final, final

from gridwit.engine.memory import Memory
from gridwit.engine.native import Ints, Word
from gridwit.engine.network import Network
from gridwit.engine.seeded_random import SeededRandom
from gridwit.genres.sudoku.rules.geometry import BLOCK, Geometry
from gridwit.genres.sudoku.solver import SolutionCounter, spell

DIGS: Final = 12  # How many puzzles to dig from one grid before giving it up.
ROOM_TO_REFILL: Final = 16  # How far below the wanted number of givens to dig.


@final
class Digger(Memory):
    """`allowed` and `easier` are the ranks that must, and must not, finish the puzzle."""

    geometry: Geometry
    network: Network
    allowed: Word
    easier: Word
    rng: SeededRandom
    counter: SolutionCounter
    is_symmetric: bool
    grid: Ints
    givens: Ints
    given_count: int
    turns: Ints  # The cells in the order in which they are tried. Each stands for its twin too.
    turn_count: int

    def __init__(
        self,
        geometry: Geometry,
        network: Network,
        allowed: Word,
        easier: Word,
        is_symmetric: bool,
        rng: SeededRandom,
    ) -> None:
        super().__init__()
        self.network, self.allowed, self.easier = network, allowed, easier
        self.geometry, self.is_symmetric, self.rng = geometry, is_symmetric, rng
        self.counter = SolutionCounter()
        self.grid, self.givens = self.filled(81, 0), self.filled(81, 0)
        self.turn_count = 41 if is_symmetric else 81
        self.turns = self.ints(range(self.turn_count))

    def puzzle(self, fewest: int, most: int) -> str | None:
        """A puzzle with a number of givens in this range, or None after a bounded effort."""
        self._fill_grid()
        wanted = self.rng.between(fewest, most - self.is_symmetric)
        for _ in range(DIGS):
            self._dig(wanted - ROOM_TO_REFILL)
            if self.given_count > most or self._starts_too_easy():
                continue
            if self._refill(wanted, most):
                return spell(self.givens, 0)
        return None

    def _fill_grid(self) -> None:
        """Write some random digits, take a solution, and rename its digits to hide its bias."""
        for cell in range(81):
            self.givens[cell] = 0
        digits = self.ints(range(1, 10))
        # The blocks on a diagonal share no line, so any digits will do there.
        for block in range(BLOCK * 9, BLOCK * 9 + 9, 4):
            self.rng.shuffle_ints(digits, 9)
            for spot in range(9):
                self.givens[self.geometry.cell_at(block, spot)] = digits[spot]
        for block in range(BLOCK * 9, BLOCK * 9 + 9):
            cell = self.geometry.cell_at(block, self.rng.below(9))
            if not self.givens[cell]:
                self._write_any(cell, digits)
        self.rng.shuffle_ints(digits, 9)
        for cell in range(81):
            self.grid[cell] = digits[self.counter.solutions[cell] - 1]

    def _write_any(self, cell: int, digits: Ints) -> None:
        """Write a random digit that leaves a solution."""
        self.rng.shuffle_ints(digits, 9)
        for turn in range(9):
            self.givens[cell] = digits[turn]
            if self.counter.count(self.givens):
                return

    def _dig(self, fewest: int) -> None:
        """Take away the givens that the solution's uniqueness can spare, down to this many."""
        for cell in range(81):
            self.givens[cell] = self.grid[cell]
        self.given_count = 81
        self.rng.shuffle_ints(self.turns, self.turn_count)
        for turn in range(self.turn_count):
            if self.given_count <= fewest:
                return
            cell = self.turns[turn]
            self._show(cell, False)
            is_plain: bool = self._is_forced(cell) and self._is_forced(self._twin(cell))
            if not is_plain and self.counter.count(self.givens) > 1:
                self._show(cell, True)

    def _is_forced(self, cell: int) -> bool:
        """Whether its peers' givens leave it one digit, which spares a count."""
        seen: int = 1
        for index in range(self.geometry.first_peer[cell], self.geometry.first_peer[cell + 1]):
            seen |= 1 << self.givens[self.geometry.peer[index]]
        return seen | 1 << self.grid[cell] == self.geometry.digits | 1

    def _twin(self, cell: int) -> int:
        return 80 - cell if self.is_symmetric else cell

    def _refill(self, wanted: int, most: int) -> bool:
        """Put back givens that leave the puzzle too hard for the level below, until it fits."""
        self.rng.shuffle_ints(self.turns, self.turn_count)
        if self._fits(wanted):
            return True
        for turn in range(self.turn_count):
            cell = self.turns[turn]
            if self.givens[cell]:
                continue
            self._show(cell, True)
            if self.given_count > most:
                return False
            if self._fills_a_group(cell) or self._becomes_too_easy(cell):
                self._show(cell, False)
            elif self._fits(wanted):
                return True
        return False

    def _fills_a_group(self, cell: int) -> bool:
        """Its twin's groups mirror its own. A group with nothing left to do looks like a fault."""
        for kind in range(3):
            group, blanks = self.geometry.home_of(cell, kind), 0
            for spot in range(9):
                blanks += not self.givens[self.geometry.cell_at(group, spot)]
            if not blanks:
                return True
        return False

    def _fits(self, wanted: int) -> bool:
        if self.given_count < wanted:
            return False
        network, top = self.network, self.network.top
        network.enable(self.allowed)
        is_finished = network.propagate() and network.is_settled()
        network.undo(top)
        network.switch_to(self.easier)
        return is_finished

    def _show(self, cell: int, is_given: bool) -> None:
        twin = self._twin(cell)
        self.givens[cell] = self.grid[cell] if is_given else 0
        self.givens[twin] = self.grid[twin] if is_given else 0
        self.given_count += (1 if twin == cell else 2) * (1 if is_given else -1)

    def _starts_too_easy(self) -> bool:
        """From here on the network holds all that the easier rules make of the givens."""
        self.network.restart(0)
        for cell in range(81):
            if self.givens[cell]:
                self.network.assume(cell, 1 << self.givens[cell], 0)
        self.network.enable(self.easier)
        return self.network.propagate() and self.network.is_settled()

    def _becomes_too_easy(self, cell: int) -> bool:
        network, top = self.network, self.network.top
        twin = self._twin(cell)
        network.assume(cell, 1 << self.grid[cell], 0)
        network.assume(twin, 1 << self.grid[twin], 0)
        if network.propagate() and network.is_settled():
            network.undo(top)
            return True
        return False
