"""Each technique on a drawn board.

A tile is drawn as all the turns that it has left, or as one thin shape after `*` while it has
every turn. Between tiles `-` and `|` are joined sides, `x` is a side that is not, and `#` a wall.
"""

import pytest

from gridwit.genres.net.board import APART, EITHER, JOINED, TURNS, NetBoard
from gridwit.genres.net.genre import GENRE
from gridwit.model.sketching import JOINTS
from helpers.drawn import Case, assert_as_drawn, outcome

SIGNS = {"-": JOINED, "|": JOINED, "x": APART, "#": APART, " ": EITHER}
PITCH = 6

CASES = [
    Case("border and walls", """
        *╶    *└    *╶ : ╶     ┌┐    ╴╷
        #              : #
        *╶    *┴    *└ : ╶     ┴     ┘
    """),
    Case("set tile", """
        ┌     *╶ : ┌   - *╶ : ┌┐    *╶
                 : |        :
        *└    *╶ : *└    *╶ : *└    *╶
    """),
    Case("known sides", """
        *└    *╶ : ┌     ╴╷
                 :
        *└  - *╶ : └   - ╴
    """),
    Case("every turn agrees", """
        *╶    *╶    *╶ : *╶    *╶    *╶ : *╶    *╶    *╶
                       :                :
        *╶    ╵╷    *╶ : *╶  x ╵╷  x *╶ : *╶    *╶    *╶
                       :                :
        *╶    *╶    *╶ : *╶    *╶    *╶ : *╶    *╶    *╶
    """),
    Case("two ends", """
        *╶    *╶ : *╶  x *╶ : *╶    *└
                 :          :
        *└    *└ : *└    *└ : *└    *╶
    """),
    Case("no loop", """
        *└  - *└ : *└  - *└ : *└  - *└
        |     |  : |     |  : |
        *└    *┴ : *└  x *┴ : *└    *┴
    """),
    Case("only way out", """
        *└  - *└    *╶ : *└  - *└  - *╶ : *└  - *└    *╶
        |     |     |  : |     |     |  : |     |     |
        *╶  x *└  x *└ : *╶  x *└  x *└ : *╶  x *└    *└
    """),
    Case("dead end", """
        *╶  - *─    *╶ : *╶  - *─  x *╶ : *╶  - *┴    *└
                       :                :
        *└    *┴    *└ : *└    *┴    *└ : *└    *┴    *└
    """),
    Case("dead turn", """
        *└    *┴    *└ : *└    *┴    *└ : *└    *┴    *└
                       :       |        :
        *╶    ─│    *╶ : *╶  x │   x *╶ : *╶    ─│    *└
                       :       |        :
        *└    *┴    *└ : *└    *┴    *└ : *└    *┴    *└
    """),
    Case("bottleneck", """
        *└    *┴    *┴    *└ : *└    *┴  - *┴    *└ : *└    *┴    *┴    *└
                             :                      :
        *╶    *╶  x *╶    *╶ : *╶    *╶  x *╶    *╶ : *╶    *╶    *╶    *╶
    """),
    Case("either-or chain", """
        *╶    *┴    *┴    *╶ : *╶  - *┴    *┴  - *╶
                             :
        *╶    *┴    *┴    *╶ : *╶    *┴    *┴    *╶
                             :
        *└    *└    *┴    *└ : *└    *└    *┴    *└
                             :
        *╶    *╶    *└    *╶ : *╶    *╶    *└    *╶
    """),
]  # fmt: skip


def read(picture):
    rows = [[row[x : x + 4].strip() for x in range(0, len(row), PITCH)] for row in picture[::2]]
    tiles = {(x, y): tile for y, row in enumerate(rows) for x, tile in enumerate(row) if tile}
    signs = {
        (x, y): (picture[2 * y][PITCH * x + 4], [*picture, " " * 40][2 * y + 1][PITCH * x])
        for x, y in tiles
    }
    words = [
        f"{JOINTS.index(tile[-1]):x}" + "v" * (signs[at][0] == "#") + "h" * (signs[at][1] == "#")
        for at, tile in tiles.items()
    ]
    board = NetBoard(f"{len(tiles) // len(rows)}x{len(rows)}:{''.join(words)}")
    turns = [
        TURNS[JOINTS.index(tile[1])] if "*" in tile else sum(1 << JOINTS.index(t) for t in tile)
        for tile in tiles.values()
    ]
    sides = [SIGNS[signs[x, y][y != y2]] for x, y, _, y2 in board.places[len(tiles) :]]
    return board, turns + sides


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.technique)
def test_a_technique_does_what_is_drawn(case):
    assert_as_drawn(case, read)


def test_no_technique_lacks_a_board():
    assert {case.technique for case in CASES} == set(GENRE.logic.by_name)


def test_a_chain_needs_every_link():
    picture = CASES[-1].pictures[0]
    picture[2] = picture[2].replace("*╶", "*┴", 1)
    after, _ = outcome(*read(picture), {"either-or chain"})
    assert (after[0, 0, 1, 0], after[2, 0, 3, 0]) == (EITHER, JOINED)
