"""What people put round a grid never becomes part of it, or cuts it short, without a word."""

import json

import pytest

import gridwit
from gridwit import PuzzleError
from helpers.samples import (
    ISLANDS,
    ISLANDS_ID,
    LOOP,
    LOOP_LINK,
    NET,
    OTHER,
    PZPR,
    SUDOKU,
    ZEROS,
    boxed,
    rows,
    typed,
)

NUMBERS = [[int(cell) for cell in row] for row in rows(ZEROS)]
LIKE_DATES = "3323.3.22/...2.212./2013.3.22/.3..2..21"
JSON_ROW = json.dumps({"puzzle": SUDOKU})


def each_row(pattern, text):
    return "\n".join(pattern.format(n=n, row=row) for n, row in enumerate(text.split("\n"), 1))


READ = {
    "a size above": (f"10x10\n{typed(ISLANDS)}\n\n4 x 3\n{typed(LOOP, ' ')}", [ISLANDS, LOOP]),
    "a number above": (f"1.\n{typed(LOOP)}\n\n2\n{typed(ISLANDS)}", [LOOP, ISLANDS]),
    "numbers in the words round it": (f"Loop 1020\n{typed(LOOP)}\n10.2 seconds", [LOOP]),
    "rows like dates": (f"Slitherlink\n{typed(LIKE_DATES)}", [LIKE_DATES]),
    "a narrow table": ("Hashi\n| 1 |   |\n|   | 1 |", ["1./.1"]),
    "an underline": (f"Hashi\n*****\n{typed(ISLANDS)}", [ISLANDS]),
    "a rule between": (f"{typed(LOOP)}\n----\n{typed(LOOP)}\n====\n{typed(LOOP)}", [LOOP] * 3),
    "rules between bands": (boxed(SUDOKU, "", "---------"), [SUDOKU]),
    "double bars": (each_row("|{row}|", boxed(SUDOKU, "||", "+===+", "|")), [SUDOKU]),
    "a frame round dashes": (each_row("|{row}|", typed(ISLANDS, "", "-")), [ISLANDS]),
    "long dashes": (typed(ISLANDS, " ", "\u2014"), [ISLANDS]),
    "numbered rows": (each_row("{n}. {row}", typed(LOOP)), [LOOP]),
    "labels": (",1,2,3,4,5\n" + each_row("{n},{row}", typed(ISLANDS, ",", "")), [ISLANDS]),
    "sizes with no gap": (f"3 4\n{typed(LOOP, ' ', '-')}\n" * 2, [LOOP, LOOP]),
    "code tags": (f"[code]{typed(LOOP)}[/code]\n\n```{typed(SUDOKU)}```", [LOOP, SUDOKU]),
    "a sentence": (f"Try {ZEROS}.\n**{OTHER}**", [SUDOKU, OTHER]),
    "python": ("board = " + str(NUMBERS).replace("], ", "],\n  "), [SUDOKU]),
    "c": ("int g[9][9] = {\n" + each_row("{{{row}}},", typed(ZEROS, ",")) + "\n};", [SUDOKU]),
    "json rows": (json.dumps(rows(LOOP)), [LOOP]),
    "json numbers": (f"{json.dumps(NUMBERS)}\n{json.dumps(NUMBERS, indent=1)}", [SUDOKU] * 2),
    "json field of rows": (json.dumps({"puzzle": NUMBERS}), [SUDOKU]),
    "json wrapped by hand": (f'{{"id": "]",\n "puzzle": "{LOOP}"}}', [LOOP]),
    "json before text": (f"[{JSON_ROW},\n{JSON_ROW}]\n{LOOP}", [SUDOKU, SUDOKU, LOOP]),
    "ids in a row": (f"{ISLANDS_ID},{NET}\n|{NET}|\n{NET}\u3002", [ISLANDS, NET, NET, NET]),
    "links in a row": (f"{LOOP_LINK},pzv.jp/p.html?hashi/3/1/1g1", [LOOP, "1.1"]),
    "a title like an id": (f"Hashi 5x3:medium\n{typed(ISLANDS)}", [ISLANDS]),
    "a file link with no last slash": (
        "https://puzz.link/p?" + PZPR.replace(" ", "%20").replace("\n", "/"),
        [LOOP],
    ),
    "another genre in passing": (f"Bored of Kakuro? A Slitherlink:\n{typed(LOOP)}", [LOOP]),
    "a site's menu": (
        f'<html><h1>Slitherlink</h1><a href="/h">Hashi</a><p><a href="/k">Kakuro</a></p>'
        f"<pre>{typed(LOOP)}</pre>",
        [LOOP],
    ),
}
WARNED = {
    "Line 3 has words": (f"{typed(ISLANDS)} <- stuck here", ISLANDS),
    "Line 1 has words": (f"Hashi: {typed(ISLANDS)}", ISLANDS),
    "counts up": (f"0,1,2,3,4\n{typed(ISLANDS, ',', '')}", f".1234/{ISLANDS}"),
    "Spaces are not": ("2   5\n1     3", "25/13"),
}
REFUSED = [
    (f"Killer Sudoku {SUDOKU}", "killer sudoku"),
    (f"{SUDOKU} # Sudoku X", "sudoku x"),
    (f"Sudoku (diagonal)\n{SUDOKU}", "diagonal"),
    (f"Odd-Even Sudoku\n{SUDOKU}", "odd-even"),
    (f"#DKiller Sudoku\n{typed(SUDOKU)}", "killer"),
    (f"#DSudoku X\n[Puzzle]\n{typed(SUDOKU)}", "sudoku x"),
    (f"Minesweeper\n{typed(LOOP)}", "minesweeper"),
    ("Hashi\n2.5.2\n.....\n1.4.o.\n..3.1\n1...2", "Row 3 has 6"),
    (";81\n;", "cell"),
    ("\u1369,1,1\n1,,0", "Row 1"),
    ("<opensudoku><!--" + ">\n" * 10_000, "too long"),
]


@pytest.mark.parametrize("name", READ)
def test_the_puzzles_are_read_with_no_warning(name):
    text, puzzles = READ[name]
    found = [(each.puzzle.text, each.warning) for each in gridwit.read_all(text)]
    assert found == [(puzzle, "") for puzzle in puzzles]


@pytest.mark.parametrize("warning", WARNED)
def test_a_doubtful_reading_gets_a_warning(warning):
    text, puzzle = WARNED[warning]
    (found,) = gridwit.read_all(text)
    assert found.puzzle.text == puzzle
    assert warning in found.warning


@pytest.mark.parametrize(("text", "cause"), REFUSED, ids=[cause for _, cause in REFUSED])
def test_no_part_of_a_variant_or_a_damaged_grid_is_read(text, cause):
    with pytest.raises(PuzzleError, match=cause):
        next(iter(gridwit.read_all(text)))


def test_a_variant_named_beside_one_sudoku_does_not_refuse_the_next():
    errors = []
    found = gridwit.read_all(f"{SUDOKU} Sudoku X\n{OTHER}", on_error=errors.append)
    assert ([each.puzzle.text for each in found], len(errors)) == ([OTHER], 1)
