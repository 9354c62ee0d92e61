# cython: infer_types=True
"""Depth-first search for up to two solutions, within a budget of work."""

from typing import final

from gridwit.engine.budget import Budget
from gridwit.engine.memory import Memory
from gridwit.engine.native import Ints, lowest_bit
from gridwit.engine.network import NOBODY, Network
from gridwit.engine.trials import REFUTED, SUPPOSED


@final
class Search(Memory):
    """Guesses at the next open goal after the last guess, where a mistake shows soonest."""

    network: Network
    found: list[list[int]]
    depth: int
    # For each open guess:
    tops: Ints
    variables: Ints
    values: Ints

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network, self.found, self.depth = network, [], 0
        self.tops = self.filled(network.goal_count + 1, 0)
        self.variables = self.filled(network.goal_count + 1, 0)
        self.values = self.filled(network.goal_count + 1, 0)

    def run(self, budget: Budget) -> bool:
        """Fill `found`, and leave the network as it was. False if the budget ran out first."""
        network, start = self.network, self.network.top
        variable, is_exhausted = 0, False
        while not is_exhausted and len(self.found) < 2 and budget.allows(network.work):
            if network.propagate():
                variable = self._next_open(variable)
                if variable != NOBODY:
                    self._guess(variable)
                    continue
                self.found.append(network.solution())
            is_exhausted = self.depth == 0
            if not is_exhausted:
                variable = self._take_back()
        network.undo(start)
        return is_exhausted or len(self.found) == 2

    def _next_open(self, start: int) -> int:
        count = self.network.goal_count
        for offset in range(count):
            variable = start + offset if start + offset < count else start + offset - count
            values = self.network.domain[variable]
            if values & (values - 1):
                return variable
        return NOBODY

    def _guess(self, variable: int) -> None:
        network = self.network
        value = lowest_bit(network.domain[variable] & network.choices[variable])
        self.tops[self.depth], self.variables[self.depth] = network.top, variable
        self.values[self.depth] = value
        self.depth += 1
        network.assume(variable, 1 << value, SUPPOSED)

    def _take_back(self) -> int:
        self.depth -= 1
        self.network.undo(self.tops[self.depth])
        self.network.assume(self.variables[self.depth], ~(1 << self.values[self.depth]), REFUTED)
        return self.variables[self.depth]
