import pytest

from helpers.verdicts import assert_solution_count

CASES = {
    "one island": ("1", 0),
    "two 1s": ("1.1", 1),
    "two 2s": ("2/./2", 1),
    "two 3s": ("3.3", 0),
    "two islands that do not face": ("1./.1", 0),
    "touching islands": ("132", 1),
    "a ring of 2s": ("22/22", 1),
    "a ring of 3s": ("33/33", 2),
    "only two groups": ("1.1/.../1.1", 0),
    "only a crossing": (".1./1.1/.1.", 0),
    "an 8": (".2./282/.2.", 1),
    "a sound board": ("1.3/.../..2", 1),
    "the same with one number wrong": ("1.1/.../..2", 0),
    "two pairs across one cell of water": ("34.3/2.12/.1..", 1),
}


@pytest.mark.parametrize(("text", "count"), CASES.values(), ids=CASES)
def test_an_odd_board_has_its_number_of_solutions(text, count):
    assert_solution_count("bridges", text, count)
