"""What each level asks of the digger."""

from gridwit.engine.network import Network
from gridwit.engine.seeded_random import SeededRandom
from gridwit.genres.sudoku.board import SudokuBoard, opening_of
from gridwit.genres.sudoku.digger import Digger
from gridwit.genres.sudoku.layout import CLASSIC, DIAGONALS, JIGSAW, KILLER
from gridwit.genres.sudoku.network import assume_givens, blank_network, geometry_of
from gridwit.genres.sudoku.solver import solutions_of
from gridwit.genres.sudoku.spelling import rules_of
from gridwit.genres.sudoku.stock import disguised, kept_in
from gridwit.genres.sudoku.techniques import TECHNIQUES
from gridwit.genres.sudoku.variant_generator import UNFIT, propose_variant
from gridwit.model.logic import GenerationRequest, Option
from gridwit.model.steps import Level
from gridwit.model.symmetry import Symmetry
from gridwit.model.variations import MOST_DRAWS, NO_CLUE, ClueVariations

SYMMETRIC = Option("symmetric", True, "The pattern of givens looks the same upside down.")
VARIANTS = (
    Option(JIGSAW, False, "Irregular regions take the place of the blocks.", "jigsaw"),
    Option(DIAGONALS, False, "Both long diagonals hold every digit too.", "diagonal"),
    Option(KILLER, False, "The digits in a cage add up to its number, and none repeats.", "killer"),
)

GIVENS = {
    Level.GENTLE: (50, 56),
    Level.EASY: (36, 49),
    Level.MEDIUM: (32, 35),
    Level.HARD: (28, 31),
    Level.EVIL: (22, 27),
}

FEWEST_GIVENS_WITH_A_PATH = {Level.GENTLE: 50, Level.EASY: 31}

INHUMANE = frozenset(each.name for each in TECHNIQUES if each.cost >= 7)
"""Few people can find these unaided."""


def is_classic(order: GenerationRequest) -> bool:
    return order.size == CLASSIC.size and not any(order.options.get(v.name) for v in VARIANTS)


def propose(order: GenerationRequest, rng: SeededRandom) -> str | None:
    if not is_classic(order):
        return propose_variant(order, rng)
    network = blank_network(CLASSIC, order.techniques - INHUMANE)
    digger = Digger(
        geometry_of(CLASSIC),
        network,
        network.ranks_of(order.techniques),
        network.ranks_of(order.easier_techniques),
        order.options.get(SYMMETRIC.name, SYMMETRIC.default),
        rng,
    )
    return digger.puzzle(*GIVENS[order.level])


def from_stock(order: GenerationRequest, rng: SeededRandom) -> str | None:
    """From medium up, a Sudoku with a path takes seconds to find."""
    puzzles = kept_in("path_puzzles.txt").get(order.level.value) if is_classic(order) else None
    return (
        disguised(puzzles, rng, keeps_symmetry=order.options[SYMMETRIC.name]) if puzzles else None
    )


class SudokuVariations(ClueVariations):
    def __init__(
        self, board: SudokuBoard, solution: str, order: GenerationRequest, rng: SeededRandom
    ) -> None:
        symmetry = Symmetry.HALF_TURN if order.options[SYMMETRIC.name] else Symmetry.NONE
        size, self.layout = board.puzzle.size, board.layout
        super().__init__(size, solution, board.givens, symmetry.orbits(size), rng)
        self._full_before = solution
        self.rules, is_classic = rules_of(self.layout), self.layout.is_classic
        self.network = blank_network(
            self.layout, order.techniques - (frozenset() if is_classic else UNFIT)
        )
        given_count = len(board.givens) - board.givens.count(NO_CLUE)
        self.fewest_givens = FEWEST_GIVENS_WITH_A_PATH.get(order.level, 0)
        self.most_givens = GIVENS[min(order.level, Level.EASY)][1]
        if not is_classic:
            self.most_givens = len(board.givens)
            self.fewest_givens = given_count - 2 if order.level <= Level.EASY else 0
            # No counter weeds out its changes, so each takes longer. Cages alone stay as they are.
            self.share_of_tries = 0.1 if given_count else 0

    def change(self) -> bool:
        self._full_before = self.full
        is_redigited = self.rng.below(3) == 0 and self.layout.is_classic
        return self._redigit() if is_redigited else super().change()

    def _redigit(self) -> bool:
        """Gives a given another digit, and so the puzzle another solution."""
        self.before, rng = self.signs, self.rng
        givens = [cell for cell, sign in enumerate(self.before) if sign != NO_CLUE]
        for _ in range(MOST_DRAWS):
            cell, self.signs = givens[rng.below(len(givens))], list(self.before)
            seen = {self.signs[peer] for peer in self.layout.peers[cell]} | {self.signs[cell]}
            others = [digit for digit in "123456789" if digit not in seen]
            self.signs[cell] = others[rng.below(len(others))] if others else self.signs[cell]
            if others and len(solutions := solutions_of(self.text())) == 1:
                self.full = solutions[0]
                return True
        self.revert()
        return False

    def revert(self) -> None:
        self.signs, self.full = self.before, self._full_before

    def is_allowed(self) -> bool:
        now, before = (len(signs) - signs.count(NO_CLUE) for signs in (self.signs, self.before))
        return self.fewest_givens <= now <= max(before, self.most_givens) and (
            not self.layout.is_classic or len(solutions_of(self.text())) == 1
        )

    def loaded(self) -> Network:
        self.network.restart(0)
        assume_givens(self.network, opening_of(self.layout, self.signs))
        return self.network

    def text(self) -> str:
        return "".join(self.signs) + self.rules
