"""JSON: a row on each line, or a whole document that holds one row or a list of them."""

import json
from collections.abc import Iterator

from gridwit.formats.lines import Line, Lines
from gridwit.model.errors import PuzzleError

LONGEST_DOCUMENT = 20_000_000
"""Characters. JSON Lines have no such limit, as they stream."""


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


def rows_in_document(first: Line, lines: Lines) -> Iterator[str]:
    """Each row as a line of JSON."""
    pieces, length = [first.raw.lstrip("\ufeff")], 0
    for line in lines.up_to_closing(first, "}" if first.text == "{" else "]"):
        length += len(line.raw)
        if length <= LONGEST_DOCUMENT:
            pieces.append(line.raw)
    if length > LONGEST_DOCUMENT:
        raise PuzzleError(
            f"The JSON has more than {LONGEST_DOCUMENT:,} characters; write a row on each line."
        )
    document = parsed_json("".join(pieces))
    for row in document if isinstance(document, list) else [document]:
        yield json.dumps(row if isinstance(row, dict) else {"puzzle": row})
