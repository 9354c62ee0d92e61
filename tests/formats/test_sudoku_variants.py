"""Other programs' ways to write Sudoku's other sizes and variants."""

import json
import subprocess
from functools import cache
from pathlib import Path
from urllib.parse import urlencode

import pytest

import gridwit
from gridwit.genres.sudoku.spelling import SIGNS
from gridwit.model.errors import GridwitError
from gridwit.model.rows import in_rows

SOLO = Path("/usr/games/sgt-solo")
KINDS = ["4x4", "6x6", "16x16", "7x7 jigsaw", "9x9 killer", "9x9 jigsaw diagonals killer"]


@cache
def made(kind):
    size, *options = kind.split()
    chosen = dict.fromkeys(options, True)
    return gridwit.generate("sudoku", level="gentle", size=size, seed=2, **chosen).puzzle


@pytest.mark.parametrize("kind", KINDS)
def test_what_is_written_is_read_back(kind):
    puzzle = made(kind)
    names = ["text", "jsonl", "tatham", "tatham-link", *["puzzlink", "pzprv3"] * (" " not in kind)]
    texts = [gridwit.convert([puzzle], name) for name in names]
    link = f"Try https://a.example/#/play/sudoku?{urlencode({'puzzle': puzzle.text})}&game=1."
    assert [gridwit.read(text) for text in (*texts, link)] == [puzzle] * (len(texts) + 1)


def test_a_format_that_would_drop_a_rule_refuses():
    with pytest.raises(GridwitError, match="cannot hold Killer Sudoku"):
        gridwit.convert([made("9x9 killer")], "sdm")


@pytest.mark.skipif(not SOLO.exists(), reason="It needs sgt-puzzles.")
@pytest.mark.parametrize("settings", ["2x2", "2x3", "3x2", "3x4", "5j", "3x3x", "2x3k", "6jxk"])
def test_solo_and_gridwit_read_each_other(settings):
    def solo(game):
        command = [SOLO, "--generate", "1", game]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()

    theirs = gridwit.read(solo(f"{settings}#1"))
    assert gridwit.solve(theirs).verdict == "unique"
    assert gridwit.read(solo(gridwit.convert([theirs], "tatham").strip())) == theirs


@pytest.mark.parametrize("kind", ["4x4", "6x6"])
def test_a_small_grid_with_one_solution_is_a_sudoku(kind):
    puzzle = made(kind)
    for joint in ("", " ", ","):
        rows = (joint.join(row) for row in in_rows(puzzle.text, puzzle.size.width))
        assert gridwit.read("\n".join(rows)) == puzzle


@pytest.mark.parametrize(
    ("signs", "joint"),
    [
        (SIGNS, ""),
        (".0123456789ABCDEF", " "),
        ("-ABCDEFGHIJKLMNOP", " "),
        (["", *map(str, range(1, 17))], ","),
        (list(map(str, range(17))), "  "),
    ],
)
def test_a_large_grid_in_any_alphabet(signs, joint):
    puzzle = made("16x16")
    rows = (joint.join(signs[SIGNS.index(s)] for s in row) for row in in_rows(puzzle.text, 16))
    assert gridwit.read("Monster\n" + "\n".join(rows)) == puzzle


def fpuzzles(**fields):
    return json.dumps({"size": 4, "grid": [[{}] * 4] * 4} | fields)


def test_fpuzzles_and_sudokupad():
    cage = {"cells": ["R1C1", "R1C2"], "value": "3"}
    both = {"diagonal+": True, "diagonal-": True}
    lines = [{"wayPoints": [[0, 0], [4, 4]]}, {"wayPoints": [[4, 0], [0, 4]]}]
    pad = {"cells": [[{}] * 4] * 4, "cages": [{"cells": [[0, 0], [0, 1]], "value": 3}]}
    for text in (
        fpuzzles(killercage=[cage], ruleset="Cages have sums.", **both),
        json.dumps(pad | {"lines": lines}),
    ):
        assert gridwit.read(text).text == "." * 16 + ";diagonals;cages=3:0+1"


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"diagonal+": True}, "only one diagonal"),
        ({"killercage": [{"cells": ["R1C1"]}]}, "without a sum"),
        ({"killercage": [{"cells": ["R1C1"], "value": 1}], "thermometer": [1]}, "thermometer"),
    ],
)
def test_any_other_rule_is_refused_by_name(fields, words):
    with pytest.raises(GridwitError, match=words):
        gridwit.read(fpuzzles(**fields))


@pytest.mark.parametrize("form", ["{} # Sudoku X", "Sudoku (diagonal)\n{}", "# Sudoku X\n{}"])
def test_a_title_gives_a_plain_grid_its_diagonals(form):
    puzzle = made("9x9 diagonals")
    assert gridwit.read(form.format(puzzle.text[:81])) == puzzle
