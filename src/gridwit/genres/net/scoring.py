"""Net in a brawl: a claim locks a tile, whose groups are its row and its column."""

from gridwit.model.puzzle import Size
from gridwit.model.scoring import CellScoring


class NetScoring(CellScoring):
    size = Size(8, 8)
    penalty_seconds = (1.5, 2, 6, 7, 7)
    move_ms = 6000
