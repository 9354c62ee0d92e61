"""Each judge, on a won board and on a broken board for each fault."""

import pytest

from gridwit.genres import genre_named
from gridwit.genres.bridges.board import DOUBLE, NONE, SINGLE
from gridwit.genres.net.board import APART, JOINED, turned
from gridwit.genres.slitherlink.lattice import BLANK, LINE
from gridwit.model.judgement import Flag
from gridwit.model.scene import note_key

FULL_GRID = "".join(
    str((row * 3 + row // 3 + column) % 9 + 1) for row in range(9) for column in range(9)
)
NET = "4x4:89114bbe6dd198c8"


def judged(name, puzzle, marks, notes=None):
    genre = genre_named(name)
    board = genre.board(puzzle)
    position = [marks.get(at, mask) for at, mask in zip(board.places, board.opening(), strict=True)]
    return genre.judge(board, position, notes or {})


def sentences(judgement):
    return [fault.text for fault in judgement.faults]


def slitherlink(picture):
    """Judge a drawn board: `-` and `|` are lines, and `x` is a blank."""
    rows = [row.strip() for row in picture.strip().splitlines()]
    marks = {
        (column // 4, row // 2, (column + 2) // 4, (row + 1) // 2): BLANK if sign == "x" else LINE
        for row, signs in enumerate(rows)
        for column, sign in enumerate(signs)
        if sign in "-|x" and column % 2 == 0
    }
    return judged("slitherlink", "/".join(row[2::4] for row in rows[1::2]), marks)


def net_lying_as(puzzle, shapes):
    board = genre_named("net").board(puzzle)
    notes = {
        note_key("turn", at): [turned(start, n) for n in range(4)].index(int(sign, 16))
        for at, start, sign in zip(board.places, board.shapes, shapes, strict=False)
    }
    return judged("net", puzzle, {}, notes)


def test_a_sudoku_is_won_by_its_last_digit():
    puzzle = "." + FULL_GRID[1:]
    assert not judged("sudoku", puzzle, {}).is_won
    assert judged("sudoku", puzzle, {(0, 0): 1 << 1}).is_won


def test_a_repeated_digit_is_named_in_each_group():
    judgement = judged("sudoku", "." + FULL_GRID[1:], {(0, 0): 1 << 4})
    assert not judgement.is_won
    assert judgement.faults == [
        ("There are two 4s in row 1.", [(0, 0), (3, 0)]),
        ("There are two 4s in column 1.", [(0, 0), (0, 1)]),
        ("There are two 4s in the top left block.", [(0, 0), (0, 1)]),
    ]


def test_a_last_candidate_is_not_yet_a_digit_and_no_candidate_is_a_fault():
    puzzle = "." + FULL_GRID[1:]
    assert not judged("sudoku", puzzle, {(0, 0): 0b11}).is_won
    assert sentences(judged("sudoku", puzzle, {(0, 0): 0b1})) == ["No digit is left for r1c1."]


def test_one_loop_wins_without_any_crosses():
    judgement = slitherlink("""
        +---+---+   +
        | 3   3 | 1 :
        +---+---+   +
    """)
    assert judgement.is_won
    assert judgement.flags[Flag.INSIDE] == [(0, 0), (1, 0)]
    assert len(judgement.parade) == 6


def test_a_closed_loop_points_at_the_clue_that_it_leaves_short():
    judgement = slitherlink("""
        +---+---+   +
        | 3   . | 2 :
        +---+---+   +
        : 1   .   . :
        +   +   +   +
    """)
    assert not judgement.is_won
    assert judgement.faults == [
        ("The 2 at r1c3 still needs one line, but the loop is closed.", [(2, 0)])
    ]
    assert judgement.flags[Flag.DONE] == [(0, 0), (0, 1)]


def test_two_loops_do_not_win():
    judgement = slitherlink("""
        +---+   +---+
        | 3 | . | 3 |
        +   +   +   +
        | 3 | . | 3 |
        +---+   +---+
    """)
    assert not judgement.is_won
    assert sentences(judgement) == ["This is a second loop, but there must be only one."]
    assert list(map(len, judgement.curves)) == [6, 6]


def test_a_line_beside_a_finished_loop_is_pointed_at():
    judgement = slitherlink("""
        +---+   +   +
        | 4 | .   . |
        +---+   +   +
    """)
    assert not judgement.is_won
    assert [fault.places for fault in judgement.faults] == [[(3, 0, 3, 1)]]


def test_clues_and_dots_break():
    judgement = slitherlink("""
        +---+---+ x +
        : 1 | . x 3 x
        +   +   +   +
    """)
    assert set(sentences(judgement)) == {
        "The loop branches at the top left of r1c2.",
        "The line has no way on from the top left of r1c3.",
        "The 1 at r1c1 has two lines.",
        "The 3 at r1c3 has room for one line.",
    }


@pytest.mark.parametrize(("clue", "early"), [("3", [(1, 0, 1, 1)]), ("1", [])])
def test_closing_a_curve_is_early_unless_it_wins(clue, early):
    judgement = slitherlink(f"""
        +---+   +
        | .   {clue} :
        +---+   +
    """)
    assert judgement.flags[Flag.EARLY] == early


def test_at_least_one_bridge_counts_as_one():
    marks = dict.fromkeys([(0, 0, 2, 0), (0, 0, 0, 2), (2, 0, 2, 2), (0, 2, 2, 2)], SINGLE | DOUBLE)
    assert judged("bridges", "2.2/.../2.2", marks).is_won


def test_finished_groups_that_are_apart_do_not_win():
    judgement = judged("bridges", "2.2/.../2.2", {(0, 0, 2, 0): DOUBLE, (0, 2, 2, 2): DOUBLE})
    assert not judgement.is_won
    assert [fault.places for fault in judgement.faults] == [[(0, 2), (2, 2)]]
    assert [len(at) for at in judgement.flags[Flag.DONE]].count(2) == 4


@pytest.mark.parametrize(
    ("marks", "sentence"),
    [
        ({(1, 0, 1, 2): SINGLE, (0, 1, 2, 1): SINGLE}, "Bridges cross at r2c2."),
        ({(1, 0, 1, 2): SINGLE, (0, 0, 1, 0): DOUBLE, (0, 0, 0, 1): DOUBLE}, "r1c1 has four"),
        ({(0, 0, 1, 0): NONE}, "The 3 at r1c1 has room for two bridges."),
    ],
)
def test_bridges_break(marks, sentence):
    assert sentence in sentences(judged("bridges", "34.3/2.12/.1..", marks))[0]


def test_unlocked_tiles_win_as_they_lie():
    judgement = net_lying_as(NET, "1c881ebe97e23434")
    assert judgement.is_won
    assert len(judgement.flags[Flag.LIVE]) == 16


def test_a_net_with_a_cycle_and_a_part_cut_off_does_not_win():
    judgement = net_lying_as(NET, "89482bde97e23434")
    assert not judgement.is_won
    assert sentences(judgement) == [
        "The T at r2c2 is on a loop.",
        "The end at r1c1 is in a part that is cut off from the rest.",
    ]


def test_a_scrambled_net_breaks_no_rule_until_tiles_are_locked():
    assert not judged("net", "3x2:9c1361", {}).faults
    locks = {(0, 0): 1 << 9, (1, 0): 1 << 12, (0, 1): 1 << 3, (1, 1): 1 << 6}
    assert "The corner at r1c1 is on a loop." in sentences(judged("net", "3x2:9c1361", locks))


@pytest.mark.parametrize(
    ("puzzle", "marks", "trouble"),
    [
        ("3x1:151", {(0, 0): 1 << 4}, "points off the board"),
        ("3x1:1v51", {(0, 0): 1 << 1}, "points at a wall"),
        ("3x1:111", {(0, 0): 1 << 1, (1, 0): 1 << 1}, "which does not point back"),
        ("3x1:151", {(0, 0): 1 << 1, (0, 0, 1, 0): APART}, "marked as walled"),
        ("3x1w:151", {(0, 0): 1 << 4, (0, 0, 1, 0): JOINED}, "marked as joined"),
    ],
)
def test_a_locked_tile_breaks(puzzle, marks, trouble):
    (sentence,) = sentences(judged("net", puzzle, marks))
    assert trouble in sentence


def test_arms_meet_across_the_border_of_a_wrapping_net_but_not_across_a_wall():
    assert net_lying_as("3x1w:511", "541").is_won
    assert not net_lying_as("3x1w:511v", "541").is_won


def test_the_sides_of_a_locked_tile_are_done():
    corner = genre_named("net").board(NET).shapes[0]
    done = judged("net", NET, {(0, 0): 1 << corner}).flags[Flag.DONE]
    assert sorted(done) == [(0, 0, 0, 1), (0, 0, 1, 0)]


def test_a_loop_that_closes_far_too_early_is_blamed_instead_of_every_clue():
    square = dict.fromkeys([(0, 0, 1, 0), (0, 0, 0, 1), (1, 0, 1, 1), (0, 1, 1, 1)], LINE)
    alone = judged("slitherlink", "..22/..22/2222", square)
    assert sentences(alone) == ["The loop is closed, but eight clues are not met."]
    among_others = judged("slitherlink", "..22/..22/2222", square | {(3, 3, 4, 3): LINE})
    assert sentences(among_others) == ["A loop is closed, but other lines are not part of it."]
