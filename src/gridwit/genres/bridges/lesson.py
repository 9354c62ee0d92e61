"""The rules of Bridges on seven islands."""

from gridwit.model.lesson import Gesture, Lesson, Task
from gridwit.model.marks import Mark

BUILD = Gesture(
    "Click the water between two islands.",
    "Drag from one island towards the other.",
    "Arrows move between islands, and Shift + arrow builds.",
)
BUILD_AGAIN = Gesture(
    "A second click makes a bridge double, and a third takes it away.",
    "Tap a bridge to make it double, and again to take it away.",
    "Shift + arrow again makes a bridge double, and then takes it away.",
)

LESSON = Lesson(
    "1..4.2/....../.2.3../....../.1.1..",
    [
        Task(
            "A number counts its island's bridges, which run straight across or down. "
            "This 1 faces only the 4, so join them.",
            BUILD,
            [(0, 0)],
            [Mark((0, 0, 3, 0), 0, holds=False)],
        ),
        Task(
            "Two islands can share two bridges, but no more. Give this 2 both of its own.",
            BUILD_AGAIN,
            [(5, 0)],
            [Mark((3, 0, 5, 0), 2)],
        ),
        Task(
            "A finished island fades. The 4 still lacks one bridge, and has one way left.",
            BUILD,
            [(3, 0)],
            [Mark((3, 0, 3, 2), 0, holds=False)],
        ),
        Task(
            "Bridges never cross, and all the islands must end up in one group, so the last two "
            "1s cannot just join each other. Finish the board.",
            BUILD,
        ),
    ],
    Gesture(
        "Click the water for a bridge, and again for two. A right click marks “no bridge”. "
        "“At most one” is under More tools.",
        "Tap the water for a bridge, and again for two. A long press marks “no bridge”. "
        "“At most one” is under More tools.",
        "Shift + arrow builds, and Ctrl + arrow marks “no bridge”. After L, Shift + arrow marks "
        "“at most one”.",
    ),
)
