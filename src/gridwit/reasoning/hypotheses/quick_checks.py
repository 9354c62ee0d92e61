"""Quick tests that spare most hypotheses the judge, which has to read the whole board."""

from collections.abc import Iterable

from gridwit.genres import genre_named
from gridwit.model.board import Board
from gridwit.model.marks import Position
from gridwit.model.scene import Notes
from gridwit.model.steps import Level, Scope
from gridwit.reasoning.hypotheses.helper import fillings_in


class QuickChecks:
    """Follows the helper's position on a network of its own, with the rules of the genre.

    It deduces as little as it can, so that it seldom fails unless a rule is plainly broken.
    """

    def __init__(self, board: Board, truth: list[int] | None) -> None:
        self.board, self.truth, self.genre = board, truth, genre_named(board.puzzle.genre)
        techniques = self.genre.logic.techniques
        names = {
            each.name
            for each in techniques
            if each.is_basic or (each.scope is Scope.GLOBAL and each.level <= Level.MEDIUM)
        }
        self.network = self.genre.logic.network(board, names)
        self.network.enable(self.network.ranks_of(names))
        quiet = (each.name for each in techniques if each.is_quiet)
        self._kept_ranks = self.network.ranks_of({*quiet, *self.genre.logic.tidying.techniques})
        self._last_difference = 0
        self._lying: tuple[Notes | None, Position] = (None, [])

    def tell(self, masks: Iterable[tuple[int, int]]) -> None:
        network = self.network
        for place, mask in masks:
            network.assume(place, mask, 0)
        while changes := network.deduce():
            if not self._kept_ranks >> network.cause_rank & 1 or fillings_in(self.board, changes):
                network.retract()

    @property
    def may_break_a_rule(self) -> bool:
        return self.network.failed

    def may_be_won(self, position: Position, notes: Notes) -> bool:
        """A place that differs from the solution in one node nearly always does in the next."""
        if self.truth is None:
            return True
        if self.genre.shown_values and self._lying[0] is not notes:
            self._lying = notes, self.genre.shown_values(self.board, notes)
        filling, lying, count = self.board.filling, self._lying[1], self.board.goal_count
        for offset in range(count):
            place = (self._last_difference + offset) % count
            shown = filling(place, position[place]) or (lying and filling(place, lying[place]))
            if (shown or 0) != self.truth[place]:
                self._last_difference = place
                return False
        return True
