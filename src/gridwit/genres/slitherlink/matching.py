# cython: infer_types=True
"""Finds the library's patterns on a board."""

from collections.abc import Sequence
from typing import Final, final

from gridwit.engine.memory import Memory
from gridwit.engine.native import Ints, highest_bit
from gridwit.engine.network import Rule
from gridwit.genres.slitherlink.patterns import Pattern

TINY_LOOP_TOTAL: Final = 12  # Six edges round two cells add at most this to the board's clues.


@final
class PatternViews(Memory):
    """The views of one pattern, laid on a board's map of variables. Shared by boards of a size."""

    views: Sequence[Pattern]
    needs_long_loop: bool
    own_clues: int  # The mask of the clues that any view has at its origin.
    variables: Ints
    centres: Ints
    # View v tests the spots from bounds[2v] up to bounds[2v + 1], and sets those up to the next.
    bounds: Ints
    offsets: Ints
    masks: Ints

    def __init__(
        self, views: Sequence[Pattern], variables: Sequence[int], width: int, centres: Sequence[int]
    ) -> None:
        super().__init__()
        self.views, self.needs_long_loop, self.own_clues = views, views[0].needs_long_loop, 0
        self.variables, self.centres = self.ints(variables), self.ints(centres)
        spots: list[tuple[int, int, int]] = []
        bounds = [0]
        for view in views:
            for part in (view.clues + view.edges, view.conclusions):
                spots += part
                bounds.append(len(spots))
            self.own_clues |= sum([mask for x, y, mask in view.clues if x == y == 0])
        self.bounds = self.ints(bounds)
        self.offsets = self.ints([x + y * width for x, y, _ in spots])
        self.masks = self.ints([mask for _, _, mask in spots])

    def variable_at(self, cell: int, offset: int) -> int:
        return self.variables[self.centres[cell] + offset]


@final
class PatternRule(Rule):
    """One pattern. A site is a cell, whose scope is its clue. Notes the view."""

    laid_views: PatternViews
    view_count: int

    def __init__(self, name: str, laid_views: PatternViews, clues: Sequence[int]) -> None:
        super().__init__(name, 1, clues)
        self.laid_views, self.view_count, self.wakes_itself = (
            laid_views,
            len(laid_views.views),
            True,
        )

    def revise(self, site: int) -> None:
        laid_views = self.laid_views
        if self.domain[self.scopes[site]] & ~laid_views.own_clues:
            return
        centre = laid_views.centres[site]
        for view in range(self.view_count):
            start, middle = laid_views.bounds[2 * view], laid_views.bounds[2 * view + 1]
            end = laid_views.bounds[2 * view + 2]
            if self._holds(centre, start, middle) and not self._holds(centre, middle, end):
                if laid_views.needs_long_loop and not self._loop_is_long():
                    return
                self.network.note(view)
                for spot in range(middle, end):
                    variable = laid_views.variables[centre + laid_views.offsets[spot]]
                    self.network.narrow(variable, laid_views.masks[spot])
                self.network.wake(self, site)
                return

    def _holds(self, centre: int, start: int, end: int) -> bool:
        laid_views = self.laid_views
        for spot in range(start, end):
            if (
                self.domain[laid_views.variables[centre + laid_views.offsets[spot]]]
                != laid_views.masks[spot]
            ):
                return False
        return True

    def _loop_is_long(self) -> bool:
        total = 0
        for cell in range(self.site_count):
            clue = self.domain[self.scopes[cell]]
            if clue & (clue - 1) == 0:
                total += highest_bit(clue)
                if total > TINY_LOOP_TOTAL:
                    return True
        return False
