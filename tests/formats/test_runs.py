"""Grids that are taken many at a time are read as they are one by one."""

import pytest

import gridwit
from gridwit.formats.entries import entries_in

PUZZLES = [gridwit.generate("sudoku", level="easy", seed=seed) for seed in range(12)]
GRIDS = [gridwit.convert(each.puzzle, "ss") for each in PUZZLES]


def found(text, chunk, in_runs):
    chunks = [text[at : at + chunk] for at in range(0, len(text), chunk)]
    entries = list(entries_in(chunks, "file", None, in_runs))
    assert any(entry.run_of for entry in entries) == (in_runs and chunk > 1000)
    singles = [
        each
        for entry in entries
        for each in (map(entry.one_of_run, range(entry.run_length)) if entry.run_of else [entry])
    ]
    return [(each.line, each.read().puzzle, each.title) for each in singles]


@pytest.mark.parametrize("in_runs", [False, True])
@pytest.mark.parametrize("chunk", [1500, 10**6])
def test_simple_sudoku_grids_keep_their_lines_and_titles(chunk, in_runs):
    solution = gridwit.convert(PUZZLES[-1].solution, "ss")
    text = "\n".join([*GRIDS, solution, f"Tuesday\n{GRIDS[0]}", *GRIDS[1:]])
    one_by_one = found(text, 7, False)
    assert [puzzle for _, puzzle, _ in one_by_one] == [each.puzzle for each in PUZZLES] * 2
    assert found(text, chunk, in_runs) == one_by_one
