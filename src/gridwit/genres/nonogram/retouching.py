"""Changes a few cells of a picture, until its clues have one solution at a level."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice
from math import inf
from typing import NamedTuple

from gridwit.engine.seeded_random import SeededRandom
from gridwit.engine.trials import Trials
from gridwit.genres.nonogram.network import network_for
from gridwit.genres.nonogram.rules import Clues
from gridwit.genres.nonogram.techniques import ALONG_AN_EDGE, WHOLE_LINE
from gridwit.interrupts import heed_interrupts
from gridwit.model.logic import GenerationRequest
from gridwit.model.steps import Level

TRIAL_LENGTH = 30
"""Short enough to follow in one's head."""
UNFINISHED, TOO_EASY, PER_RAGGED_SIDE, WORK_PER_POINT = 8, 60, 1, 25


class Measure(NamedTuple):
    left: list[int]
    """The cells that the level's techniques leave open."""
    behind: int
    """How many the easier ones leave open."""
    work: int
    """What the easier ones took, which rises before they begin to fail."""


class Retoucher:
    def __init__(self, order: GenerationRequest, rng: SeededRandom, wanted: int) -> None:
        """At least `wanted` cells must lie beyond the easier techniques."""
        self.size, self.rng, self.wanted = order.size, rng, wanted
        self.area, self.clues = order.size.width * order.size.height, Clues(*order.size)
        # Arrangements prove all that the other ways in one line do, and sooner.
        easier, allowed = (
            names & {WHOLE_LINE, ALONG_AN_EDGE} or names
            for names in (order.easier_techniques, order.techniques)
        )
        self.network = network = network_for(self.clues, self.area, easier | allowed)
        self.easier, self.allowed = network.ranks_of(easier), network.ranks_of(allowed)
        self.has_trials = order.level is Level.EVIL

    def behind(self, picture: bytearray) -> int:
        """How many cells the easier techniques leave open."""
        heed_interrupts()
        self.clues.copy_from(picture)
        self.network.restart(self.easier if self.wanted else 0)
        self.network.propagate()
        return self.network.open_count()

    def measure(self, picture: bytearray) -> Measure:
        network, start = self.network, self.network.work
        behind, work = self.behind(picture), network.work - start
        if behind and self.has_trials:
            network.enable(quick := network.ranks_of({WHOLE_LINE}))
            network.propagate()
            Trials(network, quick).sweep(TRIAL_LENGTH)
        elif behind:
            network.enable(self.allowed)
            network.propagate()
        left = [] if network.is_settled() else list(filter(network.is_open, range(self.area)))
        return Measure(left, behind, work)

    def is_met(self, measure: Measure) -> bool:
        return not measure.left and measure.behind >= self.wanted

    def retouched(
        self,
        original: bytes,
        most_changes: int,
        compared: int,
        is_late: Callable[[], bool],
        most_left: float = inf,
    ) -> bytearray | None:
        """Each change is the best of those `compared`. It gives up past `most_left` open cells."""
        picture, changed = bytearray(original), list[int]()
        now = self.measure(picture)
        while not self.is_met(now):
            cells = list(islice(self._candidates(picture, now, changed), compared))
            if len(changed) == most_changes or len(now.left) > most_left:
                return None
            if not (tried := [self._tried(picture, cell) for cell in cells if not is_late()]):
                return None
            _, cell, now = min(tried)
            picture[cell] ^= 1
            changed.append(cell)
        for cell in changed[:-1]:  # A later change may have made this one needless.
            picture[cell] ^= 1
            picture[cell] ^= is_late() or not self.is_met(self.measure(picture))
        return picture

    def _candidates(self, picture: bytearray, now: Measure, changed: list[int]) -> Iterator[int]:
        """Those on an outline come first, as a change there shows least."""
        cells = [cell for cell in now.left or range(self.area) if cell not in changed]
        self.rng.shuffle(cells)
        on_outline = (cell for cell in cells if raggedness(picture, self.size.width, cell) < 4)
        apart = (cell for cell in cells if raggedness(picture, self.size.width, cell) >= 4)
        return chain(on_outline, apart)

    def _tried(self, picture: bytearray, cell: int) -> tuple[float, int, Measure]:
        ragged = raggedness(picture, self.size.width, cell)
        picture[cell] ^= 1
        left, behind, work = found = self.measure(picture)
        picture[cell] ^= 1
        cost = PER_RAGGED_SIDE * ragged + UNFINISHED * bool(left) + len(left) ** 0.5
        # Too hard is nearer the aim than too easy, as the next change can finish it.
        short = max(0, self.wanted - behind)
        return cost + (short and TOO_EASY + short - work / WORK_PER_POINT), cell, found


def raggedness(picture: bytearray, width: int, cell: int) -> int:
    """How many of a cell's sides a change would turn into outline."""
    x = cell % width
    beside = (cell - width, cell + width, cell - (x > 0), cell + (x + 1 < width))
    return sum([not 0 <= n < len(picture) or picture[n] == picture[cell] for n in beside])


def change_count(picture: Sequence[int], original: Sequence[int]) -> int:
    return sum(map(int.__ne__, picture, original))
