"""The engine at the desk: it is told facts, and fills in what its techniques prove from them."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager

from gridwit.model.board import Board
from gridwit.model.marks import Position
from gridwit.reasoning.desk.nodes import Batch, Fact
from gridwit.reasoning.ladder import Ladder

TOLD = -3
"""The tag of a fact on the trail."""
MOST_PASSED_OVER = 300


class Helper:
    def __init__(self, board: Board, techniques: Collection[str], *, is_unique: bool) -> None:
        self.board = board
        self.ladder = Ladder(board, is_unique=is_unique)
        self.network = network = self.ladder.network
        self.every_rule = network.enabled
        network.undo(network.top)
        network.enabled = 0
        network.enable(self.every_rule & network.ranks_of(techniques))
        network.propagate()
        self.batches: list[Batch] = []

    @contextmanager
    def supposing(self) -> Iterator[None]:
        """Whatever is told or switched on inside is forgotten afterwards."""
        network, count = self.network, len(self.batches)
        top, enabled, failed = network.top, network.enabled, network.failed
        try:
            yield
        finally:
            network.undo(top)
            network.enabled, network.failed = enabled, failed
            del self.batches[count:]

    def tell(self, facts: Iterable[Fact]) -> bool:
        """False if the helper has now met a contradiction."""
        self.batches.append(tuple(facts))
        for fact in self.batches[-1]:
            self.network.assume(fact.place, fact.mask, TOLD)
        return self.network.propagate()

    def use_every_technique(self) -> bool:
        self.network.enable(self.every_rule)
        return self.network.propagate()

    def is_refutable(self) -> bool:
        with self.supposing():
            return not self.use_every_technique()

    def derivable(self, facts: Sequence[Fact]) -> list[Fact]:
        """Those that the genre's techniques can prove here, whether switched on or not.

        Under a false assumption the techniques can prove many things, so they are kept to the
        player's line: whatever a deduction proves against one of these facts is passed over.
        """
        network, masks = self.network, {fact.place: fact.mask for fact in facts}
        if network.failed:
            return []
        with self.supposing():
            network.enable(self.every_rule)
            passed_over = 0
            while network.waiting & network.enabled and passed_over < MOST_PASSED_OVER:
                top, network.progress = network.top, 0
                is_sound = network.propagate_until(1)
                narrowed = {p: network.at(p) for p in network.goals_narrowed_since(top)}
                fitting = [p for p in narrowed if self.values_at(p) & masks.get(p, -1)]
                if not is_sound or len(fitting) < len(narrowed):
                    network.forgive()
                    passed_over += 1
                    for place in fitting:
                        network.assume(place, narrowed[place], TOLD)
            return [fact for fact in facts if not self.values_at(fact.place) & ~fact.mask]

    def values_at(self, place: int) -> int:
        return self.network.at(place) & self.board.legal(place)

    def position(self) -> Position:
        return self.network.masks(len(self.board.places))
