"""A Slitherlink position in the terminal."""

from gridwit.genres.slitherlink.board import SlitherlinkBoard
from gridwit.genres.slitherlink.lattice import BLANK, LINE, OPEN
from gridwit.genres.slitherlink.telling.shapes import draw_fact, rounded
from gridwit.model.figures import Figures
from gridwit.model.marks import Position
from gridwit.model.sketching import CROSS, JOINTS, numbered
from gridwit.model.steps import Step


def sketch(board: SlitherlinkBoard, position: Position) -> str:
    return numbered(_rows(board, position), board.puzzle.size, first=(2, 1), pitch=(4, 2))


def pointed(board: SlitherlinkBoard, position: Position, step: Step) -> str:
    canvas = [list(row) for row in _rows(board, position)]
    for place in step.focus:
        if len(place) == 2:
            x, y = place
            canvas[2 * y + 1][4 * x + 1], canvas[2 * y + 1][4 * x + 3] = "[", "]"
        else:
            x, y = 2 * (place[0] + place[2]), place[1] + place[3]
            if place not in board.indexes:
                canvas[y][x] = "●"
            elif position[board.indexes[place]] == OPEN:
                canvas[y][x] = "?"
    rows = ["".join(row) for row in canvas]
    return numbered(rows, board.puzzle.size, first=(2, 1), pitch=(4, 2))


def _rows(board: SlitherlinkBoard, position: Position) -> list[str]:
    lattice, masks = board.lattice, [*position, BLANK]
    cross = CROSS if OPEN in position else " "
    level = {LINE: "───", BLANK: f" {cross} "}
    upright = {LINE: "│", BLANK: cross}
    rows = []
    for y in range(lattice.height + 1):
        dots = cells = ""
        for x in range(lattice.width + 1):
            up, right, down, left = (masks[edge] for edge in lattice.round_dot[lattice.dot(x, y)])
            arms = sum(1 << arm for arm, mask in enumerate((right, up, left, down)) if mask == LINE)
            dots += JOINTS[arms] + level.get(right, "   ") * (x < lattice.width)
            cells += upright.get(down, " ") + f" {board.clues.get(lattice.cell(x, y), ' ')} "
        rows += [dots, cells]
    return rows[:-1]


FIGURES = Figures(
    "An edge joins two neighbouring dots: it is a line if the loop uses it, and blank if not. "
    "The numbers are clues, and a cell's corner is its two sides that meet at one dot.",
    f"On the boards, {CROSS} is a blank edge, and [ ], ● or ? shows where to look.",
    pointed,
    draw_fact=draw_fact,
    rounded=rounded,
)
