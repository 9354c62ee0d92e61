"""JSON: a row on each line, or a whole document that holds one row or a list of them."""

import json
import re
from collections.abc import Iterator, Mapping
from itertools import islice

from gridwit.formats.cells import is_row
from gridwit.formats.headings import title_in
from gridwit.formats.lines import WIDEST_GAP, Line, Lines
from gridwit.formats.sudoku_grids import CELL_COUNT
from gridwit.formats.sudoku_lines import WHOLE
from gridwit.model.errors import PuzzleError, quoted

LONGEST_DOCUMENT = 20_000_000
"""Characters. JSON Lines have no such limit, as they stream."""
OPENING = re.compile(r'\{$|\[\s*(?:\{|"|\[[^\]]*\],\s*\[)')
BLANK = (None, "", " ", -1)
GIVENS_KEY = re.compile("given|clue|initial|original|start|problem|puzzle|quiz|question")
SOLUTION_KEY = re.compile("sol(?:ution|ved)|answer")
RULE_KEY = re.compile("cages?|thermos?|arrows?|regions?|constraints?|diagonals?|variant")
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
    following = (each.text for each in lines.peek(WIDEST_GAP) if each.text) if is_unfinished else ()
    return any(CONTINUATIONS[text[0]].match(each) for each in islice(following, 1))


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
    for row in rows_of(parsed_json("".join(pieces))):
        yield json.dumps(row if isinstance(row, dict) else {"puzzle": row})


def rows_of(document: object) -> list[object]:
    """A list of rows may be wrapped in objects that hold no puzzle of their own."""
    while isinstance(document, dict) and not holds_a_puzzle(document):
        inner = [
            value
            for value in document.values()
            if isinstance(value, dict) or is_list_of_rows(value)
        ]
        if len(inner) != 1:
            break
        document = inner[0]
    return document if isinstance(document, list) and not grid_in(document) else [document]


def holds_a_puzzle(fields: Mapping[str, object]) -> bool:
    match fields:
        case {"grid": [[dict(), *_], *_]}:  # From f-puzzles, whose cages look like rows.
            return True
    return bool({"puzzle", "cells", "tiles", "across"} & set(fields) or grids_among(fields))


def is_list_of_rows(value: object) -> bool:
    match value:
        case [dict(), *_]:
            return True
        case [str(text), *_]:
            return len(text) >= CELL_COUNT
        case [first, *_]:
            return bool(grid_in(first))
    return False


def grids_among(fields: Mapping[str, object]) -> dict[str, str]:
    """By their keys, without any solution."""
    grids = {key: grid_in(value) or line_in(value) for key, value in fields.items()}
    return {
        key: grid for key, grid in grids.items() if grid and not SOLUTION_KEY.search(key.lower())
    }


def puzzle_among(fields: Mapping[str, object]) -> object:
    """Another program's row may have a name of its own for the puzzle."""
    if "puzzle" in fields:
        return grid_in(fields["puzzle"]) or fields["puzzle"]
    grids = grids_among(fields)
    givens = [key for key in grids if GIVENS_KEY.search(key.lower())] or list(grids)
    if len(givens) > 1:
        raise PuzzleError(
            f"Both {quoted(givens[0])} and {quoted(givens[1])} hold a grid; "
            "rename the right one to 'puzzle'."
        )
    if rules := [key for key, value in fields.items() if value and RULE_KEY.fullmatch(key.lower())]:
        raise PuzzleError(f"This puzzle has {quoted(rules[0])}, which Gridwit does not play.")
    words = (value for key, value in fields.items() if key.lower() in ("type", "title", "name"))
    return (
        "".join(f"# {title_in(str(each))}\n" for each in words) + grids[givens[0]]
        if givens
        else None
    )


def line_in(value: object) -> str | None:
    return value if isinstance(value, str) and WHOLE.fullmatch(value) else None


def grid_in(value: object) -> str | None:
    """As typed text, if the value lists one grid's rows and not whole puzzles."""
    if not isinstance(value, list) or len(value) < 2:
        return None
    if len(value) == CELL_COUNT and all(map(is_cell, value)):
        return grid_in([value[n : n + 9] for n in range(0, CELL_COUNT, 9)])
    if all(isinstance(row, str) and len(row) < CELL_COUNT - 9 and is_row(row) for row in value):
        return "\n".join(value)
    if all(isinstance(row, list) and all(map(is_cell, row)) for row in value):
        return "\n".join(" ".join("." if c in BLANK else str(c) for c in row) for row in value)
    return None


def is_cell(value: object) -> bool:
    return value in BLANK or (len(str(value)) == 1 and is_row(str(value)))
