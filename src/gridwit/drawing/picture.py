"""Lays puzzles out as one picture, which is as large as they need and has no paper."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain
from math import ceil, sqrt

from gridwit.drawing import clues
from gridwit.drawing.booklet import MARGIN, head_of
from gridwit.drawing.contents import Contents
from gridwit.drawing.ink import Ink, Page
from gridwit.drawing.panels import CLEARANCE, NARROWEST_CAPTION, Area, Panel, PanelGrid
from gridwit.model.clues import ClueSheet
from gridwit.model.errors import RequestError

BOARD_SIDE, SMALLEST_CELL, LARGEST_CELL = 320, 14, 40
GUTTER = 56


def picture_of(contents: Contents) -> Page:
    columns = ceil(sqrt(len(contents.puzzles)))
    if len(contents.puzzles) > 1 and any(panel.sheet for panel in contents.puzzles):
        raise RequestError("A picture holds one crossword; make a PDF of several.")
    sections = [(contents.title, snug_grid(contents.puzzles, columns))]
    if contents.solutions:
        sections.append(("Solutions", snug_grid(contents.solutions, columns)))
    inner = max(grid.area.width for _, grid in sections)
    width, y = inner + 2 * MARGIN, 0.0
    parts: list[Iterable[Ink]] = []
    for title, grid in sections:
        head, top = head_of(title, (), width, y) if title else ([], MARGIN)
        parts += [head, replace(grid, area=Area(MARGIN, top, inner, grid.area.height)).inks()]
        y = top + grid.area.height
        for panel in grid.panels:
            if panel.sheet:
                inks, y = clue_inks(panel.sheet, Area(MARGIN, y + CLEARANCE, inner, 0))
                parts.append(inks)
    return Page(width, y + MARGIN, chain.from_iterable(parts))


def clue_inks(sheet: ClueSheet, under: Area) -> tuple[list[Ink], float]:
    """In two columns of about one height, and where they end."""
    size, width = clues.SIZES[1], clues.columns_in(under, 2)[0].width
    paragraphs = list(clues.paragraphs_of(sheet, size, width))
    heights = [clues.height_of(each, size) for each in paragraphs]
    height = sum(heights) / 2 + 2 * max(heights)
    columns = clues.columns_in(under._replace(height=height), 2)
    return clues.flow(paragraphs, columns, size)[0], under.top + height


def snug_grid(panels: Sequence[Panel], columns: int) -> PanelGrid:
    across, down = map(max, zip(*(panel.extent for panel in panels), strict=True))
    cell = min(max(BOARD_SIDE / max(across, down), SMALLEST_CELL), LARGEST_CELL)
    rows = ceil(len(panels) / columns)
    grid = PanelGrid(panels, Area(0, 0, 0, 0), columns, rows, LARGEST_CELL, gutter=GUTTER)
    width = max(across * cell, NARROWEST_CAPTION + grid.code_room) + GUTTER
    height = down * cell + grid.above + GUTTER
    return replace(grid, area=Area(0, 0, width * columns - GUTTER, height * rows - GUTTER))
