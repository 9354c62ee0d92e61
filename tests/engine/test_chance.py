from collections import Counter

from gridwit.engine.seeded_random import SeededRandom


def test_a_seed_gives_the_same_numbers_compiled_or_interpreted():
    chance = SeededRandom("seed")
    assert [chance.below(1_000_000_000) for _ in range(3)] == [47207776, 111014657, 637858074]


def test_numbers_cover_their_range_evenly():
    chance = SeededRandom("even")
    counts = Counter(chance.between(3, 6) for _ in range(4000))
    assert sorted(counts) == [3, 4, 5, 6]
    assert min(counts.values()) > 900


def test_a_shuffle_reaches_every_order():
    chance, orders = SeededRandom("shuffle"), set()
    for _ in range(100):
        chance.shuffle(items := [0, 1, 2])
        orders.add(tuple(items))
    assert len(orders) == 6
