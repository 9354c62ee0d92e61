"""A grid written as an array in a program: rows in brackets, or a list of strings."""

import re
from collections.abc import Sequence

from gridwit.formats.blocks import MOST_LINES
from gridwit.formats.cells import is_row, row_text
from gridwit.formats.lines import Line, Lines
from gridwit.formats.sudoku_grids import CELL_COUNT

OPENING = re.compile(
    r"(?:(?P<name>[\w$][\w$.\[\]<>:;*&, ]{0,80})(?:=|<-) ?)?"
    r"(?:(?:new )?[\w.!]{1,20}(?:\[\]){0,2} ?\(?)?(?=[\[{(])"
)
COMMENT = re.compile(r"(?:#|//).*")
INNERMOST = re.compile(r"(?:vec!)?[\[{(]([^\[\]{}()]*)[\]})]")
STRING = re.compile(r"""(["'])([^"']*)\1""")
LIST_OF_ROWS = re.compile(r"[\[{(] *R(?: *,? *R)+ *,? *[\]})][^\[\]{}R]*")


def take(first: Line, lines: Lines) -> tuple[str, str] | None:
    """The array's name and its rows as typed text, if a grid's array starts here."""
    opening = OPENING.match(first.text)
    if not opening or len(first.text) > 5 * MOST_LINES**2:
        return None
    depth = depth_of(first.text)

    def is_inside(line: Line) -> bool:
        nonlocal depth
        was_open, depth = depth > 0, depth + depth_of(line.text)
        return was_open

    rest = lines.take_while(is_inside, MOST_LINES) if depth > 0 else []
    texts = [first.text[opening.end() :], *(line.text for line in rest)]
    if rows := rows_in(" ".join(COMMENT.sub("", text) for text in texts)):
        return opening["name"] or "", "\n".join(rows)
    lines.put_back(rest)
    return None


def depth_of(text: str) -> int:
    return sum(map(text.count, "[{(")) - sum(map(text.count, "]})"))


def rows_in(array: str) -> Sequence[str]:
    if LIST_OF_ROWS.fullmatch(INNERMOST.sub("R", array)):
        rows = [row_text(row).strip().removesuffix(",") for row in INNERMOST.findall(array)]
    elif (flat := INNERMOST.match(array)) and flat[1].strip(", ").count(",") == CELL_COUNT - 1:
        cells = flat[1].split(",")
        rows = [row_text(",".join(cells[n : n + 9])) for n in range(0, CELL_COUNT, 9)]
    elif LIST_OF_ROWS.fullmatch(STRING.sub("R", array)):
        rows = [row for _, row in STRING.findall(array)]
        if max(map(len, rows)) == 1 or max(map(len, rows)) >= CELL_COUNT - 9:
            return ()  # They are one row's cells, or whole puzzles.
    else:
        return ()
    return rows if all(map(is_row, rows)) else ()
