"""The techniques that look at clues, dots, patterns and curves."""

from collections.abc import Iterable, Sequence
from functools import partial

from gridwit.engine.deduction import Deduction
from gridwit.genres.slitherlink.board import SlitherlinkBoard
from gridwit.genres.slitherlink.lattice import BLANK, DIRECTIONS, LINE, OPEN, SIDES
from gridwit.genres.slitherlink.names import conclusions, corner_name, dot_name
from gridwit.genres.slitherlink.patterns import Pattern
from gridwit.genres.slitherlink.telling.pattern_cards import pattern_card
from gridwit.genres.slitherlink.telling.shapes import ends_of, ringed_clues, ringed_dot
from gridwit.model.deferred import DeferredOverlay
from gridwit.model.overlay import Overlay, Part, Tone, between, stroke, tag
from gridwit.model.steps import Frame, Reason
from gridwit.model.telling import first_short, reason_with_clash, staged, table_reason
from gridwit.model.wording import counted, listed


def changed(deduction: Deduction, edges: Sequence[int], names: Sequence[str]) -> list[str]:
    variables = [variable for variable, _, _ in deduction.changes]
    return [name for edge, name in zip(edges, names, strict=True) if edge in variables]


def tone_of(deduction: Deduction) -> Tone:
    """For what a table looks at. With no changes, it has found a contradiction."""
    return Tone.FIRST if deduction.changes else Tone.REFUTED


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
    overlay = DeferredOverlay(partial(ringed_clues, board, [cell], tone_of(deduction)))
    return table_reason(deduction, text, [board.lattice.cell_place(cell)], overlay)


def tell_dot(board: SlitherlinkBoard, deduction: Deduction) -> Reason:
    edges, dot = board.lattice.round_dot[deduction.site], dot_name(board.lattice, deduction.site)
    lines = [deduction.network.at(edge) for edge in edges].count(LINE)
    ways = changed(deduction, edges, DIRECTIONS)
    if lines > 2:
        text = f"the loop now branches at {dot}."
    elif not ways:
        text = f"the line that reaches {dot} now has no way on."
    elif lines == 2:
        text = f"two lines already meet at {dot}, so none goes {listed(ways, 'or')} from there."
    elif lines == 1:
        text = f"the line that reaches {dot} has only one way on, so it goes {ways[0]}."
    else:
        text = f"just one edge is left at {dot}. No line can end there, so none goes {ways[0]}."
    overlay = ringed_dot(board, deduction.site, tone_of(deduction))
    return table_reason(deduction, text, [board.lattice.dot_place(deduction.site)], overlay)


def drawn_by(deduction: Deduction) -> list[tuple[int, int]]:
    return [(edge, after or OPEN ^ before) for edge, before, after in deduction.changes]


def corners_of(view: Pattern) -> dict[str, str]:
    """The first clue's corner at which the pattern's outer edges meet it, and the opposite one."""
    x, y, _ = view.clues[0]
    outer = [(ex - x, ey - y) for ex, ey, _ in view.edges if abs(ex - x) + abs(ey - y) > 1]
    dx, dy = outer[0] if outer else (0, 0)
    return {"near": corner_name(dx > 0, dy > 0), "far": corner_name(dx < 0, dy < 0)}


def tell_pattern(board: SlitherlinkBoard, deduction: Deduction) -> Reason:
    laid_views, wiring = deduction.rule.laid_views, board.wiring
    view = laid_views.views[deduction.notes[0]]

    def variable_at(x: int, y: int) -> int:
        return int(laid_views.variable_at(deduction.site, x + y * wiring.map_width))

    cells = [variable_at(x, y) - wiring.first_clue for x, y, _ in view.clues]
    argument = view.sentence.format(*map(board.clue_name, cells), **corners_of(view))
    premises = [(variable_at(x, y), OPEN ^ mask) for x, y, mask in view.edges]
    focus, site = [board.lattice.cell_place(cell) for cell in cells], deduction.site
    overlay = DeferredOverlay(
        lambda: [*ringed_clues(board, cells), *pattern_card(board, site, view)]
    )
    sentences = [f"{sentence}." for sentence in argument.split(". ")]
    found, clues = (
        conclusions(board, drawn_by(deduction), cells),
        listed(map(board.clue_name, cells)),
    )
    lead_up, text = staged([*sentences, f"So {found}."])
    if lead_up:
        lead_up, last = staged(sentences)
        lead_up.append(last)
        text = first_short(f"In every way to satisfy {clues}, {found}.", f"So {found}.")
    frames = [Frame(each, overlay) for each in lead_up]
    return reason_with_clash(board, deduction, text, focus, premises, overlay, frames)


def curve_closed_by(deduction: Deduction) -> list[int]:
    curves = deduction.rule.curves
    return list(curves.path(*curves.graph.ends(deduction.site), deduction.site))


def line_outside(board: SlitherlinkBoard, deduction: Deduction, loop: set[int], near: int) -> int:
    """The one nearest to an edge."""
    (x, y, _, _), at, lattice = board.places[near], deduction.network.at, board.lattice
    for distance in range(lattice.width + lattice.height + 1):
        ring = {
            (x + dx, y + way * (distance - abs(dx)))
            for dx in range(-distance, distance + 1)
            for way in (1, -1)
        }
        spans = ((*dot, dot[0] + dx, dot[1] + 1 - dx) for dot in ring for dx in (0, 1))
        edges = {board.indexes[span] for span in spans if span in board.indexes} - loop
        if lines := [edge for edge in edges if at(edge) == LINE]:
            return min(lines)
    raise ValueError("there is no line outside the loop")


def traced(
    board: SlitherlinkBoard, edges: Iterable[int], tone: Tone, part: Part = Part.SOLID
) -> Overlay:
    return [stroke(tone, ends_of(board, edge), 0.12, part) for edge in edges]


def early_loop(board: SlitherlinkBoard, curve: Sequence[int], closing: Sequence[int]) -> Overlay:
    return [
        *traced(board, curve, Tone.SUPPOSED),
        *traced(board, closing, Tone.SUPPOSED, Part.DASHED),
    ]


def left_out(board: SlitherlinkBoard, line: int) -> Overlay:
    x, y = between(*ends_of(board, line))
    if board.places[line][1] == y:
        y += 0.24 if y < board.lattice.height else -0.24
    else:
        x += 0.64 if x < board.lattice.width else -0.64
    x = min(max(x, 0.3), board.lattice.width - 0.3)
    return [*traced(board, [line], Tone.REFUTED), *tag(Tone.REFUTED, "left out", (x, y), 0.24)]


def tell_early_loop(board: SlitherlinkBoard, deduction: Deduction) -> Reason:
    edge, curve = deduction.site, curve_closed_by(deduction)
    premises, focus = [(line, BLANK) for line in curve], [board.places[edge]]
    if deduction.notes:
        flaw = f"does not satisfy {board.clue_name(deduction.notes[0])}"
        focus.append(board.lattice.cell_place(deduction.notes[0]))
        blamed = ringed_clues(board, deduction.notes[:1], Tone.REFUTED)
    else:
        stray = line_outside(board, deduction, {*curve, edge}, edge)
        flaw, blamed = f"leaves out {board.edge_name(stray)}", left_out(board, stray)
        premises.append((stray, BLANK))
    loop = f"a loop of {counted(len(curve) + 1, 'line')} that {flaw}"
    overlay = DeferredOverlay(lambda: [*early_loop(board, curve, [edge]), *blamed])
    if deduction.network.at(edge) == LINE:
        text = f"The line on {board.edge_name(edge)} closes {loop}."
        return Reason(text, focus, [*premises, (edge, BLANK)], overlay)
    text = f"A line on {board.edge_name(edge)} would close {loop}, so it is blank."
    return Reason(text, focus, premises, overlay)


def tell_finished_loop(board: SlitherlinkBoard, deduction: Deduction) -> Reason:
    loop = [*curve_closed_by(deduction), deduction.site]
    text = "The loop is closed, and there is only one, so every other edge is blank."
    premises, overlay = [(line, BLANK) for line in loop], traced(board, loop, Tone.FIRST)
    return Reason(text, [board.places[deduction.site]], premises, overlay)


def tell_some_loop(board: SlitherlinkBoard, deduction: Deduction) -> Reason:
    text = "Every edge is now blank, but there must be a loop."
    return Reason(text, [], [(edge, LINE) for edge in range(len(board.places))])
