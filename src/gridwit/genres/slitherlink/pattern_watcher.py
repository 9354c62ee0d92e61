# cython: infer_types=True
"""Watches the edges for all the patterns at once, and wakes only those that may fit.

With each pattern watching for itself, an edge woke 40 sites, and that was a third of all the work.
"""

from collections.abc import Sequence
from typing import Final, final

from gridwit.engine.memory import Memory
from gridwit.engine.native import Ints, highest_bit
from gridwit.engine.network import Rule
from gridwit.genres.slitherlink.patterns import Pattern, Spot
from gridwit.genres.slitherlink.wiring import TOUCHING

EDGES: Final = 12
NEVER: Final = -1  # For a conclusion that reaches past the edges in sight.


def excluded_by(spots: Sequence[Spot]) -> int:
    """A sight is the domains of the edges that touch a cell, two bits each. These clear some."""
    return sum(
        [(3 ^ mask) << 2 * TOUCHING.index((x, y)) for x, y, mask in spots if (x, y) in TOUCHING]
    )


@final
class ViewMasks(Memory):
    """For each view, what a cell's sight lacks if the view fits, and if it has nothing to add."""

    first: Ints  # The views with clue n at their origin are from first[n] up to first[n + 1].
    pattern: Ints
    fitting: Ints
    spent: Ints

    def __init__(self, patterns: Sequence[Sequence[Pattern]]) -> None:
        super().__init__()
        rows: list[tuple[int, int, int]] = []
        first = [0]
        for clue in range(5):
            for number, views in enumerate(patterns):
                for view in views:
                    if view.edges and (0, 0, 1 << clue) in view.clues:
                        is_in_sight = all([spot[:2] in TOUCHING for spot in view.conclusions])  # noqa: C419
                        spent = excluded_by(view.conclusions) if is_in_sight else NEVER
                        rows.append((number, excluded_by(view.edges), spent))
            first.append(len(rows))
        self.first, self.pattern = self.ints(first), self.ints([row[0] for row in rows])
        self.fitting = self.ints([row[1] for row in rows])
        self.spent = self.ints([row[2] for row in rows])


@final
class PatternWatcher(Rule):
    """Bookkeeping. A site is a cell: its clue, and then the edges that touch it."""

    signs: ViewMasks
    matches: list[Rule]

    def __init__(self, signs: ViewMasks, matches: list[Rule], scopes: Sequence[int]) -> None:
        super().__init__("", 1 + EDGES, scopes)
        self.signs, self.matches = signs, matches
        for match in matches:
            match.needs.append(self)

    def revise(self, site: int) -> None:
        signs, start = self.signs, site * (1 + EDGES)
        clue = self.domain[self.scopes[start]]
        if clue & (clue - 1):
            return
        sight: int = 0
        for edge in range(EDGES):
            sight |= self.domain[self.scopes[start + 1 + edge]] << 2 * edge
        for view in range(signs.first[highest_bit(clue)], signs.first[highest_bit(clue) + 1]):
            if not sight & signs.fitting[view] and sight & signs.spent[view]:
                self.network.wake(self.matches[signs.pattern[view]], site)
