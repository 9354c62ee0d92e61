"""Small pictures of every way in which a pattern's clues can have their lines."""

from functools import cache, partial

from gridwit.genres.slitherlink.board import SlitherlinkBoard
from gridwit.genres.slitherlink.patterns import Pattern, drawings, round_of
from gridwit.model.overlay import Overlay, Part, Point, Tone, label, stroke
from gridwit.model.overlay_areas import card

MOST_PICTURES = 6
HALF_CELL = 0.2
"""In a picture."""
CLEARANCE = 0.7
"""A card stays off the edges that lead away from the clues."""


@cache
def ways_of(view: Pattern) -> list[list[tuple[int, int]]]:
    """Each is the lines on the sides of its clues."""
    sides = {edge for x, y, _ in view.clues for edge in round_of(x, y)}
    fitting = (lines for lines in drawings(view) if not view.contradicts(lines))
    return sorted(map(sorted, {lines & sides for lines in fitting}))


def pattern_card(board: SlitherlinkBoard, origin: int, view: Pattern) -> Overlay:
    """Nothing for a pattern with too many to take in."""
    ways, (x, y) = ways_of(view), board.lattice.cell_place(origin)
    cells = [(x + dx // 2, y + dy // 2) for dx, dy, _ in view.clues]
    pictures = [partial(_picture, view, lines) for lines in ways if len(ways) <= MOST_PICTURES]
    across, down = (1 + max(axis) - min(axis) for axis in zip(*cells, strict=True))
    frame = 2 * HALF_CELL * across + 0.3, 2 * HALF_CELL * down + 0.3
    return card(board.puzzle.size, cells, pictures, frame, CLEARANCE)


def _picture(view: Pattern, lines: list[tuple[int, int]], middle: Point) -> Overlay:
    xs, ys, _ = zip(*view.clues, strict=True)

    def at(x: int, y: int) -> Point:
        dx, dy = x - (min(xs) + max(xs)) / 2, y - (min(ys) + max(ys)) / 2
        return middle[0] + dx * HALF_CELL, middle[1] + dy * HALF_CELL

    corners = ((-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1))
    return [
        *(
            stroke(Tone.PLAIN, [at(x + dx, y + dy) for dx, dy in corners], 0.022, Part.DOTTED)
            for x, y, _ in view.clues
        ),
        *(label(Tone.PLAIN, mask.bit_length() - 1, at(x, y), 0.24) for x, y, mask in view.clues),
        *(
            stroke(Tone.FIRST, [at(x - y % 2, y - x % 2), at(x + y % 2, y + x % 2)], 0.065)
            for x, y in lines
        ),
    ]
