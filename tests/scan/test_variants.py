"""Small Sudoku are read from pictures, and other variants are refused by name."""

import pytest

import gridwit
from gridwit.model.errors import PuzzleError
from helpers.commands import run


def pictured(folder, **kind):
    puzzle = gridwit.generate("sudoku", seed=4, **kind).puzzle
    file = folder / "puzzle.png"
    run("print", puzzle.text, "-o", str(file), "--no-qr", "--no-solutions")
    return puzzle, file


@pytest.mark.parametrize("size", ["4x4", "6x6"])
def test_a_small_one_is_read(tmp_path, size):
    puzzle, file = pictured(tmp_path, level="gentle", size=size)
    assert [each.puzzle for each in gridwit.read_all(file)] == [puzzle]


@pytest.mark.parametrize(
    ("option", "name"), [("jigsaw", "jigsaw"), ("diagonals", "diagonal"), ("killer", "killer")]
)
def test_other_rules_are_named(tmp_path, option, name):
    with pytest.raises(PuzzleError, match=f"a {name} Sudoku"):
        list(gridwit.read_all(pictured(tmp_path, level="medium", **{option: True})[1]))
