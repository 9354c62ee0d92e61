from random import Random

from gridwit.engine.graph import Graph
from gridwit.engine.partition import Partition
from helpers.modes import scaled
from helpers.networks import EITHER, ON, after, graph, started

ALIKE, UNLIKE = 0b01, 0b10


def test_groups_and_parities_follow_the_links_and_are_undone():
    random = Random(2)
    for _ in range(scaled(50)):
        colours = random.choices((0, 1), k=9)
        pairs = [random.sample(range(9), 2) for _ in range(12)]
        links = Graph(9, [(n, *pair, ALIKE, UNLIKE) for n, pair in enumerate(pairs)])
        network = started([EITHER] * 12, partition := Partition(links))
        for link, (one, other) in enumerate(pairs):
            after(network, {link: 1 << (colours[one] ^ colours[other])})
            known = [number <= link for number in range(12)]
            group = links.reach(one, known)
            assert sorted(partition.members(one)) == sorted(group)
            assert len({partition.parity(node) ^ colours[node] for node in group}) == 1
            assert partition.merge_count() == 9 - len(links.parts(known))
        network.undo(0)
        assert [partition.members(node) for node in range(9)] == [[node] for node in range(9)]


def test_a_path_is_the_shortest_that_avoids_a_link():
    partition = Partition(graph((0, 1), (1, 2), (2, 3), (3, 4), (4, 0)))
    after(started([EITHER] * 5, partition), dict.fromkeys(range(5), ON))
    assert partition.path(0, 2, avoid=3) == [0, 1]
    assert partition.path(0, 2, avoid=1) == [4, 3, 2]
