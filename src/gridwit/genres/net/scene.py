"""How a Net is drawn. An unlocked tile's note `turn` counts its quarter turns anticlockwise."""

from functools import cache
from itertools import product

from gridwit.genres.net.board import APART, ARMS, JOINED, NetBoard, pointing, turned
from gridwit.model.marks import Position
from gridwit.model.puzzle import Size
from gridwit.model.scene import (
    CELL_AREA,
    Face,
    Look,
    Notes,
    Scene,
    Shape,
    Site,
    When,
    border,
    box,
    disc,
    exactly,
    line,
    note_key,
    rulings,
)

TURN = "turn"
ARM_TIPS = ((1.01, 0.5), (0.5, -0.01), (-0.01, 0.5), (0.5, 1.01))
"""Arms that meet overlap a little, or a hairline would show between them."""
PIPE_WIDTH = 0.15
PLATE = box("plate", (0.04, 0.04, 0.96, 0.96), radius=0.1)


def source_of(size: Size) -> int:
    """The tile from which the current flows."""
    return size.height // 2 * size.width + size.width // 2


def lying(board: NetBoard, notes: Notes) -> Position:
    """Each tile as the player has turned it."""
    return [
        1 << turned(shape, notes.get(note_key(TURN, at), 0) % 4)
        for shape, at in zip(board.shapes, board.places, strict=False)
    ]


def pipes(shape: int, is_source: bool) -> tuple[Shape, ...]:
    tips = [tip for arm, tip in zip(ARMS, ARM_TIPS, strict=True) if shape & arm]
    arms = tuple(line("pipe", PIPE_WIDTH, 0.5, 0.5, *tip) for tip in tips)
    if is_source:
        return *arms, box("source", (0.26, 0.26, 0.74, 0.74), 0.12), disc("spark", 0.5, 0.5, 0.09)
    if len(arms) == 1:
        return *arms, disc("bulb", 0.5, 0.5, 0.19)
    return *arms, disc("hub", 0.5, 0.5, PIPE_WIDTH / 2)


def struck(shape: int, x: float, y: float) -> tuple[Shape, ...]:
    """A small picture of a turn, with a slash through it."""
    tips = [tip for arm, tip in zip(ARMS, ARM_TIPS, strict=True) if shape & arm]
    arms = (
        line("struck", 0.045, x, y, x + (dx - 0.5) * 0.26, y + (dy - 0.5) * 0.26) for dx, dy in tips
    )
    return *arms, line("slash", 0.025, x - 0.12, y + 0.12, x + 0.12, y - 0.12)


@cache
def tile_look(start: int, is_source: bool) -> Look:
    shapes = [turned(start, quarters) for quarters in range(4)]
    locks = tuple(1 << shape for shape in shapes)
    unlocked = When(unless=locks)
    faces = [
        *(
            Face(f"points {pointing(shape)}", pipes(shape, is_source), unlocked, TURN, exactly(n))
            for n, shape in enumerate(shapes)
        ),
        *(
            Face(
                f"locked {pointing(shape)}", (PLATE, *pipes(shape, is_source)), exactly(1 << shape)
            )
            for shape in sorted(set(shapes))
        ),
    ]
    corners = zip(sorted(set(shapes)), product((0.2, 0.8), repeat=2), strict=False)
    ruled_out = {shape: struck(shape, *corner) for shape, corner in corners}
    name = "source {from}" if is_source else "{from}"
    return Look(name, CELL_AREA, faces, cycle=locks, struck=ruled_out)


@cache
def side_look(is_right: bool, is_wall: bool) -> Look:
    def along(role: str, width: float, inset: float) -> Shape:
        ends = (1, inset, 1, 1 - inset) if is_right else (inset, 1, 1 - inset, 1)
        return line(role, width, *ends)

    joint = disc("joint", 1, 0.5, 0.11) if is_right else disc("joint", 0.5, 1, 0.11)
    faces = [
        Face("joined", (joint,), exactly(JOINED)),
        Face("walled", (along("fence", 0.06, 0.25),), exactly(APART)),
    ]
    if is_wall:
        faces = [Face("wall", (along("wall", 0.09, 0),))]
    cycle = () if is_wall else (JOINED, APART)
    return Look("between {from} and {to}", along("area", 0.24, 0.1), faces, 0.5, "over", cycle)


def scene(board: NetBoard) -> Scene:
    size, source = board.puzzle.size, source_of(board.puzzle.size)
    looks = [tile_look(shape, tile == source) for tile, shape in enumerate(board.shapes)]
    for side, at in enumerate(board.places[len(looks) :], len(looks)):
        looks.append(side_look(at[1] == at[3], side in board.walls))
    rim = border(size, "seam", 0.025) if board.grid.wraps else border(size, "frame", 0.05)
    return Scene(
        size,
        board.opening(),
        list(map(Site, board.places, looks)),
        ground=[box("paper", (0, 0, *size))],
        grid=[*rulings(size, "ruling", 0.015), rim],
        wraps=board.grid.wraps,
        input_family="tiles",
    )
