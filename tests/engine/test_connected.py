from random import Random

from gridwit.engine.connected import Connected, NoCycle, WayOut
from gridwit.engine.partition import Partition
from helpers.brute_force import is_connected
from helpers.modes import scaled
from helpers.networks import EITHER, OFF, ON, after, graph, started

SQUARE = ((0, 1), (1, 2), (2, 3), (3, 0))


def square_with(rule):
    partition = Partition(graph(*SQUARE))
    return started([EITHER] * 4, partition, rule("rule", partition))


def test_the_link_that_would_close_a_cycle_stays_off():
    network = square_with(NoCycle)
    assert after(network, {0: ON, 2: ON}) == [ON, EITHER, ON, EITHER]
    assert after(network, {1: ON}) == [ON, ON, ON, OFF]


def test_a_cycle_is_a_contradiction():
    assert after(square_with(NoCycle), dict.fromkeys(range(4), ON)) is None


def test_a_group_takes_its_only_way_out():
    network = square_with(WayOut)
    assert after(network, {0: ON}) == [ON, EITHER, EITHER, EITHER]
    assert after(network, {1: OFF}) == [ON, OFF, ON, ON]


def test_a_group_with_no_way_out_is_a_contradiction():
    assert after(square_with(WayOut), {1: OFF, 3: OFF}) is None


def test_exactly_the_bottlenecks_are_switched_on():
    random = Random(3)
    for _ in range(scaled(200)):
        pairs = [(5, 6)] + [tuple(random.sample(range(7), 2)) for _ in range(9)]
        network = started([EITHER] * 10, Connected("connected", graph(*pairs)))
        expected = [
            EITHER if is_connected(range(7), pairs[:link] + pairs[link + 1 :]) else ON
            for link in range(10)
        ]
        assert after(network, {}) == (expected if is_connected(range(7), pairs) else None)
