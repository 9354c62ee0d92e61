"""What is known at one point of a walk through the tree, and what earlier walks found there."""

from collections import OrderedDict
from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from gridwit.reasoning.hypotheses.helper import Helper
from gridwit.reasoning.hypotheses.nodes import Fact, Tree
from gridwit.reasoning.hypotheses.quick_checks import QuickChecks

MOST_DERIVATIONS_KEPT = 2000


class Subtree(NamedTuple):
    nodes: Tree
    turns: tuple[str, ...]
    """The hypotheses within it that have had a verdict, in the order in which they got one."""


class WalkState:
    """It lasts as long as its helper, so that a move redoes only what it can affect."""

    def __init__(self, helper: Helper, truth: list[int] | None) -> None:
        self.helper, self.checks = helper, QuickChecks(helper.board, truth)
        self.checks.tell(enumerate(helper.position()))
        self.digest = 0
        """Of all that has been told and noted on the way here."""
        self.subtrees: dict[Hashable, Subtree] = {}
        """Those that the last walk met."""
        self._derivations: OrderedDict[Hashable, list[Fact]] = OrderedDict()

    @contextmanager
    def supposing(self) -> Iterator[None]:
        network = self.checks.network
        digest, top, failed = self.digest, network.top, network.failed
        try:
            with self.helper.supposing():
                yield
        finally:
            network.undo(top)
            self.digest, network.failed = digest, failed

    def tell(self, facts: Sequence[Fact]) -> bool:
        """False if the helper has now met a contradiction."""
        network = self.helper.network
        top = network.top
        if facts:
            self.digest = hash((self.digest, *facts))
            self.helper.tell(facts)
            narrowed = network.goals_narrowed_since(top)
            self.checks.tell(zip(narrowed, map(network.at, narrowed), strict=True))
        return not network.failed

    def note(self, notes: dict[str, int]) -> None:
        self.digest = hash((self.digest, *notes.items()))

    def derivable(self, facts: Sequence[Fact]) -> list[Fact]:
        """As the helper's, which takes about as long as solving the puzzle."""
        facts = [fact for fact in facts if self.helper.values_at(fact.place) & fact.mask]
        if not facts:
            return []
        key, kept = (self.digest, *facts), self._derivations
        if key not in kept:
            kept[key] = self.helper.derivable(facts)
            if len(kept) > MOST_DERIVATIONS_KEPT:
                kept.popitem(last=False)
        kept.move_to_end(key)
        return kept[key]
