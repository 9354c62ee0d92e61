"""Trials, search and the budgets that bound them, on graphs to be coloured."""

import pytest

from gridwit.engine.budget import WORK_BETWEEN_LOOKS, Budget
from gridwit.engine.native import ALL_64
from gridwit.engine.search import Search
from gridwit.engine.trials import Trials
from helpers.networks import after, colouring


def triangle_with_a_pair():
    """Nodes 0 and 1 share two colours, so node 2 has the third, which no one table can see."""
    network = colouring(3, 3)
    assert after(network, {0: 0b011, 1: 0b011}) == [0b011, 0b011, 0b111]
    return network


def test_a_sweep_rules_out_what_one_assumption_refutes():
    network = triangle_with_a_pair()
    assert Trials(network, ALL_64).sweep_all()
    assert network.masks(3) == [0b011, 0b011, 0b100]


def test_a_sweep_finds_an_odd_ring_impossible():
    assert not Trials(colouring(3, 2), ALL_64).sweep_all()


def test_a_trial_goes_no_further_than_its_length():
    ring = [(node, (node + 1) % 21) for node in range(21)]
    assert Trials(colouring(21, 2, ring), ALL_64).sweep(10)
    assert not Trials(colouring(21, 2, ring), ALL_64).sweep(30)


def test_looking_for_short_trials_leaves_the_network_alone():
    network = triangle_with_a_pair()
    assert [trial[1:] for trial in Trials(network, ALL_64).shortest(5)] == [(2, 0), (2, 1)]
    assert network.masks(3) == [0b011, 0b011, 0b111]


def test_slow_rules_are_tried_when_the_quick_ones_find_nothing():
    assert [trial[1:] for trial in Trials(triangle_with_a_pair(), 0).shortest(5)] == [(2, 0)]


def test_a_sweep_without_a_budget_does_nothing():
    trials = Trials(network := triangle_with_a_pair(), ALL_64)
    trials.budget = Budget(0)
    assert trials.sweep_all()
    assert network.at(2) == 0b111


@pytest.mark.parametrize(
    ("nodes", "givens", "found"),
    [(4, {}, []), (3, {0: 0b001, 1: 0b011}, [[0, 1, 2]]), (3, {}, [[0, 1, 2], [0, 2, 1]])],
)
def test_search_finds_up_to_two_solutions_and_restores_the_network(nodes, givens, found):
    network = colouring(nodes, 3)
    before, search = after(network, givens), Search(network)
    assert search.run(Budget(ALL_64))
    assert search.found == found
    assert network.masks(nodes) == before


def test_search_admits_that_its_budget_ran_out():
    network = colouring(6, 5)
    assert not Search(network).run(Budget(network.work + 50))
    assert network.masks(6) == [0b11111] * 6


def test_a_budget_asks_the_time_rarely_and_stays_spent():
    answers = [False, True]
    budget = Budget(ALL_64, lambda: answers.pop(0))
    works = [0, WORK_BETWEEN_LOOKS, WORK_BETWEEN_LOOKS + 1, 2 * WORK_BETWEEN_LOOKS, 0]
    assert [budget.allows(work) for work in works] == [True, True, True, False, False]
