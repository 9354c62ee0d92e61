"""The rules of Slitherlink on nine cells."""

from gridwit.engine.seeded_random import SeededRandom
from gridwit.model.lesson import Gesture, Lesson, Task
from gridwit.model.marks import Mark
from gridwit.model.rows import join_rows

DRAW = Gesture(
    "Click between two dots, or drag from dot to dot.",
    "Drag from dot to dot, or tap between two.",
    "Arrows move between dots, and Shift + arrow draws.",
)
CROSS = Gesture(
    "Right click between two dots.",
    "Tap twice between two dots.",
    "Arrows move between dots, and Ctrl + arrow crosses out.",
)


def only_zeros(rng: SeededRandom) -> str:
    """No clue asks for a line, and the 0s leave room for a loop round one cell."""
    side = rng.between(4, 7)
    left, top = rng.below(side), rng.below(side)
    distances = (abs(x - left) + abs(y - top) for y in range(side) for x in range(side))
    cells = "".join("0" if distance > 1 else "." for distance in distances)
    return join_rows(cells, side)


LESSON = Lesson(
    ".3./203/...",
    [
        Task(
            "You draw one loop along the grid. A number says how many of its cell's sides the "
            "loop uses, so cross out all four sides of this 0.",
            CROSS,
            [(1, 1)],
            [Mark(edge, 0) for edge in ((1, 1, 2, 1), (1, 1, 1, 2), (2, 1, 2, 2), (1, 2, 2, 2))],
        ),
        Task(
            "That leaves this 3 exactly three sides. Draw them.",
            DRAW,
            [(1, 0)],
            [Mark(edge, 1) for edge in ((1, 0, 1, 1), (1, 0, 2, 0), (2, 0, 2, 1))],
        ),
        Task(
            "The loop never stops, branches or touches itself. Each of these ends has one way on.",
            DRAW,
            [(1, 1, 1, 1), (2, 1, 2, 1)],
            [Mark((0, 1, 1, 1), 1), Mark((2, 1, 3, 1), 1)],
        ),
        Task(
            "Now close the loop so that every number is right. An empty cell can have any number "
            "of lines, and crosses are only reminders.",
            DRAW,
        ),
    ],
    Gesture(
        "Click an edge for a line, or right click for a cross.",
        "Tap an edge for a line, and again for a cross.",
        "Shift + arrow draws, and Ctrl + arrow crosses out.",
    ),
    rare={"some loop": only_zeros},
    only_in_trials={"some loop"},
    showcase=".23../.3.32/.1.2./...2./3122.",
)
