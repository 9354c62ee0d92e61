"""Sentences for the Slitherlink techniques that look at clues, dots, patterns and curves."""

from collections.abc import Sequence

from gridwit.engine.deduction import Deduction
from gridwit.genres.slitherlink.board import SlitherlinkBoard
from gridwit.genres.slitherlink.lattice import BLANK, LINE, OPEN, SIDES
from gridwit.genres.slitherlink.wiring import wiring_of
from gridwit.model.steps import Reason
from gridwit.model.telling import reason_with_clash, table_reason
from gridwit.model.wording import cell_name, counted, listed

DIRECTIONS = ("up", "right", "down", "left")


def dot_name(board: SlitherlinkBoard, dot: int) -> str:
    x, y, _, _ = board.lattice.dot_place(dot)
    is_last_row, is_last_column = y == board.lattice.height, x == board.lattice.width
    corner = f"{'bottom' if is_last_row else 'top'} {'right' if is_last_column else 'left'}"
    return f"the dot at the {corner} of {cell_name(x - is_last_column, y - is_last_row)}"


def changed(deduction: Deduction, edges: Sequence[int], names: Sequence[str]) -> list[str]:
    variables = [variable for variable, _, _ in deduction.changes]
    return [name for edge, name in zip(edges, names, strict=True) if edge in variables]


def tell_clue(board: SlitherlinkBoard, deduction: Deduction) -> Reason:
    cell = deduction.site
    edges, clue, name = board.lattice.round_cell[cell], board.clues[cell], board.clue_name(cell)
    states = [deduction.network.at(edge) for edge in edges]
    lines, sides = states.count(LINE), changed(deduction, edges, SIDES)
    these = f"its {listed(sides)} side{'s are' if sides[1:] else ' is'}" if sides else ""
    if lines > clue:
        text = f"{name} now has {counted(lines, 'line')}, which is too many."
    elif not sides:
        text = f"{name} now has room for only {counted(4 - states.count(BLANK), 'line')}."
    elif clue == 0:
        text = f"{name} has no lines, so {these} blank."
    elif lines == clue:
        text = f"{name} already has its {counted(clue, 'line')}, so {these} blank."
    else:
        drawn = "lines" if sides[1:] else "a line"
        text = f"{name} has just {counted(clue, 'side')} not ruled out, so {these} {drawn}."
    return table_reason(deduction, text, [board.lattice.cell_place(cell)])


def tell_dot(board: SlitherlinkBoard, deduction: Deduction) -> Reason:
    edges, dot = board.lattice.round_dot[deduction.site], dot_name(board, deduction.site)
    lines = [deduction.network.at(edge) for edge in edges].count(LINE)
    ways = changed(deduction, edges, DIRECTIONS)
    if lines > 2:
        text = f"the loop now branches at {dot}."
    elif not ways:
        text = f"the line that reaches {dot} now has no way on."
    elif lines == 2:
        text = f"two lines already meet at {dot}, so no line goes {listed(ways, 'or')} from it."
    elif lines == 1:
        text = f"the line that reaches {dot} has only one way on, so it goes {ways[0]}."
    else:
        text = f"a line could not go on from {dot}, so the edge going {ways[0]} from it is blank."
    return table_reason(deduction, text, [board.lattice.dot_place(deduction.site)])


def conclusions(board: SlitherlinkBoard, drawn: Sequence[tuple[int, int]]) -> str:
    """What some (edge, mask) say: which edges are lines, and which are blank."""
    parts = []
    for mask, one, several in ((LINE, "is a line", "are lines"), (BLANK, "is blank", "are blank")):
        names = [
            "an edge past the border" if edge == board.lattice.no_edge else board.edge_name(edge)
            for edge, value in drawn
            if value == mask
        ]
        if names:
            parts.append(f"{listed(names)} {several if names[1:] else one}")
    return "; ".join(parts)


def drawn_by(deduction: Deduction) -> list[tuple[int, int]]:
    return [(edge, after or OPEN ^ before) for edge, before, after in deduction.changes]


def tell_pattern(board: SlitherlinkBoard, deduction: Deduction) -> Reason:
    stencils, wiring = deduction.rule.stencils, wiring_of(board.puzzle.size)
    view = stencils.views[deduction.notes[0]]

    def variable_at(x: int, y: int) -> int:
        return int(stencils.variable_at(deduction.site, x + y * wiring.map_width))

    cells = [variable_at(x, y) - wiring.first_clue for x, y, _ in view.clues]
    sentence = view.sentence.format(*map(board.clue_name, cells))
    text = f"{sentence}: {conclusions(board, drawn_by(deduction))}."
    premises = [(variable_at(x, y), OPEN ^ mask) for x, y, mask in view.edges]
    focus = [board.lattice.cell_place(cell) for cell in cells]
    return reason_with_clash(board, deduction, text, focus, premises)


def curve_closed_by(deduction: Deduction) -> list[int]:
    curves = deduction.rule.curves
    return list(curves.path(*curves.graph.ends(deduction.site), deduction.site))


def tell_early_loop(board: SlitherlinkBoard, deduction: Deduction) -> Reason:
    edge, curve = deduction.site, curve_closed_by(deduction)
    premises = [(line, BLANK) for line in curve]
    focus = [board.places[edge]]
    if deduction.notes:
        flaw = f"does not satisfy {board.clue_name(deduction.notes[0])}"
        focus.append(board.lattice.cell_place(deduction.notes[0]))
    else:
        others = {*curve, edge}
        lines = deduction.network.masks(len(board.places))
        stray = next(e for e, mask in enumerate(lines) if mask == LINE and e not in others)
        flaw = f"leaves out other lines, such as {board.edge_name(stray)}"
        premises.append((stray, BLANK))
    loop = f"a loop of {counted(len(curve) + 1, 'line')} that {flaw}"
    if deduction.network.at(edge) == LINE:
        text = f"The line on {board.edge_name(edge)} closes {loop}."
        return Reason(text, focus, [*premises, (edge, BLANK)])
    return Reason(
        f"A line on {board.edge_name(edge)} would close {loop}, so it is blank.", focus, premises
    )


def tell_finished_loop(board: SlitherlinkBoard, deduction: Deduction) -> Reason:
    premises = [(line, BLANK) for line in [*curve_closed_by(deduction), deduction.site]]
    text = "The loop is closed, and there is only one, so every other edge is blank."
    return Reason(text, [board.places[deduction.site]], premises)


def tell_some_loop(board: SlitherlinkBoard, deduction: Deduction) -> Reason:
    text = "Every edge is now blank, but there must be a loop."
    return Reason(text, [], [(edge, LINE) for edge in range(len(board.places))])
