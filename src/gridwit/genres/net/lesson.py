"""The rules of Net on nine tiles."""

from gridwit.genres.net.board import DOWN, LEFT, RIGHT, UP
from gridwit.model.lesson import Gesture, Lesson, Task
from gridwit.model.marks import Mark

TURN = Gesture(
    "Click a tile to turn it; a right click turns it back.",
    "Tap a tile to turn it.",
    "Arrows move, and D turns.",
)
TURN_AND_LOCK = Gesture(
    "Click to turn it, then Ctrl + click to lock it.",
    "Tap to turn it, then press and hold to lock it.",
    "Arrows move, D turns, and S locks.",
)

LESSON = Lesson(
    "3x3:134e79382",
    [
        Task(
            "Every arm must meet another. Turn this corner to meet the source in the middle and "
            "the bulb below it, and lock it there.",
            TURN_AND_LOCK,
            [(2, 1)],
            [Mark((2, 1), LEFT | DOWN)],
        ),
        Task(
            "No arm may point off the board, so this T fits only one way. Turn it, and lock it.",
            TURN_AND_LOCK,
            [(0, 1)],
            [Mark((0, 1), UP | RIGHT | DOWN)],
        ),
        Task(
            "Now light every tile, with no loose ends and no loops. Locks are only reminders: "
            "you can finish without them.",
            TURN,
        ),
    ],
    Gesture(
        "Turn a tile and Ctrl + click to lock it. Shift + click marks a side: joined, then walled.",
        "Turn a tile and hold to lock it. Sides, under More tools, marks a join or a wall.",
        "D turns and S locks. Shift + arrow marks a side: joined, then walled.",
    ),
)
