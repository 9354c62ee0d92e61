"""Other programs' ways to write a Nonogram."""

import subprocess
from pathlib import Path

import pytest

import gridwit
from gridwit.formats.entries import read_one
from gridwit.model.errors import PuzzleError

PATTERN = Path("/usr/games/sgt-pattern")
FLAG = "1.1/3/0:2/1/2"
NON = 'title "Flag"\nby "Ann"\nwidth 3\nheight 3\n\n'
NON += 'rows\n1,1\n3\n0\n\ncolumns\n2\n1\n2\n\ngoal "101111000"'


def webpbn(colour="black", kind="grid"):
    def clues(name, side):
        lines = ("".join(f"<count>{n}</count>" for n in clue) for clue in side)
        return (
            f'<clues type="{name}">'
            + "".join(f"<line>{each}</line>\n" for each in lines)
            + "</clues>"
        )

    body = clues("columns", ["2", "1", "2"]) + clues("rows", ["11", "3", ""])
    return (
        '<?xml version="1.0"?>\n<!DOCTYPE pbn SYSTEM "pbn-0.3.dtd">\n<puzzleset>\n'
        f'<puzzle type="{kind}" defaultcolor="black"><title>Flag</title>\n'
        + body.replace("<count>3", f'<count color="{colour}">3')
        + "</puzzle></puzzleset>"
    )


@pytest.mark.parametrize(
    "text",
    [
        FLAG,
        "3x3:2/1/2/1.1/3/",
        "Try https://puzz.link/p?nonogram/3/3/2g1g2g113i.",
        NON,
        NON.replace("\n", "\r\n").replace(",", " "),
        NON.replace("\n0\n", "\n\n"),
        "width 3\nheight 3\ncolumns\n2\n1\n2\nrows\n1 1\n3\n0",
        webpbn(),
    ],
)
def test_every_form_gives_the_same_puzzle(text):
    puzzle = gridwit.read(text)
    assert (puzzle.genre, puzzle.text) == ("nonogram", FLAG)


def test_files_may_follow_each_other_and_keep_their_titles():
    found = gridwit.read_all(f"{NON}\n====\n{NON.replace('Flag', 'Cup')}")
    assert [each.title for each in found] == ["Flag", "Cup"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (webpbn("red"), "coloured"),
        (webpbn(kind="triddler"), "triddler"),
        (NON.replace("1,1", "1a,1b"), "coloured"),
        (NON.replace("height 3", "height 7"), "promises '7' rows"),
        ("3x3:2/1/2/1.1/3", "has 6 clues"),
        ("3x3:2/1/2/1.1/3/,bAg", "cells given"),
        ("pzprv3\nnonogram\n3\n3\n. . .", "from a link"),
    ],
)
def test_what_cannot_be_played_is_named(text, words):
    with pytest.raises(PuzzleError, match=words):
        gridwit.read(text)


@pytest.mark.parametrize("form", ["text", "jsonl", "tatham", "tatham-link", "puzzlink", "non"])
def test_what_is_written_is_read_back(form):
    puzzle = gridwit.generate("nonogram", level="gentle", size="25x20", seed=1).puzzle
    assert gridwit.read(gridwit.convert([puzzle], form)) == puzzle


@pytest.mark.skipif(not PATTERN.exists(), reason="It needs sgt-puzzles.")
def test_pattern_and_gridwit_read_each_other():
    def pattern(game):
        command = [PATTERN, "--generate", "1", game]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()

    theirs = gridwit.read(pattern("12x7#1"))
    assert (gridwit.solve(theirs).verdict, theirs.size) == ("unique", (12, 7))
    for puzzle in (theirs, gridwit.read(FLAG)):
        assert gridwit.read(pattern(gridwit.convert([puzzle], "tatham").strip())) == puzzle


def test_a_save_keeps_its_moves():
    records = {"GAME": "Pattern", "CPARAMS": "3x3", "DESC": "2/1/2/1.1/3/"}
    moves = [("MOVE", move) for move in ("F0,1,3,1", "E1,0,1,1", "U2,1,1,1")]
    lines = (f"{key:8}:{len(value)}:{value}" for key, value in [*records.items(), *moves])
    marks = read_one("SAVEFILE:1:x\n" + "\n".join(lines)).marks
    assert {mark.at: mark.value for mark in marks} == {(0, 1): 1, (1, 1): 1, (1, 0): 0}


@pytest.mark.parametrize(
    ("text", "spelling"),
    [("2:1/1", "2:1/1"), ("3x1://1/1", "1:0/0/1"), ("2/1/2:3/1.1//1", "2/1/2:3/1.1/0/1")],
)
def test_a_spelling_is_read_whole(text, spelling):
    assert gridwit.read(text).text == spelling


def test_two_dates_are_no_nonogram():
    with pytest.raises(PuzzleError):
        gridwit.read("12/31:10/30")


def test_a_file_ends_where_the_next_puzzle_begins():
    sudoku = gridwit.generate("sudoku", seed=1).puzzle.text.replace(".", "0")
    untitled = "width 1\nheight 1\nrows\n1\ncolumns\n1"
    found = gridwit.read_all(f"{untitled}\n{sudoku}\n{untitled}\n{NON}")
    assert [(each.puzzle.size.width, each.title) for each in found] == [
        (1, ""),
        (9, ""),
        (1, ""),
        (3, "Flag"),
    ]
