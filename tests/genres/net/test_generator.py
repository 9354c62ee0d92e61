from itertools import product

import pytest

import gridwit
from helpers.modes import scaled


def test_a_board_never_starts_solved():
    for seed in range(scaled(100)):
        made = gridwit.generate("net", level="gentle", size="3x3", seed=seed)
        assert made.puzzle.text != f"3x3:{made.solution}"


@pytest.mark.parametrize(("wrap", "walls"), list(product((False, True), repeat=2)))
def test_a_board_wraps_and_has_walls_only_when_asked(wrap, walls):
    made = gridwit.generate("net", size="6x6", seed=1, wrap=wrap, walls=walls)
    head, tiles = made.puzzle.text.split(":")
    assert head == ("6x6w" if wrap else "6x6")
    assert any(int(tile, 16) & 2 for tile in made.solution[:6]) == wrap
    assert bool({"v", "h"} & set(tiles)) == walls
