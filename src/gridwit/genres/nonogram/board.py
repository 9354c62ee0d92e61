"""A Nonogram's clues and cells."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby

from gridwit.genres.nonogram.line import EMPTY, OPEN
from gridwit.model.board import Board
from gridwit.model.caching import cached_property
from gridwit.model.errors import PuzzleError, quoted
from gridwit.model.judgement import Fault
from gridwit.model.marks import Mark, Place, Position
from gridwit.model.puzzle import Puzzle, Size
from gridwit.model.rows import cells_of, join_rows, read_rows
from gridwit.model.wording import cell_name

Clue = tuple[int, ...]
NUMBER_WIDTHS = (0.72, 1.06, 1.4, 1.75)
"""In cells, by how many digits a number has."""
NUMBER_HEIGHT, CLUE_GAP = 0.76, 0.08


def runs_in(cells: Iterable[object]) -> Clue:
    return tuple(len(list(run)) for is_filled, run in groupby(cells, bool) if is_filled)


def spelling_of(rows: Iterable[Iterable[int]], columns: Iterable[Iterable[int]]) -> str:
    sides = ((".".join(map(str, clue)) or "0" for clue in side) for side in (rows, columns))
    return ":".join(map("/".join, sides))


def clues_of_picture(cells: Sequence[int], width: int) -> str:
    rows = (cells[start : start + width] for start in range(0, len(cells), width))
    return spelling_of(map(runs_in, rows), (runs_in(cells[x::width]) for x in range(width)))


def line_name(size: Size, line: int) -> str:
    return f"row {line + 1}" if line < size.height else f"column {line - size.height + 1}"


def split_clues(spelling: str) -> tuple[Size, list[str]]:
    """The text of each, with the rows first."""
    if spelling.count(":") != 1:
        raise PuzzleError(
            "A Nonogram is its rows' clues, a colon, and its columns', as in 1.1/3:2/1/2."
        )
    rows, columns = (side.split("/") for side in spelling.split(":"))
    size = Size(len(columns), len(rows))
    size.require_readable()
    return size, rows + columns


def read_clue(text: str, name: str, length: int) -> Clue:
    """Runs that cannot fit are no damage: such a puzzle has no solution."""
    numbers = list(filter(None, text.split(".")))
    if not all(re.fullmatch("[0-9]{1,4}", number) for number in numbers):
        raise PuzzleError(f"The clue of {name} is {quoted(text)}; a clue is numbers joined by '.'.")
    if len(numbers) > length:
        raise PuzzleError(f"The clue of {name} has more numbers than the line has cells.")
    return tuple(filter(None, map(int, numbers)))


class NonogramBoard(Board):
    """Its lines are numbered with the rows first. It is also read from its picture, as `x./xx`."""

    def __init__(self, text: str) -> None:
        if ":" not in text and "x" in text and "/" in text:
            drawn, size = read_rows(text, ".x", "a picture's cell is 'x' or '.'")
            text = clues_of_picture([sign == "x" for sign in "".join(drawn)], size.width)
        size, clues = split_clues(text)
        self.width, self.height = size
        self.lines = [
            *(range(y * self.width, (y + 1) * self.width) for y in range(self.height)),
            *(range(x, self.width * self.height, self.width) for x in range(self.width)),
        ]
        self.clues = [
            read_clue(clue, self.line_name(line), len(self.lines[line]))
            for line, clue in enumerate(clues)
        ]
        spelling = spelling_of(self.clues[: self.height], self.clues[self.height :])
        self.puzzle = Puzzle("nonogram", spelling, size)
        self.places = cells_of(size)

    def legal(self, index: int) -> int:
        return OPEN

    def opening(self) -> Position:
        """A line with no runs is given as empty."""
        rows, columns = self.sides
        return [OPEN if rows[y] and columns[x] else EMPTY for x, y in self.places]

    def spell(self, values: Sequence[int]) -> str:
        return join_rows("".join([".x"[value] for value in values]), self.width)

    def values_of(self, solution: str) -> list[int]:
        return [int(sign == "x") for sign in solution if sign != "/"]

    def say(self, mark: Mark) -> str:
        return f"{cell_name(*mark.at)} is {'filled' if mark.holds == bool(mark.value) else 'empty'}"

    def clash(self) -> Fault | None:
        for line, (clue, cells) in enumerate(zip(self.clues, self.lines, strict=True)):
            if (needed := sum(clue) + len(clue) - 1) > len(cells):
                text = f"The runs of {self.line_name(line)} need {needed} cells"
                return Fault(f"{text}, and it has {len(cells)}.", self.number_places(line))
        across, down = (sum(map(sum, side)) for side in self.sides)
        if across != down:
            return Fault(f"The rows' clues add up to {across}, but the columns' to {down}.", [])
        return None

    @property
    def sides(self) -> tuple[list[Clue], list[Clue]]:
        return self.clues[: self.height], self.clues[self.height :]

    def is_row(self, line: int) -> bool:
        return line < self.height

    def line_name(self, line: int) -> str:
        return line_name(Size(self.width, self.height), line)

    def clue_text(self, line: int) -> str:
        return " ".join(map(str, self.clues[line] or (0,)))

    def number_places(self, line: int) -> list[Place]:
        """Landmarks outside the grid, in the clue's order. An empty line has its 0."""
        outward = range(-max(1, len(self.clues[line])), 0)
        return [(n, line) if self.is_row(line) else (line - self.height, n) for n in outward]

    def number_spans(self, line: int) -> list[tuple[float, float]]:
        """Where each number starts and ends, along its line."""
        spans, end = [], -CLUE_GAP
        for run in reversed(self.clues[line] or (0,)):
            room = NUMBER_WIDTHS[len(str(run)) - 1] if self.is_row(line) else NUMBER_HEIGHT
            spans.append((round(end - room, 2), end))
            end = spans[-1][0]
        return spans[::-1]

    @cached_property
    def clue_room(self) -> tuple[float, float]:
        depths = [-self.number_spans(line)[0][0] for line in range(len(self.lines))]
        return max(depths[: self.height]), max(depths[self.height :])
