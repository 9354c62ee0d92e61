"""Chains of either-or choices between the links of a graph that must be connected."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from gridwit.engine.connected import OFF
from gridwit.engine.cuts import cycles_through
from gridwit.engine.network import NOBODY, Rule
from gridwit.engine.partition import Partition
from gridwit.engine.table import Shapes, Table

LONGEST_CHAIN = 8
"""In links."""
HIGHEST = 2


class Bound(NamedTuple):
    """A link's value is at least `least`, or else it is below that."""

    link: int
    least: int
    is_met: bool

    @property
    def mask(self) -> int:
        return -(1 << self.least) if self.is_met else (1 << self.least) - 1

    def opposite(self) -> "Bound":
        return Bound(self.link, self.least, not self.is_met)


class Cause(IntEnum):
    NODE = 0
    """The table of the node that both links meet."""
    CROSSING = 1
    WAYS_OUT = 2
    """The two links are the only ones left between two parts."""
    CYCLE = 3
    """Both would join the same two groups."""


class Inference(NamedTuple):
    """What follows from the bound before it."""

    bound: Bound
    cause: Cause
    node: int = NOBODY


class EitherOr(Rule):
    """Follows one strand, with no branches, in which each bound forces the next.

    If a bound leads to its own opposite, that opposite holds either way. Scans the board, and
    takes the shortest chain, which `chain_in` reads from the notes.
    """

    def __init__(
        self,
        name: str,
        groups: Partition,
        table: Table,
        crossings: Sequence[tuple[int, int]] = (),
        *,
        allows_cycles: bool,
    ) -> None:
        """`table` has a site for each node, with that node's links among its columns."""
        self.groups, self.graph, self.table = groups, groups.graph, table
        self.crossings, self.allows_cycles = crossings, allows_cycles
        self.link_of = {variable: link for link, variable in enumerate(self.graph.variables)}
        watched = range(max(self.link_of, default=-1) + 1)
        super().__init__(name, len(watched), watched)
        self.wakes_itself = True
        self.needs.append(groups)

    def revise(self, site: int) -> int:  # type: ignore[override]
        masks = list(map(self.network.at, self.graph.variables))
        onward: dict[Bound, list[Inference]] = defaultdict(list)
        for bound, inference in self._inferences(masks):
            onward[bound].append(inference)
        best: list[Inference] = []
        for start in list(onward):
            best = chain_from(start, onward, len(best) - 1 if best else LONGEST_CHAIN) or best
        for (link, least, is_met), cause, node in best:
            for number in (link, least, is_met, cause, node):
                self.network.note(number)
        if best:
            self.network.narrow(self.graph.variables[best[-1].bound.link], best[-1].bound.mask)
        return 0

    def _inferences(self, masks: list[int]) -> Iterator[tuple[Bound, Inference]]:
        graph, table = self.graph, self.table
        open_links = [link for link, mask in enumerate(masks) if mask & (mask - 1)]
        for node in sorted({node for link in open_links for node in graph.ends(link)}):
            scope = table.scope(node)[: table.width]
            state = table.shapes, table.shape_at(node), tuple(map(self.network.at, scope))
            links = tuple(self.link_of.get(variable, NOBODY) for variable in scope)
            for bound, forced in forced_at(*state, links):
                yield bound, Inference(forced, Cause.NODE, node)
        unsure = [link for link in open_links if masks[link] & OFF]
        rivals: list[tuple[Sequence[int], Cause]] = [
            (ends, Cause.CROSSING) for ends in self.crossings if set(ends).issubset(unsure)
        ]
        rivals += [(links, Cause.CYCLE) for links in self._parallel(unsure)]
        for rival_links, cause in rivals:
            for one, other in permutations(rival_links, 2):
                for bound in bounds_of(one, masks[one], ~OFF, weaker=False):
                    for forced in bounds_of(other, masks[other], OFF):
                        yield bound, Inference(forced, cause)
        cycles = cycles_through(graph, [mask != OFF for mask in masks])
        for ways_out in grouped((cycles[link], link) for link in unsure if cycles[link]):
            for one, other in permutations(ways_out, 2):
                yield Bound(one, 1, False), Inference(Bound(other, 1, True), Cause.WAYS_OUT)

    def _parallel(self, links: Sequence[int]) -> list[list[int]]:
        """Sets of links that lie between the same two groups, if only one of them may be on."""
        ends = ((frozenset(map(self.groups.root, self.graph.ends(n))), n) for n in links)
        return [] if self.allows_cycles else grouped(end for end in ends if len(end[0]) == 2)


def grouped(keyed: Iterable[tuple[object, int]]) -> list[list[int]]:
    groups = defaultdict(list)
    for key, link in keyed:
        groups[key].append(link)
    return [links for links in groups.values() if links[1:]]


def bounds_of(link: int, mask: int, values: int, *, weaker: bool = True) -> list[Bound]:
    """A link's open bounds that follow from these values or, if not weaker, lead to them."""
    bounds = [
        Bound(link, least, is_met) for least in range(1, HIGHEST + 1) for is_met in (True, False)
    ]
    undecided = [bound for bound in bounds if mask & bound.mask and mask & ~bound.mask]
    if weaker:
        return [bound for bound in undecided if not mask & values & ~bound.mask]
    return [bound for bound in undecided if not mask & bound.mask & ~values]


@lru_cache(maxsize=20_000)
def forced_at(
    shapes: Shapes, shape: int, masks: tuple[int, ...], links: tuple[int, ...]
) -> list[tuple[Bound, Bound]]:
    """Each bound at a node, with each that it forces on another of the node's links."""
    rows = [
        row
        for row in shapes.rows[shape]
        if all(m >> v & 1 for m, v in zip(masks, row, strict=True))
    ]
    columns = [column for column, link in enumerate(links) if link != NOBODY]
    pairs = []
    for one, other in permutations(columns, 2):
        for bound in bounds_of(links[one], masks[one], -1, weaker=False):
            values = sum({1 << row[other] for row in rows if bound.mask >> row[one] & 1})
            pairs += [
                (bound, forced)
                for forced in bounds_of(links[other], masks[other], values)
                if values
            ]
    return pairs


def chain_from(start: Bound, onward: dict[Bound, list[Inference]], longest: int) -> list[Inference]:
    """The shortest that leads from a bound to its opposite, or nothing."""
    goal, came_by, frontier = start.opposite(), dict[Bound, tuple[Bound, Inference]](), [start]
    for _ in range(longest):
        reached = []
        for bound in frontier:
            for inference in onward.get(bound, ()):
                if inference.bound not in came_by:
                    came_by[inference.bound] = bound, inference
                    reached.append(inference.bound)
        frontier = reached
        if goal in came_by:
            chain = []
            while goal != start:
                goal, inference = came_by[goal]
                chain.append(inference)
            return chain[::-1]
    return []


def chain_in(notes: Sequence[int]) -> list[Inference]:
    """It starts from the opposite of its last bound."""
    fields = zip(*(notes[start::5] for start in range(5)), strict=True)
    return [Inference(Bound(a, b, bool(c)), Cause(cause), node) for a, b, c, cause, node in fields]
