"""How a Slitherlink is drawn. A cell's note `shade` is 1 for inside the loop and 2 for outside."""

from gridwit.genres.slitherlink.board import SlitherlinkBoard
from gridwit.genres.slitherlink.lattice import BLANK, LINE
from gridwit.model.scene import (
    CELL_AREA,
    UNIT_SQUARE,
    Face,
    Look,
    Scene,
    Site,
    border,
    box,
    cross,
    disc,
    exactly,
    line,
    rulings,
    text,
)

INSIDE, OUTSIDE = 1, 2


def edge_look(dx: int, dy: int) -> Look:
    faces = [
        Face("line", (line("stroke", 0.12, 0, 0, dx, dy),), exactly(LINE)),
        Face("blank", cross(dx / 2, dy / 2), exactly(BLANK)),
    ]
    area = line("area", 0.3, 0, 0, dx, dy)
    return Look("edge from dot {from} to dot {to}", area, faces, reach=0.5, cycle=(LINE, BLANK))


def cell_look(clue: int | None) -> Look:
    # The two shades differ in outline as well as in colour.
    inside = box("shade-inside", UNIT_SQUARE)
    outside = box("shade-outside", (0.14, 0.14, 0.86, 0.86), radius=0.2)
    faces = [
        Face("shaded inside", (inside,), note="shade", noted=exactly(INSIDE)),
        Face("shaded outside", (outside,), note="shade", noted=exactly(OUTSIDE)),
    ]
    if clue is not None:
        faces.append(Face(f"clue {clue}", (text("clue", clue, 0.56),)))
    return Look("cell {from}", CELL_AREA, faces, layer="under")


EDGES = {step: edge_look(*step) for step in ((1, 0), (0, 1))}
CELLS = {clue: cell_look(clue) for clue in (None, *range(5))}
DOT = Look(
    "dot {from}", disc("area", 0, 0, 0.22), [Face("", (disc("dot", 0, 0, 0.05),))], layer="under"
)


def scene(board: SlitherlinkBoard) -> Scene:
    lattice, size = board.lattice, board.puzzle.size
    sites = [
        *(Site(at, EDGES[at[2] - at[0], at[3] - at[1]]) for at in board.places),
        *(
            Site(lattice.cell_place(cell), CELLS[board.clues.get(cell)])
            for cell in range(lattice.cell_count)
        ),
        *(Site(lattice.dot_place(dot), DOT) for dot in range(lattice.dot_count)),
    ]
    ground = [
        box("paper", (-0.3, -0.3, size.width + 0.3, size.height + 0.3), radius=0.2),
        *rulings(size, "guide", 0.015),
        border(size, "guide", 0.015),
    ]
    return Scene(size, board.opening(), sites, ground, input_family="lines")
