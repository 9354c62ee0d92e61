"""Sudokus that take one line each: lists, `.sdm` files, and rows of a CSV file."""

import re

from gridwit.formats.reading import Reading
from gridwit.formats.sudoku_games import Cell, game_of
from gridwit.formats.sudoku_grids import CELL_COUNT, read_sudoku
from gridwit.model.errors import PuzzleError
from gridwit.model.marks import Mark

SIGN = r"[-0-9._*Xx]"
WHOLE = re.compile(SIGN + "{81}")
LONG_FIELD = re.compile(r"""[^\s,;#"'`|=:()\[\]]{40,}""")
NINE_GROUPS = re.compile(rf"(?=.*[.0]){SIGN}{{9}}(?:[ ,;|]{{1,3}}{SIGN}{{9}}){{8}}")
"""Rows side by side. Without a blank they would be one row of pencil marks."""
DRESSED = re.compile(r"(\*{1,2})([0-9.]{81})\1|([0-9]{81})\.")
"""In bold, or before a sentence's full stop."""
ROUNDED = re.compile(r"""(?<![^\s,;"])[0-9](?:[.,][0-9]{1,20})?[eE]\+[5-8][0-9]\b""")
"""What is left of 81 digits once a spreadsheet has taken them for a number."""
IN_PROGRESS = re.compile(r"(?<![0-9.+])((?:\+[1-9]|[0-9.]){81})(?![0-9.+])(?::((?:[1-9]{3} ?)*):)?")
"""HoDoKu's: a plus before each placed digit, then deleted candidates with their row and column."""
CANDIDATES = re.compile("(?:" + "".join(f"[.0{digit}]" for digit in range(1, 10)) + "){81}")
AS_DOTS = str.maketrans("-_*Xx0", "......")
NOT_A_SIGN = re.compile(r"[^-0-9._*Xx]")


def puzzle_in(text: str, may_be_sudoku: bool = True) -> str | None:
    """The field that is, or was meant to be, a Sudoku. Wide rows of other genres have no 9."""
    if rounded := ROUNDED.search(text[:200]):
        return rounded[0]
    is_marked = "+" in text or text.startswith(":")
    if is_marked and (game := IN_PROGRESS.search(text)) and ("+" in game[1] or game[2]):
        return game[0]
    if may_be_sudoku and NINE_GROUPS.fullmatch(text):
        return NOT_A_SIGN.sub("", text)
    fields = [undressed(field) for field in LONG_FIELD.findall(text) if is_meant(field, text)]
    if not fields or not (may_be_sudoku or "9" in fields[0]):
        return None
    # A list may give the solution first.
    return next((field for field in fields[1:3] if completes(fields[0], field)), fields[0])


def label_in(text: str) -> str:
    return "" if NINE_GROUPS.fullmatch(text) or text.startswith(":") else LONG_FIELD.sub(" ", text)


def undressed(field: str) -> str:
    found = DRESSED.fullmatch(field)
    return (found[2] or found[3]) if found else field


def is_meant(field: str, text: str) -> bool:
    if "/" in field or len(NOT_A_SIGN.findall(field)) * 8 > len(field):
        return False
    if len(field) == CELL_COUNT:
        return bool(field.strip("-*_"))
    is_whole_line = field == text.strip(' \t,;"')
    return "9" in field or (not is_whole_line and bool(re.search("[1-8]", field)))


def completes(solution: str, puzzle: str) -> bool:
    givens = puzzle.translate(AS_DOTS)
    return (
        len(solution) == len(givens) == CELL_COUNT
        and "." in givens
        and "." not in solution.translate(AS_DOTS)
        and all(given in (".", digit) for given, digit in zip(givens, solution, strict=True))
    )


def read_line(field: str, _genre: str | None) -> Reading:
    if len(field) == CELL_COUNT:
        return Reading.of("sudoku", field.translate(AS_DOTS))
    if game := IN_PROGRESS.fullmatch(field):
        return read_in_progress(game[1], game[2] or "")
    if CANDIDATES.fullmatch(field):
        cells = [re.sub("[.0]", "", field[n : n + 9]) or "." for n in range(0, len(field), 9)]
        return read_sudoku([cells])
    if ROUNDED.fullmatch(field):
        raise PuzzleError(
            f"A spreadsheet has rounded this Sudoku to {field}, and its digits are lost; "
            "import the column as text."
        )
    return Reading.of("sudoku", field.translate(AS_DOTS))


def read_in_progress(cells: str, deleted: str) -> Reading:
    signs = re.findall(r"\+?.", cells.replace(".", "0"))
    game = game_of([Cell(int(sign), is_given="+" not in sign) for sign in signs])
    triples = (map(int, triple) for triple in re.findall("[1-9]{3}", deleted))
    ruled_out = [Mark((x - 1, y - 1), digit, holds=False) for digit, y, x in triples]
    is_open = [sign == "0" for sign in signs]
    marks = [mark for mark in ruled_out if is_open[mark.at[1] * 9 + mark.at[0]]]
    return game.with_progress([*game.marks, *marks], {})
