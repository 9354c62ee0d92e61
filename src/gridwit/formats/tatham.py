"""Game IDs of Simon Tatham's Loopy, Bridges, Solo, Net and Pattern."""

import re

from gridwit.formats.nonogram_links import PATTERN_BODY, pattern_id_of, read_pattern
from gridwit.formats.reading import Reading
from gridwit.formats.solo import numbers_in, read_solo, run_length, solo_id_of
from gridwit.genres.nonogram.board import NonogramBoard
from gridwit.genres.sudoku.board import SudokuBoard
from gridwit.model.errors import PuzzleError, quoted
from gridwit.model.puzzle import Puzzle, Size
from gridwit.model.rows import join_rows

# A jigsaw Solo has only one number before its settings.
GAME_ID = re.compile(r"([0-9]{1,20})(?:x([0-9]{1,20})|(?=j))([a-zA-Z0-9.]{0,40})([:#])(.*)", re.S)
NET_SETTINGS = re.compile(r"w?(b[0-9.]*)?a?")
NET_TILES = re.compile(r"([0-9a-f][vh]{0,2})*", re.IGNORECASE)
GENRES = {
    "loopy": "slitherlink",
    "bridges": "bridges",
    "solo": "sudoku",
    "net": "net",
    "pattern": "nonogram",
}
SITE = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js"


def read_game_id(text: str, genre: str | None) -> Reading:
    size, settings, description = parts_of(text)
    return reading_of(genre_of(size, settings, description, genre), size, settings, description)


def read_link(game: str, text: str, _genre: str | None = None) -> Reading:
    """A link, or a save file, names the game as well as giving its ID."""
    if game.lower() not in GENRES:
        raise PuzzleError(f"This is Tatham's {quoted(game)}, which Gridwit does not play.")
    return reading_of(GENRES[game.lower()], *parts_of(text))


def parts_of(text: str) -> tuple[Size, str, str]:
    """The size, the settings and the description."""
    game_id = GAME_ID.fullmatch(text)
    if not game_id:
        raise PuzzleError(f"{quoted(text)} is not a game ID, which starts like '7x7t0:'.")
    width, height, settings, separator, description = game_id.groups()
    if separator == "#":
        raise PuzzleError(
            "This is a random seed, which only Tatham's own program can turn into a puzzle; "
            "give its game ID."
        )
    size = Size(int(width), int(height or 1))
    size.require_readable()
    return size, settings, description


def reading_of(genre: str, size: Size, settings: str, description: str) -> Reading:
    refuse_variants(genre, settings)
    if genre == "net":
        return Reading.of(genre, f"{size}{'w' * ('w' in settings)}:{description}")
    if genre == "nonogram":
        return read_pattern(size, description)
    if genre == "sudoku":
        return read_solo(size, settings, description)
    return Reading.of(genre, join_rows(expanded(description, size), size.width))


def genre_of(size: Size, settings: str, description: str, asked: str | None) -> str:
    """The first sign that fits decides. An ID with no sign is damaged, and gets the best guess."""
    area, has_only_tiles = size.width * size.height, bool(NET_TILES.fullmatch(description))
    tile_count = len(re.findall(r"[0-9a-fA-F]", description))
    if not settings and PATTERN_BODY.fullmatch(description):
        return "nonogram"
    if re.match(r"t[0-9]", settings):
        return "slitherlink"
    if NET_SETTINGS.fullmatch(settings) and has_only_tiles and tile_count == area:
        return "net"
    if len(numbers_in(description)) == area**2 > 1 or re.search(r"[jkx]", settings):
        return "sudoku"
    if re.search(r"m[0-9]", settings):
        return "bridges"
    return asked or ("sudoku" if "_" in description else "net")


def cell_count(description: str) -> int:
    return len(re.findall(r"[0-9]", description)) + sum(
        map(run_length, re.findall(r"[a-z]", description))
    )


def refuse_variants(genre: str, settings: str) -> None:
    if genre == "slitherlink" and re.match(r"t0*[1-9]", settings):
        raise PuzzleError("This Loopy is on another tiling; Gridwit plays only the square one.")
    if genre == "bridges" and re.search(r"m(?!2(?![0-9]))|L", settings):
        raise PuzzleError(
            "This Bridges has other rules; Gridwit allows loops, and two bridges a pair."
        )


def expanded(description: str, size: Size) -> str:
    """A digit is a clue, a letter skips 1 to 26 cells, and `_` parts digits."""
    if stray := re.search(r"[^0-9a-z_]", description):
        raise PuzzleError(
            f"Character {stray.start() + 1} after the colon is {quoted(stray[0])}, "
            "which a game ID cannot hold."
        )
    count, needed = cell_count(description), size.width * size.height
    if count != needed:
        raise PuzzleError(f"A {size} board has {needed} cells, but this game ID describes {count}.")
    return re.sub(r"[a-z]", lambda run: "." * run_length(run[0]), description).replace("_", "")


def game_id_of(puzzle: Puzzle) -> str:
    if puzzle.genre == "net":
        return puzzle.text
    if puzzle.genre == "sudoku":
        return solo_id_of(SudokuBoard(puzzle.text))
    if puzzle.genre == "nonogram":
        return pattern_id_of(NonogramBoard(puzzle.text))
    cells = puzzle.text.replace("/", "")
    description = re.sub(r"\.{1,26}", lambda run: chr(ord("a") + len(run[0]) - 1), cells)
    settings = {"slitherlink": f"{puzzle.size}t0", "bridges": f"{puzzle.size}m2"}
    return f"{settings[puzzle.genre]}:{description}"


def link_to(puzzle: Puzzle) -> str:
    game = next(game for game, genre in GENRES.items() if genre == puzzle.genre)
    return f"{SITE}/{game}.html#{game_id_of(puzzle)}"
