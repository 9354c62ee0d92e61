"""A Sudoku's spelling: its givens, and then its regions, diagonals and cages."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from functools import lru_cache
from math import isqrt
from string import ascii_lowercase

from gridwit.genres.sudoku.layout import (
    BLOCK_WIDTHS,
    CLASSIC,
    SIDES,
    Cage,
    Layout,
    first_cell,
    usual_blocks,
)
from gridwit.model.errors import PuzzleError, quoted

SIGNS = ".123456789ABCDEFG"
RULES = re.compile(r"(?:;regions=([^;]*))?(;diagonals)?(?:;cages=([^;]*))?")
CAGE = re.compile(r"([0-9]{1,3}):([0-9]{1,3}(?:[+ ][0-9]{1,3})*)")
"""An address may have turned each plus into a space."""


def parts_of(text: str) -> tuple[str, Layout]:
    """The givens, with a dot for each blank."""
    givens, semicolon, rules = text.partition(";")
    givens, side = givens.replace("0", "."), isqrt(len(givens))
    if stray := givens.lstrip(SIGNS[:10] if side <= CLASSIC.side else SIGNS):
        raise PuzzleError(
            f"Character {len(givens) - len(stray) + 1} is {quoted(stray[0])}, "
            "but a Sudoku cell is a digit or '.'."
        )
    is_square = side * side == len(givens) and side in (SIDES if rules else BLOCK_WIDTHS)
    too_high = givens.lstrip(SIGNS[: side + 1])
    # A line that was cut short may happen to be square.
    if not is_square or (too_high and not rules and side < CLASSIC.side):
        raise PuzzleError(f"A Sudoku has 81 cells, but this has {len(givens)}.")
    if too_high:
        raise PuzzleError(f"A {side}x{side} Sudoku has no digit {SIGNS.index(too_high[0])}.")
    return givens, layout_of(side, semicolon + rules) if rules or side != 9 else CLASSIC


@lru_cache(maxsize=64)
def layout_of(side: int, rules: str) -> Layout:
    if not (found := RULES.fullmatch(rules)):
        raise PuzzleError(
            f"{quoted(rules)} is not a Sudoku's regions, diagonals and cages, in that order."
        )
    letters, diagonals, cages = found.groups()
    listed = [] if cages is None else list(map(cage_in, cages.split(",")))
    return checked_layout(side, letters, bool(diagonals), listed)


def cage_in(text: str) -> Cage:
    if not (found := CAGE.fullmatch(text)):
        raise PuzzleError(f"{quoted(text)} is no cage, which is written like '9:0+1+4'.")
    return Cage(int(found[1]), tuple(map(int, re.split("[+ ]", found[2]))))


def checked_layout(
    side: int, labels: Sequence[Hashable] | None, has_diagonals: bool, cages: Iterable[Cage]
) -> Layout:
    """`labels` has anything that tells the regions apart, for each cell."""
    if side not in SIDES:
        raise PuzzleError(f"This Sudoku is {side}x{side}; Gridwit plays 4x4 to 16x16.")
    if labels is None and side not in BLOCK_WIDTHS:
        raise PuzzleError(f"A {side}x{side} Sudoku has no blocks, so it needs regions.")
    if labels is not None and (len(labels), {*Counter(labels).values()}) != (side * side, {side}):
        raise PuzzleError(f"A {side}x{side} Sudoku has {side} regions of {side} cells each.")
    ordered = sorted((Cage(total, tuple(sorted(cells))) for total, cells in cages), key=first_cell)
    uses = Counter(cell for cage in ordered for cell in cage.cells)
    if any(not 0 <= cell < side * side for cell in uses):
        raise PuzzleError("A cage has a cell that is not on the board.")
    if any(count > 1 for count in uses.values()):
        raise PuzzleError("A cell is in two cages, and Gridwit plays no cages that overlap.")
    if any(len(cage.cells) > side for cage in ordered):
        raise PuzzleError(f"A cage has more than {side} cells, so a digit would repeat in it.")
    return Layout(side, numbered(labels or ()), has_diagonals, ordered)


def unless_usual(side: int, labels: Sequence[Hashable]) -> Sequence[Hashable] | None:
    """For formats that list the regions even where they are the usual blocks."""
    return None if side in BLOCK_WIDTHS and numbered(labels) == usual_blocks(side) else labels


def numbered(labels: Sequence[Hashable]) -> tuple[int, ...]:
    """From 0, in order of first appearance."""
    numbers = {label: number for number, label in enumerate(dict.fromkeys(labels))}
    return tuple(numbers[label] for label in labels)


def rules_of(layout: Layout) -> str:
    """What follows the givens."""
    letters = "".join(ascii_lowercase[region] for region in layout.regions)
    cages = ",".join(f"{total}:{'+'.join(map(str, cells))}" for total, cells in layout.cages)
    diagonals = ";diagonals" * layout.has_diagonals
    return f";regions={letters}" * bool(letters) + diagonals + f";cages={cages}" * bool(cages)


def signs_of(digits: Iterable[int]) -> str:
    return "".join([SIGNS[digit] for digit in digits])
