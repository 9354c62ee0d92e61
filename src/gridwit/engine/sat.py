"""The fallback for networks that search does not finish quickly."""

from collections.abc import Callable

from pysat.solvers import Glucose4

from gridwit.engine.formula import Formula
from gridwit.engine.network import Network

CONFLICTS_BETWEEN_LOOKS = 2000


def find_more(network: Network, found: list[list[int]], out_of_time: Callable[[], bool]) -> bool:
    """Add solutions to `found` until it has two or there are no more. False if time ran out.

    Connectedness is left out at first, and added as cuts wherever a model breaks it.
    """
    formula = Formula(network.masks(network.variable_count), network.goal_count)
    for rule in network.rules:
        rule.clauses(formula)
    for solution in found:
        forbid(formula, solution)
    with Glucose4() as solver:
        while len(found) < 2:
            clauses = formula.take_clauses()
            if not all(clauses):
                return True
            if out_of_time():
                return False
            solver.append_formula(clauses)
            solver.conf_budget(CONFLICTS_BETWEEN_LOOKS)
            outcome = solver.solve_limited(expect_interrupt=True)
            if outcome is False:
                return True
            if outcome:
                values = formula.values_in(solver.get_model() or [], network.goal_count)
                for rule in network.rules:
                    rule.cuts(formula, values)
                if not formula.clauses:
                    found.append(values)
                    forbid(formula, values)
    return True


def forbid(formula: Formula, solution: list[int]) -> None:
    formula.add((variable, ~(1 << solution[variable])) for variable in formula.literals)
