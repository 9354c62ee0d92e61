"""Sets written clues in columns."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from gridwit.drawing.ink import DARK, Ink, Text
from gridwit.drawing.panels import Area
from gridwit.drawing.typeface import Weight, settable, wrapped
from gridwit.model.clues import ClueSheet, plain_text

SIZES = (10, 9, 8, 7.5)
"""The largest at which the clues fit on the grid's page is taken."""
LEADING, PARAGRAPH_GAP, INDENT = 1.22, 0.3, 2.3
"""In ems."""
COLUMN_GAP = 14
TALL_COLUMN = 600
"""A clue that is too long even for this overruns it."""
LACKING = "?"


class Paragraph(NamedTuple):
    label: str
    lines: Sequence[str]
    is_heading: bool = False


def printable(text: str) -> str:
    return " ".join(settable(word)[0] or LACKING for word in text.split())


def paragraphs_of(sheet: ClueSheet, size: float, width: float) -> Iterator[Paragraph]:
    room = width - INDENT * size
    for words in filter(None, (sheet.byline, plain_text(sheet.notes))):
        lines = wrapped(printable(words), size, Weight.REGULAR, room)
        yield from (Paragraph("", lines[n : n + 10]) for n in range(0, len(lines), 10))
    for way, clues in groupby(sheet.clues, lambda clue: clue.way):
        yield Paragraph("", [printable(way)], is_heading=True)
        for clue in clues:
            text = printable(plain_text(clue.text))
            text += "" if text.endswith(")") else f" ({len(clue.cells)})"
            yield Paragraph(printable(clue.number), wrapped(text, size, Weight.REGULAR, room))


def height_of(paragraph: Paragraph, size: float) -> float:
    return size * (LEADING * len(paragraph.lines) + PARAGRAPH_GAP + 0.8 * paragraph.is_heading)


def columns_in(area: Area, count: int) -> list[Area]:
    width = (area.width + COLUMN_GAP) / count - COLUMN_GAP
    lefts = (area.left + n * (width + COLUMN_GAP) for n in range(count))
    return [Area(left, area.top, width, area.height) for left in lefts]


def flow(
    paragraphs: Sequence[Paragraph], columns: Sequence[Area], size: float
) -> tuple[list[Ink], Sequence[Paragraph]]:
    """The inks of those that fit, and the rest. A heading stays with its first clue."""
    inks: list[Ink] = []
    for left, top, _, height in columns:
        y = top
        while paragraphs:
            first = paragraphs[0]
            needed = sum(height_of(each, size) for each in paragraphs[: 1 + first.is_heading])
            if y + needed > top + height and (y > top or height < TALL_COLUMN):
                break
            y += height_of(first, size)
            inks += inks_of(first, left, y, size)
            paragraphs = paragraphs[1:]
    return inks, paragraphs


def inks_of(paragraph: Paragraph, left: float, bottom: float, size: float) -> Iterator[Ink]:
    first = bottom - size * (LEADING * (len(paragraph.lines) - 1) + PARAGRAPH_GAP + 0.2)
    x = left + INDENT * size
    if paragraph.label:
        yield Text(x - size / 2, first, paragraph.label, size, Weight.MEDIUM, anchor="end")
    for number, line in enumerate(paragraph.lines):
        y = first + number * LEADING * size
        if paragraph.is_heading:
            yield Text(x, y, line, size * 1.15, Weight.MEDIUM)
        else:
            yield Text(x, y, line, size) if paragraph.label else Text(x, y, line, size, grey=DARK)
