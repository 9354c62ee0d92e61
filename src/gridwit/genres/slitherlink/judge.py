"""The rules of Slitherlink: one loop, with as many lines round each clue as it says."""

from collections.abc import Iterator

from gridwit.genres.slitherlink.board import SlitherlinkBoard
from gridwit.genres.slitherlink.drawing import LineCounts
from gridwit.genres.slitherlink.lattice import BLANK, LINE, OPEN
from gridwit.genres.slitherlink.names import dot_name
from gridwit.genres.slitherlink.statements import CORNER_NAMES, COUNT_WORDS, SIDE
from gridwit.genres.slitherlink.wiring import CELL_PAIRS, OUTSIDE
from gridwit.model.judgement import Fault, Flag, Judgement
from gridwit.model.marks import Place, Position
from gridwit.model.scene import Notes
from gridwit.model.statements import Statement
from gridwit.model.wording import capitalised, counted

MOST_CLUES_BLAMED = 6


def judge(board: SlitherlinkBoard, position: Position, notes: Notes) -> Judgement:
    drawing = LineCounts(board, position)
    curves = [curve.edges for curve in drawing.curves]
    if len(curves) == len(drawing.loops) == 1 and not drawing.unmet():
        cells = board.spell([mask == LINE for mask in position]).replace("/", "")
        inside = [board.lattice.cell_place(cell) for cell, sign in enumerate(cells) if sign == "x"]
        return Judgement(True, flags={Flag.INSIDE: inside}, parade=curves[0])
    faults = [*broken_dots(drawing), *broken_clues(drawing), *broken_loops(drawing)]
    faults += broken_statements(board, position, notes) if notes else ()
    flags = {Flag.DONE: drawing.satisfied(), Flag.EARLY: list(early_closings(drawing))}
    return Judgement(False, faults, flags, curves)


def broken_clues(drawing: LineCounts) -> Iterator[Fault]:
    """A loop that closes far too early is the fault itself, rather than every clue on the board."""
    cells = drawing.hopeless()
    if len(drawing.curves) == len(drawing.loops) == 1:
        unmet = drawing.unmet()
        if len(unmet) <= MOST_CLUES_BLAMED:
            cells = unmet
        else:
            text = f"The loop is closed, but {counted(len(unmet), 'clue')} are not met."
            yield Fault(text, drawing.loops[0].edges)
    for cell in cells:
        clue, (count, room) = drawing.board.clues[cell], drawing.lines_and_room(cell)
        if count > clue:
            trouble = f"has {counted(count, 'line')}"
        elif room < clue:
            trouble = f"has room for {counted(room, 'line')}"
        else:
            trouble = f"still needs {counted(clue - count, 'line')}, but the loop is closed"
        text = capitalised(f"{drawing.board.clue_name(cell)} {trouble}.")
        yield Fault(text, [drawing.lattice.cell_place(cell)])


def broken_dots(drawing: LineCounts) -> Iterator[Fault]:
    lattice = drawing.lattice
    for dot in drawing.branches():
        yield Fault(f"The loop branches at {dot_name(lattice, dot)}.", [lattice.dot_place(dot)])
    for dot in drawing.dead_ends():
        text = f"The line has no way on from {dot_name(lattice, dot)}."
        yield Fault(text, [lattice.dot_place(dot)])


def broken_loops(drawing: LineCounts) -> Iterator[Fault]:
    for loop in drawing.loops[1:]:
        yield Fault("This is a second loop, but there must be only one.", loop.edges)
    if len(drawing.loops) == 1 and len(drawing.curves) > 1:
        smaller = drawing.curves[1:] if drawing.curves[0] in drawing.loops else drawing.loops
        places = [place for curve in smaller for place in curve.edges]
        yield Fault("A loop is closed, but other lines are not part of it.", places)


def early_closings(drawing: LineCounts) -> Iterator[Place]:
    round_dot = drawing.lattice.round_dot
    for _, tips in drawing.curves:
        if len(tips) == 2 and abs(tips[0] - tips[1]) in (1, drawing.stride):
            for edge in set(round_dot[tips[0]]).intersection(round_dot[tips[1]]):
                is_open = edge != drawing.lattice.no_edge and drawing.position[edge] == OPEN
                if is_open and not would_win(drawing, edge):
                    yield drawing.board.places[edge]


def would_win(drawing: LineCounts, closing_edge: int) -> bool:
    if len(drawing.curves) > 1:
        return False
    closed = list(drawing.position)
    closed[closing_edge] = LINE
    return not LineCounts(drawing.board, closed).unmet()


def broken_statements(board: SlitherlinkBoard, position: Position, notes: Notes) -> Iterator[Fault]:
    lattice, statements = board.lattice, board.statements
    stated = [Statement.from_key(key, notes[key]) for key in notes if key in statements.variables]
    sides = {lattice.cell(*at): values for about, at, values in stated if about == SIDE and values}
    for about, at, counts in stated:
        if about != SIDE and counts in COUNT_WORDS:
            edges = lattice.round_cell[lattice.cell(*at)]
            masks = [position[edges[side]] for side in CELL_PAIRS[CORNER_NAMES.index(about)]]
            if not any(counts >> n & 1 for n in range(masks.count(LINE), 3 - masks.count(BLANK))):
                text = f"You marked that {statements.say(Statement(about, at, counts))}."
                yield Fault(text, [at])
    for cell, side in sides.items():
        for edge in lattice.round_cell[cell]:
            other = sum(lattice.beside[edge]) - cell
            beyond = OUTSIDE if other == lattice.outside else sides.get(other)
            if other > cell and beyond and position[edge] == (LINE if beyond == side else BLANK):
                text = f"The shading does not fit {board.edge_name(edge)}."
                yield Fault(text, [board.places[edge]])
