"""How a Nonogram is drawn. Each number of a clue is a landmark, so that it can fade alone."""

from functools import lru_cache

from gridwit.genres.nonogram.board import NonogramBoard
from gridwit.genres.nonogram.line import EMPTY, FILLED
from gridwit.model.puzzle import Size
from gridwit.model.scene import (
    CELL_AREA,
    Face,
    Look,
    Scene,
    Shape,
    Site,
    border,
    box,
    cross,
    exactly,
    rulings,
    text,
)

CELLS_PER_BLOCK, NUMBER_SIZE = 5, 0.64
FILL = box("filled", (0, 0, 1, 1))
CELL = Look(
    "cell {from}",
    CELL_AREA,
    [
        Face("filled", (FILL,), exactly(FILLED)),
        Face(
            "crossed out",
            tuple(each._replace(size=0.07) for each in cross(0.5, 0.5, 0.17)),
            exactly(EMPTY),
        ),
    ],
    layer="under",
    cycle=(FILLED, EMPTY),
)


@lru_cache(maxsize=4096)
def number_look(run: int, start: float, end: float, is_row: bool) -> Look:
    middle = round((start + end) / 2, 3)
    area = box("area", (start, 0, end, 1) if is_row else (0, start, 1, end))
    figure = text("clue", run, NUMBER_SIZE, *((middle, 0.5) if is_row else (0.5, middle)))
    return Look("clue", area, [Face(str(run), (figure,))], layer="left" if is_row else "above")


def grid_of(size: Size) -> list[Shape]:
    blocks = rulings(size, "frame", 0.045, CELLS_PER_BLOCK)
    return [*rulings(size, "ruling", 0.04), *blocks, border(size, "frame", 0.06)]


def scene(board: NonogramBoard) -> Scene:
    size, sites = board.puzzle.size, [Site(at, CELL) for at in board.places]
    for line, clue in enumerate(board.clues):
        numbers = zip(
            board.number_places(line), clue or (0,), board.number_spans(line), strict=True
        )
        for at, run, span in numbers:
            start, end = (round(length - min(at), 2) for length in span)
            sites.append(Site(at, number_look(run, start, end, board.is_row(line))))
    areas = [
        (f"{board.line_name(line)}, with the clue {board.clue_text(line)}", [*cells])
        for line, cells in enumerate(board.lines)
    ]
    return Scene(
        size,
        board.opening(),
        sites,
        [box("paper", (0, 0, *size))],
        grid_of(size),
        input_family="cells",
        areas=areas,
        clue_room=board.clue_room,
    )
