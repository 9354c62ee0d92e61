"""Loops that are a cell's change apart, for a setter who leaves the solution to the editor."""

from collections.abc import Sequence, Set

from gridwit.engine.seeded_random import SeededRandom
from gridwit.genres.slitherlink.board import SlitherlinkBoard
from gridwit.genres.slitherlink.judge import judge
from gridwit.model.draft import Clues, Draft, SolutionWalk
from gridwit.model.errors import RequestError
from gridwit.model.marks import Place
from gridwit.model.rows import cells_of, join_rows

RING = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
"""A cell's neighbours, clockwise. Every other one shares a side with it."""
OPENING_ROUNDS = 12


def lines_round(inside: Set[Place], x: int, y: int) -> int:
    return sum([((x + dx, y + dy) in inside) != ((x, y) in inside) for dx, dy in RING[::2]])


def may_flip(inside: Set[Place], x: int, y: int) -> bool:
    """With one unbroken run of neighbours inside, the loop neither splits nor pinches."""
    ring = [(x + dx, y + dy) in inside for dx, dy in RING]
    runs = sum(ring[n] and not ring[n - 1] for n in range(len(ring)))
    return runs == 1 and 0 < sum(ring[::2]) < 4


class LoopWalk(SolutionWalk):
    def __init__(
        self, locked: Draft, inside: Set[Place], is_drawn: bool, rng: SeededRandom
    ) -> None:
        self.locked, self.is_drawn, self.rng = locked.clues, is_drawn, rng
        self.cells = cells_of(locked.size)
        self._move_to(frozenset(inside))
        for _ in range(OPENING_ROUNDS * len(self.cells)):
            self._flip(self.cells[rng.below(len(self.cells))], most_lines=2)

    def step(self, shown: Sequence[str]) -> bool:
        return any(self._flip(self.cells[self.rng.below(len(self.cells))], 3) for _ in range(8))

    def _flip(self, cell: Place, most_lines: int) -> bool:
        """A cell with three lines shortens the loop as it changes sides."""
        if (
            self.is_drawn
            or not may_flip(self.inside, *cell)
            or lines_round(self.inside, *cell) > most_lines
        ):
            return False
        inside, (x, y) = self.inside ^ {cell}, cell
        near = [at for dx, dy in ((0, 0), *RING[::2]) if (at := (x + dx, y + dy)) in self.locked]
        if any(self.locked[at] != str(lines_round(inside, *at)) for at in near):
            return False
        self._before = self.inside, self.clues
        self._move_to(inside)
        return True

    def _move_to(self, inside: frozenset[Place]) -> None:
        self.inside, self.clues = (
            inside,
            "".join([str(lines_round(inside, *at)) for at in self.cells]),
        )

    def back(self) -> None:
        self.inside, self.clues = self._before

    @property
    def dullness(self) -> int:
        return self.clues.count("0")


def walk_from(locked: Draft, drawn: Clues, first: Set[Place], rng: SeededRandom) -> LoopWalk:
    """`first` is the inside of any loop that fits the locked clues."""
    if drawn:
        signs = "".join(locked.clues.get(at, ".") for at in cells_of(locked.size))
        board = SlitherlinkBoard(join_rows(signs, locked.size.width))
        shading = "".join(".x"[at in drawn] for at in cells_of(locked.size))
        if not judge(board, board.solved_position(shading), {}).is_won:
            raise RequestError(
                "The shaded cells must be one piece with no holes, and suit the locked clues."
            )
    return LoopWalk(locked, set(drawn) or first, bool(drawn), rng)
