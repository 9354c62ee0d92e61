"""Draws facts about edges, corners and cells."""

from collections.abc import Collection, Iterable
from functools import partial

from gridwit.genres.slitherlink.board import SlitherlinkBoard
from gridwit.genres.slitherlink.lattice import LINE, OPEN
from gridwit.genres.slitherlink.scene import ARC_LABEL_HEIGHT, COUNT_LABELS, arc, arc_label_spot
from gridwit.genres.slitherlink.statements import counts_in, pair_mask_of
from gridwit.genres.slitherlink.wiring import ANY_PAIR, DOT_PAIRS, INSIDE
from gridwit.model.overlay import (
    Overlay,
    Part,
    Point,
    Tone,
    arrow_head,
    between,
    circle,
    cross,
    label,
    middle_of,
    ringed_cross,
    stroke,
    tag,
)
from gridwit.model.overlay_areas import CARD_GAP, card, region

STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))
"""Up, right, down and left."""
ONE_LINE = 0b0110
FIRST_EDGE, SECOND_EDGE = 0b1010, 0b1100
"""The values of a pair in which that edge is a line."""
FIRST_ALONE = 0b0010
PICTURE_HALF = 0.22


def rounded(needed: int, proved: int) -> int:
    """A corner's fact is easier to see as a number of lines, if that much is proved."""
    by_count = needed & ~ONE_LINE
    return by_count if needed & ONE_LINE != ONE_LINE and not proved & ONE_LINE else needed


def ends_of(board: SlitherlinkBoard, edge: int) -> tuple[Point, Point]:
    x1, y1, x2, y2 = board.places[edge]
    return (x1, y1), (x2, y2)


def draw_fact(board: SlitherlinkBoard, variable: int, mask: int, tone: Tone) -> Overlay:
    wiring = board.wiring
    if variable < len(board.places):
        return draw_edge(board, variable, mask & OPEN, tone)
    if variable >= wiring.first_shade:
        is_inside = mask & INSIDE
        cell = [variable - wiring.first_shade]
        return shaded(board, cell, *((Tone.FIRST, "in") if is_inside else (Tone.SECOND, "out")))
    return draw_pair(board, variable, mask & ANY_PAIR, tone) if variable > wiring.no_clue else ()


def draw_edge(board: SlitherlinkBoard, edge: int, mask: int, tone: Tone) -> Overlay:
    if edge == board.lattice.no_edge or mask in (0, OPEN):
        return ()
    ends = ends_of(board, edge)
    if tone is Tone.KNOWN and mask == LINE:
        return stroke(tone, ends, 0.28, Part.HALO), stroke(Tone.PLAIN, ends, 0.09)
    if tone is Tone.KNOWN:
        return circle(Part.FILL, tone, between(*ends), 0.17), cross(
            Tone.PLAIN, between(*ends), 0.075
        )
    if mask != LINE:
        return ringed_cross(tone, between(*ends))
    if tone is Tone.SUPPOSED:
        return (stroke(tone, ends, 0.11, Part.DASHED),)
    return stroke(tone, ends, 0.2), circle(Part.BADGE, tone, between(*ends), 0.11)


def draw_pair(board: SlitherlinkBoard, pair: int, mask: int, tone: Tone) -> Overlay:
    """As a number of lines if it can be, or else as its edges, or as one that needs the other."""
    wiring, counts = board.wiring, counts_in(mask)
    first, second = wiring.edges_of_pair(pair)
    if pair < wiring.first_opposite:
        dot, way = divmod(pair - wiring.first_corner, 4)
        x, y, _, _ = board.lattice.dot_place(dot)
        one, other = (STEPS[step] for step in DOT_PAIRS[way])
        path = arc((x, y), one, other)
        name: Overlay = (
            label(
                tone,
                COUNT_LABELS.get(counts, ""),
                arc_label_spot((x, y), one, other),
                ARC_LABEL_HEIGHT,
            ),
        )
    else:
        path = [between(*ends_of(board, edge), 0.2) for edge in (first, second)]
        name = tag(tone, COUNT_LABELS.get(counts, ""), between(path[0], path[1]), ARC_LABEL_HEIGHT)
    if pair_mask_of(counts) == mask:
        return (stroke(tone, path, 0.04), *name) if counts in COUNT_LABELS else ()
    if mask.bit_count() == 3:
        path = path[::-1] if mask & FIRST_ALONE else path
        neck = between(path[-1], path[-2], 2 if path[2:] else 0.2)
        return stroke(tone, path, 0.04), arrow_head(tone, neck, path[-1])
    return [
        shape
        for edge, lines in ((first, FIRST_EDGE), (second, SECOND_EDGE))
        for shape in draw_edge(board, edge, bool(mask & lines) * 2 + bool(mask & ~lines), tone)
    ]


def ringed_clues(board: SlitherlinkBoard, cells: Iterable[int], tone: Tone = Tone.FIRST) -> Overlay:
    middles = [middle_of(board.lattice.cell_place(cell)) for cell in cells]
    return [circle(part, tone, at, 0.3) for at in middles for part in (Part.FILL, Part.RING)]


def ringed_dot(board: SlitherlinkBoard, dot: int, tone: Tone = Tone.FIRST) -> Overlay:
    x, y, _, _ = board.lattice.dot_place(dot)
    return (circle(Part.CHIP, tone, (x, y), 0.12),)


def shaded(board: SlitherlinkBoard, cells: Collection[int], tone: Tone, name: str) -> Overlay:
    """Each cell carries the name of its side, clear of its clue."""
    lattice = board.lattice
    places = [lattice.cell_place(cell) for cell in cells if cell != lattice.outside]
    clued = {lattice.cell_place(cell) for cell in cells if cell in board.clues}
    return [
        *region(tone, places, 0.1),
        *(
            label(tone, name, (x + 0.5, y + (0.79 if (x, y) in clued else 0.72)), 0.22)
            for x, y in places
        ),
    ]


def arrangements(
    board: SlitherlinkBoard, cell: int, ways: Iterable[int], tone: Tone, gap: float = CARD_GAP
) -> Overlay:
    """Small pictures of a cell. A way has a bit for each side that is a line, from the top."""
    words = board.clues.get(cell, "")
    pictures = [partial(_picture, way, words, tone) for way in ways]
    return card(board.puzzle.size, [board.lattice.cell_place(cell)], pictures, gap=gap)


def _picture(way: int, words: object, tone: Tone, middle: Point) -> Overlay:
    (x, y), half = middle, PICTURE_HALF
    dots = [(x - half, y - half), (x + half, y - half), (x + half, y + half), (x - half, y + half)]
    lines = [(dots[side], dots[(side + 1) % 4]) for side in range(4) if way >> side & 1]
    return [
        stroke(Tone.PLAIN, [*dots, dots[0]], 0.025, Part.DOTTED),
        *(stroke(tone, ends, 0.075) for ends in lines),
        *([label(Tone.PLAIN, words, middle, 0.26)] if words != "" else []),
    ]
