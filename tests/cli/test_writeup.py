"""Explanations as a person reads them: in the terminal, as a file, and in the manual."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from gridwit.cli.writeup import Writer
from gridwit.genres import genre_named, taught_genres
from gridwit.genres.sudoku.generator import GIVENS
from gridwit.model.steps import LEVELS, Level
from gridwit.reasoning.explaining import explain
from gridwit.reasoning.solving import solve_within

MANUAL = Path(__file__).parents[2] / "docs" / "reference" / "techniques.md"
PUZZLES = {
    "sudoku": "...73.12..6....4..1...6...8.5.2...3...8.1.9...7...6.8.7...4...9..5....4..14.73...",
    "slitherlink": "221..../2.22.12/3..222./..32..2/3..1..1/.212.../......3",
    "bridges": "4.6..3./......1/4.7..3./......./1.2.2.3/......./2.3.2.1",
    "net": "5x5:46462cb4dda8c65dd97389264",
    "nonogram": "2.2/5/5/3/1:3/4/4/4/3",
}


def explained(genre):
    board = genre_named(genre).board(PUZZLES[genre])
    return board, explain(board, solve_within(board, 20)).steps


def write_up(genre, in_full=False):
    board, steps = explained(genre)
    return "\n".join(Writer(board).write_up(steps, in_full))


def gridwit(*arguments, stdin="", flags=()):
    command = [sys.executable, *flags, "-m", "gridwit", *map(str, arguments)]
    return subprocess.run(command, input=stdin, capture_output=True, text=True, check=False)


@pytest.mark.parametrize("genre", PUZZLES)
def test_a_technique_is_introduced_once_just_before_its_first_use(genre):
    text = write_up(genre).lower()
    for name in {step.technique.lower() for step in explained(genre)[1]}:
        assert text.count(f"» {name}:") == 1
        assert text.index(f"» {name}:") < re.search(rf"[.-] {re.escape(name)}\.", text).start()


@pytest.mark.parametrize("genre", PUZZLES)
def test_every_step_is_written_or_counted_and_only_routine_ones_are_counted(genre):
    steps, text = explained(genre)[1], write_up(genre)
    written = [int(number) for number in re.findall(r"^ {0,2}(\d+)\. ", text, re.MULTILINE)]
    runs = re.findall(r"Steps (\d+) to (\d+) are routine", text)
    folded = [n for first, last in runs for n in range(int(first), int(last) + 1)]
    assert sorted(written + folded) == list(range(1, len(steps) + 1))
    assert folded
    assert all(genre_named(genre).logic.by_name[steps[n - 1].technique].is_routine for n in folded)
    assert "are routine" not in write_up(genre, in_full=True)


def test_a_step_about_candidates_follows_a_board_that_shows_them():
    board, step = write_up("sudoku").split("» Naked triple")[:2]
    assert re.findall(r"\[(\d+)\]", board) == ["45", "345", "345"]
    assert "r3c4, r5c4 and r6c4 can hold only 3, 4 or 5" in step


def test_a_trial_supposes_then_reasons_then_concludes():
    text = " ".join(write_up("bridges").split())
    assert re.search(r"Trial\. Suppose that .* - Full island\. .* That is a contradiction", text)


def test_a_pattern_names_its_corner_and_the_sides_of_its_own_clue():
    board = genre_named("slitherlink").board("2...3/...3./.1..2/1..../3..31")
    steps = explain(board, solve_within(board, 20)).steps
    texts = [" ".join([*(frame.text for frame in step.lead_up), step.text]) for step in steps]
    (text,) = (
        text for text in texts if "can meet the bottom right corner of the 3 at r5c4" in text
    )
    assert text.endswith("the right and bottom sides of r5c4 are lines.")


def test_a_tile_cites_only_the_sides_that_it_needs():
    texts = [step.text for step in explained("net")[1]]
    assert "The end at r1c5 must point down to meet r2c5. So it points down." in texts


def test_a_page_is_written_without_the_server(tmp_path):
    page = tmp_path / "page.html"
    done = gridwit("explain", PUZZLES["net"], "-o", page, "--json", flags=["-X", "importtime"])
    assert json.loads(done.stdout)["file"] == str(page)
    assert page.read_text(encoding="utf-8").startswith("<!doctype html>")
    assert "gridwit.web" in done.stderr
    assert "gridwit.server" not in done.stderr


@pytest.mark.parametrize(
    ("puzzles", "name", "status", "complaint"),
    [
        ([PUZZLES["net"]] * 2, "page.html", 1, "one puzzle"),
        ([PUZZLES["net"]], "page.doc", 2, ".html"),
        ([PUZZLES["net"]], "missing/page.html", 1, "cannot be written"),
        (["missing.txt"], "page.html", 1, "cannot be read"),
    ],
)
def test_a_page_that_cannot_be_made_is_refused(tmp_path, puzzles, name, status, complaint):
    done = gridwit("explain", *puzzles, "-o", tmp_path / name)
    assert (done.returncode, list(tmp_path.iterdir())) == (status, [])
    assert complaint in done.stderr


@pytest.mark.parametrize("genre", taught_genres(), ids=lambda genre: genre.name)
def test_the_manual_names_every_technique_under_its_level(genre):
    section = MANUAL.read_text(encoding="utf-8").split(f"### {genre.title}\n")[1].split("###")[0]
    rows = dict(re.findall(r"^\| (\w+) \| (.*) \|$", section, re.MULTILINE))
    for level in LEVELS:
        names, *givens = rows[level].split(" | ")
        expected = [each.name for each in genre.logic.techniques if each.level is level]
        assert set(names.split(", ")) == {*expected, *["trial", "search"] * (level is Level.EVIL)}
        assert givens == ["{}-{}".format(*GIVENS[level])] * (genre.name == "sudoku")
