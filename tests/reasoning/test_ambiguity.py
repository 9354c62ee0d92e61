import pytest

from gridwit.genres import genre_named
from gridwit.reasoning.ambiguity import differing_places


def test_a_ring_of_threes_is_open_on_every_side():
    board = genre_named("bridges").board("3.3/.../3.3")
    assert differing_places(board, 30) == board.places


@pytest.mark.parametrize("text", ["1.1", "1.2"])
def test_nothing_differs_with_one_solution_or_none(text):
    assert differing_places(genre_named("bridges").board(text), 30) == []
