"""Composes a picture from the drawings, and retouches it to the level."""

from bisect import bisect_left

from gridwit.engine.seeded_random import SeededRandom
from gridwit.genres.nonogram.board import clues_of_picture
from gridwit.genres.nonogram.drawings import Placing, drawings, paint
from gridwit.genres.nonogram.retouching import Retoucher
from gridwit.model.logic import GenerationRequest
from gridwit.model.puzzle import Size
from gridwit.model.steps import Level

LARGEST_DRAWING = 25
MOST_ON_WHITE, LARGEST_OUTLINE = 4, 400
MOST_STRETCH = 1.35
CELLS_PER_CHANGE, FEWEST_CHANGES, COMPARED = 30, 4, 10
SHARE_BEHIND_THE_LEVEL, MOST_BEHIND = 10, 25
"""A tenth of the cells stay open until the level's own techniques are used. On a board of several
drawings any will do, as each try is slow."""
MOST_LEFT = 150
FEWEST_FILLED, MOST_FILLED = 0.25, 0.75


def propose(order: GenerationRequest, rng: SeededRandom) -> str | None:
    picture = composed(order.size, order.level, rng)
    area = len(picture)
    if not FEWEST_FILLED <= sum(picture) / area <= MOST_FILLED:
        return None
    share = min(MOST_BEHIND, 1 + area // SHARE_BEHIND_THE_LEVEL)
    wanted = share if area <= LARGEST_DRAWING**2 else 1
    retoucher = Retoucher(order, rng, wanted if order.level.rank else 0)
    if order.level >= Level.MEDIUM and area > LARGEST_OUTLINE:
        picture = partly_outlined(picture, retoucher)
    most = max(FEWEST_CHANGES, min(area // CELLS_PER_CHANGE, max(order.size)))
    made = retoucher.retouched(bytes(picture), most, COMPARED, lambda: False, MOST_LEFT)
    retoucher.network.release()
    return clues_of_picture(made, order.size.width) if made else None


def composed(size: Size, level: Level, rng: SeededRandom) -> bytearray:
    """One drawing, or a row or a sheet of them where the board is long or large."""
    side = min(*size, LARGEST_DRAWING)
    across, down = (max(1, round(length / side)) for length in size)
    width, height = size.width / across, size.height / down
    # Light on dark has long runs at its edges, which make it easy.
    paper = int(rng.below(6) < (2 if level <= Level.EASY else 0) or across * down > MOST_ON_WHITE)
    picture, names = bytearray([paper]) * (size.width * size.height), list(drawings())
    for row in range(down):
        for column in range(across):
            left, top, *rest = placing_in(width, height, rng)
            placing = Placing(left + column * width, top + row * height, *rest)
            paint(picture, size, names[rng.below(len(names))], placing, 1 - paper)
    if level >= Level.MEDIUM and len(picture) <= LARGEST_OUTLINE and rng.below(2):
        return outlined(picture, size)
    return picture


def placing_in(width: float, height: float, rng: SeededRandom) -> Placing:
    def share(low: int, high: int) -> float:
        return rng.between(low, high) / 100

    across = min(width, MOST_STRETCH * height) * share(90, 104)
    down = min(height, MOST_STRETCH * width) * share(90, 104)
    left, top = (width - across) * share(0, 100), (height - down) * share(0, 100)
    lean = across * share(-12, 12) * (rng.below(3) == 0)
    if rng.below(2):
        return Placing(left + across, top, -across, down, lean)
    return Placing(left, top, across, down, lean)


def outlined(picture: bytearray, size: Size) -> bytearray:
    """Without its insides, so that its runs are short."""
    width, hollow = size.width, bytearray(picture)
    for y in range(1, size.height - 1):
        for cell in range(y * width + 1, (y + 1) * width - 1):
            hollow[cell] &= not all(
                all(picture[start - 1 : start + 2]) for start in (cell - width, cell, cell + width)
            )
    return hollow


def partly_outlined(picture: bytearray, retoucher: Retoucher) -> bytearray:
    """A large solid is too easy and its outline too hard, so it is hollow down to some row."""
    size = retoucher.size
    hollow = outlined(picture, size)

    def down_to(row: int) -> bytearray:
        return hollow[: row * size.width] + picture[row * size.width :]

    def is_hard_enough(row: int) -> bool:
        return retoucher.behind(down_to(row)) >= retoucher.wanted

    return down_to(bisect_left(range(size.height), True, key=is_hard_enough))
