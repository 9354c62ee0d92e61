"""Lays puzzles out on pages, with their solutions at the back."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, takewhile
from typing import NamedTuple

from gridwit.drawing import clues
from gridwit.drawing.contents import Contents
from gridwit.drawing.ink import BLACK, DARK, POINTS_PER_MM, Ink, Page, Polyline, Text
from gridwit.drawing.order import MOST_PER_PAGE, Paper, PrintOrder
from gridwit.drawing.panels import CLEARANCE, Area, Panel, PanelGrid, best_grid
from gridwit.drawing.typeface import Weight, shortened, width_of, wrapped
from gridwit.model.clues import ClueSheet

PAPERS = {Paper.A4: (210 * POINTS_PER_MM, 297 * POINTS_PER_MM), Paper.LETTER: (612.0, 792.0)}
MARGIN, FOOT = 42, 22
TITLE_SIZE, SMALLEST_TITLE_SIZE, RULES_SIZE, RULES_LEADING, FOOT_SIZE = 24, 15, 9.5, 13, 8.5
RULES_INDENT = 58
ROOMY_CELL, WRITABLE_CELL, READABLE_CELL = (mm * POINTS_PER_MM for mm in (7.5, 4.5, 3))
LARGEST_CELL, LARGEST_SOLVED_CELL = 17 * POINTS_PER_MM, 9 * POINTS_PER_MM
SOLUTIONS_PER_PAGE = 12
WIDEST_FOR_THREE_COLUMNS = 13
WORTH_TURNING = 1.15
"""How much larger a board must come out for its page to lie on its side."""


class Section(NamedTuple):
    title: str
    rules: Sequence[tuple[str, str]]
    panels: Sequence[Panel]
    per_page: int
    smallest_cell: float
    largest_cell: float


class PageLayout(NamedTuple):
    size: tuple[float, float]
    head: Sequence[Ink]
    grid: PanelGrid


def pages_of(contents: Contents, order: PrintOrder, first_number: int = 1) -> list[Page]:
    title = contents.title or (min(contents.rules) if len(contents.rules) == 1 else "Puzzles")
    puzzles = Section(
        title,
        list(contents.rules.items()),
        contents.puzzles,
        order.per_page or MOST_PER_PAGE,
        WRITABLE_CELL if order.per_page else ROOMY_CELL,
        LARGEST_CELL,
    )
    solutions = Section(
        "Solutions", [], contents.solutions, SOLUTIONS_PER_PAGE, READABLE_CELL, LARGEST_SOLVED_CELL
    )
    front, back = (list(leaves_of(each, PAPERS[order.paper])) for each in (puzzles, solutions))
    for number, cell in enumerate((cell for leaf in front for cell in leaf.grid.cells), 1):
        if cell < READABLE_CELL:
            contents.warn(number, "cells are under 3 mm even on a whole page; enlarge the print")
    bookmarks = {first_number: "Puzzles", first_number + len(front): "Solutions"}
    pages = []
    for number, (size, head, grid) in enumerate(front + back, first_number):
        running = title if number < first_number + len(front) else f"{title} · Solutions"
        inks = chain(head, grid.inks(), foot_of(running, number, *size))
        pages.append(Page(*size, inks, bookmarks.get(number, "")))
    return pages


def leaves_of(section: Section, paper: tuple[float, float]) -> Iterator[PageLayout]:
    done = 0
    while done < len(section.panels):
        if sheet := section.panels[done].sheet:
            yield from leaves_with_clues(section, done, sheet, paper)
            done += 1
            continue
        leaf = next_leaf(section, done, paper)
        done += len(leaf.grid.panels)
        yield leaf


def leaves_with_clues(
    section: Section, done: int, sheet: ClueSheet, paper: tuple[float, float]
) -> Iterator[PageLayout]:
    """The grid at the top right, with its clues beside and under it, and then on further pages."""
    (width, height), panel = paper, section.panels[done]
    head, top = ([], MARGIN) if done else head_of(section.title, section.rules, width)
    page = Area(MARGIN, MARGIN, width - 2 * MARGIN, height - 2 * MARGIN - FOOT)
    count = 3 if panel.puzzle.size.width <= WIDEST_FOR_THREE_COLUMNS else 4
    beside, *under = clues.columns_in(
        page._replace(top=top, height=page.height - top + MARGIN), count
    )
    corner = Area(under[0].left, top, width - MARGIN - under[0].left, under[0].height * 0.7)
    grid = best_grid([panel], 1, corner, LARGEST_CELL)
    taken = grid.above + grid.cells[0] * panel.puzzle.size.height + CLEARANCE
    columns = [beside, *(c._replace(top=top + taken, height=c.height - taken) for c in under)]
    for size in clues.SIZES:
        inks, rest = clues.flow(list(clues.paragraphs_of(sheet, size, beside.width)), columns, size)
        if not rest:
            break
    yield PageLayout(paper, [*head, *inks], grid)
    while rest:
        inks, rest = clues.flow(rest, clues.columns_in(page, count), size)
        yield PageLayout(paper, inks, replace(grid, panels=()))


def next_leaf(section: Section, done: int, paper: tuple[float, float]) -> PageLayout:
    """As many of the next panels as stay large enough. A last page keeps the others' slots."""

    def leaf(slots: int, width: float, height: float) -> PageLayout:
        head, top = ([], MARGIN) if done else head_of(section.title, section.rules, width)
        area = Area(MARGIN, top, width - 2 * MARGIN, height - top - MARGIN - FOOT)
        panels = list(takewhile(lambda each: not each.sheet, section.panels[done : done + slots]))
        return PageLayout(
            (width, height), head, best_grid(panels, slots, area, section.largest_cell)
        )

    def is_large_enough(panel: Panel, cell: float) -> bool:
        """A wide board may be as large as the page allows, and still leave room for another."""
        largest = (paper[0] - 2 * MARGIN) / panel.extent[0]
        return cell >= section.smallest_cell or cell >= max(largest - 0.01, WRITABLE_CELL)

    for slots in range(min(section.per_page, len(section.panels)), 1, -1):
        shared = leaf(slots, *paper)
        if all(map(is_large_enough, shared.grid.panels, shared.grid.cells)):
            return shared
    upright, turned = leaf(1, *paper), leaf(1, paper[1], paper[0])
    cell = upright.grid.cells[0]
    is_cramped = cell < min(section.smallest_cell, WRITABLE_CELL)
    return turned if is_cramped and turned.grid.cells[0] > cell * WORTH_TURNING else upright


def head_of(
    title: str, rules: Sequence[tuple[str, str]], width: float, top: float = 0
) -> tuple[list[Ink], float]:
    """The title and rules that open a section, and where the room under them starts."""
    room, y = width - 2 * MARGIN, top + MARGIN + 18
    size = min(TITLE_SIZE, max(SMALLEST_TITLE_SIZE, int(room / width_of(title, 1, Weight.MEDIUM))))
    inks: list[Ink] = [
        Text(MARGIN, y, shortened(title, size, Weight.MEDIUM, room), size, Weight.MEDIUM),
        Polyline((MARGIN, y + 11, width - MARGIN, y + 11), 0.75, BLACK),
    ]
    y += 13
    indent = RULES_INDENT if len(rules) > 1 or (rules and rules[0][0] != title) else 0
    for name, words in rules:
        y += 3
        if indent:
            inks.append(Text(MARGIN, y + RULES_LEADING, name, RULES_SIZE, Weight.MEDIUM))
        for line in wrapped(words, RULES_SIZE, Weight.REGULAR, room - indent):
            y += RULES_LEADING
            inks.append(Text(MARGIN + indent, y, line, RULES_SIZE, grey=DARK))
    return inks, y + 18


def foot_of(running: str, number: int, width: float, height: float) -> Iterator[Ink]:
    y, words = height - MARGIN + FOOT_SIZE, shortened(running, FOOT_SIZE, Weight.REGULAR, width / 2)
    yield Text(MARGIN, y, words, FOOT_SIZE, grey=DARK)
    yield Text(width - MARGIN, y, f"Page {number}", FOOT_SIZE, grey=DARK, anchor="end")
