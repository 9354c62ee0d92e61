"""The rules of Net: every arm meets another, and the tiles form one network without a loop."""

from collections.abc import Iterator

from gridwit.genres.net.board import APART, ARMS, JOINED, NetBoard
from gridwit.genres.net.scene import lying, source_of
from gridwit.model.judgement import Fault, Flag, Judgement, groups_in, neighbours_of, reached_from
from gridwit.model.marks import Place, Position, is_single
from gridwit.model.scene import Notes
from gridwit.model.wording import capitalised


class TileConnections:
    """The tiles as they lie, and the sides on which two arms meet."""

    def __init__(self, board: NetBoard, position: Position, notes: Notes) -> None:
        self.board, self.position = board, position
        grid = board.grid
        tiles = range(grid.tile_count)
        self.locked = {tile for tile in tiles if is_single(position[tile])}
        self.arms = [self._arms(tile, mask) for tile, mask in enumerate(lying(board, notes))]
        """For each tile, the sides at which it points."""
        self.links = [
            (one, other)
            for side, (one, other) in enumerate(grid.ends, grid.tile_count)
            if side in self.arms[one] and side in self.arms[other] and side not in board.walls
        ]
        self.neighbours = neighbours_of(self.links, tiles)
        self.loose = {tile for tile in tiles if len(self.neighbours[tile]) < len(self.arms[tile])}
        self.meant = self.locked if self.loose else set(tiles)
        """An unlocked tile asserts nothing, until the whole board looks finished."""

    def _arms(self, tile: int, unlocked: int) -> list[int]:
        shape = (self.position[tile] if tile in self.locked else unlocked).bit_length() - 1
        sides = self.board.grid.round_tile[tile]
        return [side for arm, side in zip(ARMS, sides, strict=True) if shape & arm]

    def fault(self, trouble: str, tiles: list[int]) -> Fault:
        text = capitalised(f"{self.board.tile_name(tiles[0])} {trouble}.")
        return Fault(text, [self.board.places[tile] for tile in tiles])


def judge(board: NetBoard, position: Position, notes: Notes) -> Judgement:
    layout = TileConnections(board, position, notes)
    source = source_of(board.puzzle.size)
    live = [board.places[tile] for tile in reached_from(source, layout.neighbours)]
    flags = {Flag.LIVE: live, Flag.DONE: settled_sides(layout)}
    if not layout.loose and len(live) == board.grid.tile_count == len(layout.links) + 1:
        return Judgement(True, flags=flags, parade=live)
    faults = [*blocked_tiles(layout), *broken_sides(layout), *loops(layout), *sealed_parts(layout)]
    return Judgement(False, faults, flags)


def settled_sides(layout: TileConnections) -> list[Place]:
    """A mark on one of these says nothing that a locked tile does not show."""
    grid = layout.board.grid
    sides = enumerate(grid.ends, grid.tile_count)
    return [layout.board.places[side] for side, ends in sides if not layout.locked.isdisjoint(ends)]


def blocked_tiles(layout: TileConnections) -> Iterator[Fault]:
    for tile in sorted(layout.locked):
        if layout.board.grid.border in layout.arms[tile]:
            yield layout.fault("points off the board", [tile])
        elif layout.board.walls.intersection(layout.arms[tile]):
            yield layout.fault("points at a wall", [tile])


def broken_sides(layout: TileConnections) -> Iterator[Fault]:
    board = layout.board
    for side, ends in enumerate(board.grid.ends, board.grid.tile_count):
        if side in board.walls:
            continue
        pointing = [tile for tile in ends if tile in layout.locked and side in layout.arms[tile]]
        averted = [tile for tile in ends if tile in layout.locked and tile not in pointing]
        if pointing and averted:
            other = board.tile_name(averted[0])
            yield layout.fault(f"points at {other}, which does not point back", pointing + averted)
        elif pointing and layout.position[side] == APART:
            yield layout.fault("points at a side that is marked as walled", pointing)
        elif averted and layout.position[side] == JOINED:
            yield layout.fault("misses a side that is marked as joined", averted)


def loops(layout: TileConnections) -> Iterator[Fault]:
    """Prune the ends of every branch; what cannot be pruned holds a loop."""
    neighbours = neighbours_of(link for link in layout.links if layout.meant.issuperset(link))
    degrees = {tile: len(others) for tile, others in neighbours.items()}
    ends = [tile for tile, degree in degrees.items() if degree == 1]
    for end in ends:
        for other in neighbours[end]:
            degrees[other] -= 1
            if degrees[other] == 1:
                ends.append(other)
    if looped := sorted(degrees.keys() - ends):
        yield layout.fault("is on a loop", looped)


def sealed_parts(layout: TileConnections) -> Iterator[Fault]:
    parts = groups_in(layout.neighbours)
    # When no arm is loose, the largest part is "the rest".
    for part in parts if layout.loose else parts[1:]:
        if layout.meant.issuperset(part) and layout.loose.isdisjoint(part):
            yield layout.fault("is in a part that is cut off from the rest", part)
