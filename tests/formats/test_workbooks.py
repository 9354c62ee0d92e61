"""A grid typed into a spreadsheet is read wherever on the sheet it lies."""

import pytest

import gridwit
from gridwit import PuzzleError
from helpers.samples import ISLANDS, LOOP, OTHER, SUDOKU, rows
from helpers.workbooks import ods, placed, xlsx, zipped

EMPTY_TOP = "." * 9 + SUDOKU[9:]


@pytest.mark.parametrize("saved", [xlsx, ods])
@pytest.mark.parametrize("puzzle", [SUDOKU, EMPTY_TOP, ISLANDS])
def test_a_grid_under_a_title_and_away_from_the_corner(saved, puzzle):
    (found,) = gridwit.read_all(saved({(1, 1): "Für Montag"} | placed(rows(puzzle), 3, 4)))
    assert (found.puzzle.text, found.title, found.warning) == (puzzle, "Für Montag", "")


def test_grids_one_under_another_and_a_column_of_whole_puzzles():
    stacked = placed(rows(SUDOKU), 1, 1) | placed(rows(OTHER), 1, 12)
    for cells in stacked, {(0, 0): SUDOKU, (0, 1): OTHER}:
        assert [each.puzzle.text for each in gridwit.read_all(xlsx(cells))] == [SUDOKU, OTHER]


def test_a_slitherlink_says_where_its_edge_is_taken_to_be():
    (found,) = gridwit.read_all(xlsx(placed(rows(LOOP), 2, 2)))
    assert (found.puzzle.text, "4x3" in found.warning) == (LOOP, True)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (xlsx(placed(rows(SUDOKU)) | {(1, 0): "oops"}), "holds 'oops'"),
        (xlsx({(0, 0): 1, (16_383, 1_048_575): 2}), "too far"),
        (xlsx({(0, 0): "x" * 21_000_000}), "more than"),
        (xlsx(placed(rows(SUDOKU)))[:-40], "no sound workbook"),
        (zipped({"word/document.xml": "<a/>"}), "no sound workbook"),
    ],
    ids=["a word", "a stray cell", "too large", "cut short", "a letter"],
)
def test_a_refusal_names_its_cause(data, cause):
    with pytest.raises(PuzzleError, match=cause):
        list(gridwit.read_all(data))
