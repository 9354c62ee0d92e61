"""Typed Sudoku grids that are not 9x9."""

import re
from collections.abc import Sequence
from math import isqrt

from gridwit.formats.cells import BLANKS
from gridwit.formats.lines import Line, Lines
from gridwit.formats.reading import AmbiguousError, Reading
from gridwit.genres.sudoku.spelling import SIGNS
from gridwit.model.errors import PuzzleError
from gridwit.reasoning.solving import Verdict, solve_within

LARGE_SIDES, SMALL_SIDES = (12, 16), (4, 6, 8)
LARGE_ROW = re.compile(r"""[-.0-9A-Pa-p_*Xx|+,;:!"\s]{12,256}""")
BORDER = re.compile(r"[-+=|*\s]*")
SOLVE_LIMIT_S = 2


def cells_in(text: str) -> list[str]:
    """Parted as in a sheet, or by spaces, or not at all."""
    separator = max("\t,;", key=text.count)
    if text.count(separator) + 1 in LARGE_SIDES:
        return [field.strip(' "') or "." for field in text.split(separator)]
    words = re.findall(r"[^\s|+,;:!]+", text)
    return words if len(words) in LARGE_SIDES else list("".join(words))


def take_large(first: Line, lines: Lines) -> str | None:
    """The cells of a 12x12 or 16x16 that starts here, with spaces between."""
    if not LARGE_ROW.fullmatch(first.text):
        return None
    taken = [first]
    cells = [] if is_border(first) else cells_in(first.text)
    side = isqrt(len(cells)) if len(cells) in (144, 256) else len(cells)
    while len(cells) < side * side or not cells:
        following = lines.take_while(lambda e: not e.text or LARGE_ROW.fullmatch(e.text), 1)
        taken += following
        row = [] if not following or is_border(following[0]) else cells_in(following[0].text)
        side = side or len(row)
        if (
            not following
            or (row and (side not in LARGE_SIDES or len(row) != side))
            or len(taken) > 40
        ):
            break
        cells += row
    is_high = any(re.fullmatch("1[0-6]|[A-Pa-p]", cell) for cell in cells)
    if side in LARGE_SIDES and len(cells) == side * side and is_high:
        lines.take_while(lambda line: line.text and is_border(line), 1)
        return " ".join(cells)
    lines.put_back(taken[1:])
    return None


def is_border(line: Line) -> bool:
    """As many dashes as cells are a row of blanks."""
    is_row = "+" not in line.text and len(cells_in(line.text)) in LARGE_SIDES
    return bool(BORDER.fullmatch(line.text)) and not is_row


def read_large(text: str, _genre: str | None) -> Reading:
    """Its digits run from 1, from A, or, where something else is the blank, from 0."""
    cells = text.upper().split()
    used = set(cells).difference(BLANKS)
    if "0" in used and used != set(cells) and all(len(cell) == 1 for cell in used):
        alphabet = list("0123456789ABCDEF")
    elif all(cell.isalpha() for cell in used - {"0"}) and len(used) > 7:
        alphabet = list("ABCDEFGHIJKLMNOP")
    else:
        alphabet = [str(n) for n in range(1, 17)] if used & {"10", "11", "12"} else list(SIGNS[1:])
    signs = dict.fromkeys([*BLANKS, "0", "00"], ".") | dict(zip(alphabet, SIGNS[1:], strict=True))
    if strays := [cell for cell in cells if cell not in signs]:
        raise PuzzleError(f"A cell holds {strays[0][:20]!r}, which is no digit of this Sudoku.")
    return Reading.of("sudoku", "".join(signs[cell] for cell in cells))


def is_unique(genre: str, spelling: str) -> bool:
    try:
        board = Reading.of(genre, spelling).board
    except PuzzleError:
        return False
    return solve_within(board, SOLVE_LIMIT_S).verdict is Verdict.UNIQUE


def is_small_sudoku(table: Sequence[Sequence[str]]) -> bool:
    """Whether it has one solution as a Sudoku, and as no other genre."""
    if len(table) not in SMALL_SIDES or len(table[0]) != len(table):
        return False
    rows = ["".join("." if cell in BLANKS else cell for cell in row) for row in table]
    if not is_unique("sudoku", "".join(rows)):
        return False
    spellings = {"slitherlink": "/".join(rows), "bridges": "/".join(rows).replace("0", ".")}
    if others := [genre for genre, text in spellings.items() if is_unique(genre, text)]:
        raise AmbiguousError(["sudoku", *others])
    return True
