"""The one format in which reasoning is shown on a board: hints, lessons, reviews and write-ups.

`web/static/board/slides.js` plays it.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypedDict

from gridwit.model.board import Board
from gridwit.model.marks import Mark, Place
from gridwit.model.overlay import Overlay, OverlayShapeJson, overlay_json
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
    overlay: Sequence[OverlayShapeJson]
    """If there is one, it is drawn in place of lights on `focus` and `because`."""


def make_slide(
    title: str,
    text: str,
    focus: Sequence[Place] = (),
    because: Sequence[Place] = (),
    marks: Sequence[tuple[int, int]] = (),
    depth: int = 0,
    overlay: Overlay = (),
) -> Slide:
    return Slide(
        title=title,
        text=text,
        focus=focus,
        because=because,
        marks=marks,
        depth=depth,
        shown=(),
        overlay=overlay_json(overlay),
    )


def masks_of(board: Board, marks: Iterable[Mark]) -> list[tuple[int, int]]:
    return [(board.indexes[mark.at], mark.keep) for mark in marks]


def own_slides(board: Board, step: Step, depth: int = 0) -> Iterator[Slide]:
    """The stages of a step's argument, and then its conclusion."""
    title, focus = capitalised(step.technique), step.focus or [mark.at for mark in step.marks]
    for text, overlay in step.lead_up:
        yield make_slide(title, text, focus, depth=depth, overlay=overlay)
    marks = masks_of(board, step.marks)
    yield make_slide(title, step.text, focus, step.because, marks, depth, step.overlay)


def slides_of(board: Board, step: Step, depth: int = 0) -> Iterator[Slide]:
    """Whatever leads up to a step, and then the step."""
    title, inner = capitalised(step.technique), depth + bool(step.supposes)
    if supposed := step.supposes:
        text, marks = supposition(board, supposed), masks_of(board, [supposed])
        yield make_slide(title, text, [supposed.at], (), marks, inner)
    for earlier in step.steps:
        yield from slides_of(board, earlier, inner)
    yield from own_slides(board, step, depth)
