"""Finds the numbers that people and data frames put on a grid's rows and columns."""

import re
from collections.abc import Sequence

from gridwit.formats.sudoku_grids import Table

ROW_NUMBER = re.compile(r"([0-9]{1,3})[.:] +(?=\S)")
FEWEST_TO_DOUBT = 5
"""A shorter run of clues may well count up by chance."""


def counts_up(cells: Sequence[str]) -> bool:
    return any(list(cells) == [str(first + n) for n in range(len(cells))] for first in (0, 1))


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
