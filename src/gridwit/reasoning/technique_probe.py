"""Tries one technique at one position, to see what a player would see of it."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from gridwit.engine.history import History
from gridwit.engine.trials import REFUTED
from gridwit.genres import genre_named
from gridwit.model.board import Board
from gridwit.model.marks import Position
from gridwit.model.steps import Step
from gridwit.reasoning.explaining import solver_at
from gridwit.reasoning.proof import Proof
from gridwit.reasoning.refuting import Refuter
from gridwit.reasoning.visibility import Visibility

TRIALS_ACCEPTED = 200


class TechniqueProbe:
    """A network at a position, on which one deduction after another is tried and taken back."""

    def __init__(self, board: Board, known: Position) -> None:
        self.genre = genre_named(board.puzzle.genre)
        self.sight = Visibility(self.genre, board)
        self.position = self.sight.position(known)
        self.solver = solver_at(board, self.position, True, ())
        self.network, self.refuter = self.solver.network, Refuter(self.solver)
        self.network.enable(0)
        self.top = self.network.top

    def switch_on(self, names: Collection[str]) -> list[str]:
        """Run those that find nothing to see, and return the others, which stay off."""
        network, refused = self.network, []
        for name in names:
            enabled = network.enabled
            network.enable(enabled | network.ranks_of({name}))
            if self.first_visible()[1]:
                network.undo(self.top)
                network.enable(enabled)
                refused.append(name)
            self.top = network.top
        return refused

    def uses(self, name: str) -> Iterator[None]:
        """Leave the technique about to look at each of its sites in turn."""
        network = self.network
        rules = [rule for rule in network.rules if rule.name == name]
        ranks, own = network.ranks_of({name}), sum(1 << rule.rank for rule in rules)
        network.enable(network.enabled | ranks & ~own)  # Its bookkeeping comes first.
        network.propagate()
        self.top = network.top
        network.enable(network.enabled | ranks)
        for rule in rules:
            for site in range(rule.site_count):
                network.undo(self.top)
                network.wake(rule, site)
                yield

    def trials(self) -> Iterator[None]:
        """Make the trial that is quickest to tell, and then each of the others instead."""
        others = self.solver.trials.shortest(TRIALS_ACCEPTED)
        if self.refuter.by_trial() and self.first_visible()[1]:
            yield
            for _, variable, value in others:
                self.network.undo(self.top)
                self.network.assume(variable, ~(1 << value), REFUTED)
                yield

    def first_visible(self) -> tuple[int, dict[int, int]]:
        """Reason on. Gives the first deduction since `top` that shows, and what it shows."""
        self.network.propagate()
        history = History(self.network, self.top)
        for number in history.touching(len(self.position)):
            if news := self.sight.changes(history.changes(number)):
                return number, news
        return 0, {}

    def step_to(self, number: int, name: str) -> Step:
        history = History(self.network, 0)
        last = history.count - History(self.network, self.top).count + number
        proof = Proof(self.solver, history, [last], self.refuter.lemmas)
        for each, told in proof.told.items():
            told.is_shown |= each == last or told.step.technique == name
        *facts, step = proof.steps()
        return replace(step, steps=(*facts, *step.steps))
