"""The rule of Sudoku on a grid that is nearly full, and puzzles for its rarer techniques."""

from functools import partial
from importlib.resources import files

from gridwit.engine.seeded_random import SeededRandom
from gridwit.model.lesson import Gesture, Lesson, Task
from gridwit.model.marks import Mark

WRITE = Gesture(
    "Click a cell, then type a digit or click it on the pad.",
    "Tap a cell, then a digit.",
    "Arrows move, and 1 to 9 write.",
)


def kept_puzzles() -> dict[str, list[str]]:
    """By the technique that they need. `tools/rare_puzzles.py` finds them."""
    kept: dict[str, list[str]] = {}
    for line in files(__package__).joinpath("lesson_puzzles.txt").read_text("utf-8").splitlines():
        puzzle, technique = line.split(" ", 1)
        kept.setdefault(technique, []).append(puzzle)
    return kept


def disguised(puzzles: list[str], rng: SeededRandom) -> str:
    """One of them, with its lines and digits shuffled in ways that keep its logic."""

    def shuffled(count: int) -> list[int]:
        order = list(range(count))
        rng.shuffle(order)
        return order

    def lines() -> list[int]:
        return [3 * band + line for band in shuffled(3) for line in shuffled(3)]

    puzzle, rows, columns = puzzles[rng.below(len(puzzles))], lines(), lines()
    down, across = (9, 1) if rng.below(2) else (1, 9)
    digits = str.maketrans("123456789", "".join(str(digit + 1) for digit in shuffled(9)))
    return "".join(puzzle[down * y + across * x] for y in rows for x in columns).translate(digits)


LESSON = Lesson(
    "3478.2695592637481681954732419728.56265391874738465129.74589263923176..88562439.7",
    [
        Task(
            "Each row holds the digits 1 to 9, once each. Write the one that this row lacks.",
            WRITE,
            [(x, 0) for x in range(9)],
            [Mark((4, 0), 1)],
        ),
        Task(
            "So does each column. Which digit is missing here?",
            WRITE,
            [(0, y) for y in range(9)],
            [Mark((0, 6), 1)],
        ),
        Task(
            "And so does each block of nine cells.",
            WRITE,
            [(x, y) for x in range(6, 9) for y in range(3, 6)],
            [Mark((6, 3), 3)],
        ),
        Task(
            "This block lacks three digits. Let the rows and columns tell you which goes where.",
            WRITE,
            [(x, y) for x in range(6, 9) for y in range(6, 9)],
        ),
    ],
    WRITE,
    {technique: partial(disguised, puzzles) for technique, puzzles in kept_puzzles().items()},
)
