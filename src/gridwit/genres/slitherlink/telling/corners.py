"""The techniques that reason about pairs of edges."""

from collections.abc import Sequence

from gridwit.engine.deduction import Deduction
from gridwit.genres.slitherlink.board import SlitherlinkBoard
from gridwit.genres.slitherlink.lattice import BLANK, DIRECTIONS, LINE, OPEN, SIDES
from gridwit.genres.slitherlink.names import cell_fact, conclusions, dot_name, pair_clause
from gridwit.genres.slitherlink.telling.lines import (
    drawn_by,
    early_loop,
    left_out,
    line_outside,
    tone_of,
    traced,
)
from gridwit.genres.slitherlink.telling.shapes import (
    arrangements,
    draw_pair,
    ringed_clues,
    ringed_dot,
)
from gridwit.genres.slitherlink.wiring import ANY_PAIR, EVEN, ODD
from gridwit.model.marks import Place
from gridwit.model.overlay import Overlay, OverlayShape, Part, Tone
from gridwit.model.overlay_areas import wash
from gridwit.model.steps import Frame, Reason
from gridwit.model.telling import first_short, is_short, reason_with_clash, staged, table_reason
from gridwit.model.wording import counted, listed

AT_MOST_ONE = 0b0111
MOST_ROUTES_SHOWN = 6
MOST_NAMED = 3


def cell_facts(known: list[tuple[int, int]]) -> str:
    """Sides in the same state are named together."""
    parts = []
    for mask, several in ((LINE, "lines"), (BLANK, "blank")):
        columns = [column for column, value in known if column < 4 and value == mask]
        if columns[1:]:
            parts.append(f"its {listed(SIDES[column] for column in columns)} sides are {several}")
        elif columns:
            parts.append(cell_fact(columns[0], mask))
    *first, last = parts + [cell_fact(*fact) for fact in known if fact[0] >= 4]
    return ", ".join([*first, f"and {last}"]) if first else last


def dot_fact(board: SlitherlinkBoard, dot: int, column: int, mask: int) -> str:
    """What is known of one column of a dot's table."""
    if column < 4:
        return f"{'a' if mask == LINE else 'no'} line goes {DIRECTIONS[column]}"
    return pair_clause(board, board.wiring.corners_of_dot(dot)[column - 4], mask)


class TableFacts:
    """A table's premises. `known` and `proved` hold (column, mask left)."""

    def __init__(self, deduction: Deduction) -> None:
        scope = deduction.rule.scope(deduction.site)
        self.premises = deduction.rule.premises(deduction.site, deduction.changes)
        given = [(scope.index(variable), values) for variable, values in self.premises]
        self.known = [(n, (OPEN if n < 4 else ANY_PAIR) ^ values) for n, values in given]
        self.proved = [(scope.index(variable), after) for variable, _, after in deduction.changes]

    def reason(
        self, sentences: Sequence[str], focus: Place, ring: Overlay, more: Overlay = ()
    ) -> Reason:
        lead_up, text = staged(sentences)
        frames = [Frame(each, ring) for each in lead_up]
        return Reason(text, [focus], self.premises, [*ring, *more], frames)


def tell_permutations(board: SlitherlinkBoard, deduction: Deduction) -> Reason:
    facts, cell = TableFacts(deduction), deduction.site
    clue, lines = board.clue_name(cell), counted(board.clues[cell], "line")
    ways = [
        sum(line << side for side, line in enumerate(row[:4]))
        for row in deduction.rule.shapes.rows[board.clues[cell]]
        if all(mask >> row[column] & 1 for column, mask in facts.known)
    ]
    sentences, subject = [], f"way to give {clue} its {lines}"
    if facts.known:
        given = first_short(f"Look at {clue}: {cell_facts(facts.known)}.", f"Look at {clue}.")
        sentences, subject = [given], f"way left to give it {lines}"
    if facts.proved:
        found = f"In every {subject}, {cell_facts(facts.proved)}."
        sentences.append(first_short(found, f"Every {subject} has what is ringed."))
    else:
        sentences.append(f"There is no {subject}.")
    ring, place = ringed_clues(board, [cell], tone_of(deduction)), board.lattice.cell_place(cell)
    return facts.reason(sentences, place, ring, arrangements(board, cell, ways, Tone.FIRST))


def tell_corner(board: SlitherlinkBoard, deduction: Deduction) -> Reason:
    facts, dot, lattice = TableFacts(deduction), deduction.site, board.lattice
    ways = zip(DIRECTIONS, lattice.round_dot[dot], strict=True)
    closed = [way for way, edge in ways if edge == lattice.no_edge]
    given = [f"the border stops a line going {listed(closed, 'or')}"] if closed else []
    given += [dot_fact(board, dot, *fact) for fact in facts.known]
    where, rule = f"the dot at {dot_name(lattice, dot)}", "A dot has two lines or none"
    ending = f"{rule}, and neither is possible here."
    if facts.proved:
        found = listed(dot_fact(board, dot, *fact) for fact in facts.proved)
        ending = first_short(f"{rule}, so {found}.", f"{rule}, which settles what is marked.")
    start = first_short(f"At {where}, {listed(given)}.", f"Look at {where}.")
    if not is_short(f"{start} {ending}"):
        ending = first_short(ending.replace("A dot", where, 1), ending)
    ring = ringed_dot(board, dot, tone_of(deduction))
    return facts.reason([start, ending], lattice.dot_place(dot), ring)


def tell_corner_mark(board: SlitherlinkBoard, deduction: Deduction) -> Reason:
    corner = deduction.rule.scope(deduction.site)[2]
    stated, cell = pair_clause(board, corner, deduction.network.at(corner)), deduction.site // 4
    outcome = f"so {conclusions(board, drawn_by(deduction), [cell])}"
    text = f"{stated}, {outcome if deduction.changes else 'but its sides do not'}."
    return table_reason(deduction, text, [board.lattice.cell_place(cell)])


def tell_corner_loop(board: SlitherlinkBoard, deduction: Deduction) -> Reason:
    (dot, one, other), curves = deduction.notes, deduction.rule.curves
    curve = curves.path(curves.graph.across(one, dot), curves.graph.across(other, dot), one)
    stray = line_outside(board, deduction, set(curve), one)
    corner = 4 + board.lattice.round_dot[dot].index(one)
    text = (
        f"{dot_fact(board, dot, corner, AT_MOST_ONE)}, as two would close a loop that leaves out "
        f"{board.edge_name(stray)}."
    )
    premises = [(line, BLANK) for line in (*curve, stray)]
    focus = [board.places[one], board.places[other]]
    overlay = [*early_loop(board, curve, [one, other]), *left_out(board, stray)]
    return reason_with_clash(board, deduction, text, focus, premises, overlay)


def tell_diagonal(board: SlitherlinkBoard, deduction: Deduction) -> Reason:
    (across, down, centre, sign, count), wiring = deduction.notes, board.wiring
    corners, clues = [], []
    for _ in range(count):
        corners.append((wiring.map[centre + sign * across], wiring.map[centre + sign * down]))
        clues.append(wiring.map[centre] - wiring.first_clue)
        centre, sign = centre + (sign == 1) * 2 * (across + down), -sign
    at, (one, other) = deduction.network.at, corners[0]
    is_odd = at(one) != at(other)
    parity, overlay, passed = "odd" if is_odd else "even", list[OverlayShape](), []
    for number, (edges, cell) in enumerate(zip(corners, clues, strict=True)):
        if number and cell == clues[number - 1]:
            is_odd ^= bool(board.clues[cell] % 2)
            passed.append(cell)
        if cell in board.clues and 0 < number < count - (len(deduction.changes) > 1):
            pair = next(
                p for p in wiring.pairs_of_cell(cell) if {*wiring.edges_of_pair(p)} == {*edges}
            )
            overlay += draw_pair(board, pair, ODD if is_odd else EVEN, Tone.FIRST)
    if len(deduction.changes) > 1 and clues[-1] not in passed:
        passed.append(clues[-1])
    places = list(map(board.lattice.cell_place, passed))
    entrance = [edge for edge in corners[0] if edge < len(board.places)]
    overlay += [*wash(Tone.FIRST, places, 0.1), *traced(board, entrance, Tone.SECOND, Part.HALO)]
    names = f"{len(passed)} clues" if passed[MOST_NAMED:] else listed(map(board.clue_name, passed))
    lead_up, text = staged(
        [
            f"the lit corner has an {parity} number of lines. Follow the diagonal through {names}.",
            "A dot or a 2 passes that on, and a 1 or a 3 turns it over.",
            f"At the far end, {conclusions(board, drawn_by(deduction))}.",
        ]
    )
    premises = [(edge, OPEN ^ at(edge)) for edge in (*corners[0], *corners[-1]) if at(edge) != OPEN]
    frames = [Frame(each, overlay) for each in lead_up]
    return reason_with_clash(board, deduction, text, places, premises, overlay, frames)


def tell_two_routes(board: SlitherlinkBoard, deduction: Deduction) -> Reason:
    rule, network, lattice = deduction.rule, deduction.network, board.lattice
    cell, proved = rule.cells[deduction.site], [(v, after) for v, _, after in deduction.changes]
    masks, routes = rule.grounds(deduction.site, dict(proved))
    premises = [(v, lost) for v, mask in masks.items() if (lost := network.first_domain(v) & ~mask)]
    name, found, edges = (
        board.cell_name(cell),
        conclusions(board, proved, [cell]),
        lattice.round_cell[cell],
    )
    taken = [edge for side, edge in enumerate(edges) if routes[0] >> side & 1]
    drawn = [*wash(Tone.FIRST, [lattice.cell_place(cell)]), *traced(board, taken, Tone.SUPPOSED)]
    if routes[1:]:
        drawn += arrangements(board, cell, routes[:MOST_ROUTES_SHOWN], Tone.SUPPOSED, gap=0.7)
    twin = traced(board, [edge for edge in edges if edge not in taken], Tone.SECOND, Part.DASHED)
    passes = f"the loop passes {name} in a way drawn here, and no other line touches its corners."
    opening = (
        first_short(f"Unless {found}, {passes}", f"Suppose {passes}") if proved else f"Now {passes}"
    )
    either_way = (
        "No clue tells that from the other way round the cell, but there is only one solution."
    )
    lead_up, text = staged(
        [either_way, first_short(f"So {found}.", "So it goes as marked.")]
        if proved
        else [either_way]
    )
    frames = [Frame(opening, drawn), *(Frame(each, [*drawn, *twin]) for each in lead_up)]
    return Reason(text, [lattice.cell_place(cell)], premises, [*drawn, *twin], frames)
