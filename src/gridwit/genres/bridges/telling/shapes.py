"""Draws facts about pairs, the room at an island, and groups of islands."""

from collections.abc import Collection, Iterable

from gridwit.engine.deduction import Deduction
from gridwit.genres.bridges.board import ANY, FEWEST, MOST, NONE, BridgesBoard
from gridwit.genres.bridges.scene import COUNT_LABELS, RADIUS, label_spot
from gridwit.model.overlay import (
    Overlay,
    OverlayShape,
    Part,
    Point,
    Tone,
    circle,
    cross,
    middle_of,
    ringed_cross,
    square,
    stroke,
    tag,
    towards,
)

RING_RADIUS, GROUP_RADIUS = RADIUS + 0.07, 0.6


def ends_of(board: BridgesBoard, pair: int, aside: float = 0) -> list[Point]:
    """From shore to shore."""
    at = board.places[pair]
    one, other = middle_of(at[:2]), middle_of(at[2:])
    dx, dy = (0, aside) if at[1] == at[3] else (aside, 0)
    shores = towards(one, other, RADIUS), towards(other, one, RADIUS)
    return [(x + dx, y + dy) for x, y in shores]


def spot_on(board: BridgesBoard, pair: int) -> Point:
    x1, y1, x2, y2 = board.places[pair]
    x, y = label_spot(x2 - x1, y2 - y1)
    return x1 + x, y1 + y


def bridges(
    board: BridgesBoard, pair: int, count: int, tone: Tone, part: Part = Part.SOLID
) -> Overlay:
    asides = ((), (0,), (-0.1, 0.1))[count]
    return [stroke(tone, ends_of(board, pair, aside), 0.085, part) for aside in asides]


def draw_fact(board: BridgesBoard, pair: int, mask: int, tone: Tone) -> Overlay:
    mask &= ANY
    if pair >= board.no_pair or mask in (0, ANY):
        return ()
    at, count = spot_on(board, pair), FEWEST[mask]
    if tone is Tone.KNOWN and mask == NONE:
        return circle(Part.FILL, tone, at, 0.17), cross(Tone.PLAIN, at, 0.075)
    if tone is Tone.KNOWN and count:
        return (stroke(tone, ends_of(board, pair), 0.16 + 0.14 * count, Part.HALO),)
    if mask == NONE:
        return stroke(tone, ends_of(board, pair), 0.04, Part.DOTTED), *ringed_cross(tone, at)
    if tone is Tone.KNOWN and 1 in (board.clues[end] for end in board.ends[pair]):
        return ()
    lines = bridges(board, pair, count, tone) or [
        stroke(tone, ends_of(board, pair), 0.04, Part.DOTTED)
    ]
    return *lines, *tag(tone, COUNT_LABELS[mask], at, 0.27)


def ringed(board: BridgesBoard, islands: Iterable[int], tone: Tone = Tone.FIRST) -> Overlay:
    """The second tone is square."""
    middles = [middle_of(board.islands[island]) for island in islands]
    if tone is Tone.SECOND:
        return [
            square(part, tone, at, RING_RADIUS, 0.08)
            for at in middles
            for part in (Part.FILL, Part.RING)
        ]
    return [
        circle(part, tone, at, RING_RADIUS) for at in middles for part in (Part.FILL, Part.RING)
    ]


def beside(board: BridgesBoard, island: int, words: object, tone: Tone) -> Overlay:
    """A label at an island's shoulder, where no bridge goes."""
    x, y = middle_of(board.islands[island])
    return tag(tone, words, (x + 0.42, y - 0.42))


def room_at(board: BridgesBoard, deduction: Deduction) -> Overlay:
    """Each bridge that an island could still have, dashed, and the most that each way takes."""
    island, shapes = deduction.site, list[OverlayShape]()
    middle, changed = middle_of(board.islands[island]), {pair for pair, _, _ in deduction.changes}
    for pair in board.pairs_at(island):
        mask = deduction.network.at(pair)
        if MOST[mask] > FEWEST[mask]:
            asides = (-0.1, 0.1) if MOST[mask] == 2 else (0,)
            shapes += [
                stroke(Tone.FIRST, ends_of(board, pair, aside), 0.04, Part.DASHED)
                for aside in asides
            ]
        far = middle_of(board.islands[board.across(pair, island)])
        x, y = towards(middle, far, 0.62)
        aside = (0, -0.3) if y == middle[1] else (0.3, 0)
        if MOST[mask] and (pair not in changed or MOST[mask] > FEWEST[mask]):
            shapes += tag(Tone.FIRST, MOST[mask], (x + aside[0], y + aside[1]), 0.25)
    return shapes


def group(
    board: BridgesBoard, deduction: Deduction, islands: Collection[int], tone: Tone = Tone.FIRST
) -> Overlay:
    """Islands as one shape, joined where a bridge may stand."""
    middles = {island: middle_of(board.islands[island]) for island in islands}
    inner = {
        pair
        for island in islands
        for pair in board.pairs_at(island)
        if board.across(pair, island) in middles and deduction.network.at(pair) != NONE
    }
    return [
        *(circle(Part.FILL, tone, at, GROUP_RADIUS) for at in middles.values()),
        *(
            stroke(tone, map(middles.__getitem__, board.ends[pair]), GROUP_RADIUS, Part.HALO)
            for pair in sorted(inner)
        ),
        *(circle(Part.RING, tone, at, RING_RADIUS) for at in middles.values()),
    ]
