"""Net in a brawl: a claim locks a tile, whose groups are its row and its column."""

from gridwit.model.arena import Arena, fewest_open
from gridwit.model.marks import Position
from gridwit.model.puzzle import Size


class NetArena(Arena):
    size = Size(8, 8)
    penalty_seconds = (1.5, 2, 6, 7, 7)
    move_ms = 6000

    def worth(self, shown: Position, place: int) -> int:
        width, tiles = self.board.puzzle.size.width, self.board.goal_count
        row_start = place - place % width
        return fewest_open(
            shown, [range(row_start, row_start + width), range(place % width, tiles, width)]
        )
