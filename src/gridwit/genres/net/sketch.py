"""A Net position in the terminal. A tile that is not yet set is drawn thin, as it lies."""

from collections.abc import Collection

from gridwit.genres.net.board import APART, JOINED, NetBoard
from gridwit.genres.net.telling.shapes import draw_fact
from gridwit.model.figures import Figures
from gridwit.model.marks import Place, Position, is_single
from gridwit.model.sketching import CROSS, JOINTS, numbered
from gridwit.model.steps import Step

SET_JOINTS = " ●●┗●━┛┻●┏┃┣┓┳┫╋"


def sketch(board: NetBoard, position: Position, focus: Collection[Place] = ()) -> str:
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
            elif focus and side != board.grid.border and position[side] == APART:
                canvas[y + dy][x + 2 * dx] = CROSS
        if board.places[tile] in focus:
            canvas[y][x - 1], canvas[y][x + 1] = "[", "]"
    lines = ["".join(row) for row in canvas]
    margin = 0 if board.grid.wraps else 1
    lines = lines[margin : len(lines) - margin]
    return numbered(lines, board.puzzle.size, first=(2, 1 - margin), pitch=(4, 2))


def pointed(board: NetBoard, position: Position, step: Step) -> str:
    return sketch(board, position, step.focus)


FIGURES = Figures(
    "A tile is an end (one arm), a straight or a corner (two), a T (three) or a cross (four). "
    "Neighbours join when each points an arm at the other. A tile is set once its turn is known.",
    f"On the boards, set tiles and known joins are thick, {CROSS} is a side that does not join, "
    "▒ is a wall, and [ ] shows where to look.",
    pointed,
    draw_fact=draw_fact,
)
