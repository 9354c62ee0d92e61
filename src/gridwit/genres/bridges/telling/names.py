"""What islands, pairs and amounts are called in a sentence."""

from collections.abc import Sequence

from gridwit.engine.deduction import Deduction
from gridwit.genres.bridges.board import NONE, BridgesBoard
from gridwit.model.marks import Place
from gridwit.model.wording import cell_name, listed

AMOUNTS = {
    0b001: "no bridge",
    0b010: "a single bridge",
    0b100: "a double bridge",
    0b110: "at least one bridge",
    0b011: "at most one bridge",
    0b101: "a double bridge or none",
}
MOST_NAMED = 4


def spot(board: BridgesBoard, island: int) -> str:
    return cell_name(*board.islands[island])


def places(board: BridgesBoard, islands: Sequence[int]) -> list[Place]:
    return [board.islands[island] for island in islands]


def pair_name(board: BridgesBoard, pair: int) -> str:
    return " and ".join(spot(board, island) for island in board.ends[pair])


def group_name(board: BridgesBoard, islands: Sequence[int]) -> str:
    if len(islands) == 1:
        return board.island_name(islands[0])
    if len(islands) <= MOST_NAMED:
        return f"the islands at {listed(spot(board, island) for island in islands)}"
    return f"the {len(islands)} islands round {spot(board, islands[0])}"


def gets(board: BridgesBoard, deduction: Deduction) -> str:
    """What an island's pairs have become, such as `a double bridge to r1c3 and r5c1`."""
    targets: dict[int, list[str]] = {}
    for pair, _, after in deduction.changes:
        targets.setdefault(after, []).append(spot(board, board.across(pair, deduction.site)))
    return listed(
        f"{AMOUNTS[mask]} to {listed(spots, 'or') if mask == NONE else each_of(spots)}"
        for mask, spots in targets.items()
    )


def each_of(spots: Sequence[str]) -> str:
    return f"each of {listed(spots)}" if spots[1:] else spots[0]
