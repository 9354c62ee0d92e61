"""How a Latin square looks: as a scene for the browser and for print, and in the terminal."""

from collections.abc import Collection

from gridwit.model.figures import Figures
from gridwit.model.marks import Place, Position
from gridwit.model.scene import (
    CELL_AREA,
    Face,
    Look,
    Scene,
    Site,
    border,
    box,
    exactly,
    rulings,
    text,
)
from gridwit.model.sketching import numbered
from latin.board import CELLS, DIGITS, SIZE, LatinBoard

SIGNS = {1 << digit: str(digit) for digit in DIGITS}
FACES = [Face(sign, (text("digit", sign, 0.6),), exactly(mask)) for mask, sign in SIGNS.items()]
CELL = Look("{from}", CELL_AREA, FACES, cycle=tuple(SIGNS))


def scene(board: LatinBoard) -> Scene:
    sites, ground = [Site(at, CELL) for at in CELLS], [box("paper", (0, 0, *SIZE))]
    grid = [*rulings(SIZE, "ruling", 0.018), border(SIZE, "frame", 0.04)]
    return Scene(SIZE, board.opening(), sites, ground, grid)


def sketch(board: LatinBoard, position: Position, focus: Collection[Place] = ()) -> str:
    cells = [
        ("[{}]" if at in focus else " {} ").format(SIGNS.get(mask, "."))
        for at, mask in zip(CELLS, position, strict=True)
    ]
    rows = ["".join(cells[start : start + 4]) for start in range(0, 16, 4)]
    return numbered(rows, SIZE, first=(1, 0), pitch=(3, 1))


FIGURES = Figures(
    "A line is a row or a column.",
    "On the boards, [ ] shows where to look.",
    lambda board, position, step: sketch(board, position, step.focus),
)
