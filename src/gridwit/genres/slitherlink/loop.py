# cython: infer_types=True
"""The rules that there is exactly one loop, and that it has an inside and an outside."""

from array import array
from collections.abc import Sequence
from itertools import combinations
from typing import Final, final

from gridwit.engine.formula import Formula
from gridwit.engine.native import Ints
from gridwit.engine.network import NOBODY, Rule
from gridwit.engine.partition import Partition

BLANK: Final = 1
LINE: Final = 2
BOTH_LINES: Final = 0b1000


@final
class EarlyLoop(Rule):
    """An edge between the ends of one curve is blank, unless that loop is the whole solution.

    A site is an edge. Notes the clue that the loop would leave unmet, if it has no other reason.
    """

    curves: Partition
    clue_scopes: Ints  # For each cell, four edges and a clue.
    cell_count: int

    def __init__(self, name: str, curves: Partition, clue_scopes: Sequence[int]) -> None:
        super().__init__(name, 1, curves.graph.variables)
        self.curves, self.clue_scopes = curves, self.ints(clue_scopes)
        self.cell_count = len(clue_scopes) // 5
        self.first_memo = [NOBODY]  # An edge that was spared, as it might finish the puzzle.
        curves.lead(self)

    def revise(self, site: int) -> None:
        curves, spared = self.curves, self.domain[self.memo]
        if spared not in (NOBODY, site) and self.domain[site] == LINE:
            self.network.wake(self, spared)
        if self.domain[site] == BLANK or curves.relation(site) or curves.made_merge(site):
            return
        if curves.merge_count() >= curves.size(curves.graph.one[site]):
            self.network.narrow(site, BLANK)
            return
        cell = self._unmet_clue(site)
        if cell != NOBODY:
            self.network.note(cell)
            self.network.narrow(site, BLANK)
        elif spared == NOBODY or self.domain[spared] != LINE:  # Two lines would wake each other.
            self.network.remember(self.memo, site)

    def _unmet_clue(self, closing: int) -> int:
        for cell in range(self.cell_count):
            lines: int = 0
            for at in range(5 * cell, 5 * cell + 4):
                edge = self.clue_scopes[at]
                lines += 1 if edge == closing or self.domain[edge] == LINE else 0
            clue = self.domain[self.clue_scopes[5 * cell + 4]]
            if not clue >> lines & 1:
                return cell
        return NOBODY

    def clauses(self, formula: Formula) -> None:
        """Where blanks split the board, only one part has lines. Cuts would take long to see it."""
        graph, flags = self.curves.graph, []
        for dots in graph.parts([mask != BLANK for mask in self.network.masks(self.site_count)]):
            if len(dots) > 1:
                flags.append(formula.new_flag())
                for edge in sorted({edge for dot in dots for edge in graph.links_at(dot)}):
                    formula.add([(edge, BLANK)], flags[-1:])
        for one, other in combinations(flags, 2):
            formula.add([], (-one, -other))

    def cuts(self, formula: Formula, values: list[int]) -> None:
        graph = self.curves.graph
        loops = []
        for dots in graph.parts(values):
            if len(dots) > 1:
                loops.append(sorted({e for dot in dots for e in graph.links_at(dot) if values[e]}))
        for loop in loops if len(loops) > 1 else ():
            broken = [(edge, BLANK) for edge in loop]
            if self.meets_every_clue(set(loop)):
                for other in loops:
                    if other is not loop:
                        formula.add([*broken, (other[0], BLANK)])
            else:
                formula.add(broken)

    def meets_every_clue(self, loop: set[int]) -> bool:
        for cell in range(self.cell_count):
            lines: int = 0
            for at in range(5 * cell, 5 * cell + 4):
                lines += self.clue_scopes[at] in loop
            if not self.domain[self.clue_scopes[5 * cell + 4]] >> lines & 1:
                return False
        return True


@final
class FinishedLoop(Rule):
    """Once a loop is closed, every other edge is blank. A site is an edge."""

    curves: Partition

    def __init__(self, name: str, curves: Partition) -> None:
        super().__init__(name, 1, curves.graph.variables)
        self.curves = curves
        self.needs.append(curves)

    def revise(self, site: int) -> None:
        if self.domain[site] == LINE and not self.curves.made_merge(site):
            for edge in range(self.site_count):
                if self.domain[edge] != LINE:
                    self.network.narrow(edge, BLANK)


@final
class SomeLoop(Rule):
    """Not every edge is blank. It matters only where no clue asks for a line."""

    witness: int  # An edge that was not blank at the last look.

    def __init__(self, name: str, edges: Sequence[int]) -> None:
        super().__init__(name, len(edges), edges)
        self.witness = 0

    def revise(self, site: int) -> None:
        for _ in range(self.arity):
            if self.domain[self.witness] != BLANK:
                return
            self.witness = (self.witness + 1) % self.arity
        self.network.fail()

    def clauses(self, formula: Formula) -> None:
        if self.site_count:
            formula.add([(edge, LINE) for edge in range(self.arity)])


@final
class Sides(Rule):
    """Two cells known to be on one side of the loop, or on both, settle the link between them.

    A site is a link of the cells' graph. The rule takes the links from `first` up to `last`, and of
    those only the ones whose cells are tied to the outside, or only the others, as `tied` says.
    """

    colours: Partition
    first: int
    last: int
    tied: int  # 1, 0, or NOBODY for both.

    def __init__(self, name: str, colours: Partition, first: int, last: int, tied: int) -> None:
        variables = colours.graph.variables
        super().__init__(name, 1, array("i", (NOBODY,)) * first + variables[first:last])
        self.colours, self.first, self.last, self.tied = colours, first, last, tied
        colours.lead(self)

    def revise(self, site: int) -> None:
        colours, graph = self.colours, self.colours.graph
        relation = colours.relation(site)
        if relation > 1 or site < self.first:
            return
        tied: int = colours.root(graph.one[site]) == colours.root(graph.node_count - 1)
        if self.tied in (NOBODY, tied):
            self.network.narrow(
                graph.variable[site], graph.odd[site] if relation else graph.even[site]
            )

    def clauses(self, formula: Formula) -> None:
        """Give each group of cells a flag for its side; SAT solvers are poor at finding parity."""
        colours, graph = self.colours, self.colours.graph
        flags = {}
        for edge in range(self.last if self.tied == 0 else 0):
            if colours.relation(edge) > 1:
                ends = []
                for cell in graph.ends(edge):
                    if colours.root(cell) not in flags:
                        flags[colours.root(cell)] = formula.new_flag()
                    ends.append(flags[colours.root(cell)] * (1 - 2 * colours.parity(cell)))
                one, other = ends
                formula.add([(edge, LINE)], (one, -other))
                formula.add([(edge, LINE)], (-one, other))
                formula.add([(edge, BLANK)], (one, other))
                formula.add([(edge, BLANK)], (-one, -other))


@final
class CornerLoop(Rule):
    """A corner between the two ends of one curve cannot have both its lines while others exist.

    Scans the board. Notes the dot, and the corner's two edges.
    """

    curves: Partition
    dots: Ints  # For each dot, its four edges, its four corners, and a spare.

    def __init__(self, name: str, curves: Partition, dot_corner_scopes: Sequence[int]) -> None:
        super().__init__(name, curves.graph.link_count, curves.graph.variables)
        self.curves, self.dots, self.wakes_itself = curves, self.ints(dot_corner_scopes), True
        self.needs.append(curves)

    def revise(self, site: int) -> None:
        for dot in range(self.curves.graph.node_count):
            for way in range(4):
                one, other = self.dots[9 * dot + way], self.dots[9 * dot + (way + 1 & 3)]
                corner = self.dots[9 * dot + 4 + way]
                is_open: bool = self.domain[one] & self.domain[other] == BLANK | LINE
                if (
                    is_open
                    and self.domain[corner] & BOTH_LINES
                    and self._closes_early(dot, one, other)
                ):
                    self.network.note(dot)
                    self.network.note(one)
                    self.network.note(other)
                    self.network.narrow(corner, ~BOTH_LINES)
                    self.network.wake(self, site)
                    return

    def _closes_early(self, dot: int, one: int, other: int) -> bool:
        curves = self.curves
        start, end = curves.graph.across(one, dot), curves.graph.across(other, dot)
        return curves.root(start) == curves.root(end) and curves.merge_count() >= curves.size(start)
