"""The rule of Sudoku on a grid that is nearly full, and puzzles for its rarer techniques."""

from functools import partial

from gridwit.genres.sudoku.stock import disguised, kept_in
from gridwit.model.lesson import Gesture, Lesson, Task
from gridwit.model.marks import Mark

WRITE = Gesture(
    "Click a cell, then type a digit or click it on the pad.",
    "Tap a cell, then a digit.",
    "Arrows move, and 1 to 9 write.",
)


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
    {
        technique: partial(disguised, puzzles)
        for technique, puzzles in kept_in("lesson_puzzles.txt").items()
    },
)
