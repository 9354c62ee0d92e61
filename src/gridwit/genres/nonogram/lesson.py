"""The rules of Nonograms, on a heart of 25 cells."""

from gridwit.model.lesson import Gesture, Lesson, Task
from gridwit.model.marks import Mark

FILL = Gesture(
    "Click a cell, or drag along a line.",
    "Tap a cell, or drag along a line.",
    "Arrows move, and Space fills.",
)
CROSS = Gesture(
    "Right click to cross a cell out.",
    "Choose Cross and tap, or press and hold.",
    "Arrows move, and C crosses a cell out.",
)
SECOND_ROW, TOP_ROW = ([(x, y) for x in range(5)] for y in (1, 0))

LESSON = Lesson(
    "2.2/5/5/3/1:3/4/4/4/3",
    [
        Task(
            "A number is a run of filled cells. The second row has a run of 5, so fill all of it.",
            FILL,
            SECOND_ROW,
            [Mark(at, 1) for at in SECOND_ROW],
        ),
        Task(
            "Runs come in order, with a gap between them. The top row's 2 and 2 only just fit. "
            "Fill them in.",
            FILL,
            TOP_ROW,
            [Mark(at, 1) for at in TOP_ROW if at != (2, 0)],
        ),
        Task(
            "The first column's 3 starts at the top, so its last two cells are empty. "
            "Cross them out.",
            CROSS,
            [(0, 3), (0, 4)],
            [Mark((0, 3), 0), Mark((0, 4), 0)],
        ),
        Task("Finish the picture. Crosses are only reminders: you can win without them.", FILL),
    ],
    Gesture(
        "Click to fill, and right click to cross out.",
        "Tap to fill. Choose Cross, or press and hold, to cross out.",
        "Space fills, and C crosses out.",
    ),
)
