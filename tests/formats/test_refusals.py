"""What is not read is refused by name, in its place, and the rest is still read."""

import gzip

import pytest

import gridwit
from gridwit import PuzzleError
from gridwit.formats.decoding import LONGEST_LINE
from gridwit.formats.entries import entries_in_text
from gridwit.formats.reading import AmbiguousError
from helpers.samples import (
    ISLANDS,
    JANKO,
    LOOP,
    NET,
    OTHER,
    PZPR,
    SOLUTION,
    SUDOKU,
    ZEROS,
    boxed,
    save_file,
    typed,
)

LAUGHS = '<?xml version="1.0"?><!DOCTYPE a [<!ENTITY b "c">]><opensudoku>&b;</opensudoku>'
REFUSED = {
    "nurikabe": "https://puzz.link/p?nurikabe/5/5/g5k2o1k3g",
    "vslither": "pzprv3\nvslither\n2\n2\n. . .\n. 1 .\n. . .",
    "every dot": "https://puzz.link/p?slither/f/3/2/82b",
    "rules of its own": "https://puzz.link/p?sudoku/v:/9/9/zzzzg",
    "visits every": PZPR.replace("slither\n", "slither\nf\n"),
    "marked '\\?'": "https://puzz.link/p?hashi/3/3/2g.i1g2",
    "'f', which is no slitherlink clue": "https://puzz.link/p?slither/3/2/8fb",
    "past the limit": "https://puzz.link/p?slither/100000/100000/3",
    "'Pearl'": save_file("Pearl", "5x5", "aBc"),
    "'pearl'": "https://x.example/js/pearl.html#5x5:aBc",
    "seed": "https://x.example/js/loopy.html#7x7t0de%231234",
    "promises 6 characters": save_file("Net", "3x3w", NET[5:], "A0,0;L")[:-2],
    "'A7,7'": save_file("Net", "3x3w", NET[5:], "A7,7"),
    "never fetches": "https://www.janko.at/Raetsel/Hashi/001.a.htm",
    "packed board": "https://www.sudokuwiki.org/sudoku.htm?bd=S9B0a0b0c",
    "jigsaw": f"https://www.sudokuwiki.org/jigsaw.aspx?shape=1&bd={ZEROS}",
    "killer sudoku": f"Killer Sudoku no. 3\n{typed(SUDOKU)}",
    "'akari'": JANKO.replace("hashi", "akari"),
    "diagonals": f"begin\npuzzle sudoku\noptions diagonals\nproblem\n{typed(SUDOKU, ' ')}\nend",
    "promises '4' rows": JANKO.replace("rows 3", "rows 4"),
    "promises 4 rows of 4": f"4 4\n{typed(LOOP, ' ')}",
    "promises 9 islands": f"5 4 9\n{typed(ISLANDS, ' ', '0')}",
    "promises 3 rows of clues": PZPR.rpartition("\n")[0],
    "8 rows": boxed(SUDOKU, " ", "").rpartition("\n")[0],
    "Row 5 has 8 cells": boxed(SUDOKU[:40] + " " + SUDOKU[41:], " ", ""),
    "Row 1, column 3 holds 'O'": typed(LOOP).replace("0", "O"),
    "column 2 holds '12'": "3 12 . 1\n. . 5 .\n1 . . 2",
    "column 1 holds 'n/a'": typed(ISLANDS, "\t", "").replace("2", "n/a", 1),
    "holds '#DIV/0!'": typed(ISLANDS, ";", "").replace("2", "#DIV/0!", 1),
    "has 80": f"{ZEROS[1:]},{SOLUTION}",
    "rounded": f"quiz,solution\n4.3E+78,{SOLUTION}",
    "100 rows": "1.0\n" * 5000,
    "entities": LAUGHS,
    "before its end": '<opensudoku>\n<folder name="a">',
    "only OpenSudoku": '<?xml version="1.0"?><svg/>',
    "holds no puzzle": "<html><body><p>Nothing today.</p></body></html>",
    "gzip": gzip.compress(SUDOKU.encode()),
    "save it as CSV": b"PK\3\4" + bytes(30),
    "not text": bytes(range(1, 30)),
}


def outcome(source, genre=None):
    errors = []
    found = gridwit.read_all(source, genre, on_error=errors.append)
    return [each.puzzle.text for each in found], list(map(str, errors))


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_cause_and_nothing_is_read(cause):
    with pytest.raises(PuzzleError, match=cause):
        list(gridwit.read_all(REFUSED[cause]))
    puzzles, errors = outcome(REFUSED[cause])
    assert (puzzles, len(errors)) == ([], 1)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (ZEROS[:-1], "has 80"),
        (ZEROS + "0", "has 82"),
        (ZEROS[:30], "has 30"),
        ("0600080", "has 7"),
        (ZEROS[:50] + "O" + ZEROS[51:], "Character 51"),
        (ZEROS[:40] + " " + ZEROS[41:], "81 cells"),
        ("x" * 3 * LONGEST_LINE, "characters"),
    ],
    ids=lambda value: value[:12],
)
def test_a_damaged_line_in_a_collection_is_named_and_the_others_are_read(line, cause):
    puzzles, (error,) = outcome(f"{ZEROS}\r\n{line}\r\n{OTHER}")
    assert puzzles == [SUDOKU, OTHER]
    assert error.startswith("line 2: ")
    assert cause in error


def test_an_ambiguous_grid_says_which_genres_it_could_be():
    (entry,) = entries_in_text(".232\n..32\n..2.")
    with pytest.raises(AmbiguousError) as caught:
        entry.read()
    assert caught.value.genres == ("slitherlink", "bridges")
    assert entry.read("bridges").puzzle.genre == "bridges"


def test_a_title_names_the_genre_of_the_unclear_grids_after_it_too():
    found = gridwit.read_all(f"Hashi puzzles\n\n1.2\n..1\n\n2.2\n1.1\n\n{typed(LOOP)}")
    assert [each.puzzle.genre for each in found] == ["bridges", "bridges", "slitherlink"]


def test_a_named_genre_settles_only_what_is_unclear():
    assert outcome(f"1.2/..1\n{NET}\n{SUDOKU}", "bridges") == (["1.2/..1", NET, SUDOKU], [])


def test_a_link_that_was_cut_short_is_read_with_a_warning():
    (found,) = gridwit.read_all("Here: https://puzz.link/p?hashi/3/3/2g3.")
    assert (found.puzzle.text, "cut short" in found.warning) == ("2.3/.../...", True)


def test_an_empty_margin_that_may_not_belong_to_a_board_gets_a_warning():
    (found,) = gridwit.read_all("Monday,,,\n,,,\n2,,5,1")
    assert (found.puzzle.text, "4x2" in found.warning) == ("..../2.51", True)


def test_a_row_of_an_unknown_genre_is_refused_alone():
    rows, errors = '{"genre": "kakuro", "puzzle": "1"}\n{"puzzle": "2x1:14"}', []
    assert len(list(gridwit.read_all(rows, on_error=errors.append))) == 1
    assert "line 1: There is no genre 'kakuro'" in str(errors[0])
