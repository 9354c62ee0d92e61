"""Trials and searches as a person would write them up."""

from gridwit.engine.history import History
from gridwit.engine.native import ALL_64
from gridwit.engine.network import UNLIMITED
from gridwit.model.errors import RequestError
from gridwit.model.marks import Mark, values_in
from gridwit.model.steps import Scope, Step
from gridwit.model.wording import counted
from gridwit.reasoning.proof import Proof, WordedDeduction
from gridwit.reasoning.technique_solver import TechniqueSolver

TRIALS_FOUND = 10
TRIALS_WRITTEN = 3
SEARCHES_COMPARED = 40
DEEPEST_SEARCH = 60


class Refuter:
    """Rules out one value at a time where the techniques have stalled, and keeps the write-ups."""

    def __init__(self, solver: TechniqueSolver) -> None:
        self.solver, self.network = solver, solver.network
        self.lemmas: list[WordedDeduction] = []

    def by_trial(self) -> bool:
        """Make the trial that has the fewest steps, among a few short ones. False if none works."""
        if not self.solver.allows_trials:
            return False
        found = self.solver.trials.shortest(TRIALS_FOUND)[:TRIALS_WRITTEN]
        written = [(self._trial(variable, value), variable, value) for _, variable, value in found]
        if written:
            self._conclude(*min(written, key=lambda trial: len(trial[0].step.steps)))
        return bool(written)

    def by_search(self, truth: list[int] | None, depth: int = 0) -> None:
        """Rule out a value by nested assumptions. Inside a false one, all are false."""
        network, top = self.network, self.network.top
        variable, value = self._best_to_search(truth, depth)
        enabled = network.enabled
        network.switch_to(enabled & self.solver.trials.thorough)
        self.solver.trials.suppose(variable, value, ALL_64, UNLIMITED)
        while network.propagate():
            if not self.by_trial():
                self.by_search(None, depth + 1)
        network.switch_to(enabled)
        self._conclude(self._write_up(top, variable, value, Scope.SEARCH), variable, value)

    def _trial(self, variable: int, value: int) -> WordedDeduction:
        trials, top = self.solver.trials, self.network.top
        if trials.suppose(variable, value, trials.quick, UNLIMITED):
            self.network.undo(top)
            trials.suppose(variable, value, trials.thorough, UNLIMITED)
        return self._write_up(top, variable, value, Scope.TRIAL)

    def _best_to_search(self, truth: list[int] | None, depth: int) -> tuple[int, int]:
        """A false value that trials alone refute, or else the one with the most consequences."""
        network, trials, top = self.network, self.solver.trials, self.network.top
        reach = {}
        for variable in filter(network.is_open, range(network.goal_count)):
            for value in values_in(network.at(variable) & self.solver.board.legal(variable)):
                if not truth or truth[variable] != value:
                    trials.suppose(variable, value, trials.quick, UNLIMITED)
                    network.undo(top)
                    # Ruling out one of few values nearly decides the place, which is worth more.
                    reach[variable, value] = (
                        network.progress / network.at(variable).bit_count() ** 2
                    )
        if not reach or depth > DEEPEST_SEARCH or not self.solver.allows_search:
            raise RequestError("The techniques that are switched on cannot finish this puzzle.")
        ranked = sorted(reach, key=lambda guess: -reach[guess])
        for variable, value in ranked[:SEARCHES_COMPARED]:
            enabled = network.enabled
            network.switch_to(network.enabled & trials.quick)
            survives = trials.suppose(variable, value, ALL_64, UNLIMITED) and trials.sweep_all()
            network.switch_to(enabled)
            network.undo(top)
            if not survives:
                return variable, value
        return ranked[0]

    def _write_up(self, top: int, variable: int, value: int, scope: Scope) -> WordedDeduction:
        """Word the contradiction that the network has reached, and take its assumption back."""
        board, history = self.solver.board, History(self.network, top)
        proof = Proof(self.solver, history, [history.count - 1], self.lemmas, frugal=True)
        steps = tuple(proof.steps())
        self.network.undo(top)
        before = self.network.at(variable)
        marks = tuple(board.marks_between(variable, before, before & ~(1 << value)))
        supposed = Mark(board.places[variable], value)
        outcome = board.say(marks[0]) if marks else board.say(supposed.opposite())
        text = (
            f"Suppose that {board.say(supposed)}. "
            f"That leads to a contradiction in {counted(len(steps), 'step')}, so {outcome}."
        )
        premises = proof.premises()
        if marks and marks[0].holds:
            premises.append((variable, ~before))
        overlay = self.solver.genre.require_logic().drawn_marks(board, marks)
        step = Step(scope.value, scope, text, marks, (supposed.at,), (), steps, supposed, overlay)
        return WordedDeduction(step, premises)

    def _conclude(self, lemma: WordedDeduction, variable: int, value: int) -> None:
        self.lemmas.append(lemma)
        self.network.assume(variable, ~(1 << value), len(self.lemmas))
