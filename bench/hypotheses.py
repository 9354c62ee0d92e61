"""Times a move under large trees of hypotheses, from the command to the page's view."""

import random
import time
from collections.abc import Callable, Iterator
from statistics import median

import gridwit
from gridwit.genres import board_of
from gridwit.model.marks import values_in
from gridwit.play import commands
from gridwit.play.events import Event
from gridwit.play.game import Game
from gridwit.play.viewing import view_of
from gridwit.reasoning.hypotheses.presets import preset
from gridwit.reasoning.hypotheses.work import REALITY
from measuring import print_table

BOARDS = [
    ("sudoku", "9x9"),
    ("slitherlink", "30x25"),
    ("bridges", "30x30"),
    ("net", "25x25"),
    ("nonogram", "25x25"),
]
DEPTH, WIDTH, MOVES = 50, 500, 20


class Table:
    def __init__(self, genre: str, size: str, helper: str) -> None:
        made = gridwit.generate(genre, level="hard", size=size, seed=1)
        self.game, self.chance = Game(board_of(made.puzzle), made.solution), random.Random(0)
        self.game.apply(commands.set_helper(self.game, preset(self.game.genre, helper), None))

    def claim(self, node: str, is_true: bool) -> tuple[int, int]:
        """A place that is open in a node, and a mask for it."""
        board, position = self.game.board, self.game.node(node).position
        place = self.chance.choice([p for p, mask in enumerate(position) if mask.bit_count() > 1])
        truth = (self.game.truth or [])[place]
        others = [each for each in values_in(position[place] & board.legal(place)) if each != truth]
        return place, 1 << (truth if is_true or not others else self.chance.choice(others))

    def timed(self, command: Callable[..., Event], node: str, *arguments: object) -> float:
        began = time.perf_counter()
        self.game.apply(command(self.game, node, *arguments))
        view_of(self.game, node)
        return 1000 * (time.perf_counter() - began)

    def true_marks(self, node: str) -> Iterator[float]:
        for _ in range(MOVES):
            yield self.timed(commands.edit, node, dict([self.claim(node, True)]), {})


def deep(table: Table) -> Iterator[tuple[str, list[float]]]:
    """Each level gets a mark against its own assumption, deepest first."""
    game, names = table.game, [REALITY]
    while len(names) <= DEPTH and not game.is_won:
        place, mask = table.claim(names[-1], True)
        others = game.node(names[-1]).position[place] & game.board.legal(place) & ~mask
        # Striking one value leaves more for the next level than settling the place would.
        claim = (place, ~(others & -others))
        game.apply(commands.assume(game, names[-1], *claim, f"level {len(names)}"))
        names.append(f"level {len(names)}")
    times = []
    for name in reversed(names[1:]):
        _, place, mask = game.assumptions[name]
        times.append(table.timed(commands.edit, name, {place: ~mask}, {}))
    yield f"{DEPTH} levels: a clash in each", times
    yield f"{DEPTH} red levels: in reality", list(table.true_marks(REALITY))


def wide(table: Table) -> Iterator[tuple[str, list[float]]]:
    """Half of the hypotheses are false."""
    game = table.game
    for number in range(WIDTH):
        game.apply(commands.assume(game, REALITY, *table.claim(REALITY, number % 2 == 0)))
    still_open = [name for name, node in game.tree.items() if name and not node.ending]
    yield f"{WIDTH} flat: in one of them", list(table.true_marks(still_open[0]))
    yield f"{WIDTH} flat: in reality", list(table.true_marks(REALITY))


def rows() -> Iterator[list[str]]:
    for genre, size in BOARDS:
        for helper in ("off", "default"):
            for shape in (deep, wide):
                for name, times in shape(Table(genre, size, helper)):
                    figures = (f"{figure:.0f}" for figure in (median(times), max(times)))
                    yield [f"{genre} {size}", helper, name, *figures]


if __name__ == "__main__":
    print_table("A move, in ms", ["Hard", "Helper", "Tree and move", "Median", "Worst"], rows())
