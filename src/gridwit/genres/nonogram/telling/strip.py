"""One line of a board, for drawing on and for asking what an argument about it rests on."""

from collections.abc import Callable, Iterable, Sequence

from gridwit.genres.nonogram.board import NonogramBoard
from gridwit.genres.nonogram.line import EMPTY, EXACTLY, FILLED, OPEN, Line
from gridwit.model.marks import Place
from gridwit.model.overlay import (
    Overlay,
    OverlayShape,
    Part,
    Point,
    Tone,
    cross,
    middle_of,
    square,
    stroke,
)

STATES = {FILLED: "filled", EMPTY: "empty"}
BAR_WIDTH, BAR_INSET = 0.17, 0.16
NEAR_LANE, FAR_LANE = 0.14, 0.86


def draw_fact(board: NonogramBoard, variable: int, mask: int, tone: Tone) -> Overlay:
    middle, mask = middle_of(board.places[variable]), mask & OPEN
    if mask not in (FILLED, EMPTY):
        return ()
    if tone is Tone.KNOWN:
        is_filled = mask == FILLED
        dot = square(Part.CHIP, Tone.PLAIN, middle, 0.22) if is_filled else None
        return square(Part.FILL, tone, middle, 0.5), dot or cross(Tone.PLAIN, middle, 0.17, 0.07)
    return [
        square(Part.CHIP, tone, middle, 0.24) if mask == FILLED else cross(tone, middle, 0.2, 0.11)
    ]


class Strip:
    def __init__(self, board: NonogramBoard, number: int, mask_at: Callable[[int], int]) -> None:
        self.board, self.number = board, number
        self.cells, self.runs = board.lines[number], board.clues[number]
        self.name, self.is_row = board.line_name(number), board.is_row(number)
        self.masks = list(map(mask_at, self.cells))
        self.line = Line(len(self.cells))

    @property
    def places(self) -> list[Place]:
        return [self.board.places[cell] for cell in self.cells]

    def allowed(self, masks: Sequence[int]) -> list[int] | None:
        """What its arrangements leave at each cell, if it has any."""
        self.line.write(self.runs, masks)
        return self.line.allowed_masks() if self.line.fit(EXACTLY) else None

    def needed(self, holds: Callable[[list[int]], bool]) -> list[int]:
        """The masks, with every cell opened that an argument can do without."""
        masks = list(self.masks)
        for cell, mask in enumerate(self.masks):
            masks[cell] = OPEN
            if mask != OPEN and not holds(masks):
                masks[cell] = mask
        return masks

    def premises(self, masks: Sequence[int]) -> list[tuple[int, int]]:
        known = zip(self.cells, masks, strict=True)
        return [(cell, OPEN ^ mask) for cell, mask in known if mask != OPEN]

    def point(self, along: float, across: float) -> Point:
        if self.is_row:
            return along, self.number + across
        return self.number - self.board.height + across, along

    def frame(self, part: Part, tone: Tone, start: float, end: float, inset: float = 0) -> Overlay:
        corners = *self.point(start, inset), *self.point(end, 1 - inset)
        return [OverlayShape("box", part, tone, corners, 0.14)]

    def outline(self, tone: Tone = Tone.FIRST) -> Overlay:
        start = self.board.number_spans(self.number)[0][0] - 0.06
        band = self.frame(Part.FILL, tone, start, len(self.cells))
        return [*band, *self.frame(Part.RING, tone, 0, len(self.cells))]

    def ringed(self, runs: Iterable[int], tone: Tone = Tone.FIRST) -> Overlay:
        spans = self.board.number_spans(self.number)
        return [shape for run in runs for shape in self.frame(Part.RING, tone, *spans[run], 0.08)]

    def bar(self, tone: Tone, start: int, end: int, lane: float) -> OverlayShape:
        ends = self.point(start + BAR_INSET, lane), self.point(end - BAR_INSET, lane)
        return stroke(tone, ends, BAR_WIDTH)

    def extremes(self, runs: Iterable[int], ranges: Sequence[tuple[int, int]]) -> Overlay:
        """These runs at their earliest along one side, and at their latest along the other."""
        lanes = (Tone.FIRST, NEAR_LANE), (Tone.SECOND, FAR_LANE)
        return [
            self.bar(tone, start, start + self.runs[run], lane)
            for run in runs
            for start, (tone, lane) in zip(ranges[run], lanes, strict=True)
        ]
