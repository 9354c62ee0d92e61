"""A panel is one board with its caption and QR code. Panels are set in rows and columns."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from gridwit.drawing.ink import DARK, MODULE, Ink, QrCode, Text
from gridwit.drawing.palette import board_inks
from gridwit.drawing.typeface import Weight, shortened, width_of
from gridwit.genres import board_of
from gridwit.model.clues import ClueSheet
from gridwit.model.puzzle import Puzzle

GUTTER = 30
CLEARANCE = 11
"""Between a board and anything else. It is more than a QR code's quiet zone of four squares."""
HEADING_SIZE, DETAIL_SIZE, LEADING = 12, 9, 13
NARROWEST_CAPTION = 130


class Panel(NamedTuple):
    puzzle: Puzzle
    heading: str
    detail: str = ""
    code: Sequence[Sequence[int]] = ()
    solution: str | None = None
    sheet: ClueSheet | None = None

    @property
    def extent(self) -> tuple[float, float]:
        return extent_of(self.puzzle)


@lru_cache(maxsize=256)
def extent_of(puzzle: Puzzle) -> tuple[float, float]:
    """Kept, as each layout that is tried asks again."""
    return board_of(puzzle).extent


class Area(NamedTuple):
    left: float
    top: float
    width: float
    height: float


@dataclass(frozen=True)
class PanelGrid:
    """Equal slots, whose captions and codes all take the same room, so that the boards line up."""

    panels: Sequence[Panel]
    area: Area
    columns: int
    rows: int
    largest_cell: float
    has_codes_beside: bool = False
    gutter: float = GUTTER

    @property
    def slot(self) -> tuple[float, float]:
        width = (self.area.width + self.gutter) / self.columns - self.gutter
        return width, (self.area.height + self.gutter) / self.rows - self.gutter

    @property
    def code_room(self) -> float:
        side = max((len(panel.code) for panel in self.panels), default=0) * MODULE
        return side and side + CLEARANCE

    @property
    def above(self) -> float:
        """The room over each board."""
        has_detail = any(panel.detail for panel in self.panels)
        caption = HEADING_SIZE + LEADING * has_detail + CLEARANCE
        return caption if self.has_codes_beside else max(caption, self.code_room)

    @property
    def beside(self) -> float:
        return self.code_room if self.has_codes_beside else 0

    @property
    def has_room_for_captions(self) -> bool:
        return self.slot[0] - self.code_room + self.beside >= NARROWEST_CAPTION

    @property
    def cells(self) -> list[float]:
        """The side of a cell in each board."""
        width, height = self.slot[0] - self.beside, self.slot[1] - self.above
        sizes = (panel.extent for panel in self.panels)
        return [min(width / across, height / down, self.largest_cell) for across, down in sizes]

    def inks(self) -> Iterator[Ink]:
        (width, height), top = self.slot, self.area.top
        scaled = list(zip(self.panels, self.cells, strict=True))
        for start in range(0, len(scaled), self.columns):
            row = scaled[start : start + self.columns]
            for column, (panel, cell) in enumerate(row):
                left = self.area.left + column * (width + self.gutter)
                yield from self._panel(panel, cell, left, top)
            # Spare room gathers at the foot of the page, not between rows.
            tallest = self.above + max(panel.extent[1] * cell for panel, cell in row)
            top += min(height, tallest + GUTTER) + self.gutter

    def _panel(self, panel: Panel, cell: float, left: float, top: float) -> Iterator[Ink]:
        side = len(panel.code) * MODULE
        taken = side + CLEARANCE if side and not self.has_codes_beside else 0
        caption = max(
            width_of(panel.heading, HEADING_SIZE, Weight.MEDIUM),
            width_of(panel.detail, DETAIL_SIZE, Weight.REGULAR),
        )
        board_width = panel.extent[0] * cell
        width = min(max(board_width + self.beside, caption + taken + 1), self.slot[0])
        left, top = left + (self.slot[0] - width) / 2, top + self.above
        yield from caption_inks(panel, left, top - CLEARANCE, width - taken)
        if side and self.has_codes_beside:
            yield QrCode(left + board_width + CLEARANCE, top, panel.code)
        elif side:
            yield QrCode(left + width - side, top - CLEARANCE - side, panel.code)
        yield from board_inks(board_of(panel.puzzle), panel.solution, left, top, cell)


def caption_inks(panel: Panel, left: float, baseline: float, room: float) -> Iterator[Ink]:
    heading = shortened(panel.heading, HEADING_SIZE, Weight.MEDIUM, room)
    yield Text(left, baseline - LEADING * bool(panel.detail), heading, HEADING_SIZE, Weight.MEDIUM)
    if panel.detail:
        # A detail may say that the puzzle is flawed, so it shrinks and is never cut short.
        size = min(DETAIL_SIZE, room / width_of(panel.detail, 1, Weight.REGULAR))
        yield Text(left, baseline, panel.detail, size, grey=DARK)


def best_grid(panels: Sequence[Panel], slots: int, area: Area, largest_cell: float) -> PanelGrid:
    """The rows, columns and place for codes that make the smallest cell largest."""
    grids = [
        PanelGrid(panels, area, columns, -(-slots // columns), largest_cell, has_codes_beside)
        for columns in range(1, slots + 1)
        for has_codes_beside in (False, True)
    ]
    return max(grids, key=lambda grid: (grid.has_room_for_captions, sorted(grid.cells)))
