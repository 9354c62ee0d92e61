"""KSudoku's saves. Cells run column by column, and the player's moves follow as a history."""

import re
from collections.abc import Iterator, Mapping
from functools import partial

from gridwit.formats.reading import Entry, Reading
from gridwit.formats.sudoku_games import Cell, digit_of, game_of, mask_of, unplayed
from gridwit.formats.xml_tags import Tag
from gridwit.model.errors import PuzzleError, quoted

SIGNS = "_bcdefghij"
"""A blank, and then 1 to 9."""
PLAIN_GRAPH = {"specific-type": "Plain", "type": "sudoku", "order": "9"}


def entries(tags: Iterator[Tag]) -> Iterator[Entry]:
    values, line, moves = "", 0, dict[str, Mapping[str, str]]()
    for tag in tags:
        if tag.name == "graph":
            for key, plain in PLAIN_GRAPH.items():
                if tag.attributes.get(key, plain) != plain:
                    raise unplayed(f"the {key} {quoted(tag.attributes[key])}")
        elif tag.name == "/values":
            values, line = "".join(tag.text.split()), tag.line
        elif tag.name == "simple-event" and re.fullmatch(
            "[0-9]{1,2}", tag.attributes.get("index", "")
        ):
            moves[tag.attributes["index"]] = tag.attributes
    yield Entry(partial(read_save, moves), values, line)


def read_save(moves: Mapping[str, Mapping[str, str]], values: str, _genre: str | None) -> Reading:
    """`moves` has the last one in each cell."""
    if len(values) != 81 or set(values) - set(SIGNS):
        raise PuzzleError("A KSudoku save has 81 values, each '_' or a letter from b to j.")
    indexes = (x * 9 + y for y in range(9) for x in range(9))
    return game_of([cell_of(values[index], moves.get(str(index), {})) for index in indexes])


def cell_of(sign: str, move: Mapping[str, str]) -> Cell:
    if sign != "_":
        return Cell(SIGNS.index(sign), is_given=True)
    marked = (digit for digit, flag in enumerate(move.get("markers", ""), 1) if flag == "1")
    return Cell(digit_of(move.get("value")), move.get("given") == "true", mask_of(marked))
