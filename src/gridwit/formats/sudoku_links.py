"""Links that carry a Sudoku: SudokuWiki, Sudoku Exchange, f-puzzles and SudokuPad."""

import json
import re

from gridwit.formats import json_games
from gridwit.formats.headings import VARIANT
from gridwit.formats.json_rows import parsed_json
from gridwit.formats.reading import Entry, Reading, refusal
from gridwit.formats.sudoku_games import Cell, game_of, unplayed
from gridwit.formats.sudoku_grids import CELL_COUNT
from gridwit.formats.sudoku_lines import WHOLE, read_line
from gridwit.model.errors import PuzzleError, quoted

CELLS_LINK = re.compile(r"[?&](?:amp;)?(bd|s)=([-\w.*]*)")
COMPRESSED_LINK = re.compile(
    r"(?:f-puzzles\.com/?\?(?:[^?]{0,80}&)?load=|(?:sudokupad|crackingthecryptic)[\w./]{0,40}?"
    r"(?:/|\?puzzleid=)(?:fpuzzles|fpuz|scl|ctc))([A-Za-z0-9+/$-]{40,})"
)
VARIANT_PAGE = re.compile(r"killer|jigsaw|sudokux|colour|windoku|str8ts|kenken|kakuro")
EXCHANGE_SIGNS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx"
LONGEST_COMPRESSED = 10_000
"""Characters. What they expand to grows with the square of this."""
SHORT_KEYS = {
    "ce": "cells",
    "v": "value",
    "re": "regions",
    "ca": "cages",
    "t": "title",
    "wp": "wayPoints",
} | {name[0]: name for name in ("lines", "arrows", "overlays", "underlays")}
SHORTHAND = re.compile(r"'((?:\\.|[^'\\])*+)'|([#\w.+-]+)(:?)|(?<=[,\[])(?=[,\]])")
"""SudokuPad's JSON has single quotes, bare words, and nothing at all for an empty object."""


def entry_in(link: str) -> Entry | None:
    if found := COMPRESSED_LINK.search(link):
        return Entry(read_compressed, found[1])
    if not (found := CELLS_LINK.search(link)):
        return None
    address, key, value = link[: found.start()].lower(), found[1], found[2]
    cells = value[:CELL_COUNT] if not value[CELL_COUNT:].strip(".") else value
    if not (WHOLE.fullmatch(cells) or ("sudoku" if key == "bd" else "sudokuexchange") in address):
        return None
    if variant := VARIANT_PAGE.search(address) or VARIANT.search(address):
        return refusal(
            f"This link is to a {variant[0]} puzzle, in a form that Gridwit does not read."
        )
    if key == "s" and len(cells) < CELL_COUNT and not re.fullmatch("[0-9.]{60,}", cells):
        return Entry(read_exchange, cells.rstrip("."))
    if key == "bd" and re.match("[A-Z][0-9][A-Z]", cells):
        return Entry(read_sudokuwiki, cells.rstrip("."))
    return Entry(read_line, cells)


def read_exchange(text: str, genre: str | None) -> Reading:
    """Each sign is a digit, and up to five blanks after it."""
    numbers = [EXCHANGE_SIGNS.find(sign) for sign in text]
    if -1 in numbers:
        raise PuzzleError(
            f"Character {numbers.index(-1) + 1} of this Sudoku Exchange link is wrong."
        )
    return read_line("".join(f"{n % 10}{'.' * (n // 10)}" for n in numbers), genre)


def read_sudokuwiki(text: str, _genre: str | None) -> Reading:
    """Two base-36 signs for a cell: a clue, 9 plus a placed digit, or 18 plus a mask of notes."""
    if not text.startswith("S9B"):
        raise unplayed(f"a SudokuWiki board of the kind {quoted(text[:3])}")
    if not re.fullmatch("(?:[0-9a-e][0-9a-z]){81}", text[3:]):
        raise PuzzleError("This SudokuWiki link's packed board is damaged, or was cut short.")
    numbers = [int(text[n : n + 2], 36) for n in range(3, len(text), 2)]
    return game_of(
        [
            Cell(centre=(n - 18) % 512 << 1) if n >= 18 else Cell(n - 9 * (n > 9), n < 10)
            for n in numbers
        ]
    )


def read_compressed(text: str, _genre: str | None) -> Reading:
    import lzstring

    if len(text) > LONGEST_COMPRESSED:
        raise PuzzleError(f"No Sudoku needs a link of more than {LONGEST_COMPRESSED:,} characters.")
    # The library's two alphabets differ only in these signs.
    expanded = (
        lzstring.decompress_from_base64(text.replace("-", "/").replace("$", "=") + "==") or ""
    )
    if expanded.startswith("{") and not re.match(r'\{\s*"', expanded):
        expanded = SHORTHAND.sub(spelt_out, expanded[: 20 * LONGEST_COMPRESSED])
    fields = parsed_json(expanded) if expanded.startswith("{") else None
    if not (isinstance(fields, dict) and (game := json_games.game_in(fields))):
        raise PuzzleError("This link's puzzle is damaged, or was cut short.")
    return game


def spelt_out(token: re.Match[str]) -> str:
    quote, word, colon = token.groups()
    if colon:
        return json.dumps(SHORT_KEYS.get(word, word)) + colon
    if word:
        return (
            "false"
            if word == "f"
            else word
            if re.fullmatch("[1-9]?[0-9]", word)
            else json.dumps(word)
        )
    return "{}" if quote is None else json.dumps(quote.replace("\\'", "'").replace("\\n", " "))
