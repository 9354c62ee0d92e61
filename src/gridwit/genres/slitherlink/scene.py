"""How a Slitherlink is drawn. A cell shows the statements about it as notes.

Its note `shade`, from an imported or older game, asserts nothing: 1 is inside and 2 is outside.
"""

from math import cos, pi, sin

from gridwit.genres.slitherlink.board import SlitherlinkBoard
from gridwit.genres.slitherlink.lattice import BLANK, LINE
from gridwit.genres.slitherlink.statements import (
    AT_LEAST_ONE,
    AT_MOST_ONE,
    CORNER_NAMES,
    COUNT_WORDS,
    EXACTLY_ONE,
    NO_LINE,
    NONE_OR_TWO,
    SIDE,
    TWO_LINES,
)
from gridwit.genres.slitherlink.wiring import INSIDE, OUTSIDE
from gridwit.model.overlay import Point, flat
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

COUNT_LABELS = {EXACTLY_ONE: "1", AT_LEAST_ONE: "1+", AT_MOST_ONE: "0/1", NONE_OR_TWO: "0/2"}
COUNT_LABELS |= {NO_LINE: "0", TWO_LINES: "2"}
ARC_RADIUS, ARC_LABEL_HEIGHT, ARC_PIECES = 0.43, 0.21, 6


def arc(dot: Point, one: Point, other: Point) -> list[Point]:
    """Across the corner between two directions."""
    angles = [pi / 2 * piece / ARC_PIECES for piece in range(ARC_PIECES + 1)]
    shares = [(ARC_RADIUS * cos(angle), ARC_RADIUS * sin(angle)) for angle in angles]
    return [
        (dot[0] + a * one[0] + b * other[0], dot[1] + a * one[1] + b * other[1]) for a, b in shares
    ]


def arc_label_spot(dot: Point, one: Point, other: Point) -> Point:
    return dot[0] + 0.21 * (one[0] + other[0]), dot[1] + 0.16 * (one[1] + other[1])


def corner_faces(name: str, x: int, y: int) -> list[Face]:
    corner = (x, y), (1 - 2 * x, 0), (0, 1 - 2 * y)
    bow = line("arc", 0.03, *(round(length, 3) for length in flat(arc(*corner))))
    return [
        Face(
            f"{name} corner {words}",
            (bow, text("note", COUNT_LABELS[counts], ARC_LABEL_HEIGHT, *arc_label_spot(*corner))),
            note=name,
            noted=exactly(counts),
        )
        for counts, words in COUNT_WORDS.items()
    ]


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
        Face("shaded inside", (inside,), note=SIDE, noted=exactly(INSIDE)),
        Face("shaded outside", (outside,), note=SIDE, noted=exactly(OUTSIDE)),
        Face("shaded inside", (inside,), note="shade", noted=exactly(1)),
        Face("shaded outside", (outside,), note="shade", noted=exactly(2)),
    ]
    for name, dot in zip(CORNER_NAMES, ((0, 0), (1, 0), (1, 1), (0, 1)), strict=True):
        faces += corner_faces(name, *dot)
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
