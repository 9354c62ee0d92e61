"""What tiles, sides and turns are called in a sentence."""

from collections.abc import Sequence
from functools import cache

from gridwit.engine.deduction import Deduction
from gridwit.genres.net.board import APART, ARM_NAMES, ARMS, JOINED, NetBoard, pointing
from gridwit.model.marks import Place, is_single, values_in
from gridwit.model.wording import cell_name, listed

MOST_NAMED = 4


def places(board: NetBoard, tiles: Sequence[int]) -> list[Place]:
    return [board.places[tile] for tile in tiles]


def side_name(board: NetBoard, side: int) -> str:
    place = board.places[side]
    return f"{cell_name(*place[:2])} and {cell_name(*place[2:])}"


def group_name(board: NetBoard, tiles: Sequence[int]) -> str:
    names = [cell_name(*board.places[tile]) for tile in tiles]
    if len(tiles) == 1:
        return board.tile_name(tiles[0])
    if len(tiles) <= MOST_NAMED:
        return f"the tiles at {listed(names)}"
    return f"the {len(tiles)} tiles round {names[0]}"


def ways(arms: int, joint: str) -> str:
    return listed((name for arm, name in zip(ARMS, ARM_NAMES, strict=True) if arms & arm), joint)


def demands(
    needed: int, barred: int, must: str = "must point", cannot: str = "cannot point"
) -> str:
    parts = [f"{must} {ways(needed, 'and')}"] if needed else []
    parts += [f"{cannot} {ways(barred, 'or')}"] if barred else []
    return ", and ".join(parts)


@cache
def turns_left(mask: int) -> str:
    if is_single(mask):
        return f"it points {pointing(mask.bit_length() - 1)}"
    return f"it points either {', or '.join(map(pointing, values_in(mask)))}"


def sides_found(board: NetBoard, deduction: Deduction) -> str:
    after = {variable: mask for variable, _, mask in deduction.changes}
    sides = list(zip(ARMS, board.grid.round_tile[deduction.site], strict=True))
    needed = sum(arm for arm, side in sides if after.get(side) == JOINED)
    barred = sum(arm for arm, side in sides if after.get(side) == APART)
    return demands(needed, barred, "points", "does not point") if needed or barred else ""
