"""What people put round a grid never becomes part of it, or cuts it short, without a word."""

import json
import re

import pytest

import gridwit
from gridwit import Mark, PuzzleError
from gridwit.formats.decoding import plain
from helpers.samples import (
    ISLANDS,
    ISLANDS_ID,
    LOOP,
    LOOP_LINK,
    NET,
    OTHER,
    PZPR,
    SOLUTION,
    SUDOKU,
    ZEROS,
    boxed,
    markdown,
    rows,
    typed,
)

NUMBERS = [[int(cell) for cell in row] for row in rows(ZEROS)]
LIKE_DATES = "3323.3.22/...2.212./2013.3.22/.3..2..21"
JSON_ROW = json.dumps({"puzzle": SUDOKU})


def each_row(pattern, text):
    return "\n".join(pattern.format(n=n, row=row) for n, row in enumerate(text.split("\n"), 1))


def lettered(text, pattern="{} {}", letters="ABCDEFGHJ"):
    return "\n".join(map(pattern.format, letters, text.split("\n")))


def array(puzzle, blank, kind=int):
    return str([[blank if cell == "." else kind(cell) for cell in row] for row in rows(puzzle)])


LATTICE = "+---+ x +   +   +\n| 3       0\n+   +   +   +   +\n      2       1\n" + (
    "+   +   +   +   +\n  1           3\n+   +   +   +   +"
)
SLK = f"3 4\n\n{typed(LOOP)}\n\n-x..\n....\n....\n....\n\n|....\n.....\n....."
PIPES = {"grid": "square", "width": 2, "height": 2, "wrap": True, "tiles": [9, 12, 2, 2]}
READ = {
    "short dates": (f"25/12/26\n{typed(SUDOKU)}\n\n1.2.27\n{typed(LOOP)}\n25/12", [SUDOKU, LOOP]),
    "an earlier solution": (f"Solutions\n{typed(SOLUTION)}\n\n{SOLUTION}\nToday\n{OTHER}", [OTHER]),
    "a full grid under any title": (f"{OTHER}\nGestern\n{typed(SOLUTION)}", [OTHER]),
    "a numbered header": (
        f"|1|2|3|4|\n|-|-|-|-|\n{each_row('|{row}|', typed(LOOP, '|', ' '))}",
        [LOOP],
    ),
    "tuples": (f"g = {tuple(map(tuple, NUMBERS))}\ng = {list(map(int, ZEROS))}", [SUDOKU] * 2),
    "a solution alone": (f"Is my solution right?\n{typed(SOLUTION)}", [SOLUTION]),
    "a genre in a sentence": (f"I like Bridges, but:\n{typed(SUDOKU)}", [SUDOKU]),
    "only a sentence names the genre": ("I am stuck on this Hashi:\n1.2\n..1", ["1.2/..1"]),
    "an empty header": (
        f"| | | | |\n|-|-|-|-|\n{each_row('|{row}|', typed(LOOP, '|', ' '))}",
        [LOOP],
    ),
    "bold givens": (re.sub("([1-9])", r"**\1**", markdown(SUDOKU)), [SUDOKU]),
    "letters at the side": (lettered(typed(SUDOKU)), [SUDOKU]),
    "letters and numbers": ("  1 2 3 4\n" + lettered(typed(LOOP, " ")), [LOOP]),
    "numbers and letters": ("  a b c d\n" + each_row("{n} {row}", typed(LOOP, " ")), [LOOP]),
    "numbers all round": ("  1 2 3 4\n" + each_row("{n}|{row}", typed(LOOP, " ")), [LOOP]),
    "rows and columns": (",c1,c2,c3,c4\n" + each_row("r{n},{row}", typed(LOOP, ",", "")), [LOOP]),
    "minus one": (f"{array(LOOP, -1)}\n\n{typed(LOOP, ' ', '-1')}", [LOOP, LOOP]),
    "none": (f"grid = np.array({array(LOOP, None)})\n{array(LOOP, None)}", [LOOP, LOOP]),
    "quotes": ("const board = " + array(SUDOKU, ".", str).replace("], ", "], // a\n"), [SUDOKU]),
    "strings": (f"hashi = {rows(ISLANDS)};", [ISLANDS]),
    "json with a gap": (f"[\n\n{JSON_ROW},\n{JSON_ROW}\n]", [SUDOKU, SUDOKU]),
    "json under a key": (json.dumps({"board": NUMBERS, "solution": SOLUTION}), [SUDOKU]),
    "json in a wrapper": (json.dumps({"a": {"grids": [{"value": NUMBERS}] * 2}}), [SUDOKU] * 2),
    "pipes": (json.dumps(PIPES, indent=1), ["2x2w:9c22"]),
    "dots": ("  . . . . .\n   3   0\n  . . . . .\n\n  . . . . .", ["3.0./...."]),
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
    "may be a date": ("Hashi\n1.2.26\n......\n1....1", "1.2.26/....../1....1"),
    "Line 3 has words": (f"{typed(ISLANDS)} <- stuck here", ISLANDS),
    "Line 1 has words": (f"Hashi: {typed(ISLANDS)}", ISLANDS),
    "counts up": (f"0,1,2,3,4\n{typed(ISLANDS, ',', '')}", f".1234/{ISLANDS}"),
    "Spaces are not": ("2   5\n1     3", "25/13"),
}
REFUSED = [
    (",about 3,,2\n3,,0,1\n1,,,3", "about 3"),
    (",oops,2,\n3,,0,1\n1,,,3", "oops"),
    (f"Answers\n{SOLUTION}\n{SOLUTION}", "only solutions"),
    (json.dumps({"a": NUMBERS, "b": NUMBERS}), "Both 'a' and 'b'"),
    (json.dumps({"grid": NUMBERS, "cages": [[1, 2]]}), "cages"),
    (json.dumps(PIPES | {"grid": "hexagonal"}), "hexagonal"),
    (f"Killer Sudoku {SUDOKU}", "killer sudoku"),
    (f"Odd-Even Sudoku\n{SUDOKU}", "odd-even"),
    (f"#DKiller Sudoku\n{typed(SUDOKU)}", "killer"),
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


@pytest.mark.parametrize("text", [LATTICE, SLK])
def test_a_slitherlinks_typed_edges_are_the_players_marks(text):
    (found,) = gridwit.read_all(text)
    assert found.puzzle.text == LOOP
    assert found.marks == (Mark((0, 0, 1, 0), 1), Mark((1, 0, 2, 0), 0), Mark((0, 0, 0, 1), 1))


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
@pytest.mark.parametrize("title", ["Grille d\u2019été \u2013 n° 3", "Für Jörg", "¿Fácil?", "\xa0É"])
def test_a_western_title_keeps_its_accents(title, encoding):
    (found,) = gridwit.read_all(f"{title}\n{typed(SUDOKU)}".encode(encoding))
    assert found.title == plain(title)


def test_a_variant_named_beside_one_sudoku_does_not_refuse_the_next():
    errors = []
    found = gridwit.read_all(f"{SUDOKU} Killer Sudoku\n{OTHER}", on_error=errors.append)
    assert ([each.puzzle.text for each in found], len(errors)) == ([OTHER], 1)
