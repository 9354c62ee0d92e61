"""JSON: a row on each line, or a whole document that holds one row or a list of them."""

import json
import re
from collections.abc import Iterator

from gridwit.formats.cells import is_row
from gridwit.formats.lines import Line, Lines
from gridwit.formats.sudoku_grids import CELL_COUNT
from gridwit.model.errors import PuzzleError

LONGEST_DOCUMENT = 20_000_000
"""Characters. JSON Lines have no such limit, as they stream."""
OPENING = re.compile(r'\{$|\[\s*(?:\{|"|\[[^\]]*\],\s*\[)')
BLANK = (None, "", " ")
CONTINUATIONS = {"[": re.compile(r'[{"]|\[$'), "{": re.compile('"')}


def parsed_json(text: str | bytes) -> object:
    try:
        return json.loads(text, parse_constant=str)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column" if error.lineno > 1 else "character"
        raise PuzzleError(f"The JSON is broken at {where} {error.colno}: {error.msg}.") from None
    except UnicodeDecodeError as error:
        raise PuzzleError(f"This is not text: byte {error.start + 1} cannot be read.") from None
    except (RecursionError, ValueError):
        raise PuzzleError("The JSON is nested too deeply, or holds too long a number.") from None


def opens_document(line: Line, lines: Lines) -> bool:
    """A bracket may also open a line of JSON Lines, or a grid with a bracketed row on each line."""
    text = line.text
    if OPENING.match(text):
        return True
    is_unfinished = text == "[" or (text.startswith("{") and text.endswith(","))
    return is_unfinished and any(CONTINUATIONS[text[0]].match(each.text) for each in lines.peek(1))


def rows_in_document(first: Line, lines: Lines) -> Iterator[str]:
    """Each row as a line of JSON."""
    pieces, length = [first.raw.lstrip("\ufeff")], 0
    for line in lines.up_to_closing(first):
        length += len(line.raw)
        if length <= LONGEST_DOCUMENT:
            pieces.append(line.raw)
    if length > LONGEST_DOCUMENT:
        raise PuzzleError(
            f"The JSON has more than {LONGEST_DOCUMENT:,} characters; write a row on each line."
        )
    document = parsed_json("".join(pieces))
    for row in document if isinstance(document, list) and not grid_in(document) else [document]:
        yield json.dumps(row if isinstance(row, dict) else {"puzzle": row})


def grid_in(value: object) -> str | None:
    """As typed text, if the value lists one grid's rows and not whole puzzles."""
    if not isinstance(value, list) or len(value) < 2:
        return None
    if all(isinstance(row, str) and len(row) < CELL_COUNT - 9 and is_row(row) for row in value):
        return "\n".join(value)
    if all(isinstance(row, list) and all(map(is_cell, row)) for row in value):
        return "\n".join(" ".join("." if c in BLANK else str(c) for c in row) for row in value)
    return None


def is_cell(value: object) -> bool:
    return value in BLANK or (len(str(value)) == 1 and is_row(str(value)))
