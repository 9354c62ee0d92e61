"""The one format in which reasoning is shown on a board: hints, lessons, reviews and write-ups.

`web/static/board/slides.js` plays it.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypedDict

from gridwit.model.board import Board
from gridwit.model.marks import Mark, Place
from gridwit.model.steps import Step
from gridwit.model.telling_outline import supposition
from gridwit.model.wording import capitalised


class Slide(TypedDict):
    title: str
    text: str
    focus: Sequence[Place]
    """Where to look."""
    because: Sequence[Place]
    """The places whose marks it rests on."""
    marks: Sequence[tuple[int, int]]
    """What it adds to the board: a place's index, and the mask to narrow it by."""
    depth: int
    """How many suppositions it stands on. Its marks go when a later slide is shallower."""
    shown: Sequence[tuple[int, int]]
    """Like `marks`, but only drawn: a player who keeps the slide's moves does not get them."""


def make_slide(
    title: str,
    text: str,
    focus: Sequence[Place] = (),
    because: Sequence[Place] = (),
    marks: Sequence[tuple[int, int]] = (),
    depth: int = 0,
) -> Slide:
    return Slide(
        title=title, text=text, focus=focus, because=because, marks=marks, depth=depth, shown=()
    )


def masks_of(board: Board, marks: Iterable[Mark]) -> list[tuple[int, int]]:
    return [(board.indexes[mark.at], mark.keep) for mark in marks]


def step_slide(board: Board, step: Step, depth: int = 0) -> Slide:
    focus, marks = step.focus or [mark.at for mark in step.marks], masks_of(board, step.marks)
    return make_slide(capitalised(step.technique), step.text, focus, step.because, marks, depth)


def slides_of(board: Board, step: Step, depth: int = 0) -> Iterator[Slide]:
    """Whatever leads up to a step, and then the step."""
    title, inner = capitalised(step.technique), depth + bool(step.supposes)
    if supposed := step.supposes:
        text, marks = supposition(board, supposed), masks_of(board, [supposed])
        yield make_slide(title, text, [supposed.at], (), marks, inner)
    for earlier in step.steps:
        yield from slides_of(board, earlier, inner)
    yield step_slide(board, step, depth)
