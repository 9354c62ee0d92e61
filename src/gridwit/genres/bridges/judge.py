"""The rules of Bridges: each island has its number, no bridges cross, and all are joined."""

from collections.abc import Iterator

from gridwit.genres.bridges.board import FEWEST, MOST, BridgesBoard
from gridwit.model.judgement import Fault, Flag, Judgement, groups_in, neighbours_of
from gridwit.model.marks import Position
from gridwit.model.scene import Notes
from gridwit.model.wording import capitalised, cell_name, counted


def judge(board: BridgesBoard, position: Position, notes: Notes) -> Judgement:
    built = [FEWEST[mask] for mask in position]
    islands = range(len(board.islands))
    counts = [sum(built[pair] for pair in board.pairs_at(island)) for island in islands]
    finished = {island for island in islands if counts[island] == board.clues[island]}
    links = (ends for ends, bridges in zip(board.ends, built, strict=True) if bridges)
    groups = groups_in(neighbours_of(links, islands))
    faults = [
        *crossings(board, built),
        *broken_islands(board, position, counts),
        *sealed_groups(board, groups, finished),
    ]
    if not faults and len(finished) == len(islands):
        return Judgement(True, parade=[board.islands[island] for island in groups[0]])
    pairs = sorted({pair for island in finished for pair in board.pairs_at(island)})
    done = [*(board.islands[n] for n in sorted(finished)), *(board.places[n] for n in pairs)]
    return Judgement(False, faults, {Flag.DONE: done})


def crossings(board: BridgesBoard, built: list[int]) -> Iterator[Fault]:
    for one, other in board.crossings:
        if built[one] and built[other]:
            level, upright = board.places[one], board.places[other]
            yield Fault(f"Bridges cross at {cell_name(upright[0], level[1])}.", [level, upright])


def broken_islands(board: BridgesBoard, position: Position, counts: list[int]) -> Iterator[Fault]:
    for island, clue in enumerate(board.clues):
        room = sum(MOST[position[pair]] for pair in board.pairs_at(island))
        if counts[island] > clue:
            trouble = f"has {counted(counts[island], 'bridge')}"
        elif room < clue:
            trouble = f"has room for {counted(room, 'bridge')}"
        else:
            continue
        yield Fault(capitalised(f"{board.island_name(island)} {trouble}."), [board.islands[island]])


def sealed_groups(
    board: BridgesBoard, groups: list[list[int]], finished: set[int]
) -> Iterator[Fault]:
    sealed = [group for group in groups if finished.issuperset(group)]
    # When every group is finished, the largest is "the rest".
    for group in sealed[1:] if len(sealed) == len(groups) else sealed:
        first = capitalised(board.island_name(group[0]))
        yield Fault(
            f"{first} is in a finished group that is cut off from the other islands.",
            [board.islands[island] for island in group],
        )
