"""Net in a brawl: a claim locks a tile, whose groups are its row and its column."""

from gridwit.model.arena import CellArena
from gridwit.model.puzzle import Size


class NetArena(CellArena):
    size = Size(8, 8)
    penalty_seconds = (1.5, 2, 6, 7, 7)
    move_ms = 6000
