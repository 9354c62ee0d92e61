"""Draws a Sudoku for the terminal."""

from collections.abc import Iterator, Sequence
from string import ascii_letters, ascii_lowercase

from gridwit.genres.sudoku.board import UNWRITTEN, SudokuBoard
from gridwit.genres.sudoku.layout import BLOCK_WIDTHS, Layout
from gridwit.genres.sudoku.telling.canvas import draw_fact
from gridwit.model.figures import Figures
from gridwit.model.marks import Mark, Place, Position, is_single, values_in
from gridwit.model.steps import Step

SEEN_WITHOUT_CANDIDATES = ("full house", "hidden single in a block", "hidden single in a line")


def sketch(board: SudokuBoard, position: Position) -> str:
    return _table(board.layout, list(map(_glyph, position)), is_roomy=False)


def _glyph(mask: int) -> str:
    return str(mask.bit_length() - 1) if is_single(mask) and mask != UNWRITTEN else "·"


def pointed(board: SudokuBoard, position: Position, step: Step) -> str:
    if step.technique in SEEN_WITHOUT_CANDIDATES:
        texts, focus = list(map(_glyph, position)), [mark.at for mark in step.marks]
    else:
        joint = "," * (board.layout.side > 9)
        texts, focus = [_candidates(mask, joint) for mask in position], list(step.focus)
    return _table(board.layout, texts, is_roomy=True, focus=focus)


def _table(
    layout: Layout, texts: Sequence[str], is_roomy: bool, focus: Sequence[Place] = ()
) -> str:
    """Every cell is as wide as its column's widest. A roomy one has room for brackets."""
    side, margin = layout.side, len(str(layout.side))
    wide = side if layout.regions else BLOCK_WIDTHS[side]
    tall = side if layout.regions else side // wide
    widths = [max(margin, *map(len, texts[x::side])) + 2 * is_roomy for x in range(side)]
    cells = [f"[{t}]" if at in focus else t for at, t in zip(layout.places, texts, strict=True)]

    def line(label: object, items: Sequence[str], walls: str, fill: str = " ") -> str:
        padded = [f"{item:{fill}^{width}}" for item, width in zip(items, widths, strict=True)]
        gap = "" if is_roomy else fill
        parts = (gap + gap.join(padded[x : x + wide]) + gap for x in range(0, side, wide))
        return f"{label:>{margin}} {walls[0]}{walls[1].join(parts)}{walls[2]}".rstrip()

    lines = [line("", [str(x + 1) for x in range(side)], "   ")]
    for y in range(side):
        if y % tall == 0:
            lines.append(line("", [""] * side, "├┼┤" if y else "┌┬┐", "─"))
        lines.append(line(y + 1, cells[side * y : side * (y + 1)], "│││"))
    return "\n".join([*lines, line("", [""] * side, "└┴┘", "─"), *_legend(layout)])


def _legend(layout: Layout) -> Iterator[str]:
    """The regions and the cages, each as a small map."""
    side = layout.side
    if layout.has_diagonals:
        yield "Both long diagonals hold every digit."
    if layout.regions:
        yield "Regions:"
        for row in layout.groups[:side]:
            yield "  " + " ".join(ascii_lowercase[layout.regions[cell]] for cell in row)
    if layout.cages:
        yield "Cages, with each sum in its first cell:"
        names = {
            cell: _cage_letters(n) for n, cage in enumerate(layout.cages) for cell in cage.cells
        }
        names |= {cells[0]: f"{names[cells[0]]}={total}" for total, cells in layout.cages}
        for row in layout.groups[:side]:
            yield "  " + " ".join(f"{names.get(cell, '·'):5}" for cell in row).rstrip()


def _cage_letters(number: int) -> str:
    lap, letter = divmod(number, len(ascii_letters))
    return ascii_letters[letter] + "'" * lap


def _candidates(mask: int, joint: str) -> str:
    """A last candidate must not look like a written digit."""
    digits = values_in(mask & ~UNWRITTEN)
    return joint.join(map(str, digits)) + "?" * (bool(mask & UNWRITTEN) and len(digits) < 2)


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
