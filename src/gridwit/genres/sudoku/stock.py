"""Puzzles that take too long to find while someone waits, and the ways to disguise them.

`tools/sudoku_stock.py` finds those with a path, and `tools/rare_puzzles.py` those that need a
rare technique.
"""

from functools import cache
from importlib.resources import files

from gridwit.engine.seeded_random import SeededRandom


@cache
def kept_in(name: str) -> dict[str, list[str]]:
    """A line of the file has a puzzle, and what it is kept for."""
    kept: dict[str, list[str]] = {}
    for line in files(__package__).joinpath(name).read_text("utf-8").splitlines():
        puzzle, purpose = line.split(" ", 1)
        kept.setdefault(purpose, []).append(puzzle)
    return kept


def disguised(puzzles: list[str], rng: SeededRandom, *, keeps_symmetry: bool = False) -> str:
    """One of them, with its lines and digits shuffled in ways that keep its logic."""

    def shuffled(count: int) -> list[int]:
        order = list(range(count))
        rng.shuffle(order)
        return order

    def lines() -> list[int]:
        if not keeps_symmetry:
            return [3 * band + line for band in shuffled(3) for line in shuffled(3)]
        first = 6 * rng.below(2)
        half = [*(first + line for line in shuffled(3)), 3 + 2 * rng.below(2)]
        return [*half, 4, *(8 - line for line in reversed(half))]

    puzzle, rows, columns = puzzles[rng.below(len(puzzles))], lines(), lines()
    down, across = (9, 1) if rng.below(2) else (1, 9)
    digits = str.maketrans("123456789", "".join(str(digit + 1) for digit in shuffled(9)))
    return "".join(puzzle[down * y + across * x] for y in rows for x in columns).translate(digits)
