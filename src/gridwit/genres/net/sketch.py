"""A Net position in the terminal. Tiles that are not yet set are drawn as they lie, in thin lines."""

from gridwit.genres.net.board import JOINED, NetBoard
from gridwit.model.marks import Position, is_single
from gridwit.model.sketching import JOINTS, numbered

SET_JOINTS = " ●●┗●━┛┻●┏┃┣┓┳┫╋"


def sketch(board: NetBoard, position: Position) -> str:
    width, height = board.puzzle.size
    canvas = [[" "] * (4 * width + 1) for _ in range(2 * height + 1)]
    for tile, sides in enumerate(board.grid.round_tile):
        x, y = 4 * (tile % width) + 2, 2 * (tile // width) + 1
        mask = position[tile]
        shape = mask.bit_length() - 1 if is_single(mask) else 0
        canvas[y][x] = SET_JOINTS[shape] if shape else JOINTS[board.shapes[tile]]
        for arm, (dx, dy) in enumerate(((1, 0), (0, -1), (-1, 0), (0, 1))):
            side = sides[arm]
            if side in board.walls:
                canvas[y + dy][x + 2 * dx] = "▒"
            elif shape >> arm & 1 or (side != board.grid.border and position[side] == JOINED):
                canvas[y + dy][x + dx] = canvas[y + dy][x + 2 * dx] = "━" if dx else "┃"
    lines = ["".join(row) for row in canvas]
    margin = 0 if board.grid.wraps else 1
    lines = lines[margin : len(lines) - margin]
    return numbered(lines, board.puzzle.size, first=(2, 1 - margin), pitch=(4, 2))
