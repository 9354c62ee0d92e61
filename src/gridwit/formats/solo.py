"""The game IDs of Simon Tatham's Solo: givens, and then any regions and cages."""

import re
from collections.abc import Hashable, Sequence
from itertools import groupby

from gridwit.formats.reading import Reading
from gridwit.genres.sudoku.board import SudokuBoard
from gridwit.genres.sudoku.layout import BLOCK_WIDTHS, SIDES, Cage
from gridwit.genres.sudoku.spelling import SIGNS, checked_layout, rules_of, signs_of, unless_usual
from gridwit.genres.sudoku.walls import are_in_one_piece, cage_labels, parted_by
from gridwit.model.errors import PuzzleError, RequestError, quoted
from gridwit.model.puzzle import Size

TOKEN = re.compile("[0-9]{1,3}|[a-z]")
LONGEST_RUN = 26


def run_length(letter: str) -> int:
    return ord(letter) - ord("a") + 1


def numbers_in(text: str) -> list[int]:
    """A letter skips 1 to 26 cells, and `_` parts numbers."""
    tokens = TOKEN.findall(text)
    return [
        n for each in tokens for n in ([int(each)] if each.isdigit() else [0] * run_length(each))
    ]


def gaps_of(side: int) -> list[tuple[int, int]]:
    """Between neighbours: along each row, and then down each column."""
    steps = [(line, n) for line in range(side) for n in range(side - 1)]
    across = [(y * side + x, y * side + x + 1) for y, x in steps]
    return across + [(y * side + x, (y + 1) * side + x) for x, y in steps]


def parts_in(text: str, side: int) -> list[int]:
    """A letter is so many open gaps and then a wall, `_` a wall, and `z` has no wall after it."""
    marks = "".join("|" if s == "_" else " " * run_length(s) + "|" * (s != "z") for s in text)
    if not re.fullmatch("[a-z_]+", text) or len(marks) != len(gaps := gaps_of(side)) + 1:
        raise PuzzleError("The regions or cages of this game ID are damaged, or were cut short.")
    walls = {gap for gap, mark in zip(gaps, marks, strict=False) if mark == "|"}
    return parted_by(side, lambda one, other: (one, other) in walls)


def grid_in(text: str, side: int) -> list[int]:
    if stray := re.search(r"[^0-9a-z_]", text):
        raise PuzzleError(
            f"Character {stray.start() + 1} after the colon is {quoted(stray[0])}, "
            "which a game ID cannot hold."
        )
    numbers = numbers_in(text)
    if len(numbers) != side * side:
        raise PuzzleError(
            f"A {side}x{side} board has {side * side} cells, "
            f"but this game ID describes {len(numbers)}."
        )
    return numbers


def read_solo(blocks: Size, settings: str, description: str) -> Reading:
    """`blocks` counts them across and down, so each is as wide as they are many down."""
    side, flags = blocks.width * blocks.height, re.sub("d[a-z]", "", settings)
    if side not in SIDES:
        raise PuzzleError(f"This Sudoku is {side}x{side}; Gridwit plays 4x4 to 16x16.")
    givens, *parts = description.split(",")
    is_jigsaw, is_killer = "j" in flags or blocks.height == 1, "k" in flags
    if len(parts) != is_jigsaw + 2 * is_killer:
        raise PuzzleError("This game ID lacks its regions or cages, or has a part too many.")
    digits = grid_in(givens, side)
    if max(digits) > side:
        raise PuzzleError(f"A {side}x{side} Sudoku has no digit {max(digits)}.")
    boxes = [(y // blocks.width, x // blocks.height) for y in range(side) for x in range(side)]
    regions = parts_in(parts[0], side) if is_jigsaw else unless_usual(side, boxes)
    cages = cages_in(parts[-2], parts[-1], side) if is_killer else []
    layout = checked_layout(side, regions, "x" in flags, cages)
    return Reading.of("sudoku", signs_of(digits) + rules_of(layout))


def cages_in(walls: str, sums: str, side: int) -> list[Cage]:
    firsts, totals = parts_in(walls, side), grid_in(sums, side)
    cages = []
    for _, run in groupby(sorted(range(side * side), key=firsts.__getitem__), firsts.__getitem__):
        cells = tuple(run)
        if len(given := [totals[cell] for cell in cells if totals[cell]]) != 1:
            raise PuzzleError("A cage of this game ID has no sum, or has two.")
        cages.append(Cage(given[0], cells))
    return cages


def grid_text(numbers: Sequence[int]) -> str:
    text = re.sub(r"_?\._?", ".", "_".join(str(number or ".") for number in numbers))
    return re.sub(r"\.{1,26}", lambda run: chr(ord("a") + len(run[0]) - 1), text)


def walls_text(labels: Sequence[Hashable], side: int) -> str:
    marks = "".join(" |"[labels[one] != labels[other]] for one, other in gaps_of(side))
    runs = (divmod(len(run), LONGEST_RUN) for run in marks.split("|"))
    return "".join("z" * laps + (chr(ord("a") + rest - 1) if rest else "_") for laps, rest in runs)


def solo_id_of(board: SudokuBoard) -> str:
    layout, side = board.layout, board.layout.side
    if not are_in_one_piece(layout) or 0 < len(layout.cage_of) < side * side:
        raise RequestError("Solo needs a cage on every cell, and regions and cages in one piece.")
    size = f"{side}j" if layout.regions else f"{side // BLOCK_WIDTHS[side]}x{BLOCK_WIDTHS[side]}"
    parts = [grid_text(list(map(SIGNS.index, board.givens)))]
    parts += [walls_text(layout.regions, side)] if layout.regions else []
    if layout.cages:
        totals = {cells[0]: total for total, cells in layout.cages}
        sums = grid_text([totals.get(cell, 0) for cell in range(side * side)])
        parts += walls_text(cage_labels(layout), side), sums
    return f"{size}{'x' * layout.has_diagonals}{'k' * bool(layout.cages)}:{','.join(parts)}"
