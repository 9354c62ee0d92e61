import pytest

import gridwit
from helpers.brute_force import loops
from helpers.verdicts import assert_solution_count

CASES = {
    "one blank cell": (".", 1),
    "one 4": ("4", 1),
    "one 0": ("0", 0),
    "one 3": ("3", 0),
    "a blank row": ("....", 10),
    "a blank column": ("././.", 6),
    "a blank square": ("../..", 13),
    "only 0s": ("000/000", 0),
    "0s that leave one cell": ("0../0../000", 1),
    "a 4 among blanks": (".../.4./...", 1),
    "two 4s": ("4.4", 0),
    "a 4 and a far clue": ("4../.../..1", 0),
    "a tiny loop among longer ones": ("..../.33./....", 17),
    "only a loop round two 3s": ("0110/1331/0110", 1),
    "a 3 beside a 0 in a tiny loop": ("33.0", 1),
    "only two loops meet the clues": ("3.3/3.3", 0),
    "a short loop leaves a clue unmet": ("3.2/1..", 1),
}


@pytest.mark.parametrize(("text", "count"), CASES.values(), ids=CASES)
def test_an_odd_board_has_its_number_of_solutions(text, count):
    assert_solution_count("slitherlink", text, count)


def test_brute_force_counts_the_known_number_of_loops():
    assert [len(loops(side, side)) for side in (1, 2, 3)] == [1, 13, 213]


def test_two_distant_3s_are_joined_by_one_loop():
    rows = ["." * 12] * 12
    rows[1], rows[10] = ".3" + "." * 10, "." * 10 + "3."
    answer = gridwit.solve(gridwit.read("/".join(rows), "slitherlink"))
    assert answer.verdict == "multiple"


def test_clues_that_a_wall_of_zeros_keeps_apart_have_no_solution():
    rows = ["." * 12 + "0" + "." * 12] * 25
    rows[12] = ".....3......0......3....."
    puzzle = gridwit.read("/".join(rows), "slitherlink")
    assert gridwit.solve(puzzle, time_limit=300).verdict == "none"
