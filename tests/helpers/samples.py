"""A sample of each format that people bring, and the puzzles that it holds."""

import json

SUDOKU = "9.3..8..681..6.....27..51.....4.976....256....687.1.....65..81.....1..491..6..3.2"
SOLUTION = "943178526815362974627945138251489763739256481468731295396524817572813649184697352"
OTHER = "2...91..473.5....86.9..3..74...7.6.....126.....5.3...25..3..2.63....8.411..64...3"
LOOP = "3.0./.2.1/1..3"
ISLANDS = "2.5.2/...../1.4.."
NET = "3x3w:42cc5eve41vh"
GENRE_OF = {SUDOKU: "sudoku", OTHER: "sudoku", LOOP: "slitherlink", ISLANDS: "bridges", NET: "net"}
GENRE_OF["1.1/3/0:2/1/2"] = "nonogram"
ZEROS = SUDOKU.replace(".", "0")
LOOP_LINK = "https://puzz.link/p?slither/4/3/8a71b3"
ISLANDS_ID = "5x3m2:2a5a2e1a4b"


def rows(puzzle):
    return puzzle.split("/") if "/" in puzzle else [puzzle[n : n + 9] for n in range(0, 81, 9)]


def typed(puzzle, between="", blank="."):
    return "\n".join(between.join(row).replace(".", blank) for row in rows(puzzle))


def boxed(puzzle, bar="|", rule="---+---+---", between="", ends=False):
    lines = [bar.join(between.join(row[x : x + 3]) for x in (0, 3, 6)) for row in rows(puzzle)]
    lines = [*lines[:3], rule, *lines[3:6], rule, *lines[6:]]
    return "\n".join([rule, *lines, rule] if ends else lines)


def save_file(game, params, description, *moves, position=None):
    records = [
        ("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"),
        *(("GAME", game), ("CPARAMS", params), ("DESC", description)),
        ("STATEPOS", str(position or len(moves) + 1)),
        *(move if isinstance(move, tuple) else ("MOVE", move) for move in moves),
    ]
    return "\n".join(f"{key:8}:{len(value)}:{value}" for key, value in records)


def markdown(puzzle):
    return "\n".join(f"| {row} |" for row in typed(puzzle, " | ", " ").split("\n"))


def html_table(puzzle):
    cells = (
        "<tr>" + "".join(f"\n  <td>{cell.replace('.', '&nbsp;')}</td>" for cell in row) + "\n</tr>"
        for row in rows(puzzle)
    )
    return "<table>\n" + "\n".join(cells) + "\n</table>"


JANKO = (
    f"begin\npuzzle hashi\nrows 3\ncols 5\nproblem\n{typed(ISLANDS, ' ', '-')}\nsolution\n1 1\nend"
)
PZPR = "pzprv3\nslither\n3\n4\n" + typed(LOOP, " ")
PAGE = f"""<!DOCTYPE html><html><head><title>Forum</title><style>p {{ margin: 0 }}</style>
<script>let grid = "{SOLUTION}";</script></head><body>
<p>Page <a href="?p=1">1</a> <a href="?p=2">2</a> 3 4</p><div>25/12/2024</div>
<p>Try <a href="{LOOP_LINK}&amp;from=here">{LOOP_LINK[:-3]}...</a> first.</p>
<pre>{boxed(SUDOKU)}</pre>
<div>{typed(ISLANDS, "&nbsp;").replace(chr(10), "<br>" + chr(10))}</div>
{html_table(OTHER)}
<a href="https://www.janko.at/Raetsel/">https://www.janko.at/Raetsel/</a></body></html>"""

SAMPLES = {
    "list": (f"{ZEROS}\n{OTHER}", [SUDOKU, OTHER]),
    "rated list": (f"a1f {SUDOKU} ED=7.1/1.2/1.2\n{OTHER}#2 hard", [SUDOKU, OTHER]),
    "counted list": (f"2\n{ZEROS}\n{OTHER.replace('.', 'X')}", [SUDOKU, OTHER]),
    "csv list": (f"quizzes,solutions\n{ZEROS},{SOLUTION}", [SUDOKU]),
    "csv list, solution first": (f'id;solution;quiz\n7;"{SOLUTION}";"{ZEROS}"', [SUDOKU]),
    "81 fields": (",".join(ZEROS) + "\n" + " ".join(OTHER), [SUDOKU, OTHER]),
    "sheet": (typed(SUDOKU, ",", ""), [SUDOKU]),
    "sheet with tabs": (typed(ISLANDS, "\t", ""), [ISLANDS]),
    "sheet with a title and margins": (
        "Monday,,,,,,,,,\n,,,,,,,,,\n"
        + "\n".join(f",{row}" for row in typed(SUDOKU, ",", "").split("\n"))
        + "\n,,,,,,,,,",
        [SUDOKU],
    ),
    "data frame": (
        ",0,1,2,3,4,5,6,7,8\n"
        + "\n".join(
            f"{n}," + ",".join("" if cell == "." else f"{cell}.0" for cell in row)
            for n, row in enumerate(rows(SUDOKU))
        ),
        [SUDOKU],
    ),
    "two sheets": (f"{typed(SUDOKU, ';', '')}\n;;;;;;;;\n{typed(OTHER, ';', '')}", [SUDOKU, OTHER]),
    "list of lists": (
        "[\n" + "\n".join(f"  [{row}]," for row in typed(SUDOKU, ", ", "0").split("\n")) + "\n]",
        [SUDOKU],
    ),
    "stacked": (f"{typed(SUDOKU)}\n{typed(OTHER)}", [SUDOKU, OTHER]),
    "numbered": (f"Grid 01\n{typed(ZEROS)}\n\n2\n{typed(OTHER)}", [SUDOKU, OTHER]),
    "sdk": (f"#AA. Setter\n#B03-08-2019\n{typed(SUDOKU)}", [SUDOKU]),
    "sdk with state": (f"[Puzzle]\n{typed(SUDOKU)}\n[State]\n{typed(SOLUTION)}", [SUDOKU]),
    "ss": (boxed(SUDOKU, "!", "*-----------*", ends=True), [SUDOKU]),
    "forum": (f"Stuck!\n```\n{boxed(SUDOKU, ' | ', '------+-------+------', ' ')}\n```", [SUDOKU]),
    "box drawing": (boxed(SUDOKU, "│", "├───┼───┤", " ", ends=True), [SUDOKU]),
    "dashes in boxes": (boxed(SUDOKU.replace(".", "-"), " | ", "------|------", " "), [SUDOKU]),
    "bands": (boxed(ZEROS, "   ", "", " "), [SUDOKU]),
    "qqwing": (
        f"{typed(SUDOKU)}\n\n{typed(SOLUTION)}\n\nNumber of Givens: 26\n{OTHER}",
        [SUDOKU, OTHER],
    ),
    "sudoku links": (
        f"sudokuwiki.org/sudoku.htm?bd={ZEROS}\nSee https://sudokuexchange.com/play/?s={ZEROS}.",
        [SUDOKU, SUDOKU],
    ),
    "opensudoku": (
        f'<?xml version="1.0"?>\n<opensudoku>\n<game data="{ZEROS}"/>\n</opensudoku>',
        [SUDOKU],
    ),
    "typed": (
        f"14/06/2024\n{typed(LOOP)}\n\nHashi no. 2\n{typed(ISLANDS, ' ', '_')}",
        [LOOP, ISLANDS],
    ),
    "markdown": (markdown(SUDOKU).replace("\n", "\n" + "|---" * 9 + "|\n", 1), [SUDOKU]),
    "markdown islands": (markdown(ISLANDS), [ISLANDS]),
    "quoted in mail": ("> > " + typed(LOOP).replace("\n", "\n> > "), [LOOP]),
    "rows side by side": (f"{' '.join(rows(SUDOKU))}\n{','.join(rows(ZEROS))}", [SUDOKU, SUDOKU]),
    "joined rows": (f"{LOOP}\n{ISLANDS}", [LOOP, ISLANDS]),
    "janko collection": (f"3 4\n{typed(LOOP, ' ', '-')}", [LOOP]),
    "janko page": (JANKO, [ISLANDS]),
    "has": (f"5 3 5\n{typed(ISLANDS, '  ', '0')}", [ISLANDS]),
    "pzprv3": (f'{PZPR}\n\ninfo:{{\n "history": [\n  1\n ]\n}}\n{NET}', [LOOP, NET]),
    "pzprv3 in a link": (
        "https://puzz.link/p?" + PZPR.replace(" ", "%20").replace("\n", "/") + "/",
        [LOOP],
    ),
    "links": (
        f"Did [{LOOP_LINK}]({LOOP_LINK}), but not (https://x.example/js/bridges.html#{ISLANDS_ID}).",
        [LOOP, ISLANDS],
    ),
    "our own links": (
        f"http://localhost:8000/play/bridges?puzzle={ISLANDS}. Or /edit/net?puzzle={NET}&wrap=on",
        [ISLANDS, NET],
    ),
    "wrapped link": (
        "https://mail.example/go?url=" + LOOP_LINK.replace("/", "%2F").replace("?", "%3F") + "&a=1",
        [LOOP],
    ),
    "game ids": (f"Game ID: {ISLANDS_ID}\n7,{NET},easy", [ISLANDS, NET]),
    "save": (save_file("Net", "3x3w", NET[5:], "A0,0") + f"\n{LOOP}", [NET, LOOP]),
    "json lines": (
        json.dumps({"puzzle": typed(LOOP)}) + "\n" + json.dumps({"genre": "net", "puzzle": NET}),
        [LOOP, NET],
    ),
    "nonogram file": (
        'title "Flag"\nwidth 3\nheight 3\n\nrows\n1,1\n3\n0\n\ncolumns\n2\n1\n2',
        ["1.1/3/0:2/1/2"],
    ),
    "json list": (json.dumps([{"puzzle": LOOP}, SUDOKU], indent=2), [LOOP, SUDOKU]),
    "page": (PAGE, [LOOP, SUDOKU, ISLANDS, OTHER]),
    "page with janko's data": (
        f'<html><script id="data" type="application/x-janko">\n{JANKO}\n</script></html>',
        [ISLANDS],
    ),
}
