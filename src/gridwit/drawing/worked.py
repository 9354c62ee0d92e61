"""A worked solution on paper: a small board and a sentence for each slide of an explanation."""

from collections.abc import Iterator, Sequence
from itertools import chain
from math import ceil, floor
from typing import NamedTuple

from gridwit.drawing.booklet import FOOT, MARGIN, PAPERS, foot_of, head_of
from gridwit.drawing.ink import DARK, Ink, Page, Text
from gridwit.drawing.order import Paper
from gridwit.drawing.overlays import BENEATH, overlay_inks
from gridwit.drawing.palette import WORKED, Style, inks_of
from gridwit.drawing.panels import Area
from gridwit.drawing.pdf import pdf_of
from gridwit.drawing.typeface import Weight, settable, tidied, wrapped
from gridwit.model.board import Board
from gridwit.model.marks import Position
from gridwit.model.overlay import OverlayShapeJson, Part
from gridwit.model.scene import Scene, Shape
from gridwit.reasoning.explaining import Explanation
from gridwit.reasoning.storyboard import Storyboard

COLUMNS, GUTTER, SPARE = 3, 20, 11
HEADING_SIZE, TEXT_SIZE, LEADING, CLEARANCE = 9, 8, 10, 14
LARGEST_WHOLE, SMALLEST_WINDOW = 9, 6
"""In cells each way. Of a larger board, a figure shows only the part round its drawing."""
BACKGROUNDS = frozenset({"paper", "plate"})


class Figure(NamedTuple):
    heading: str
    text: str
    position: Position
    overlay: Sequence[OverlayShapeJson] = ()
    has_candidates: bool = False


def worked_pdf(board: Board, explanation: Explanation, name: str, paper: Paper) -> bytes:
    """`name` is what the input called the puzzle, if anything."""
    story = Storyboard(board, explanation)
    title = settable(tidied(name))[0] or f"{story.genre.title}, step by step"
    rules, scene = [(title, story.summaries["The puzzle"])], story.genre.scene(board)
    figures = [(scene, figure) for figure in figures_of(story)]
    return pdf_of(figure_pages(title, rules, figures, paper), title)


def figure_pages(
    title: str,
    rules: Sequence[tuple[str, str]],
    figures: Sequence[tuple[Scene, Figure]],
    paper: Paper,
    first_number: int = 1,
    columns: int = COLUMNS,
) -> list[Page]:
    width, height = PAPERS[paper]
    head, top = head_of(title, rules, width)
    slot = (width - 2 * MARGIN + GUTTER) / columns - GUTTER
    side, pages = slot - SPARE, [head]
    for start in range(0, len(figures), columns):
        row = figures[start : start + columns]
        texts = [wrapped(figure.text, TEXT_SIZE, Weight.REGULAR, slot) for _, figure in row]
        tall = side + 2 * CLEARANCE + LEADING * max(map(len, texts))
        if top + tall > height - MARGIN - FOOT / 2:
            pages.append([])
            top = MARGIN
        for column, ((scene, figure), lines) in enumerate(zip(row, texts, strict=True)):
            left = MARGIN + column * (slot + GUTTER)
            pages[-1] += figure_inks(scene, figure, lines, Area(left, top, side, side))
        top += tall + CLEARANCE
    return [
        Page(width, height, chain(inks, foot_of(title, number, width, height)))
        for number, inks in enumerate(pages, first_number)
    ]


def figures_of(story: Storyboard) -> Iterator[Figure]:
    """A routine run is one figure, and so are stages that only add to one drawing."""
    runs = [fold for fold in story.folds if fold["title"] == "Routine"]
    skipped = {number for run in runs for number in range(run["first"], run["last"])}
    ends = {run["last"]: run for run in runs}
    basic = {each.name.lower() for each in story.genre.logic.techniques if each.is_basic}
    earlier = ""
    for number, (slide, position) in enumerate(zip(story.slides, story.positions, strict=True)):
        text, overlay = f"{earlier}{slide['text']}", slide["overlay"]
        if number in ends:
            yield Figure(f"{ends[number]['label']} Routine", ends[number]["text"], position)
        elif number in skipped:
            continue
        elif slide["kind"] == "stage" and is_within(overlay, story.slides[number + 1]["overlay"]):
            earlier = f"{text} "
        else:
            is_plain = slide["kind"] in ("start", "end") or slide["title"].lower() in basic
            hides = is_plain or any(shape["part"] is Part.SOLE_CANDIDATE for shape in overlay)
            heading, earlier = f"{slide['label']} {slide['title']}".strip(), ""
            yield Figure(heading, text, position, overlay, not hides)


def is_within(overlay: Sequence[OverlayShapeJson], later: Sequence[OverlayShapeJson]) -> bool:
    return all(shape in later for shape in overlay)


def figure_inks(scene: Scene, figure: Figure, lines: Sequence[str], room: Area) -> Iterator[Ink]:
    window, (left, top, side, _) = window_of(scene, figure.overlay), room
    cell = side / max(window.width, window.height, 5)
    corner = left - window.left * cell, top + CLEARANCE - window.top * cell

    def on_page(points: Sequence[float]) -> list[float]:
        return [corner[n % 2] + cell * length for n, length in enumerate(points)]

    def drawing(*, beneath: bool) -> Iterator[Ink]:
        for shape in figure.overlay:
            if (shape["part"] in BENEATH) == beneath:
                yield from overlay_inks(shape, on_page(shape["points"]), cell)

    is_part = window.width < scene.size.width or window.height < scene.size.height
    where = f" (from r{window.top + 1:.0f}c{window.left + 1:.0f})" * is_part
    yield Text(left, top + 6, figure.heading + where, HEADING_SIZE, Weight.MEDIUM)
    yield from drawing(beneath=True)
    hidden = BACKGROUNDS if figure.has_candidates else BACKGROUNDS | {"candidate"}
    clues = {shape for shape in scene.shapes(scene.opening, {}) if shape.kind == "text"}
    for whole in scene.shapes(figure.position, {}):
        if whole.role not in hidden and (shape := cropped(whole, window)):
            style = WORKED.get(shape.role, Style())
            yield from inks_of(shape, style, on_page(shape.points), cell, whole in clues)
    yield from drawing(beneath=False)
    for number, line in enumerate(lines):
        baseline = top + 2 * CLEARANCE + window.height * cell + number * LEADING
        yield Text(left, baseline, line, TEXT_SIZE, grey=DARK)


def window_of(scene: Scene, overlay: Sequence[OverlayShapeJson]) -> Area:
    """The cells to show. Clues outside the grid need all of it."""
    if any(scene.clue_room):
        (width, height), (left, top) = scene.size, scene.clue_room
        return Area(-left, -top, width + left, height + top)
    points = [length for shape in overlay for length in shape["points"]]
    spans = []
    for axis, side in enumerate(scene.size):
        lengths = points[axis::2] or [0, side]
        first, last = floor(min(lengths)) - 1, ceil(max(lengths)) + 1
        length = side if side <= LARGEST_WHOLE else min(side, max(SMALLEST_WINDOW, last - first))
        spans.append((max(0, min((first + last - length) // 2, side - length)), length))
    (left, width), (top, height) = spans
    return Area(left, top, width, height)


def cropped(shape: Shape, window: Area) -> Shape | None:
    """A long line of a board runs across or down, so it is cut by moving its ends."""
    spans = (window.left, window.left + window.width), (window.top, window.top + window.height)
    for axis, (low, high) in enumerate(spans):
        if min(shape.points[axis::2]) > high + 0.1 or max(shape.points[axis::2]) < low - 0.1:
            return None
    points = (
        min(max(length, spans[n % 2][0] - 0.15), spans[n % 2][1] + 0.15)
        for n, length in enumerate(shape.points)
    )
    return shape._replace(points=tuple(points))
