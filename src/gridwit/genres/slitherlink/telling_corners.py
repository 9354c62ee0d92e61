"""Sentences for the Slitherlink techniques that reason about pairs of edges, and about sides."""

from gridwit.engine.deduction import Deduction
from gridwit.genres.slitherlink.board import SlitherlinkBoard
from gridwit.genres.slitherlink.lattice import BLANK, CORNERS, LINE, OPEN, SIDES
from gridwit.genres.slitherlink.telling import DIRECTIONS, conclusions, drawn_by, line_outside
from gridwit.genres.slitherlink.telling_names import corner_name, dot_name
from gridwit.genres.slitherlink.wiring import ANY_PAIR, CELL_PAIRS, DOT_PAIRS, EVEN, ODD, wiring_of
from gridwit.model.marks import Place
from gridwit.model.steps import Reason
from gridwit.model.telling import reason_with_clash
from gridwit.model.wording import capitalised, cell_name, counted, listed

PAIR_COUNTS = {
    ODD: "exactly one line",
    EVEN: "two lines or none",
    0b1110: "at least one line",
    0b0111: "at most one line",
    0b0001: "no line",
    0b1000: "two lines",
    0b0000: "no count of lines that fits",
}
LONGEST_WALK_NAMED = 10


def pair_fact(mask: int, first: str, second: str) -> str:
    """What a pair of edges has. `first` and `second` say where each edge is."""
    return PAIR_COUNTS.get(mask) or {
        0b0010: f"only the line {first}",
        0b0100: f"only the line {second}",
        0b1010: f"a line {first}",
        0b1100: f"a line {second}",
        0b0101: f"no line {first}",
        0b0011: f"no line {second}",
        0b1101: f"a line {first} only if it has one {second}",
        0b1011: f"a line {second} only if it has one {first}",
    }[mask]  # fmt: skip


def cell_fact(column: int, mask: int, owner: str = "its") -> str:
    """What is known of one column of a clue's table."""
    if column < 4:
        return f"{owner} {SIDES[column]} side is {'a line' if mask == LINE else 'blank'}"
    first, second = (SIDES[side] for side in CELL_PAIRS[column - 4])
    fact = pair_fact(mask, f"on the {first}", f"on the {second}")
    if column < 8:
        return f"{owner} {CORNERS[column - 4]} corner has {fact}"
    return f"{owner} pair of {first} and {second} sides has {fact}"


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
    first, second = (DIRECTIONS[way] for way in DOT_PAIRS[column - 4])
    x, y, _, _ = board.lattice.dot_place(dot)
    x, y = x - ("left" in (first, second)), y - ("up" in (first, second))
    is_inside = board.lattice.cell(x, y) != board.lattice.outside
    which = corner_name("left" in (first, second), "up" in (first, second))
    corner = (
        f"the {which} corner of {cell_name(x, y)}" if is_inside else "the corner past the border"
    )
    return f"{corner} has {pair_fact(mask, f'going {first}', f'going {second}')}"


def facts(deduction: Deduction) -> tuple[list[tuple[int, int]], ...]:
    """A table's premises; then they and its conclusions, each as (column, mask left)."""
    scope = deduction.rule.scope(deduction.site)
    premises = deduction.rule.premises(deduction.site, deduction.changes)
    given = [(scope.index(variable), values) for variable, values in premises]
    return (
        premises,
        [(column, (OPEN if column < 4 else ANY_PAIR) ^ values) for column, values in given],
        [(scope.index(variable), after) for variable, _, after in deduction.changes],
    )


def tell_permutations(board: SlitherlinkBoard, deduction: Deduction) -> Reason:
    premises, known, proved = facts(deduction)
    clue, place = board.clue_name(deduction.site), board.lattice.cell_place(deduction.site)
    lines = counted(board.clues[deduction.site], "line")
    given = cell_facts(known) if known else ""
    if not proved:
        text = f"There is now no way to give {clue} its {lines}, since {given}."
    elif known:
        found = cell_facts(proved)
        text = f"Look at {clue}: {given}. In every way left to give it {lines}, {found}."
    else:
        text = f"In every way to give {clue} its {lines}, {cell_facts(proved)}."
    return Reason(text, [place], premises)


def tell_corner(board: SlitherlinkBoard, deduction: Deduction) -> Reason:
    premises, known, proved = facts(deduction)
    dot = deduction.site
    edges = board.lattice.round_dot[dot]
    closed = [
        way for way, edge in zip(DIRECTIONS, edges, strict=True) if edge == board.lattice.no_edge
    ]
    given = [f"the border stops a line going {listed(closed, 'or')}"] if closed else []
    given += [dot_fact(board, dot, *fact) for fact in known]
    text = f"At the dot at {dot_name(board.lattice, dot)}, {listed(given)}. "
    text += "A dot has two lines or none, "
    if proved:
        text += f"so {listed(dot_fact(board, dot, *fact) for fact in proved)}."
    else:
        text += "and neither is possible here."
    return Reason(text, [board.lattice.dot_place(dot)], premises)


def tell_corner_loop(board: SlitherlinkBoard, deduction: Deduction) -> Reason:
    (dot, one, other), curves = deduction.notes, deduction.rule.curves
    curve = curves.path(curves.graph.across(one, dot), curves.graph.across(other, dot), one)
    stray = line_outside(board, deduction, set(curve))
    corner = 4 + board.lattice.round_dot[dot].index(one)
    text = (
        f"lines on both {board.edge_name(one)} and {board.edge_name(other)} would close a loop of "
        f"{counted(len(curve) + 2, 'line')} that leaves out others, such as "
        f"{board.edge_name(stray)}. So {dot_fact(board, dot, corner, 0b0111)}."
    )
    premises = [(line, BLANK) for line in (*curve, stray)]
    return reason_with_clash(
        board, deduction, text, [board.places[one], board.places[other]], premises
    )


class Walk:
    """A chain of neighbouring cells, with a known parity of lines between its ends."""

    def __init__(self, board: SlitherlinkBoard, deduction: Deduction, start: int, end: int) -> None:
        colours = deduction.rule.colours
        links = colours.path(start, end, deduction.site)
        self.premises: list[tuple[int, int]] = [colours.premise(link) for link in links]
        self.crossings = sum(colours.relation(link) for link in links)
        self.uses_pairs = any(link >= len(board.places) for link in links)
        self.cells = [start]
        for link in links:
            beyond = colours.graph.across(link, self.cells[-1])
            if link >= len(board.places):  # A pair of sides leads in and out of its own cell.
                self.cells.append((link - len(board.places)) // len(CELL_PAIRS))
            self.cells.append(beyond)
        lattice = board.lattice
        self.places: list[Place] = [
            lattice.cell_place(c) for c in self.cells if c != lattice.outside
        ]

    @property
    def crossed(self) -> str:
        if self.uses_pairs:
            parity = "odd" if self.crossings % 2 else "even"
            return f"an {parity} number of lines (using what we know of pairs of sides)"
        return counted(self.crossings, "line")


def region_name(board: SlitherlinkBoard, cell: int) -> str:
    return "the outside" if cell == board.lattice.outside else board.cell_name(cell)


def route(board: SlitherlinkBoard, walk: Walk) -> str:
    start, *between, end = (region_name(board, cell) for cell in walk.cells)
    if len(between) > LONGEST_WALK_NAMED:
        between = [*between[:2], f"{len(between) - 2} more cells"]
    return f"a walk from {start} to {end}" + (f" by way of {listed(between)}" if between else "")


def tell_inside_outside(board: SlitherlinkBoard, deduction: Deduction) -> Reason:
    cells = [cell for cell in board.lattice.beside[deduction.site] if cell != board.lattice.outside]
    walks = [Walk(board, deduction, cell, board.lattice.outside) for cell in cells]
    sentences = [
        f"{board.cell_name(cell)} is {'inside' if walk.crossings % 2 else 'outside'} the loop, "
        f"as {route(board, walk)} crosses {walk.crossed}."
        for cell, walk in zip(cells, walks, strict=True)
    ]
    text = (
        f"The cell {' The cell '.join(sentences)} The loop runs exactly where inside meets "
        f"outside, so {conclusions(board, drawn_by(deduction))}."
    )
    focus = list(dict.fromkeys(place for walk in walks for place in walk.places))
    premises = [premise for walk in walks for premise in walk.premises]
    return reason_with_clash(board, deduction, text, focus, premises)


def tell_jordan_curve(board: SlitherlinkBoard, deduction: Deduction) -> Reason:
    walk = Walk(board, deduction, *board.lattice.beside[deduction.site])
    text = (
        f"{route(board, walk)} crosses {walk.crossed}. One more step would end where it began, "
        "and any round trip crosses the loop an even number of times, "
        f"so {conclusions(board, drawn_by(deduction))}."
    )
    return reason_with_clash(board, deduction, text, walk.places, walk.premises)


def tell_colours_round_cell(board: SlitherlinkBoard, deduction: Deduction) -> Reason:
    cell, pair = divmod(deduction.site - len(board.places), len(CELL_PAIRS))
    graph = wiring_of(board.puzzle.size).cells
    one, other = graph.ends(deduction.site)
    owner = f"{board.cell_name(cell)}'s"
    if one == other:
        text = f"the outside lies beyond two sides of {board.cell_name(cell)}"
        return reason_with_clash(
            board,
            deduction,
            f"{text}, so {cell_fact(4 + pair, EVEN, owner)}.",
            [board.lattice.cell_place(cell)],
            [],
        )
    walk = Walk(board, deduction, one, other)
    sides, mask = ("opposite sides", ODD) if walk.crossings % 2 else ("the same side", EVEN)
    text = capitalised(
        f"{route(board, walk)} crosses {walk.crossed}, so those two are on {sides} of the loop. "
        f"That means that {cell_fact(4 + pair, mask, owner)}."
    )
    focus = [board.lattice.cell_place(cell), *walk.places]
    return reason_with_clash(board, deduction, text, focus, walk.premises)
