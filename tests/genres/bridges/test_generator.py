from collections import Counter

import pytest

import gridwit
from gridwit.genres import board_of
from helpers.modes import scaled

SEEDS = pytest.mark.parametrize("seed", range(scaled(10)))


def generated(seed, **options):
    made = gridwit.generate("bridges", level="easy", size="15x15", seed=seed, **options)
    return set(board_of(made.puzzle).islands), made.solution.split()


@SEEDS
def test_islands_fill_the_board_evenly_and_never_touch(seed):
    islands, _ = generated(seed)
    ninths = Counter((x // 5, y // 5) for x, y in islands)
    assert len(ninths) == 9
    assert min(ninths.values()) >= 3
    assert not any({(x + 1, y), (x, y + 1)} & islands for x, y in islands)


@SEEDS
def test_the_bridges_make_a_tree_when_loops_are_off(seed):
    islands, pairs = generated(seed, loops=False)
    assert len(pairs) == len(islands) - 1


@SEEDS
def test_the_bridges_close_loops_by_default(seed):
    islands, pairs = generated(seed)
    assert len(pairs) >= len(islands)
