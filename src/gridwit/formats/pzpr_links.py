"""The query of a puzz.link address: `GENRE/WIDTH/HEIGHT/BODY`."""

import re
from dataclasses import replace

from gridwit.formats import nonogram_links
from gridwit.formats.reading import Reading
from gridwit.genres.nonogram.board import NonogramBoard
from gridwit.model.errors import PuzzleError, RequestError, quoted
from gridwit.model.puzzle import Puzzle, Size
from gridwit.model.rows import join_rows

SITE = "https://puzz.link/p"
NAMES = {"slitherlink": "slither", "bridges": "hashikake", "sudoku": "sudoku"}
GENRES = {name: genre for genre, name in NAMES.items()} | {
    "slitherlink": "slitherlink",
    "hashi": "bridges",
    "bridges": "bridges",
    "nonogram": "nonogram",
}
QUERY = re.compile(r"([^/]*)/((?:[^/0-9][^/]*/)*)([0-9]+)/([0-9]+)/?([-+.\w]*)")
UNKNOWN_CLUE = "?"
LONGEST_RUN = 20
SUDOKU_SIDES = (4, 6, 9, 16)
SIXTEEN = "-10"


def genre_called(name: str) -> str:
    name = re.sub("_(?:edit|play)$", "", name)
    if name not in GENRES:
        raise PuzzleError(f"This is puzz.link's {quoted(name)}, which Gridwit does not play.")
    return GENRES[name]


def refuse_variant(genre: str, flags: str) -> None:
    rule = "whose loop visits every dot" if flags == "f" else "with rules of its own"
    raise PuzzleError(f"This {genre} is a variant {rule}, which Gridwit does not play.")


def size_for(genre: str, width: str, height: str) -> Size:
    if max(len(width), len(height)) > 20:
        raise PuzzleError("The board's size is far past the limit.")
    size = Size(int(width), int(height))
    size.require_readable()
    if genre == "sudoku" and (size.width != size.height or size.width not in SUDOKU_SIDES):
        raise PuzzleError(
            f"This Sudoku is {size}; of puzz.link's, Gridwit plays those up to 16x16."
        )
    return size


def reading_of(genre: str, cells: str, size: Size) -> Reading:
    if genre == "bridges" and UNKNOWN_CLUE in cells:
        raise PuzzleError("This Bridges has an island marked '?', which Gridwit does not play.")
    cells = cells.replace(UNKNOWN_CLUE, ".")
    return Reading.of(genre, cells if genre == "sudoku" else join_rows(cells, size.width))


def read_query(query: str, _genre: str | None) -> Reading:
    parts = QUERY.match(query)
    if not parts:
        raise PuzzleError(f"{quoted(query)} lacks the board's size.")
    name, flags, width, height, body = parts.groups()
    genre = genre_called(name)
    if flags:
        refuse_variant(genre, flags.strip("/"))
    size = size_for(genre, width, height)
    if genre == "nonogram":
        return nonogram_links.read_puzzlink(size, body)
    needed, cells = size.width * size.height, ""
    for number, sign in enumerate(re.findall(f"{SIXTEEN}|.", body.rstrip("_")), 1):
        if len(cells) >= needed:
            break
        cells += cells_for(sign, genre, number)
    if len(cells) >= needed:
        return reading_of(genre, cells[:needed], size)
    # What is last in a short body is more likely a sentence's full stop than a clue.
    reading = reading_of(genre, cells.rstrip(UNKNOWN_CLUE).ljust(needed, "."), size)
    warning = f"The link covers {len(cells)} of {needed} cells, so it may have been cut short."
    return replace(reading, warning=warning)


def cells_for(sign: str, genre: str, number: int) -> str:
    value = int(sign, 36) if re.fullmatch("[0-9a-z]", sign) else -1
    if sign == ".":
        return UNKNOWN_CLUE
    if genre == "sudoku" and (sign == SIXTEEN or 9 < value < 16):
        return "G" if sign == SIXTEEN else sign.upper()
    if value > 15:
        return "." * (value - 15)
    if genre == "slitherlink" and 0 <= value < 15:
        return str(value % 5) + "." * (value // 5)
    if genre != "slitherlink" and 0 < value <= 9:
        return sign
    raise PuzzleError(
        f"Character {number} of the link's board is {quoted(sign)}, which is no {genre} clue."
    )


def link_to(puzzle: Puzzle) -> str:
    def packed(found: re.Match[str]) -> str:
        run = found[0]
        if run[0] == ".":
            return chr(ord("f") + len(run))
        if not run[0].isdigit():
            return SIXTEEN if run == "G" else run.lower()
        is_padded = puzzle.genre == "slitherlink" and found.end() == len(found.string)
        return f"{int(run[0]) + 5 * (2 if is_padded else len(run) - 1):x}"

    if puzzle.genre == "nonogram":
        if not (clues := nonogram_links.puzzlink_body_of(NonogramBoard(puzzle.text))):
            raise RequestError("puzz.link has no room for a clue that is longer than its line.")
        return f"{SITE}?nonogram/{puzzle.size.width}/{puzzle.size.height}/{clues}"
    clue = r"[0-4]\.{0,2}" if puzzle.genre == "slitherlink" else "[1-9A-G]"
    body = re.sub(rf"{clue}|\.{{1,{LONGEST_RUN}}}", packed, puzzle.text.replace("/", ""))
    name = NAMES[puzzle.genre].removesuffix("kake")
    return f"{SITE}?{name}/{puzzle.size.width}/{puzzle.size.height}/{body}"
