"""Draws facts about sides and tiles, and the turns that a tile has left."""

from collections.abc import Collection, Container
from functools import partial

from gridwit.genres.net.board import APART, ARMS, EITHER, JOINED, TURNS, NetBoard
from gridwit.model.marks import is_single, values_in
from gridwit.model.overlay import (
    Overlay,
    Part,
    Point,
    Tone,
    circle,
    middle_of,
    ringed_cross,
    square,
    stroke,
)
from gridwit.model.overlay_areas import card, region

STEPS = ((1, 0), (0, -1), (-1, 0), (0, 1))
"""In the order of `ARMS`."""
PICTURE_HALF = 0.27


def arms(
    shape: int, middle: Point, length: float, width: float, tone: Tone, part: Part = Part.SOLID
) -> Overlay:
    (x, y), steps = middle, [step for arm, step in zip(ARMS, STEPS, strict=True) if shape & arm]
    lines = [
        stroke(tone, [middle, (x + dx * length, y + dy * length)], width, part) for dx, dy in steps
    ]
    return [*lines, circle(Part.CHIP, tone, middle, width * (0.6 if steps[1:] else 1.2))]


def ghost(board: NetBoard, tile: int, shape: int, tone: Tone, part: Part = Part.SOLID) -> Overlay:
    """A tile in this turn, over the one that lies there."""
    middle = middle_of(board.places[tile])
    return square(Part.BADGE, tone, middle, 0.43, 0.1), *arms(shape, middle, 0.43, 0.13, tone, part)


def turns(board: NetBoard, tile: int, left: Container[int]) -> Overlay:
    """Small pictures of a tile's turns, with all but these struck out."""
    every = values_in(TURNS[board.shapes[tile]])
    pictures = [partial(_picture, turn, is_left=turn in left) for turn in every]
    return card(board.puzzle.size, [board.places[tile]], pictures)


def _picture(shape: int, middle: Point, *, is_left: bool) -> Overlay:
    (x, y), half = middle, PICTURE_HALF
    if is_left:
        return square(Part.RING, Tone.FIRST, middle, half), *arms(
            shape, middle, half, 0.08, Tone.FIRST
        )
    slash = stroke(Tone.REFUTED, [(x - half, y + half), (x + half, y - half)])
    return *arms(shape, middle, half * 0.85, 0.05, Tone.PLAIN), slash


def halves(board: NetBoard, side: int) -> list[tuple[Point, Point]]:
    """From the middle of each of its tiles to a side, which may be a wrapping board's seam."""
    x1, y1, x2, y2 = board.places[side]
    dx, dy = (0.5, 0) if y1 == y2 else (0, 0.5)
    (ax, ay), (bx, by) = middle_of((x1, y1)), middle_of((x2, y2))
    return [((ax, ay), (ax + dx, ay + dy)), ((bx, by), (bx - dx, by - dy))]


def spot_on(board: NetBoard, side: int) -> Point:
    return halves(board, side)[0][1]


def joined(
    board: NetBoard, side: int, tone: Tone, part: Part = Part.SOLID, width: float = 0.13
) -> Overlay:
    return [stroke(tone, half, width, part) for half in halves(board, side)]


def draw_fact(board: NetBoard, variable: int, mask: int, tone: Tone) -> Overlay:
    if variable < board.grid.tile_count:
        mask &= TURNS[board.shapes[variable]]
        is_news = is_single(mask) and tone is not Tone.KNOWN
        return ghost(board, variable, mask.bit_length() - 1, tone) if is_news else ()
    mask &= EITHER
    if variable >= board.grid.border or variable in board.walls or mask not in (JOINED, APART):
        return ()
    (_, start_y), (x, y) = halves(board, variable)[0]
    if mask == JOINED and tone is Tone.KNOWN:
        return *joined(board, variable, tone, Part.HALO, 0.34), *joined(
            board, variable, Tone.PLAIN, width=0.08
        )
    if mask == JOINED:
        return *joined(board, variable, tone), circle(Part.BADGE, tone, (x, y), 0.14)
    fence = [(x, y - 0.34), (x, y + 0.34)] if start_y == y else [(x - 0.34, y), (x + 0.34, y)]
    if tone is Tone.KNOWN:
        return stroke(tone, fence, 0.24, Part.HALO), stroke(Tone.PLAIN, fence, 0.07)
    return stroke(tone, fence, 0.08), *ringed_cross(tone, (x, y))


def tiles(board: NetBoard, group: Collection[int], tone: Tone = Tone.FIRST) -> Overlay:
    return region(tone, [board.places[tile] for tile in group], 0.07)
