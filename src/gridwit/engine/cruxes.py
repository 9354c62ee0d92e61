# cython: infer_types=True
"""Solves a puzzle by its easiest steps, and finds where the easier rules ran out."""

from typing import Final, final

from gridwit.engine.memory import Memory
from gridwit.engine.native import Ints, Word, word_bit
from gridwit.engine.network import ASSUMED, CAUSE, Network
from gridwit.engine.trials import REFUTED, Trials

LEAST_STRETCH: Final = 2
"""Hard steps with only one place decided between them are one crux to a player."""


@final
class CruxFinder(Memory):
    """`own` are the ranks that make a crux, and `harder` those that should not be needed.

    A trial has the rank `ASSUMED`.
    """

    own: Word
    harder: Word
    place_count: int
    trial_length: int  # 0 allows no trials.
    stretches: list[int]  # The places that easier steps decided before each crux, and at the end.
    places: list[int]  # The first that each crux narrowed.
    harder_count: int
    decided_at: Ints  # Where on the trail each place was last narrowed.

    def __init__(self, own: Word, harder: Word, place_count: int, trial_length: int) -> None:
        super().__init__()
        self.own, self.harder = own, harder
        self.place_count, self.trial_length = place_count, trial_length
        self.stretches, self.places, self.harder_count = [], [], 0
        self.decided_at = self.filled(place_count, 0)

    def solve(self, trials: Trials, ranks: Word, most_steps: int) -> bool:
        """Whether these rules finish it, with at most so many steps that are not easier ones.

        The network has its givens, and no rule yet.
        """
        network, first_open = trials.network, 0
        start = network.top
        network.enable(ranks)
        # A step at a time, or the dearest rules would go on to look over a finished board.
        while first_open < network.goal_count and not network.failed:
            if not network.is_open(first_open):
                first_open += 1
                continue
            network.progress = 0
            network.propagate_until(1)
            if not network.progress or (self.own | self.harder) & word_bit(network.cause_rank):
                most_steps -= 1
            if most_steps < 0 or not (network.progress or self._refutes_one(trials)):
                break
        self._read_trail(network, start)
        return first_open == network.goal_count and not network.failed

    def _refutes_one(self, trials: Trials) -> bool:
        if not self.trial_length:
            return False
        found = trials.within(self.trial_length)
        for _, variable, value in found:
            trials.network.assume(variable, ~(1 << value), REFUTED)
        return bool(found)

    def _read_trail(self, network: Network, start: int) -> None:
        for at in range(start, network.top, 2):
            if 0 <= network.trail[at] < self.place_count:
                self.decided_at[network.trail[at]] = at
        self.stretches, self.places, self.harder_count = [], [], 0
        stretch, rank = 0, ASSUMED
        is_stalled: bool = False
        has_stalled = False
        for at in range(start, network.top, 2):
            slot = network.trail[at]
            if slot <= CAUSE:
                rank = CAUSE - slot
                self.harder_count += self.harder & word_bit(rank) != 0
                is_stalled |= self.own & word_bit(rank) != 0
            elif 0 <= slot < self.place_count:
                if is_stalled and (stretch >= LEAST_STRETCH or not has_stalled):
                    self.stretches.append(stretch)
                    self.places.append(slot)
                    stretch, has_stalled = 0, True
                is_stalled = False
                is_easier = (self.own | self.harder) & word_bit(rank) == 0
                if is_easier and self.decided_at[slot] == at and not network.is_open(slot):
                    stretch += 1
        self.stretches.append(stretch)
