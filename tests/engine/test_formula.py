from itertools import product
from random import Random

from pysat.solvers import Glucose4

from gridwit.engine import sat
from gridwit.engine.connected import Connected
from gridwit.engine.formula import Formula, values_of
from helpers.networks import EITHER, colouring, graph, started


def models_of(formula, goal_count):
    with Glucose4() as solver:
        solver.append_formula(formula.clauses + [[n, -n] for n in range(1, formula.flag_count + 1)])
        return [tuple(formula.values_in(model, goal_count)) for model in solver.enum_models()]


def test_the_models_of_a_table_are_its_rows():
    random = Random(4)
    for _ in range(60):
        domains = [random.randint(1, 15), random.randint(1, 15), 0b1011]
        every = list(product(*map(values_of, domains)))
        rows = random.sample(every, random.randint(1, len(every)))
        formula = Formula(domains, 3)
        formula.add_table(range(3), tuple(rows))
        assert sorted(models_of(formula, 3)) == sorted(rows)


def test_decided_goals_satisfy_a_clause_or_drop_out_of_it():
    formula = Formula([0b01, 0b11], 2)
    formula.add([(0, 0b01), (1, 0b10)])
    assert formula.take_clauses() == []
    formula.add([(0, 0b10), (1, 0b10)])
    assert models_of(formula, 2) == [(0, 1)]


def test_the_fallback_proves_that_there_is_no_solution():
    found = []
    assert sat.find_more(colouring(5, 4), found, lambda: False)
    assert found == []


def test_the_fallback_does_not_repeat_a_known_solution():
    found = [[0, 1]]
    assert sat.find_more(colouring(2, 2), found, lambda: False)
    assert found == [[0, 1], [1, 0]]


def test_cuts_keep_the_fallback_to_connected_solutions():
    network = started([EITHER] * 3, Connected("connected", graph((0, 1), (1, 2), (2, 0))))
    found = []
    assert sat.find_more(network, found, lambda: False)
    assert [sum(values) >= 2 for values in found] == [True, True]


def test_the_fallback_stops_when_time_is_up():
    assert not sat.find_more(colouring(5, 4), [], lambda: True)
