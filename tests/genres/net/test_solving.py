import pytest

import gridwit
from helpers.verdicts import assert_solution_count

CASES = {
    "one tile": ("1x1:1", 0),
    "one tile that meets itself": ("1x1w:5", 0),
    "two ends": ("2x1:28", 1),
    "two ends that wrap": ("2x1w:28", 2),
    "two ends that wrap, with one wall": ("2x1w:2v8", 1),
    "two ends behind a wall": ("2x1:2v8", 0),
    "a column": ("1x4:1551", 1),
    "a column that wraps": ("1x3w:151", 1),
    "a ring round the board": ("3x1w:555", 0),
    "a ring of corners": ("2x2:3333", 0),
    "a square that wraps": ("2x2w:3311", 8),
    "a second solution across the border": ("5x5w:15592225ddde6a155b78248d3", 2),
    "only a ring and a pair": ("3x2:13c13c", 0),
}


@pytest.mark.parametrize(("text", "count"), CASES.values(), ids=CASES)
def test_an_odd_board_has_its_number_of_solutions(text, count):
    assert_solution_count("net", text, count)


def test_a_layout_with_no_loose_end_but_a_cycle_is_no_second_solution():
    answer = gridwit.solve("4x4:89114bbe6dd198c8")
    assert (answer.verdict, answer.solution) == ("unique", "1c881ebe97e23434")
