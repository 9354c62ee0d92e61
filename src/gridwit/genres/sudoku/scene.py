"""How a Sudoku is drawn. `docs/architecture.md` lists its notes."""

from collections.abc import Iterator

from gridwit.genres.sudoku.board import DIGITS, SIZE, UNWRITTEN, SudokuBoard
from gridwit.model.scene import (
    CELL_AREA,
    NEXT_VALUE,
    Face,
    Look,
    Scene,
    Shape,
    Site,
    When,
    border,
    box,
    disc,
    exactly,
    line,
    rulings,
    text,
)

CANDIDATE_HEIGHT = 0.25
EMPTY = When(UNWRITTEN, UNWRITTEN)
CORNER_SLOTS = (
    *((0.18, 0.2), (0.82, 0.2), (0.18, 0.81), (0.82, 0.81), (0.5, 0.2), (0.5, 0.81)),
    *((0.34, 0.2), (0.66, 0.2), (0.34, 0.81)),
)
"""In the order in which they fill. They leave the middle row to the centre notes."""


def corner_notes(count: int) -> tuple[Shape, ...]:
    slots = sorted(CORNER_SLOTS[:count], key=lambda slot: slot[::-1])
    return tuple(text("note", NEXT_VALUE, 0.27, x, y) for x, y in slots)


def centre_notes(count: int) -> tuple[Shape, ...]:
    pitch = min(0.17, 0.88 / count)
    offsets = (pitch * (slot - (count - 1) / 2) for slot in range(count))
    return tuple(text("note", NEXT_VALUE, pitch * 1.7, 0.5 + offset) for offset in offsets)


def candidate_spot(digit: int) -> tuple[float, float]:
    row, column = divmod(digit - 1, 3)
    return 0.22 + 0.28 * column, 0.22 + 0.28 * row


def candidate(digit: int) -> Face:
    """Shown once something is ruled out in the cell: nine candidates would say nothing."""
    bits = UNWRITTEN | 1 << digit
    shape = text("candidate", digit, CANDIDATE_HEIGHT, *candidate_spot(digit))
    return Face("", (shape,), When(bits, bits, unless=(DIGITS | UNWRITTEN,)))


def keyed_notes(digit: int) -> Iterator[Face]:
    """Each digit has a spot of its own, where it can be coloured, linked or struck."""
    (x, y), has_digit = candidate_spot(digit), When(1 << digit, 1 << digit)
    first, second = (
        disc("first-colour", x, y, 0.15),
        box("second-colour", (x - 0.135, y - 0.135, x + 0.135, y + 0.135)),
    )
    yield Face(
        f"note {digit}", (text("note", digit, CANDIDATE_HEIGHT, x, y),), EMPTY, "keyed", has_digit
    )
    for name, back in (("first", first), ("second", second)):
        shapes = back, text(f"on-{name}-colour", digit, CANDIDATE_HEIGHT, x, y)
        yield Face(f"{digit} in the {name} colour", shapes, EMPTY, name, has_digit)
    yield Face(f"{digit} linked", (), EMPTY, f"link-{digit}", When(unless=(0,)))


def struck(digit: int) -> tuple[Shape, ...]:
    x, y = candidate_spot(digit)
    slash = line("slash", 0.025, x - 0.1, y + 0.1, x + 0.1, y - 0.1)
    return text("struck", digit, CANDIDATE_HEIGHT, x, y), slash


CELL_COLOURS = {
    "first": box("first-wash", (0.03, 0.03, 0.97, 0.97)),
    "second": box("second-wash", (0.05, 0.05, 0.95, 0.95), 0.25),
}
CELL = Look(
    "{from}",
    CELL_AREA,
    [
        *(
            Face(f"{name} colour", (wash,), note="colour", noted=exactly(number))
            for number, (name, wash) in enumerate(CELL_COLOURS.items(), 1)
        ),
        *(Face(str(n), (text("digit", n, 0.66),), exactly(1 << n)) for n in range(1, 10)),
        *(candidate(digit) for digit in range(1, 10)),
        *(
            Face(f"{note} notes {NEXT_VALUE}", layout(count), EMPTY, note, When(size=count))
            for note, layout in (("corner", corner_notes), ("centre", centre_notes))
            for count in range(1, 10)
        ),
        *(face for digit in range(1, 10) for face in keyed_notes(digit)),
    ],
    struck={digit: struck(digit) for digit in range(1, 10)},
)


def scene(board: SudokuBoard) -> Scene:
    return Scene(
        SIZE,
        board.opening(),
        [Site(cell, CELL) for cell in board.places],
        ground=[box("paper", (0, 0, *SIZE))],
        grid=[
            *rulings(SIZE, "ruling", 0.018),
            *rulings(SIZE, "frame", 0.034, step=3),
            border(SIZE, "frame", 0.05),
        ],
        input_family="digits",
    )
