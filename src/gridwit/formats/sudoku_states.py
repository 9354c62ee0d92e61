"""HoDoKu and Simple Sudoku copy a game as framed grids: givens, digits so far, and candidates."""

import re
from collections.abc import Sequence
from itertools import pairwise

from gridwit.formats.blocks import table_of
from gridwit.formats.cells import is_row, table_in
from gridwit.formats.lines import Line, Lines
from gridwit.formats.reading import Reading
from gridwit.formats.sdk import entered
from gridwit.formats.sudoku_grids import givens_of, is_nine_by_nine, read_sudoku
from gridwit.model.marks import Mark

FRAME = re.compile(r"[.*+]-{3}[-.*+]+")
FRAMED_LINES = 13


def take_later_states(first: Sequence[Line], lines: Lines) -> str | None:
    """All the grids of the game that `first` opens, if more of them follow."""
    grids, taken = [first], list[Line]()
    if is_framed(first) and len(first) < FRAMED_LINES:  # Double spacing has cut off its last line.
        taken += lines.take_spaced(is_row, 1)
    while len(grids) < 3 and is_framed(first):
        spaced = lines.take_spaced(is_row, FRAMED_LINES)
        grid = [line for line in spaced if line.bare]
        if not (is_framed(grid) and continues(grids[-1], grid)):
            lines.put_back(spaced)
            break
        grids.append(grid)
        taken += spaced
    tables = [table_of(grid) for grid in grids]
    is_repeated = all(before == after for before, after in pairwise(tables))
    if is_repeated or "." not in givens_of(tables[-1]):  # A full grid is the solution.
        lines.put_back(taken)
        return None
    return "\n\n".join("\n".join(line.text for line in grid) for grid in grids)


def is_framed(grid: Sequence[Line]) -> bool:
    return (
        len(grid) in (FRAMED_LINES - 1, FRAMED_LINES)
        and bool(FRAME.fullmatch(grid[0].bare))
        and is_nine_by_nine(table_of(grid))
    )


def continues(before: Sequence[Line], after: Sequence[Line]) -> bool:
    """A grid of candidates is a game's last."""
    table = table_of(before)
    pairs = zip(givens_of(table), givens_of(table_of(after)), strict=True)
    has_candidates = any(len(cell) > 1 for row in table for cell in row)
    return not has_candidates and all(old in (".", new) for old, new in pairs)


def read_states(text: str, _genre: str | None) -> Reading:
    game, *later = (read_sudoku(table_in(grid.split("\n"))) for grid in text.split("\n\n"))
    placed = entered(game, later[0].puzzle.text)
    # A lone candidate that the second grid lacks has not been placed yet.
    lone = [mark for mark in entered(game, later[-1].puzzle.text) if mark not in placed]
    others = [Mark(m.at, n, holds=False) for m in lone for n in range(1, 10) if n != m.value]
    return game.with_progress([*placed, *later[-1].marks, *others], {})
