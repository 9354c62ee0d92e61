"""Each technique on a drawn board.

The sign just right of an island, or just below it, says what is known of the pair that starts
there: `-` or `|` a single, `=` or `H` a double, `x` none, `+` at least one, `<` at most one.
"""

import pytest

from gridwit.genres.bridges.board import ANY, DOUBLE, NONE, SINGLE, BridgesBoard
from gridwit.genres.bridges.genre import GENRE
from helpers.drawn import Case, assert_as_drawn

SIGNS = {"-": SINGLE, "|": SINGLE, "=": DOUBLE, "H": DOUBLE, "x": NONE, " ": ANY}
SIGNS |= {"+": SINGLE | DOUBLE, "<": NONE | SINGLE}

CASES = [
    Case("one more", """
        3 = 3   3 : 3 = 3 < 3 : 3 - 3   3
                  :           :
        .   .   3 : .   .   3 : .   .   3
    """),
    Case("full island", """
        3 = 2   3 : 3 = 2 x 3 : 3 - 2   3
    """),
    Case("crossing", """
        .   2   . : .   2   . : .   2   .
                  :     x     :
        2 + .   2 : 2 + .   2 : 2 < .   2
                  :           :
        .   2   . : .   2   . : .   2   .
    """),
    Case("just enough room", """
        4   3 : 4 = 3 : 3   3
              : H     :
        3   3 : 3   3 : 3   3
    """),
    Case("last neighbour", """
        1   3   2 : 1 - 3   2 : 1   3   2
        x         : x         :
        2 = 4   2 : 2 = 4   2 : 2   4   2
    """),
    Case("beside a 1", """
        2 < 1 : 2 < 1 : 2 < 2
            < : +   < :     <
        2   4 : 2   4 : 2   4
    """),
    Case("little to spare", """
        3   4 : 3 + 4 : 2   4
              : +     :
        4   4 : 4   4 : 4   4
    """),
    Case("twins", """
        1 < 1 : 1 x 1 : 1 < 1
              :       :
        2   2 : 2 < 2 : .   .
    """),
    Case("only way out", """
        2 - 3   3 : 2 - 3 + 3 : 2 - 3   3
        |   |   | : |   |   | : |   |   |
        2 - 2 x 3 : 2 - 2 x 3 : 2 - 3   3
    """),
    Case("sealing a group", """
        1 - 2 < 1 : 1 - 2 x 1 : 1 - 3 < 1
                  :           :
        .   4   4 : .   4   4 : .   4   4
    """),
    Case("sealing from an island", """
        1 < 2 < 1 : 1 < 2 < 1 : 1 < 2 < 2
        x         : x   +     : x
        2 = 5   3 : 2 = 5   3 : 2 = 5   3
    """),
    Case("bottleneck", """
        2   3   3   2 : 2   3 + 3   2 : 2   3   3   2
                      :               :
        2   2 x 2   2 : 2   2 x 2   2 : 2   2   2   2
    """),
    Case("blocking the way", """
        .   3   3 : .   3   3 : 3   3   3
                  :     x     :
        3   .   3 : 3   .   3 : 3   .   3
                  :           :
        .   3   3 : .   3   3 : .   3   3
    """),
    Case("odd or even", """
        2   3   3   3 : 2   3 - 3   3 : 2   3   3   3
                      :               :
        2   2 x 2   3 : 2   2 x 2   3 : 2   2   2   3
    """),
    Case("counting across a cut", """
        2   3   2 : 2   3   2 : 2   3   2
                  :           :
        2   1   . : 2   1   . : 2   2   .
                  :           :
        3   2   1 : 3   2 x 1 : 3   3   2
    """),
    Case("either-or chain", """
        2   2   3 : 2 - 2 + 3 : 2   3   2
                  : +   x   + :
        3   .   2 : 3 x .   2 : 3   .   3
                  : +       < :
        3   2   1 : 3 + 2 < 1 : 2   3   2
    """),
]  # fmt: skip


def read(picture):
    board = BridgesBoard("/".join(row[::4].strip() for row in picture[::2]))
    return board, [
        SIGNS[picture[2 * y + (x == x2)][4 * x + 2 * (y == y2)]] for x, y, x2, y2 in board.places
    ]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.technique)
def test_a_technique_does_what_is_drawn(case):
    assert_as_drawn(case, read)


def test_no_technique_lacks_a_board():
    assert {case.technique for case in CASES} == set(GENRE.logic.by_name)
