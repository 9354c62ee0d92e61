"""Draws a Sudoku for the terminal."""

from collections.abc import Iterator, Sequence

from gridwit.genres.sudoku.board import DIGITS, UNWRITTEN, SudokuBoard
from gridwit.genres.sudoku.telling.canvas import draw_fact
from gridwit.model.figures import Figures
from gridwit.model.marks import Mark, Position, is_single, values_in
from gridwit.model.steps import Step

SEEN_WITHOUT_CANDIDATES = ("full house", "hidden single in a block", "hidden single in a line")


def sketch(board: SudokuBoard, position: Position) -> str:
    lines = ["  " + _in_thirds("123456789", " ").rstrip(), _border("┌┬┐")]
    for y, row in enumerate(board.layout.groups[:9]):
        if y in (3, 6):
            lines.append(_border("├┼┤"))
        lines.append(f"{y + 1} " + _in_thirds([_glyph(position[cell]) for cell in row], "│"))
    return "\n".join([*lines, _border("└┴┘")])


def _glyph(mask: int) -> str:
    return str(mask.bit_length() - 1) if is_single(mask) and mask != UNWRITTEN else "·"


def _in_thirds(glyphs: Sequence[str], wall: str) -> str:
    return wall + "".join(f" {' '.join(glyphs[x : x + 3])} {wall}" for x in (0, 3, 6))


def _border(joints: str) -> str:
    left, middle, right = list(joints)
    return f"  {left}{middle.join(['─' * 7] * 3)}{right}"


def pointed(board: SudokuBoard, position: Position, step: Step) -> str:
    """Every cell is as wide as its column's widest, with room for brackets."""
    if step.technique in SEEN_WITHOUT_CANDIDATES:
        texts, focus = list(map(_glyph, position)), [mark.at for mark in step.marks]
    else:
        texts, focus = list(map(_candidates, position)), list(step.focus)
    cells = [
        f"[{text}]" if at in focus else text for at, text in zip(board.places, texts, strict=True)
    ]
    widths = [max(map(len, texts[x::9])) + 2 for x in range(9)]

    def line(label: object, items: Sequence[str], walls: str) -> str:
        padded = [f"{item:^{width}}" for item, width in zip(items, widths, strict=True)]
        thirds = walls[1].join("".join(padded[x : x + 3]) for x in (0, 3, 6))
        return f"{label} {walls[0]}{thirds}{walls[2]}".rstrip()

    rule = ["─" * width for width in widths]
    lines = [line(" ", "123456789", "   ")]
    for y in range(9):
        if y % 3 == 0:
            lines.append(line(" ", rule, "├┼┤" if y else "┌┬┐"))
        lines.append(line(y + 1, cells[9 * y : 9 * y + 9], "│││"))
    return "\n".join([*lines, line(" ", rule, "└┴┘")])


def _candidates(mask: int) -> str:
    """A last candidate must not look like a written digit."""
    digits = "".join(map(str, values_in(mask & DIGITS)))
    return f"{digits}?" if mask & UNWRITTEN and len(digits) < 2 else digits


def implied(board: SudokuBoard, mark: Mark) -> Iterator[Mark]:
    for peer in board.peers(board.indexes[mark.at]) if mark.holds else ():
        yield Mark(board.places[peer], mark.value, holds=False)


FIGURES = Figures(
    "A group is a row, a column or a block, and a line is a row or a column. "
    "An empty cell's candidates are the digits not yet ruled out there.",
    "On the boards, 259 or 5? in a cell lists its candidates, and [ ] shows where to look.",
    pointed,
    implied,
    draw_fact,
)
