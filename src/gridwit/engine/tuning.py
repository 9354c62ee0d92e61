# cython: infer_types=True
"""Brings a puzzle to a level in genres whose clues cannot be taken away, by changing its solution."""

from typing import Final, final

from gridwit.engine.native import Word
from gridwit.engine.network import Network
from gridwit.engine.spanning import Span
from gridwit.engine.trials import Trials

MOST_REPAIRS: Final = 120
OPEN_LINKS_PER_REPAIR: Final = 12


@final
class Tuning:
    """First repairs the places where the level's rules stall, then walks at random among the
    puzzles that they finish, never to one where the easier rules get further.
    """

    span: Span
    network: Network
    trials: Trials
    easier: Word
    allowed: Word
    trial_length: int  # 0 allows no trials.
    left_by_easier: int  # The goals that the easier rules left open in the last test.

    def __init__(
        self, span: Span, trials: Trials, easier: Word, allowed: Word, trial_length: int
    ) -> None:
        self.span, self.trials, self.network = span, trials, trials.network
        self.easier, self.allowed, self.trial_length = easier, allowed, trial_length
        self.left_by_easier = 0

    def _is_finished(self, least_left: int) -> bool:
        """Whether the level finishes the puzzle, and the easier rules leave this much open."""
        network = self.network
        network.restart(self.easier)
        self.span.assume_givens(network)
        network.propagate()
        self.left_by_easier = network.open_count()
        if self.left_by_easier < least_left:
            return False
        network.enable(self.allowed)
        network.propagate()
        if self.trial_length:
            self.trials.sweep(self.trial_length)
        return network.is_settled()

    def repair(self) -> bool:
        graph, chance = self.span.graph, self.span.chance
        for _ in range(MOST_REPAIRS):
            if self._is_finished(0):
                return True
            stalled = [
                link
                for link in range(graph.link_count)
                if self.network.is_open(graph.variable[link])
            ]
            if not stalled:
                return False
            for _ in range(1 + len(stalled) // OPEN_LINKS_PER_REPAIR):
                link: int = stalled[chance.below(len(stalled))]
                self.span.disturb(graph.one[link] if chance.below(2) else graph.other[link])
        return False

    def harden(self, wanted_left: int, most_tries: int) -> bool:
        """Aim for a puzzle in which the easier rules leave this many goals; settle for any."""
        span, left = self.span, self.left_by_easier
        for _ in range(most_tries):
            if left >= wanted_left:
                break
            span.save()
            for _ in range(1 + span.graph.node_count // 64):
                span.disturb(span.chance.below(span.graph.node_count))
            if self._is_finished(left):
                left = self.left_by_easier
            else:
                span.restore()
        return left > 0
