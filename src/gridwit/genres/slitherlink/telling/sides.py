"""The techniques that tell the inside of the loop from the outside."""

from collections.abc import Iterable

from gridwit.engine.deduction import Deduction
from gridwit.engine.network import NOBODY
from gridwit.engine.partition import Partition
from gridwit.genres.slitherlink.board import SlitherlinkBoard
from gridwit.genres.slitherlink.lattice import BLANK, LINE
from gridwit.genres.slitherlink.names import cell_fact, conclusions
from gridwit.genres.slitherlink.statements import SIDE, SIDE_WORDS
from gridwit.genres.slitherlink.telling.lines import drawn_by
from gridwit.genres.slitherlink.telling.shapes import ends_of, shaded
from gridwit.genres.slitherlink.wiring import CELL_PAIRS, EVEN, INSIDE, ODD, OUTSIDE
from gridwit.model.marks import Place
from gridwit.model.overlay import (
    Overlay,
    OverlayShape,
    Part,
    Point,
    Tone,
    between,
    circle,
    middle_of,
    stroke,
    tag,
)
from gridwit.model.overlay_areas import filled, rim, wash
from gridwit.model.statements import Statement
from gridwit.model.steps import Frame, Reason
from gridwit.model.telling import reason_with_clash, table_reason
from gridwit.model.wording import capitalised, counted

PAST_BORDER = 1.6
"""Where a walk to the outside ends, as a share of the way from a cell's middle to its side."""


def two_sides(
    board: SlitherlinkBoard, colours: Partition, cells: Iterable[int], like: int
) -> Overlay:
    """Shades cells of one group: inside and outside if that is known, or else A like this one."""
    is_tied = colours.root(like) == colours.root(board.lattice.outside)
    first = colours.parity(board.lattice.outside) ^ 1 if is_tied else colours.parity(like)
    cells, names = list(cells), ("in", "out") if is_tied else ("A", "B")
    ours = [cell for cell in cells if colours.parity(cell) == first]
    theirs = [cell for cell in cells if colours.parity(cell) != first]
    return [
        *shaded(board, ours, Tone.FIRST, names[0]),
        *shaded(board, theirs, Tone.SECOND, names[1]),
    ]


class Walk:
    """A chain of neighbouring cells, with a known parity of lines between its ends."""

    def __init__(self, board: SlitherlinkBoard, deduction: Deduction, start: int, end: int) -> None:
        self.board, self.colours = board, deduction.rule.colours
        links = self.colours.path(start, end, deduction.site)
        self.premises: list[tuple[int, int]] = [self.colours.premise(link) for link in links]
        self.uses_pairs = any(link >= len(board.places) for link in links)
        self.cells, self.crossings = [start], list[Point]()
        self.legs: list[list[Point]] = []
        for link in links:
            self._cross(link)
        lattice = board.lattice
        self.places: list[Place] = [
            lattice.cell_place(c) for c in self.cells if c != lattice.outside
        ]

    def _cross(self, link: int) -> None:
        board, cell = self.board, self.cells[-1]
        self.cells.append(self.colours.graph.across(link, cell))
        if link < len(board.places):
            self.legs.append(self.leg(link, cell))
            middle = between(*ends_of(board, link))
        else:  # A pair of sides leads in and out of its own cell.
            own = (link - len(board.places)) // len(CELL_PAIRS)
            edges = board.wiring.edges_of_pair(self.colours.graph.variables[link])
            entry, onward = sorted(edges, key=lambda edge: cell not in board.lattice.beside[edge])
            self.legs.append([*self.leg(entry, cell), *self.leg(onward, own)[1:]])
            middle = middle_of(board.lattice.cell_place(own))
        if self.colours.relation(link):
            self.crossings.append(middle)

    def leg(self, edge: int, start: int) -> list[Point]:
        """From a cell, over one of its sides."""
        lattice, side = self.board.lattice, between(*ends_of(self.board, edge))
        cells = start, sum(lattice.beside[edge]) - start
        inner = middle_of(lattice.cell_place(min(cells)))
        beyond = between(inner, side, PAST_BORDER)
        return [beyond if c == lattice.outside else middle_of(lattice.cell_place(c)) for c in cells]

    @property
    def is_odd(self) -> bool:
        return len(self.crossings) % 2 == 1

    @property
    def track(self) -> Overlay:
        return [stroke(Tone.THIRD, leg, 0.05, Part.DOTTED) for leg in self.legs]

    @property
    def trail(self) -> Overlay:
        """With its crossings numbered."""
        shapes = list(self.track)
        for number, at in enumerate(self.crossings, 1):
            shapes += tag(Tone.THIRD, number, at)
        return shapes

    @property
    def sides(self) -> Overlay:
        return two_sides(self.board, self.colours, self.cells, self.cells[0])

    @property
    def crossed(self) -> str:
        if self.uses_pairs:
            return f"an {'odd' if self.is_odd else 'even'} number of lines"
        return counted(len(self.crossings), "line")

    @property
    def route(self) -> str:
        start, end = (region_name(self.board, cell) for cell in (self.cells[0], self.cells[-1]))
        return f"a walk from {start} to {end} crosses {self.crossed}"


def region_name(board: SlitherlinkBoard, cell: int) -> str:
    return "the outside" if cell == board.lattice.outside else board.cell_name(cell)


def tell_inside_outside(board: SlitherlinkBoard, deduction: Deduction) -> Reason:
    lattice, overlay, frames, statements = board.lattice, list[OverlayShape](), [], []
    cells = [cell for cell in lattice.beside[deduction.site] if cell != lattice.outside]
    walks = [Walk(board, deduction, lattice.outside, cell) for cell in cells]
    for cell, walk in zip(cells, walks, strict=True):
        side = INSIDE if walk.is_odd else OUTSIDE
        statements.append(Statement(SIDE, lattice.cell_place(cell), side))
        text = f"{walk.route}, so {board.cell_name(cell)} is {SIDE_WORDS[side]} the loop."
        frames.append(Frame(capitalised(text), [*overlay, *walk.sides, *walk.trail]))
        overlay += walk.sides
    text = (
        "the loop runs exactly where inside meets outside, "
        f"so {conclusions(board, drawn_by(deduction))}."
    )
    passed = {cell for walk in walks for cell in walk.cells}
    overlay = [*two_sides(board, deduction.rule.colours, passed, lattice.outside)]
    overlay += [shape for walk in walks for shape in walk.track]
    focus = list(dict.fromkeys(place for walk in walks for place in reversed(walk.places)))
    premises = [premise for walk in walks for premise in walk.premises]
    reason = reason_with_clash(board, deduction, text, focus, premises, overlay, frames)
    return reason._replace(statements=statements)


def tell_jordan_curve(board: SlitherlinkBoard, deduction: Deduction) -> Reason:
    walk = Walk(board, deduction, *board.lattice.beside[deduction.site])
    last = walk.leg(deduction.site, walk.cells[-1])
    border = [point for leg in (*walk.legs, last) for point in leg]
    overlay = [
        *filled(Tone.THIRD, [border]),
        stroke(Tone.THIRD, last, 0.055, Part.DOTTED),
        *walk.trail,
    ]
    text = (
        f"the loop leaves this region as often as it enters. The rest of its boundary crosses "
        f"{walk.crossed}, so {conclusions(board, drawn_by(deduction))}."
    )
    return reason_with_clash(board, deduction, text, walk.places, walk.premises, overlay)


def tell_colours_round_cell(board: SlitherlinkBoard, deduction: Deduction) -> Reason:
    cell, pair = divmod(deduction.site - len(board.places), len(CELL_PAIRS))
    one, other = board.wiring.cells.ends(deduction.site)
    owner, focus = f"{board.cell_name(cell)}'s", [board.lattice.cell_place(cell)]
    if one == other:
        text = f"the outside lies beyond two sides of {board.cell_name(cell)}"
        return reason_with_clash(
            board, deduction, f"{text}, so {cell_fact(4 + pair, EVEN, owner)}.", focus, []
        )
    walk = Walk(board, deduction, one, other)
    sides, mask = ("opposite sides", ODD) if walk.is_odd else ("one side", EVEN)
    overlay = [*walk.sides, *walk.trail]
    frame = Frame(capitalised(f"{walk.route}, so those two are on {sides} of the loop."), overlay)
    text = (
        f"two neighbours of {board.cell_name(cell)} are on {sides}, so {cell_fact(4 + pair, mask)}."
    )
    focus += walk.places
    return reason_with_clash(board, deduction, text, focus, walk.premises, overlay, [frame])


def tell_shading(board: SlitherlinkBoard, deduction: Deduction) -> Reason:
    lattice, at = board.lattice, deduction.network.at
    cells = [cell for cell in lattice.beside[deduction.site] if cell != lattice.outside]
    shades = [
        f"{board.cell_name(c)} is shaded {SIDE_WORDS[at(board.wiring.first_shade + c)]}"
        for c in cells
    ]
    outcome = f"so {conclusions(board, drawn_by(deduction))}"
    ending = outcome if deduction.changes else "but that does not fit the edge"
    text = f"{' and '.join(shades)}, {ending}."
    return table_reason(deduction, text, list(map(lattice.cell_place, cells)))


def tell_one_piece(board: SlitherlinkBoard, deduction: Deduction) -> Reason:
    (edge, *cells), colours, lattice = deduction.notes, deduction.rule.colours, board.lattice
    start, pocket, graph = cells[0], set(cells), colours.graph
    gate, at = graph.across(edge, start), deduction.network.at
    ours, theirs = colours.tree(start), colours.tree(gate)
    exits = [link for link in graph.exits(pocket) if link < len(board.places)]
    walls = {cell for link in exits if at(link) != LINE for cell in graph.ends(link)} - pocket
    alike = (cell for cell in ours if colours.parity(cell) == colours.parity(start))
    other = next(cell for cell in alike if cell not in pocket)
    known, links = _paths(colours, ours, [other, *walls.intersection(ours)])
    tied, more = _paths(colours, theirs, [gate, *walls.intersection(theirs)])
    gates = [cell for cell in tied if colours.parity(cell) == colours.parity(gate)]
    names = [region_name(board, cell) for cell in (start, other, gate)]
    ends = [
        middle_of(lattice.cell_place(cell)) for cell in (start, other) if cell != lattice.outside
    ]
    rings = [circle(Part.RING, Tone.PLAIN, end, 0.34) for end in ends]
    overlay = [*two_sides(board, colours, known, start), *rings]
    frames = [
        Frame(
            capitalised(
                f"{names[0]} and {names[1]} are on one side, and each side is all in one piece."
            ),
            overlay,
        )
    ]
    places = [lattice.cell_place(cell) for cell in cells if cell != lattice.outside]
    overlay = [
        *wash(Tone.REFUTED, places),
        *overlay,
        *shaded(board, gates, Tone.THIRD, "?"),
        *rim(Tone.REFUTED, places, 0.17),
    ]
    text = (
        f"if {names[2]} were on the other side, {names[0]} would be cut off from {names[1]}. "
        f"So {conclusions(board, drawn_by(deduction))}."
    )
    premises = [(link, BLANK) for link in exits if at(link) == LINE]
    premises += map(colours.premise, [*links, *more])
    return reason_with_clash(
        board, deduction, text, [board.places[edge]], premises, overlay, frames
    )


def _paths(
    colours: Partition, tree: dict[int, int], ends: list[int]
) -> tuple[list[int], list[int]]:
    """The cells and the links on the ways from these cells to the root of a tree."""
    cells: dict[int, int] = {}
    for cell in ends:
        while cell not in cells:
            cells[cell] = link = tree[cell]
            cell = cell if link == NOBODY else colours.graph.across(link, cell)
    return list(cells), [link for link in cells.values() if link != NOBODY]
