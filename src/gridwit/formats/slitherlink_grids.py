"""A Slitherlink typed with its edges: on a lattice of dots, or in the blocks of an `.slk` file."""

import re
from collections.abc import Iterator, Sequence

from gridwit.formats.blocks import MOST_LINES
from gridwit.formats.lines import Line, Lines
from gridwit.formats.reading import Reading
from gridwit.model.errors import PuzzleError
from gridwit.model.marks import Mark

DOTS = re.compile(r"([+.o*])[-x ]{1,3}(?:\1[-x ]{1,3})+\1")
EDGES = re.compile(r"[-|.x01 ]+", re.IGNORECASE)
VALUES = {"-": 1, "|": 1, "1": 1, "x": 0}


def take_lattice(first: Line, lines: Lines) -> str | None:
    """The drawing, without its indent, if one starts here."""
    if not DOTS.fullmatch(first.text):
        return None
    dot, width = first.text[0], len(first.text)
    step = first.text.index(dot, 1)
    taken, drawing = list[Line](), [first.text]
    while len(taken) < MOST_LINES and len(pair := lines.peek(2)) == 2:
        clues, dots = (" " * (indent_of(line) - indent_of(first)) + line.text for line in pair)
        if not DOTS.fullmatch(dots) or len(dots) != width or len(clues) > width:
            break
        if dots[::step].strip(dot) or clues[::step].strip(" |x"):
            break
        taken += [next(lines), next(lines)]
        drawing += [clues.ljust(width), dots]
    signs = "".join(drawing[1::2])
    # A Sudoku or a table may be ruled in the same signs, but then every line is drawn.
    is_ruled = all(" " not in row for row in drawing[::2])
    if re.search("[0-4]", signs) and re.fullmatch("[0-4 |x.]*", signs) and not is_ruled:
        return "\n".join(drawing)
    lines.put_back(taken)
    return None


def indent_of(line: Line) -> int:
    raw = line.raw.expandtabs().lstrip("\ufeff")
    return len(raw) - len(raw.lstrip(" >\xa0\u3000")) if line.text else 0


def read_lattice(text: str, _genre: str | None) -> Reading:
    rows = text.split("\n")
    step = rows[0].index(rows[0][0], 1)

    def between_dots(row: str) -> list[str]:
        return [row[n + 1 : n + step].strip() for n in range(0, len(row) - 1, step)]

    clues = [[cell or "." for cell in between_dots(row)] for row in rows[1::2]]
    if any(len(cell) > 1 for row in clues for cell in row):
        raise PuzzleError("A cell between these dots holds more than one sign.")
    across = [[edge[:1] for edge in between_dots(row)] for row in rows[::2]]
    reading = Reading.of("slitherlink", "/".join(map("".join, clues)))
    return with_edges(across, [row[::step] for row in rows[1::2]], reading)


def take_edges(lines: Lines, height: int, width: int) -> tuple[list[str], list[str]] | None:
    """The two blocks that follow an `.slk` file's clues: the edges across, and those down."""
    taken: list[Line] = []
    blocks = []
    for row_count, length in (height + 1, width), (height, width + 1):
        block = lines.take_spaced(EDGES.fullmatch, row_count)
        taken += block
        blocks.append([line.bare.replace(" ", "").lower() for line in block if line.bare])
        if [len(row) for row in blocks[-1]] != [length] * row_count:
            lines.put_back(taken)
            return None
    return blocks[0], blocks[1]


def with_edges(
    across: Sequence[Sequence[str]], down: Sequence[Sequence[str]], reading: Reading
) -> Reading:
    def marks(rows: Sequence[Sequence[str]], dx: int, dy: int) -> Iterator[Mark]:
        for y, row in enumerate(rows):
            for x, sign in enumerate(row):
                if sign in VALUES:
                    yield Mark((x, y, x + dx, y + dy), VALUES[sign])

    edges = [*marks(across, 1, 0), *marks(down, 0, 1)]
    if not {mark.at for mark in edges} <= set(reading.board.places):
        raise PuzzleError("The edges after these clues do not fit the board.")
    return reading.with_progress(edges, {})
