import io

import pytest

from gridwit import PuzzleError
from gridwit.formats.entries import LONGEST_LINE, entries_in, lines_of


def entries(data):
    return list(entries_in(lines_of(io.BufferedReader(io.BytesIO(data)))))


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "latin-1"])
def test_any_encoding_and_line_end_gives_the_same_entries(encoding, end):
    data = end.join(["# café", " 3.0/... ", "", "2x1:14"]).encode(encoding)
    assert [(each.line, each.text) for each in entries(data)] == [(2, "3.0/..."), (4, "2x1:14")]


def test_the_rows_of_a_grid_are_not_taken_for_puzzles():
    grid, after = entries(b"3.0\n...\n1.\n2x1:14\n")
    assert (grid.line, after.line) == (1, 4)
    with pytest.raises(PuzzleError, match="several lines"):
        grid.fields()


def test_damaged_sudokus_stay_apart():
    assert len(entries(b"\n".join(b"." * length for length in (81, 81, 80, 82, 81)))) == 5


def test_a_huge_line_is_refused_and_the_next_is_read():
    huge, after = entries(b"x" * 3 * LONGEST_LINE + b"\n2x1:14")
    assert (after.line, after.text) == (2, "2x1:14")
    with pytest.raises(PuzzleError, match="characters"):
        huge.fields()


def test_comments_and_code_fences_are_skipped():
    assert [each.text for each in entries(b"```json\n// note\n2x1:14\n```")] == ["2x1:14"]
