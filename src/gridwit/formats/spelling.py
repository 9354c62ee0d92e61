"""Reads one puzzle from one piece of text, working out its genre if need be."""

import unicodedata

from gridwit.formats.tatham import GAME_ID, read_game_id
from gridwit.genres import genre_named
from gridwit.model.board import Board
from gridwit.model.errors import PuzzleError, quoted

LONGEST_PUZZLE = 40_000
"""Characters. A 100x100 Net with every wall has 30,000."""
SUDOKU_CELLS = 81
FEWEST_SUDOKU_GIVENS = 17


def read_board(text: str, genre: str | None = None) -> Board:
    if len(text) > LONGEST_PUZZLE:
        raise PuzzleError(
            f"The text has more than {LONGEST_PUZZLE:,} characters, which is too long for a puzzle."
        )
    if genre is not None:
        genre_named(genre)
    text = (
        text.strip()
        if text.isascii()
        else unicodedata.normalize("NFKC", text).strip("\ufeff").strip()
    )
    if not text:
        raise PuzzleError("There is no puzzle here: the text is empty.")
    if game_id := GAME_ID.fullmatch(text):
        genre, text = read_game_id(game_id, genre)
    genre = genre or genre_of(text)
    if genre == "sudoku":
        text = as_one_line(text)
    elif genre == "bridges":
        text = text.replace("0", ".")
    board: Board = genre_named(genre).board(text)
    return board


def as_one_line(sudoku: str) -> str:
    rows = sudoku.split("/")
    for number, row in enumerate(rows if rows[1:] else (), 1):
        if len(row) != 9:
            raise PuzzleError(f"Row {number} has {len(row)} cells, but a Sudoku row has 9.")
    return "".join(rows)


def genre_of(text: str) -> str:
    rows, signs = text.split("/"), set(text)
    digits = [sign for sign in text if sign in "123456789"]
    if len(rows) == 1 and len(text) == SUDOKU_CELLS:
        return "sudoku"
    if stray := text.lstrip("./0123456789"):
        where = len(text) - len(stray) + 1
        raise PuzzleError(
            f"{quoted(text)} is no puzzle that Gridwit knows: "
            f"character {where} is {quoted(stray[0])}."
        )
    if "9" in signs or (len(rows) == 1 and len(text) > SUDOKU_CELLS // 2):
        return "sudoku"
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise PuzzleError(f"Row {number} has {len(row)} cells, but row 1 has {len(rows[0])}.")
    is_nine_by_nine, highest = len(rows) == len(rows[0]) == 9, max(digits, default="0")
    if (
        is_nine_by_nine
        and len(digits) >= FEWEST_SUDOKU_GIVENS
        and not read_board(text, "sudoku").clash()
    ):
        return "sudoku"
    if highest <= "4" and {"0", "."} <= signs:
        return "slitherlink"
    if highest > "4" and not is_nine_by_nine:
        return "bridges"
    could_be = "sudoku or bridges" if highest > "4" else "slitherlink or bridges"
    raise PuzzleError(f"This grid could be {could_be}; name its genre, as with --genre.")
