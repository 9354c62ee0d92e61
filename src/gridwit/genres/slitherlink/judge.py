"""The rules of Slitherlink: one loop, with as many lines round each clue as it says."""

from collections.abc import Iterator
from typing import NamedTuple

from gridwit.genres.slitherlink.board import SlitherlinkBoard
from gridwit.genres.slitherlink.lattice import BLANK, LINE, OPEN
from gridwit.genres.slitherlink.telling_names import dot_name
from gridwit.model.judgement import Fault, Flag, Judgement, groups_in, neighbours_of
from gridwit.model.marks import Place, Position
from gridwit.model.scene import Notes
from gridwit.model.wording import capitalised, counted


class Curve(NamedTuple):
    edges: list[int]
    tips: list[int]
    """Its dots that do not have exactly two lines. A loop has none."""


class Drawing:
    """The lines of a position, counted round each clue and gathered into curves."""

    def __init__(self, board: SlitherlinkBoard, position: Position) -> None:
        self.board, self.lattice = board, board.lattice
        self.masks = [*position, BLANK]  # The last stands for every edge beyond the border.
        self.lines = {edge for edge, mask in enumerate(position) if mask == LINE}
        self.counts = {
            cell: len(self.lines.intersection(self.lattice.round_cell[cell]))
            for cell in board.clues
        }
        self.unmet = {cell for cell, clue in board.clues.items() if self.counts[cell] != clue}
        self.neighbours = neighbours_of(self.lattice.ends[edge] for edge in sorted(self.lines))
        self.curves = [self._curve(dots) for dots in groups_in(self.neighbours)]
        self.loops = [curve for curve in self.curves if not curve.tips]

    def _curve(self, dots: list[int]) -> Curve:
        round_dot = self.lattice.round_dot
        edges = dict.fromkeys(edge for dot in dots for edge in round_dot[dot] if edge in self.lines)
        return Curve(list(edges), [dot for dot in dots if len(self.neighbours[dot]) != 2])

    def blanks(self, edges: tuple[int, ...]) -> int:
        return [self.masks[edge] for edge in edges].count(BLANK)

    def places(self, curve: Curve) -> list[Place]:
        return [self.board.places[edge] for edge in curve.edges]


def judge(board: SlitherlinkBoard, position: Position, notes: Notes) -> Judgement:
    drawing = Drawing(board, position)
    curves = [drawing.places(curve) for curve in drawing.curves]
    if len(curves) == len(drawing.loops) == 1 and not drawing.unmet:
        cells = board.spell([mask == LINE for mask in position]).replace("/", "")
        inside = [board.lattice.cell_place(cell) for cell, sign in enumerate(cells) if sign == "x"]
        return Judgement(True, flags={Flag.INSIDE: inside}, parade=curves[0])
    faults = [*broken_dots(drawing), *broken_clues(drawing), *broken_loops(drawing)]
    flags = {Flag.DONE: satisfied_clues(drawing), Flag.EARLY: list(early_closings(drawing))}
    return Judgement(False, faults, flags, curves)


def satisfied_clues(drawing: Drawing) -> list[Place]:
    """A 0 has its lines from the start, so it fades only once its edges are crossed out."""
    return [
        drawing.lattice.cell_place(cell)
        for cell, clue in drawing.board.clues.items()
        if cell not in drawing.unmet
        and (clue or drawing.blanks(drawing.lattice.round_cell[cell]) == 4)
    ]


def broken_clues(drawing: Drawing) -> Iterator[Fault]:
    board, lattice = drawing.board, drawing.lattice
    for cell in sorted(drawing.unmet):
        clue, count = board.clues[cell], drawing.counts[cell]
        room = 4 - drawing.blanks(lattice.round_cell[cell])
        if count > clue:
            trouble = f"has {counted(count, 'line')}"
        elif room < clue:
            trouble = f"has room for {counted(room, 'line')}"
        elif drawing.loops:
            trouble = f"still needs {counted(clue - count, 'line')}, but the loop is closed"
        else:
            continue
        yield Fault(capitalised(f"{board.clue_name(cell)} {trouble}."), [lattice.cell_place(cell)])


def broken_dots(drawing: Drawing) -> Iterator[Fault]:
    for dot in (dot for curve in drawing.curves for dot in curve.tips):
        place = drawing.lattice.dot_place(dot)
        if len(drawing.neighbours[dot]) > 2:
            yield Fault(f"The loop branches at {dot_name(drawing.lattice, dot)}.", [place])
        elif drawing.blanks(drawing.lattice.round_dot[dot]) == 3:
            yield Fault(f"The line has no way on from {dot_name(drawing.lattice, dot)}.", [place])


def broken_loops(drawing: Drawing) -> Iterator[Fault]:
    for loop in drawing.loops[1:]:
        yield Fault("This is a second loop, but there must be only one.", drawing.places(loop))
    if len(drawing.loops) == 1 and len(drawing.curves) > 1:
        smaller = drawing.curves[1:] if drawing.curves[0] in drawing.loops else drawing.loops
        places = [place for curve in smaller for place in drawing.places(curve)]
        yield Fault("A loop is closed, but other lines are not part of it.", places)


def early_closings(drawing: Drawing) -> Iterator[Place]:
    round_dot = drawing.lattice.round_dot
    for curve in drawing.curves:
        if len(curve.tips) == 2:
            for edge in set(round_dot[curve.tips[0]]).intersection(round_dot[curve.tips[1]]):
                if drawing.masks[edge] == OPEN and not would_win(drawing, edge):
                    yield drawing.board.places[edge]


def would_win(drawing: Drawing, closing_edge: int) -> bool:
    clues = drawing.board.clues
    beside = {cell for cell in drawing.lattice.beside[closing_edge] if cell in clues}
    is_last_line = all(drawing.counts[cell] + 1 == clues[cell] for cell in beside)
    return len(drawing.curves) == 1 and drawing.unmet == beside and is_last_line
