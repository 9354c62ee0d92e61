from itertools import product

import pytest

import gridwit
from helpers.modes import scaled


@pytest.mark.parametrize("seed", range(scaled(10)))
def test_the_loop_passes_through_every_part_of_the_board(seed):
    rows = gridwit.generate("slitherlink", level="easy", size="16x12", seed=seed).solution.split(
        "/"
    )
    for x, y in product(range(0, 16, 4), range(0, 12, 4)):
        assert set("".join(row[x : x + 4] for row in rows[y : y + 4])) == {"x", "."}


def test_some_cells_have_no_clue():
    text = gridwit.generate("slitherlink", size="7x7", seed=1).puzzle.text
    assert 15 < text.count(".") < 40
