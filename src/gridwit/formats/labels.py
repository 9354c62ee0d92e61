"""Finds the numbers and letters that people and data frames put on a grid's rows and columns."""

import re
from collections.abc import Sequence

from gridwit.formats.cells import is_row, table_in, words_of
from gridwit.formats.lines import Line, Lines
from gridwit.formats.sudoku_grids import Table
from gridwit.model.puzzle import LONGEST_SIDE

ROW_NUMBER = re.compile(r"([0-9]{1,3})[.:] +(?=\S)")
LABEL = r"(?:[rc]|row ?|col ?)?[0-9]{1,3}|[a-z]"
LABELLED_ROW = re.compile(
    rf"(?:\| *)?\**(?P<label>{LABEL})\**[.:)]?(?: *(?=\|)|[\t,;]| +)(?P<row>.*?)", re.IGNORECASE
)
FIRST_LABEL = re.compile(r"\W{0,4}(?:a|r(?:ow ?)?[01])\b", re.IGNORECASE)
BORDER = re.compile(r"(?=.*[-=+]{2}|.*\|:?-)[-=+|*.:' ]+")
LETTERS = ("abcdefghijklmnopqrstuvwxyz", "abcdefghjklmnopqrstuvwxyz")
"""Sudoku players skip the I."""
FEWEST_TO_DOUBT = 5
"""A shorter run of clues may well count up by chance."""


def counts_up(cells: Sequence[str]) -> bool:
    return any(list(cells) == [str(first + n) for n in range(len(cells))] for first in (0, 1))


def are_labels(words: Sequence[str]) -> bool:
    words = [word.lower().strip("*") for word in words]
    are_letters = any(words == list(letters[: len(words)]) for letters in LETTERS)
    return len(words) > 2 and (are_letters or counts_up([word.lstrip("rowcl ") for word in words]))


def take_labelled(first: Line, lines: Lines) -> list[str]:
    """The rows of the grid that starts here, without its labels, if it surely has them."""
    top = words_of(first.text)
    top = list(top[0]) if len(top) == 1 else top
    has_top = are_labels(top)
    start = [first, *lines.peek(1)] if "--" in first.text else [first]
    if not (has_top or FIRST_LABEL.match(start[-1].text)):
        return []
    has_bands = has_top and len(top) == 9

    def belongs(line: Line) -> object:
        if not line.text:
            return has_bands and len(side) < 9
        if found := LABELLED_ROW.fullmatch(line.text):
            if not is_row(row := without_closing_label(found["row"], found["label"])):
                return has_top and words_of(line.text) == top
            if not (has_top and side and words_of(line.text) == top):
                side.append(found["label"])
                rows.append(row)
        return found or BORDER.fullmatch(line.text)

    side, rows = list[str](), list[str]()
    taken = lines.take_while(belongs, 3 * LONGEST_SIDE) if has_top or belongs(first) else []
    if are_labels(side) and (not has_top or len(top) in map(len, table_in(rows))):
        return rows
    lines.put_back(taken)
    return []


def without_closing_label(row: str, label: str) -> str:
    """A number that is not set off by a bar is a clue."""
    return row.removesuffix(f" {label}" if label.isalpha() else f"| {label}")


def without_row_numbers(rows: list[str]) -> list[str]:
    found = [number for row in rows if (number := ROW_NUMBER.match(row))]
    if len(found) == len(rows) > 2 and counts_up([number[1] for number in found]):
        return [number.string[number.end() :] for number in found]
    return rows


def without_labels(table: Table) -> Table:
    """A sheet is surely labelled if its top and side both count up from an empty corner."""
    (corner, *top), side = table[0], [row[0] for row in table[1:]]
    if not corner and min(len(top), len(side)) > 1 and counts_up(top) and counts_up(side):
        return [row[1:] for row in table[1:]]
    return table


def may_have_labels(table: Table) -> bool:
    edges = table[0], [row[0] for row in table]
    return any(len(edge) >= FEWEST_TO_DOUBT and counts_up(edge) for edge in edges)
