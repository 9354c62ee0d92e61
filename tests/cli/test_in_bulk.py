"""Long lists of Sudoku take a quicker way, which must give the same bytes."""

import json
import subprocess
from functools import partial
from io import BufferedReader, BytesIO
from random import Random

import pytest
import typer

from gridwit.cli import in_bulk
from gridwit.cli.answering import PuzzleTask
from gridwit.cli.output import print_all
from gridwit.cli.solve import describe, solved
from gridwit.formats import decoding
from gridwit.formats.entries import entries_in_stream
from helpers.commands import GRIDWIT

GRID = "865497213943251876712683594634812759589734162127569348291376485378945621456128937"


def puzzles(count, seed=0):
    """Most have one solution, and some several or none."""
    chance = Random(seed)
    for _ in range(count):
        cells = [digit if chance.random() < 0.55 else chance.choice(".0") for digit in GRID]
        cells[40] = "8" if chance.random() < 0.1 else cells[40]
        yield "".join(cells)


def entries(lines, in_runs, end="\n"):
    return list(
        entries_in_stream(BufferedReader(BytesIO(end.join(lines).encode())), "list", None, in_runs)
    )


MIXED = [
    "# Monday",
    *puzzles(40),
    GRID[:40] + "." * 41,
    GRID,
    *puzzles(30, seed=1),
    GRID[:80],
    "Tuesday",
    *puzzles(30, seed=2),
    "3x2t0:3a21b",
    "Killer Sudoku",
    *puzzles(12, seed=3),
]


@pytest.mark.parametrize("as_json", [True, False])
@pytest.mark.parametrize(("jobs", "end", "chunk"), [(1, "\n", 1 << 17), (2, "\r\n", 1001)])
def test_runs_are_answered_as_single_lines_are(capfd, monkeypatch, as_json, jobs, end, chunk):
    monkeypatch.setattr(decoding, "CHUNK_BYTES", chunk)
    answering, printed = PuzzleTask(partial(solved, 1), describe, None, as_json), []
    runs = entries(MIXED, True, end)
    for each in (runs, entries(MIXED, False)):
        with pytest.raises(typer.Exit):
            print_all(in_bulk.printouts_of(answering, each, jobs, may_wait=False), as_json)
        printed.append(capfd.readouterr())
    assert printed[0] == printed[1]
    assert "list, line 74" in printed[0].out + printed[0].err
    assert sum(entry.text.count("\n") for entry in runs if entry.run_of) > 60
    if as_json:
        verdicts = {json.loads(row).get("verdict") for row in printed[0].out.splitlines()}
        assert verdicts == {"unique", "multiple", "none", None}


def test_a_writer_who_waits_for_its_answers_gets_them():
    call = [*GRIDWIT, "solve", "-", "--json"]
    with subprocess.Popen(
        call, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as process:
        for burst in (list(puzzles(20)), list(puzzles(20, seed=1))):
            print(*burst, sep="\n", file=process.stdin, flush=True)
            answered = [json.loads(process.stdout.readline())["puzzle"] for _ in burst]
            assert answered == [text.replace("0", ".") for text in burst]
