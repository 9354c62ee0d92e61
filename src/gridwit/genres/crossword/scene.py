"""How a crossword is drawn."""

from collections.abc import Iterator
from functools import cache, lru_cache

from gridwit.genres.crossword.board import FINISHED, LETTER, STATUS, CrosswordBoard, Status
from gridwit.genres.crossword.content import Cell
from gridwit.genres.crossword.references import references
from gridwit.model.clues import Clue, ClueSheet
from gridwit.model.scene import (
    CELL_AREA,
    NOTED_TEXT,
    Face,
    Look,
    Scene,
    Shape,
    Site,
    When,
    box,
    disc,
    exactly,
    fitted,
    line,
    text,
)

LETTER_SHAPE = text("letter", NOTED_TEXT, 0.6, 0.52, 0.59)
CELL = Look(
    "{from}",
    CELL_AREA,
    [
        Face(NOTED_TEXT, (LETTER_SHAPE,), note=LETTER, noted=When(unless=(0,))),
        *(
            Face(status.name.lower(), (shape,), note=STATUS, noted=exactly(status.value))
            for status, shape in {
                Status.PENCIL: line("pencilled", 0.03, 0.3, 0.9, 0.74, 0.9),
                Status.WRONG: line("slash", 0.045, 0.1, 0.9, 0.9, 0.1),
                Status.RIGHT: line("tick", 0.04, 0.74, 0.17, 0.8, 0.23, 0.91, 0.1),
                Status.REVEALED: disc("revealed", 0.85, 0.15, 0.07),
            }.items()
        ),
        Face("", (), note=FINISHED),
    ],
)
SIDES = {"T": (0, 0, 1, 0), "R": (1, 0, 1, 1), "B": (0, 1, 1, 1), "L": (0, 0, 0, 1)}
NEIGHBOURS = {"T": (0, -1), "R": (1, 0), "B": (0, 1), "L": (-1, 0)}
LATIN_KEYS = ("QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM")
OTHER_KEYS = (
    ("ЙЦУКЕНГШЩЗХ", "ФЫВАПРОЛДЖЭ", "ЯЧСМИТЬБЮ"),
    ("ΕΡΤΥΘΙΟΠ", "ΑΣΔΦΓΗΞΚΛ", "ΖΧΨΩΒΝΜ"),
)


@lru_cache(maxsize=256)
def given_look(answer: str) -> Look:
    return Look("{from}", CELL_AREA, [Face(answer, (fitted(LETTER_SHAPE, answer),))])


@cache
def answer_look(dx: int, dy: int) -> Look:
    corners = min(0, dx), min(0, dy), max(0, dx) + 1, max(0, dy) + 1
    return Look("{from} to {to}", box("area", corners), (), reach=-1)


def site_of(at: tuple[int, ...], clue: Clue) -> Site:
    (x, y), (last_x, last_y) = clue.cells[0], clue.cells[-1]
    return Site(at, answer_look(last_x - x, last_y - y))


def side_of(x: int, y: int, side: str, role: str, width: float) -> Shape:
    return line(role, width, *(point + (x, y)[n % 2] for n, point in enumerate(SIDES[side])))


def ground_of(x: int, y: int, cell: Cell) -> Iterator[Shape]:
    if cell.is_block or cell.colour:
        yield box("block" if cell.is_block else "shaded", (x, y, x + 1, y + 1))


def marks_of(x: int, y: int, cell: Cell) -> Iterator[Shape]:
    if cell.is_circled:
        yield disc("circle", x + 0.5, y + 0.5, 0.47)
    if cell.number and not cell.is_block:
        middle = x + 0.06 + 0.085 * len(cell.number)
        yield text("clue-number", cell.number, 0.3, middle, y + 0.18)
    yield from (side_of(x, y, side, "frame", 0.085) for side in cell.bars)


def scene(board: CrosswordBoard) -> Scene:
    size, cells = board.puzzle.size, board.crossword.cells
    has_voids = len(cells) < size.width * size.height
    sheets = [(x, y, x + 1, y + 1) for x, y in cells] if has_voids else [(0, 0, *size)]
    sides = [
        (x, y, side, (x + dx, y + dy) in cells)
        for x, y in cells
        for side, (dx, dy) in NEIGHBOURS.items()
    ]
    return Scene(
        size,
        board.opening(),
        [
            *map(site_of, board.places, board.clues),
            *(
                Site(at, given_look(board.givens[at]) if at in board.givens else CELL)
                for at in board.answers
            ),
        ],
        ground=[
            *(box("paper", corners) for corners in sheets),
            *(shape for (x, y), cell in cells.items() for shape in ground_of(x, y, cell)),
        ],
        grid=[
            *(side_of(x, y, s, "square", 0.02) for x, y, s, is_in in sides if is_in and s in "RB"),
            *(side_of(x, y, s, "frame", 0.04) for x, y, s, is_in in sides if not is_in),
            *(shape for (x, y), cell in cells.items() for shape in marks_of(x, y, cell)),
        ],
        input_family="letters",
        sheet=sheet_of(board),
    )


def sheet_of(board: CrosswordBoard) -> ClueSheet:
    crossword, firsts = board.crossword, [answer[:1] for answer in board.answers.values()]
    keys = max((LATIN_KEYS, *OTHER_KEYS), key=lambda rows: sum(map("".join(rows).count, firsts)))
    return ClueSheet(
        board.clues,
        references(board.clues),
        crossword.title,
        " · ".join(filter(None, (crossword.author, crossword.copyright))),
        crossword.notes,
        board.givens,
        keys if board.solution else LATIN_KEYS,
    )
