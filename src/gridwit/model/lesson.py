"""What a genre may provide for teaching: its rules on a tiny board, and boards to practise on."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from gridwit.engine.seeded_random import SeededRandom
from gridwit.model.marks import Mark, Place


class Gesture(NamedTuple):
    """How to do something, in a sentence for each device."""

    mouse: str
    touch: str
    keyboard: str


class Task(NamedTuple):
    """One rule, and something to do with it. With no marks to make, that is to win."""

    text: str
    gesture: Gesture
    focus: Sequence[Place] = ()
    marks: Sequence[Mark] = ()


@dataclass(frozen=True)
class Lesson:
    puzzle: str
    tasks: Sequence[Task]
    """In order, on the one puzzle."""
    marking: Gesture
    """How to make any mark that a technique can prove."""
    rare: Mapping[str, Callable[[SeededRandom], str]] = field(default_factory=dict)
    """Makers of puzzles for the techniques that generated ones seldom need."""
    only_in_trials: Collection[str] = ()
    """Techniques that prove no mark, but only find a contradiction."""
    showcase: str = ""
    """A small puzzle whose first steps are worth watching on the home page."""
