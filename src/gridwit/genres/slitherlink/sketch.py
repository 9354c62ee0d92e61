"""A Slitherlink position in the terminal."""

from gridwit.genres.slitherlink.board import SlitherlinkBoard
from gridwit.genres.slitherlink.lattice import BLANK, LINE, OPEN
from gridwit.model.marks import Position
from gridwit.model.sketching import JOINTS, numbered


def sketch(board: SlitherlinkBoard, position: Position) -> str:
    lattice, masks = board.lattice, [*position, BLANK]
    cross = "\N{MULTIPLICATION SIGN}" if OPEN in position else " "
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
    return numbered(rows[:-1], board.puzzle.size, first=(2, 1), pitch=(4, 2))
