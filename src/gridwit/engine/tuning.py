# cython: infer_types=True
"""Brings a puzzle to a level by changing its solution, where clues cannot be taken away."""

from typing import Final, final

from gridwit.engine.memory import Memory
from gridwit.engine.native import Ints, Word, highest_bit
from gridwit.engine.network import ASSUMED, CAUSE, Network
from gridwit.engine.spanning import SpanningSolution
from gridwit.engine.trials import Trials

PER_OPEN_GOAL: Final = 4096
DEAR_RULES: Final = 3
HASTE_ONCE_HARD: Final = 4
MOST_REPAIRS: Final = 120
FEWEST_CHANGES: Final = 3
OPEN_LINKS_PER_REPAIR: Final = 12


@final
class Tuning(Memory):
    """First repairs the places where the level's rules stall, then walks at random among the
    puzzles that they finish, never to one where the easier rules get further.
    """

    span: SpanningSolution
    network: Network
    trials: Trials
    easier: Word
    allowed: Word
    trial_length: int  # 0 allows no trials.
    strain: int  # How badly the easier rules fared in the last test.
    repairs: int
    repaired: Ints  # At each link, the last of the repairs to have taken it in.
    patch: Ints

    def __init__(
        self, span: SpanningSolution, trials: Trials, easier: Word, allowed: Word, trial_length: int
    ) -> None:
        super().__init__()
        self.span, self.trials, self.network = span, trials, trials.network
        self.easier, self.allowed, self.trial_length = easier, allowed, trial_length
        self.strain = self.repairs = 0
        self.repaired = self.filled(span.graph.link_count, 0)
        self.patch = self.filled(span.graph.link_count, 0)

    def _is_finished(self, least_strain: int) -> bool:
        """Whether the level finishes the puzzle, and it strains the easier rules this much."""
        network = self.network
        network.restart(self.easier)
        self.span.assume_givens(network)
        network.propagate()
        self.strain = network.open_count() * PER_OPEN_GOAL + self._hardest_deductions()
        if self.strain < least_strain:
            return False
        network.enable(self.allowed)
        network.propagate()
        if self.trial_length:
            self.trials.sweep(self.trial_length)
        return network.is_settled()

    def _hardest_deductions(self) -> int:
        """Steps by the hardest of the easier rules. A puzzle with many is close to beating them."""
        network, count = self.network, 0
        cheapest_dear = highest_bit(self.easier | 1) - DEAR_RULES
        for index in range(0, network.top, 2):
            rank = CAUSE - network.trail[index]
            if max(0, cheapest_dear) < rank < ASSUMED:
                count += rank - cheapest_dear
        return min(count, PER_OPEN_GOAL - 1)

    def repair(self) -> bool:
        graph = self.span.graph
        for _ in range(MOST_REPAIRS + graph.link_count // OPEN_LINKS_PER_REPAIR):
            if self._is_finished(0):
                return True
            self.repairs += 1
            stalled = 0
            for link in range(graph.link_count):
                if self._is_new_stall(link):
                    stalled += self._repair_round(link)
            if stalled in (0, graph.link_count):  # With no start at all, nowhere is to blame.
                return False
        return False

    def _is_new_stall(self, link: int) -> bool:
        values = self.network.domain[self.span.graph.variable[link]]
        return values & (values - 1) != 0 and self.repaired[link] != self.repairs

    def _repair_round(self, start: int) -> int:
        """Disturb the patch of open links that holds this one, and count them."""
        graph, rng, patch = self.span.graph, self.span.rng, self.patch
        patch[0], self.repaired[start], done, size = start, self.repairs, 0, 1
        while done < 2 * size:
            node = graph.other[patch[done >> 1]] if done & 1 else graph.one[patch[done >> 1]]
            done += 1
            for at in range(graph.first_at[node], graph.first_at[node + 1]):
                if self._is_new_stall(graph.link_at[at]):
                    patch[size], self.repaired[graph.link_at[at]] = graph.link_at[at], self.repairs
                    size += 1
        for _ in range(FEWEST_CHANGES + size // OPEN_LINKS_PER_REPAIR):
            link = patch[rng.below(size)]
            self.span.disturb(graph.one[link] if rng.below(2) else graph.other[link])
        return size

    def harden(self, wanted_left: int, most_tries: int) -> bool:
        """Aim for a puzzle in which the easier rules leave this many goals; settle for any."""
        span, strain = self.span, self.strain
        tries_left = most_tries
        while tries_left > 0 and strain < wanted_left * PER_OPEN_GOAL:
            tries_left -= 1 if strain < PER_OPEN_GOAL else HASTE_ONCE_HARD
            span.save()
            for _ in range(1 + span.graph.node_count // 64):
                span.disturb(span.rng.below(span.graph.node_count))
            if self._is_finished(strain):
                strain = self.strain
            else:
                span.restore()
        return strain >= PER_OPEN_GOAL
