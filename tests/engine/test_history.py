import pytest

from gridwit.engine.history import History
from gridwit.engine.network import ASSUMED, Rule
from helpers.networks import after, colouring, started


@pytest.fixture
def network():
    """Three nodes in a row, of which the first and then the last get a colour."""
    network = colouring(3, 3, [(0, 1), (1, 2)])
    after(network, {0: 0b001})
    after(network, {2: 0b010})
    return network


def test_it_lists_each_deduction_with_its_author_and_changes(network):
    history = History(network, 0)
    assert [(history.rank(n), history.site(n), history.changes(n)) for n in range(4)] == [
        (ASSUMED, 0, [(0, 0b111, 0b001)]),
        (0, 0, [(1, 0b111, 0b110)]),
        (ASSUMED, 0, [(2, 0b111, 0b010)]),
        (0, 1, [(1, 0b110, 0b100)]),
    ]
    assert list(map(history.rank, range(history.count))) == [ASSUMED, 0, ASSUMED, 0]
    assert history.touching(2) == [0, 1, 3]


def test_a_visit_shows_the_network_as_it_was_and_leaving_restores_it(network):
    with History(network, 0) as history:
        seen = [history.visit(number).network.masks(3) for number in (1, 3, 0)]
    assert seen == [[0b001, 0b111, 0b111], [0b001, 0b110, 0b010], [0b111] * 3]
    assert network.masks(3) == [0b001, 0b100, 0b010]
    network.undo(0)
    assert network.masks(3) == [0b111] * 3


def test_causes_are_the_earlier_deductions_that_took_those_values(network):
    history = History(network, 0)
    assert history.causes(1, 0b011, 4) == [3, 1]
    assert history.causes(1, 0b011, 3) == [1]
    assert history.causes(1, 0b100, 4) == []


def test_a_contradiction_keeps_its_notes():
    class Objector(Rule):
        def revise(self, site):
            self.network.note(42)
            self.network.fail()
            return 0  # Compiled, a procedure returns a status.

    with History(started([0b11], Objector("no", 1, [0])), 0) as history:
        deduction = history.visit(0)
    assert (deduction.rule.name, deduction.notes, deduction.changes) == ("no", [42], [])
