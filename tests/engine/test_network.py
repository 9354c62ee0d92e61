import pytest

from gridwit.engine.network import NOBODY, Network, Rule
from helpers.networks import after, colouring, started


class Spy(Rule):
    def __init__(self, name, arity, scopes, log):
        super().__init__(name, arity, scopes)
        self.log = log

    def revise(self, site):
        self.log.append((self.name, site))
        return 0  # Compiled, a procedure returns a status.


@pytest.fixture
def spied():
    log = []
    cheap, dear = Spy("cheap", 2, [0, 1, 2, NOBODY], log), Spy("dear", 1, [0, 1, 2], log)
    network = started([0b1111] * 3, cheap, dear)
    log.clear()
    return network, log


def test_narrowing_says_whether_anything_changed():
    network = started([0b111])
    assert [network.assume(0, keep, 0) for keep in (0b011, 0b011, 0b110)] == [True, False, True]
    assert network.at(0) == 0b010
    assert network.is_settled()


def test_an_empty_domain_fails_until_it_is_undone():
    network = started([0b11, 0b11])
    assert after(network, {0: 0b100, 1: 0b01}) is None
    assert not network.is_settled()
    network.undo(0)
    assert after(network, {}) == [0b11, 0b11]


def test_undo_returns_to_every_earlier_state_of_a_long_trail():
    network, states = started([0b111] * 300), []
    for keep in (0b011, 0b001):
        for variable in range(300):
            states.append((network.top, network.masks(300)))
            network.assume(variable, keep, 0)
    for top, masks in states[::-7]:
        network.undo(top)
        assert network.masks(300) == masks


def test_undo_restores_memos():
    rule = Spy("memo", 1, [0], [])
    rule.first_memo = [7]
    network = started([0b11], rule)
    network.remember(rule.memo, 9)
    assert network.at(rule.memo) == 9
    network.undo(0)
    assert network.at(rule.memo) == 7


def test_cheap_rules_run_first_and_each_in_the_order_of_waking(spied):
    network, log = spied
    after(network, {2: 0b11, 0: 0b11})
    assert log == [("cheap", 1), ("cheap", 0), ("dear", 2), ("dear", 0)]


def test_a_site_that_is_woken_often_runs_once(spied):
    network, log = spied
    network.assume(0, 0b111, 0)
    after(network, {0: 0b11, 1: 0b11})
    assert log == [("cheap", 0), ("dear", 0), ("dear", 1)]


def test_undo_empties_the_queue_and_sites_can_wake_again(spied):
    network, log = spied
    network.assume(0, 0b1, 0)
    network.undo(0)
    network.propagate()
    assert log == []
    after(network, {0: 0b1})
    assert log == [("cheap", 0), ("dear", 0)]


def test_a_rule_that_was_off_sleeps_and_then_looks_everywhere(spied):
    network, log = spied
    network.enable(network.ranks_of({"cheap"}))
    after(network, {0: 0b1})
    assert log == [("cheap", 0)]
    network.enable(network.ranks_of({"dear"}))
    network.propagate()
    assert log[1:] == [("dear", 0), ("dear", 1), ("dear", 2)]


def test_choosing_a_rule_chooses_its_bookkeeping():
    books, other, user = (Spy(name, 1, [0], []) for name in ("", "other", "user"))
    user.needs.append(books)
    assert Network([0b11], [0b11], [books, other, user]).ranks_of({"user"}) == 0b101


def test_propagation_can_pause_and_go_on():
    network = colouring(4, 2, [(0, 1), (1, 2), (2, 3)])
    network.assume(0, 0b01, 0)
    network.progress = 0
    network.propagate_until(1)
    assert network.masks(4) == [0b01, 0b10, 0b11, 0b11]
    assert after(network, {}) == [0b01, 0b10, 0b01, 0b10]


def test_too_many_rules_are_refused():
    with pytest.raises(ValueError, match="too many rules"):
        started([0b11], *(Spy("", 1, [0], []) for _ in range(63)))
