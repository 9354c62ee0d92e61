"""How a Bridges puzzle is drawn. "At least one" is a single bridge, and other limits are labels."""

from functools import cache

from gridwit.genres.bridges.board import DOUBLE, NONE, SINGLE, BridgesBoard
from gridwit.model.scene import (
    Face,
    Look,
    Scene,
    Shape,
    Site,
    When,
    box,
    cross,
    disc,
    exactly,
    line,
    text,
)

RADIUS = 0.38
AT_LEAST_ONE = SINGLE | DOUBLE
COUNT_LABELS = ("", "0", "1", "0/1", "2", "0/2", "1+", "")
"""By mask."""


def label_spot(dx: int, dy: int) -> tuple[float, float]:
    """On a pair, off any row or column along which another bridge may pass."""
    along = (dx + dy) / 2 - (0 if (dx + dy) % 2 else RADIUS)
    return 0.5 + along * bool(dx), 0.5 + along * bool(dy)


@cache
def pair_look(dx: int, dy: int, may_double: bool) -> Look:
    def span(role: str, width: float, aside: float = 0) -> Shape:
        x, y = (0.5, 0.5 + aside) if dx else (0.5 + aside, 0.5)
        return line(role, width, x, y, x + dx, y + dy)

    def limit(name: str, mask: int) -> Face:
        words, (x, y) = COUNT_LABELS[mask], label_spot(dx, dy)
        half = 0.08 + 0.065 * len(words)
        back = box("limit", (x - half, y - 0.15, x + half, y + 0.15), 0.15)
        track = (span("limit barred", 0.025),) if mask & NONE else ()
        return Face(name, (*track, back, text("limit", words, 0.25, x, y)), exactly(mask))

    double = (span("stroke", 0.07, -0.1), span("stroke", 0.07, 0.1))
    barred = (span("barred", 0.025), *cross(*label_spot(dx, dy)))
    faces = [
        Face("one bridge", (span("stroke", 0.07),), When(NONE | SINGLE, SINGLE)),
        Face("two bridges", double, exactly(DOUBLE)),
        Face("no bridge", barred, exactly(NONE)),
    ]
    if may_double:
        faces += [
            limit("no more", SINGLE),
            limit("at most one bridge", NONE | SINGLE),
            limit("two bridges or none", NONE | DOUBLE),
        ]
    cycle = (AT_LEAST_ONE, DOUBLE) if may_double else (AT_LEAST_ONE,)
    return Look("between {from} and {to}", span("area", 0.4), faces, reach=0.5, cycle=cycle)


@cache
def island_look(clue: int) -> Look:
    face = Face(str(clue), (disc("island", 0.5, 0.5, RADIUS), text("clue", clue, 0.48)))
    area = disc("area", 0.5, 0.5, RADIUS + 0.11)
    return Look("island {from}", area, [face], reach=RADIUS, layer="over")


def scene(board: BridgesBoard) -> Scene:
    width, height = size = board.puzzle.size
    pairs = [
        Site(at, pair_look(at[2] - at[0], at[3] - at[1], all(board.clues[n] > 1 for n in ends)))
        for at, ends in zip(board.places, board.ends, strict=True)
    ]
    islands = map(Site, board.islands, map(island_look, board.clues))
    ground = [
        box("paper", (-0.15, -0.15, width + 0.15, height + 0.15), radius=0.2),
        *(line("guide", 0.015, x + 0.5, 0.5, x + 0.5, height - 0.5) for x in range(width)),
        *(line("guide", 0.015, 0.5, y + 0.5, width - 0.5, y + 0.5) for y in range(height)),
    ]
    return Scene(size, board.opening(), [*pairs, *islands], ground, input_family="bridges")
