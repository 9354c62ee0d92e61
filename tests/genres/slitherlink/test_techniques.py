"""Each technique on a drawn board: `-` and `|` are lines, `x` is a blank, `.` has no clue."""

import pytest

from gridwit.genres.slitherlink.board import SlitherlinkBoard
from gridwit.genres.slitherlink.genre import GENRE
from gridwit.genres.slitherlink.lattice import BLANK, LINE, OPEN
from helpers.drawn import Case, assert_as_drawn

SIGNS = {"-": LINE, "|": LINE, "x": BLANK, " ": OPEN}

CASES = [
    Case("clue count", """
        +---+   + : +---+   + : +---+   +
        | 2   .   : | 2 x .   : | 3   .
        +   +   + : + x +   + : +   +   +
    """),
    Case("clue count", """
        + x +   + : + x +   + : + x +   +
          3   .   : | 3 | .   :   2   .
        +   +   + : +---+   + : +   +   +
    """),
    Case("dot", """
        +---+   + : +---+   + : +   +   +
          .   .   : | .   .   :   . | .
        +   +   + : +   +   + : +   +   +
          .   .   :   .   .   :   .   .
        +   +   + : +   +   + : +   +   +
    """),
    Case("no early loop", """
        +---+   +   + : +---+   +   + : +---+   +   +
        | .   .   2   : | . x .   2   : | .   .   0
        +---+   +   + : +---+   +   + : +---+   +   +
    """),
    Case("no early loop", """
        +---+   +---+ : +---+   +---+
        | .   .   .   : | . x .   .
        +---+   +   + : +---+   +   +
    """),
    Case("finished loop", """
        +---+   + : +---+ x + : +---+   +
        | . | .   : | . | . x : | .   .
        +---+   + : +---+ x + : +---+   +
    """),
    Case("3 beside a 0", """
        +   +   + : +   +   + : +   +   +
          .   .   :   . | .   :   .   .
        +   +   + : +   +---+ : +   +   +
          0   3   :   0   3 | :   1   3
        +   +   + : +   +---+ : +   +   +
          .   .   :   . | .   :   .   .
        +   +   + : +   +   + : +   +   +
    """),
    Case("3 in a corner", """
        +   +   +   + : +   +   +   + : +   +   +   +
          .   .   .   :   .   .   .   :   .   .   .
        +   +   +   + : +   +   +   + : +   +   +   +
          .   .   3   :   .   .   3 | :   .   3   .
        +   +   +   + : +   +   +---+ : +   +   +   +
    """),
    Case("1 in a corner", """
        +   +   +   + : +   +   + x + : +   +   +   +
          .   .   1   :   .   .   1 x :   .   1   .
        +   +   +   + : +   +   +   + : +   +   +   +
          .   .   .   :   .   .   .   :   .   .   .
        +   +   +   + : +   +   +   + : +   +   +   +
    """),
    Case("adjacent 3s", """
        +   +   +   + : +   +---+   + : +   +   +   +
          .   3   .   :   .   3   .   :   .   3   .
        +   +   +   + : + x +---+ x + : +   +   +   +
          .   3   .   :   .   3   .   :   .   3   .
        +   +   +   + : +   +---+   + : +   +   +   +
          .   .   .   :   .   .   .   :   .   .   .
        +   +   +   + : +   +   +   + : +   +   +   +
          3   2   3   :   3   2   3   :   .   .   .
        +   +   +   + : +   +   +   + : +   +   +   +
    """),
    Case("diagonal 3s", """
        +   +   + : +   +---+ : +   +   +
          .   3   :   .   3 | :   .   3
        +   +   + : +   +   + : +   +   +
          3   .   : | 3   .   :   2   .
        +   +   + : +---+   + : +   +   +
    """),
    Case("line into a 3", """
        +   +   + : +---+   + : +   +   +
          3   .   : | 3   .   :   2   .
        +   +   + : +   + x + : +   +   +
          . | .   :   . | .   :   . | .
        +   +   + : +   +   + : +   +   +
    """),
    Case("line into a 1", """
        +   +   + : + x +   + : +   +   +
          1   .   : x 1   .   :   1   .
        +   + x + : +   + x + : +   +   +
          . | .   :   . | .   :   . | .
        +   +   + : +   +   + : +   +   +
    """),
    Case("line out of a 1", """
        + x +   + : + x +   + : + x +   +
        x 1   .   : x 1   .   : x 1   .
        +   + x + : +   + x + : +   +   +
          .   .   :   . | .   :   .   .
        +   +   + : +   +   + : +   +   +
    """),
    Case("3 and 1 by a wall", """
        +   +   + : + x +   + : +   +   +
          1   .   :   1 x .   :   2   .
        +   +   + : +   +   + : +   +   +
          3   .   : | 3   .   :   3   .
        +   +   + : +   +   + : +   +   +
    """),
    Case("two 1s by a wall", """
        +   +   + : +   +   + : +   +   +
          .   .   :   .   .   :   .   .
        +   +   + : +   +   + : +   +   +
          1   1   :   1 x 1   :   1   2
        +   +   + : +   +   + : +   +   +
    """),
    Case("2 beside a 3", """
        +   +   +   +   + : +   +   +   +   + : +   +   +   +   +
          .   .   .   .   :   .   . x .   .   :   .   .   .   .
        +   +   +   +   + : +   +   +   +   + : +   +   +   +   +
          . x 2   3   .   :   . x 2   3 | .   :   .   2   3   .
        +   +   +   +   + : +   +   +   +   + : +   +   +   +   +
          .   .   .   .   :   .   . x .   .   :   .   .   .   .
        +   +   +   +   + : +   +   +   +   + : +   +   +   +   +
    """),
    Case("3 beside two 1s", """
        +   +   +   + : +   +   +   + : +   +   +   +
          3   .   .   :   3   .   .   :   2   .   .
        +   +   +   + : +   +   +   + : +   +   +   +
          1   1   .   :   1   1   .   :   1   1   .
        +   +   +   + : + x + x +   + : +   +   +   +
          . x .   .   :   . x .   .   :   . x .   .
        +   +   +   + : +   +   +   + : +   +   +   +
    """),
    Case("diagonal parity", """
        +   +   +   +   + : +   +   +   +   + : +   +   +   +   +
          . | .   .   .   :   . | .   .   .   :   . | .   .   .
        + x +   +   +   + : + x +   +   +   + : + x +   +   +   +
          .   2   .   .   :   .   2   .   .   :   .   2   .   .
        +   +   +   +   + : +   +   +   +   + : +   +   +   +   +
          .   .   2   .   :   .   .   2   .   :   .   .   .   .
        +   +   +   + x + : +   +   +   + x + : +   +   +   + x +
          .   .   .   .   :   .   .   . | .   :   .   .   .   .
        +   +   +   +   + : +   +   +   +   + : +   +   +   +   +
    """),
    Case("one piece", """
        +   +   +   +   + : +   +   +   +   + : +   +   +   +   +
          .   . | .   .   :   .   . | .   .   :   .   . | .   .
        +   +   +   +   + : +   +   +   +   + : +   +   +   +   +
          .   .   .   .   :   .   .   .   .   :   .   .   .   .
        +   +   + x +   + : +   +   + x +   + : +   +   +   +   +
          .   .   .   .   :   .   .   .   .   :   .   .   .   .
        +   +   + x +   + : +   +   + x +   + : +   +   + x +   +
        | .   .   .   . | : | .   .   . x . | : | .   .   .   . |
        +   +   +   +   + : +   +   +   +   + : +   +   +   +   +
    """),
    Case("two routes", """
        +   +   +   + : +   +   +---+ : +   +   +   +
          .   .   2   :   .   . x 2 | :   .   1   2
        +   +   +   + : +   +---+ x + : +   +   +   +
          .   .   .   :   .   . | .   :   .   .   .
        +   +   +   + : +   +   +   + : +   +   +   +
          .   .   .   :   .   .   .   :   .   .   .
        +   +   +   + : +   +   +   + : +   +   +   +
    """),
    Case("corner at a dot", """
        +   +   +   + : +   +---+   + : +   +   +   +
          2   .   .   :   2   .   .   :   .   2   .
        +   +   +   + : +   +   +   + : +   +   +   +
          .   .   .   : | .   .   .   :   .   .   .
        +   +   +   + : +   +   +   + : +   +   +   +
          .   .   .   :   .   .   .   :   .   .   .
        +   +   +   + : +   +   +   + : +   +   +   +
    """, helped_by=("clue permutations",)),
    Case("clue permutations", """
        +   +   +   + : +---+   +   + : +   +   +   +
          3   .   .   : | 3   .   .   :   .   3   .
        +   +   +   + : +   +   +   + : +   +   +   +
          .   .   .   :   .   .   .   :   .   .   .
        +   +   +   + : +   +   +   + : +   +   +   +
    """, helped_by=("corner at a dot",)),
    Case("inside and outside", """
        +---+ x + : +---+ x + : +---+   +
          .   .   : | . | . x : | .   .
        +   +   + : +---+ x + : +---+   +
    """),
    Case("Jordan curve", """
        +   +   +   + : +   +   +   + : +   +   +   +
          . | . x .   :   . | . x .   :   . | . x .
        + x +   + x + : + x +   + x + : + x +   + x +
          .   .   .   :   .   .   .   :   .   .   .
        + x +   + x + : + x +   + x + : + x +   +   +
          . x .   .   :   . x . | .   :   . x .   .
        +   +   +   + : +   +   +   + : +   +   +   +
    """),
    Case("colours round a cell", """
        +   + x +   + : +   + x +   + : +   + x +   +
          .   .   .   :   .   .   .   :   .   .   .
        +   +   +   + : +   + x +   + : +   +   +   +
          .   1   .   :   .   1   .   :   .   2   .
        +   +   +   + : +   + x +   + : +   +   +   +
          .   .   .   :   .   .   .   :   .   .   .
        +   + x +   + : +   + x +   + : +   + x +   +
    """, helped_by=("clue permutations",)),
    Case("loop round a corner", """
        +---+   +   +   + : +---+---+   +   + : +---+   +   +   +
        | .   .   .   .   : | . x .   .   .   : | .   .   .   .
        +   + x +   +   + : + x + x +   +   + : +   + x +   +   +
          . x .   .   .   : | . x .   .   .   :   . x .   .   .
        +   +   +   +   + : +   +   +   +   + : +   +   +   +   +
          .   .   . | .   :   .   .   . | .   :   .   .   .   .
        +   +   +   +   + : +   +   +   +   + : +   +   +   +   +
    """, helped_by=("corner at a dot",)),
]  # fmt: skip


def read(picture):
    board = SlitherlinkBoard("/".join(row[2::4].strip() for row in picture[1::2]))
    return board, [SIGNS[picture[y1 + y2][2 * (x1 + x2)]] for x1, y1, x2, y2 in board.places]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.technique)
def test_a_technique_does_what_is_drawn(case):
    assert_as_drawn(case, read)


def test_some_loop_objects_only_once_every_edge_is_blank():
    network = GENRE.logic.network(SlitherlinkBoard("."), None)
    network.enable(network.ranks_of({"some loop"}))
    survived = [network.assume(edge, BLANK, 0) and network.propagate() for edge in range(4)]
    assert survived == [True, True, True, False]


def test_no_technique_lacks_a_board():
    assert {case.technique for case in CASES} | {"some loop"} == set(GENRE.logic.by_name)
