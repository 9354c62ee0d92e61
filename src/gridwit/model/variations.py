"""Small changes to a puzzle, among which a search looks for a better one."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from gridwit.engine.network import Network
from gridwit.engine.seeded_random import SeededRandom
from gridwit.engine.spanning import SpanningSolution
from gridwit.model.puzzle import Size

MOST_DRAWS = 40
NO_CLUE = "."


class Variations(ABC):
    """The puzzle always has a solution. If the rules in `loaded` finish it, it has only one."""

    trial_length = 0
    """At the evil level, how many places a trial may narrow."""
    trial_techniques: frozenset[str] | None = None
    """Those that run inside a trial, if fewer than all that are not heavy."""
    share_of_tries: float = 1
    """Of the generator's usual number."""

    @abstractmethod
    def change(self) -> bool:
        """False if nothing came of it."""

    @abstractmethod
    def revert(self) -> None:
        """Takes back the last change."""

    @abstractmethod
    def loaded(self) -> Network:
        """With the givens assumed, and no rule enabled."""

    @abstractmethod
    def text(self) -> str: ...

    def penalty(self) -> int:
        """Added to the cost of the puzzle's path."""
        return 0


class SpanVariations(Variations):
    """Changes the solution, for a genre whose clues cannot be taken away."""

    trial_length = 24
    """Short enough to follow in one's head."""

    def __init__(self, span: SpanningSolution, network: Network) -> None:
        self.span, self.network = span, network

    def change(self) -> bool:
        span = self.span
        span.save()
        for _ in range(1 + span.rng.below(2 + span.graph.node_count // 100)):
            span.disturb(span.rng.below(span.graph.node_count))
        return True

    def revert(self) -> None:
        self.span.restore()

    def loaded(self) -> Network:
        self.network.restart(0)
        self.span.assume_givens(self.network)
        return self.network


class ClueVariations(Variations):
    """Keeps the solution, and changes which cells show their clues."""

    def __init__(
        self, size: Size, full: str, shown: str, orbits: Sequence[list[int]], rng: SeededRandom
    ) -> None:
        """`full` has every cell's clue, and `shown` those of the puzzle. Only orbits change."""
        self.size, self.full, self.signs, self.rng = size, full, list(shown), rng
        self.orbits = orbits
        self.before = self.signs

    def is_allowed(self) -> bool:
        """Whether the clues are worth solving."""
        return True

    def change(self) -> bool:
        self.before = self.signs
        shown = [orbit for orbit in self.orbits if self.signs[orbit[0]] != NO_CLUE]
        hidden = [orbit for orbit in self.orbits if self.signs[orbit[0]] == NO_CLUE]
        for _ in range(MOST_DRAWS):
            self.signs, kind = list(self.before), self.rng.below(5)
            for cell in self._drawn(shown, 1) if kind != 0 else ():
                self.signs[cell] = NO_CLUE
            for cell in self._drawn(hidden, -1) if kind > 1 or kind == 0 else ():
                self.signs[cell] = self.full[cell]
            if self.signs != self.before and self.is_allowed():
                return True
        self.revert()
        return False

    def revert(self) -> None:
        self.signs = self.before

    def _drawn(self, orbits: Sequence[list[int]], sign: int) -> list[int]:
        """Of two, the more crowded or, with a sign of -1, the less. That keeps clues spread out."""
        two = [orbits[self.rng.below(len(orbits))] for _ in range(2 * bool(orbits))]
        return max(two, key=lambda orbit: sign * self._crowding(orbit[0]), default=[])

    def _crowding(self, cell: int) -> int:
        width, signs = self.size.width, self.signs
        x = cell % width
        beside = (cell - width, cell + width, cell - (x > 0), cell + (x + 1 < width))
        return sum([0 <= other < len(signs) and signs[other] != NO_CLUE for other in beside])
