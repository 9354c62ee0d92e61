"""Takes many Sudokus at once where a file is regular, as a look at each line would be slow."""

import re
from collections.abc import Iterator

from gridwit.formats import sudoku_lines
from gridwit.formats.lines import Lines
from gridwit.formats.reading import Entry

# Not possessive: before Python 3.11.5, a possessive group keeps part of a failed repeat.
LINES = re.compile(r"(?:(?![1-9]{81})[.0-9]{81}\n){8,}")
"""Bare lines, of which none is full and so might be the solution of the one before."""
BAND = r"(?:[.1-9]{3}\|[.1-9]{3}\|[.1-9]{3}\n){3}"
GRID = re.compile(rf"(?=[-1-9|\n]{{0,131}}\.){BAND}-{{11}}\n{BAND}-{{11}}\n{BAND}")
"""Simple Sudoku's, and not full."""
GRIDS = re.compile(rf"(?:\n{GRID.pattern}(?=\n{GRID.pattern})){{4,}}")
"""Each after an empty line. The last is left, as more may belong to it."""
GRID_LINES = 12
FRAME = str.maketrans("", "", "-|\n")


def run_of_lines(lines: Lines) -> Iterator[Entry]:
    while (taken := lines.take_run(LINES))[1]:
        number, text = taken
        yield Entry(sudoku_lines.read_line, text.replace("0", "."), number, run_of="sudoku")


def run_of_grids(lines: Lines) -> Iterator[Entry]:
    while (taken := lines.take_run(GRIDS))[1]:
        number, text = taken
        spelt = "".join([f"{grid.translate(FRAME)}\n" for grid in text.split("\n\n")])
        yield Entry(sudoku_lines.read_line, spelt, number + 1, run_of="sudoku", height=GRID_LINES)
