"""How a Net is edited. A draft may have empty tiles, spelled `0`. Its only clues are walls."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from types import MappingProxyType

from gridwit.engine.seeded_random import SeededRandom
from gridwit.genres.net.board import NetBoard, pointing, turned
from gridwit.genres.net.judge import TileConnections
from gridwit.genres.net.scene import pipes, side_look
from gridwit.model.draft import Clues, Draft, Drafting, Slot, blank_sheet
from gridwit.model.marks import Place
from gridwit.model.puzzle import Size
from gridwit.model.rows import cells_of
from gridwit.model.scene import CELL_AREA, Face, Look, Scene, Site, border, box, exactly, rulings
from gridwit.model.wording import capitalised, counted

WRAP = "wrap"
MOSTLY = 0.7
"""By chance, about half of the arms meet."""
MOST_SCRAMBLES = 20
TILE_SIGNS = tuple("0123456789abcdef")
RIGHT_WALL, LOWER_WALL = ("", "v"), ("", "h")


def wall_look(is_right: bool) -> Look:
    wall = side_look(is_right, True)
    return replace(wall, faces=[face._replace(mask=exactly(0b10)) for face in wall.faces])


TILE = Look(
    "{from}",
    CELL_AREA,
    [Face(f"points {pointing(n)}", pipes(n, False), exactly(1 << n)) for n in range(1, 16)],
)
LOOKS = {TILE_SIGNS: TILE, RIGHT_WALL: wall_look(True), LOWER_WALL: wall_look(False)}


def wall_at(side: Place) -> Clues:
    """A wall's place does not wrap round, so that it stays put when the board changes size."""
    x, y, _, far_y = side
    return {(x, y, x + 1, y): "v"} if y == far_y else {(x, y, x, y + 1): "h"}


def share_meeting(board: NetBoard) -> float:
    """Of the arms, as the tiles lie."""
    links = TileConnections(board, board.opening(), {}).links
    return 2 * len(links) / sum(map(int.bit_count, board.shapes))


class NetDrafting(Drafting[NetBoard]):
    noun = "wall"
    switches = MappingProxyType({WRAP: "Wrap"})

    def input_for(self, switches: frozenset[str]) -> str:
        return "tiles"

    def read(self, spelling: str) -> Draft:
        head, colon, tiles = spelling.partition(":")
        board = NetBoard(head + colon + tiles.replace("0", "f"))
        signs = re.findall("[0-9a-f]", tiles.lower())
        clues = {at: sign for at, sign in zip(board.places, signs, strict=False) if sign != "0"}
        for side in sorted(board.walls):
            clues.update(wall_at(board.places[side]))
        return Draft(board.puzzle.size, frozenset([WRAP] if board.grid.wraps else []), clues)

    def slots(self, size: Size, switches: frozenset[str]) -> list[Slot]:
        wraps, slots = WRAP in switches, []
        for x, y in cells_of(size):
            slots.append(Slot((x, y), TILE_SIGNS, "" if x or y else f"{size}{'w' * wraps}:"))
            if x + 1 < size.width or (wraps and x):
                slots.append(Slot((x, y, x + 1, y), RIGHT_WALL))
            if y + 1 < size.height or (wraps and y):
                slots.append(Slot((x, y, x, y + 1), LOWER_WALL))
        return slots

    def sheet(self, size: Size, switches: frozenset[str]) -> Scene:
        wraps = WRAP in switches
        sites = [Site(slot.at, LOOKS[slot.signs]) for slot in self.slots(size, switches)]
        rim = border(size, "seam", 0.025) if wraps else border(size, "frame", 0.05)
        ground, grid = [box("paper", (0, 0, *size))], [*rulings(size, "ruling", 0.015), rim]
        return replace(blank_sheet(size, sites, ground, grid), wraps=wraps)

    def missing(self, draft: Draft) -> str | None:
        empty = sum(at not in draft.clues for at in cells_of(draft.size))
        verb = "is" if empty == 1 else "are"
        return capitalised(f"{counted(empty, 'tile')} {verb} still empty.") if empty else None

    def optional(self, draft: Draft) -> list[Place]:
        return [at for at in draft.clues if len(at) == 4]

    def shareable(self, draft: Draft) -> Draft:
        """Scrambled, if most arms meet. One draft always gives the same puzzle."""
        rng = SeededRandom(self.spell(draft))
        for _ in range(MOST_SCRAMBLES):
            if share_meeting(NetBoard(self.spell(draft))) < MOSTLY:
                break
            shapes = {at: int(sign, 16) for at, sign in draft.clues.items() if len(at) == 2}
            draft = draft.with_clues(
                {at: TILE_SIGNS[turned(shape, rng.below(4))] for at, shape in shapes.items()}
            )
        return draft

    def separating(
        self, board: NetBoard, kept: Sequence[int], rival: Sequence[int]
    ) -> Iterator[Clues]:
        for side in range(board.goal_count, len(board.places)):
            if rival[side] and not kept[side]:
                yield wall_at(board.places[side])
