# cython: infer_types=True
"""Takes clues away from a puzzle for as long as the enabled rules still finish it."""

from typing import final

from gridwit.engine.network import Network
from gridwit.engine.trials import GIVEN, Trials
from gridwit.interrupts import heed_interrupts


@final
class Thinning:
    """Halves the clues recursively, so that most of each test's work is shared on the trail.

    That is n log n narrowings for n clues, where testing them one by one takes n squared.
    A clue is a list of (variable, mask), so that symmetric twins come and go together.
    """

    network: Network
    trials: Trials
    trial_length: int  # 0 allows no trials.

    def __init__(self, trials: Trials, trial_length: int) -> None:
        self.network, self.trials, self.trial_length = trials.network, trials, trial_length

    def finishes(self, clues: list[list[tuple[int, int]]]) -> bool:
        """Assume these clues, and say whether that settles every goal."""
        for clue in clues:
            for variable, mask in clue:
                self.network.assume(variable, mask, GIVEN)
        self.network.propagate()
        if self.trial_length:
            self.trials.sweep(self.trial_length)
        return self.network.is_settled()

    def needed(self, clues: list[list[tuple[int, int]]]) -> list[list[tuple[int, int]]]:
        """The clues to keep, the earlier ones being the first to go.

        The network must be unsettled now, and be settled by all of these clues together.
        """
        if len(clues) == 1:
            return clues
        first, second = clues[: len(clues) // 2], clues[len(clues) // 2 :]
        first = self.needed_given(second, first)
        return first + self.needed_given(first, second)

    def needed_given(
        self, kept: list[list[tuple[int, int]]], clues: list[list[tuple[int, int]]]
    ) -> list[list[tuple[int, int]]]:
        heed_interrupts()
        top = self.network.top
        needed = [] if kept and self.finishes(kept) else self.needed(clues)
        self.network.undo(top)
        return needed
