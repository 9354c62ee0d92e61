"""Finds puzzles' links and game IDs among words. Links are decoded, and never fetched."""

import re
from collections.abc import Iterator
from functools import partial
from urllib.parse import unquote

from gridwit.formats import nonogram_links, pzpr_files, pzpr_links, sudoku_links, tatham
from gridwit.formats.reading import Entry, Reading, refusal
from gridwit.genres import MODULES
from gridwit.model.errors import PuzzleError, quoted

WORD_BREAK = re.compile(r"""[\s<>"]+|(?=https?://)|[,;|](?=[0-9]+x[0-9]|[a-z]+\.[a-z])""")
HINT_OF_A_LINK = re.compile(r"[?%]|;[rd][ei]|[0-9a-z][:#][0-9a-zA-Z]|[a-z]/[0-9cfs]|^[0-9]+x[0-9]")
TATHAM_LINK = re.compile(
    r"(?:/js/([a-z]+)|\b(loopy|bridges|net|solo|pattern))\.html(?:\?[^#?]*)?#(.+)"
)
OWN_LINK = re.compile(
    r"/(?:play|edit)/([a-z]+)\?(?:[^#?]*&)?puzzle=([\w./:]*(?:;(?:regions|diagonals|cages)[\w=:+,]*)*)"
)
SPELT_SUDOKU = re.compile(r"[.0-9A-G]{16,256}(?:;(?:regions=|diagonals|cages=)[\w=:+,;]*)")
PZPR_FILE = re.compile(r"\?(?:type=\w+&)?(pzprv3(?:\.1)?/.*)", re.DOTALL)
PZPR_LINK = re.compile(
    r"\?(?:type=\w+&)?([a-z][\w+-]{0,30}/(?:[a-z][^/]{0,30}/){0,2}[0-9]+/[0-9]+.*)"
    rf"|^((?:{'|'.join(pzpr_links.GENRES)})/[0-9]+/[0-9]+/.*)"
)
GAME_ID = re.compile(r"(?<![\w./-])[0-9]{1,20}(?:x[0-9]{1,20}|(?=j))[a-zA-Z0-9.]{0,40}[:#](.*)")
SHORTEST_AMONG_WORDS = 5
"""A shorter description, as in `7x7#12`, is more likely part of a title."""


def entries_among(text: str) -> Iterator[Entry]:
    """Each once, since a link's text often repeats its address."""
    seen = set()
    for word in WORD_BREAK.split(text) if HINT_OF_A_LINK.search(text) else ():
        entry = entry_in(word, is_alone=word == text)
        if entry and (key := re.split(r"[\])]", entry.text)[0]) not in seen:
            seen.add(key)
            yield entry


def entry_in(word: str, is_alone: bool = False) -> Entry | None:
    # A link inside another, as a mail filter or a search engine wraps it, is encoded twice.
    link = unquote(unquote(word)).replace("\\", "")
    if found := OWN_LINK.search(link):
        return Entry(partial(read_spelling, found[1]), found[2])
    if found := SPELT_SUDOKU.search(link):
        return Entry(partial(read_spelling, "sudoku"), found[0].rstrip(",;"))
    if nonogram_links.GIVEN_CELLS.search(link):
        return refusal("This Pattern starts with some cells given, which Gridwit does not play.")
    if spelling := nonogram_links.spelling_in(link, is_alone):
        return Entry(partial(read_spelling, nonogram_links.GENRE), spelling)
    if found := TATHAM_LINK.search(link):
        return Entry(partial(tatham.read_link, found[1] or found[2]), unpunctuated(found[3]))
    if found := PZPR_FILE.search(link):
        return Entry(pzpr_files.read_file, file_in(found[1]))
    if found := PZPR_LINK.search(link):
        return Entry(pzpr_links.read_query, found[1] or found[2])
    if sudoku := sudoku_links.entry_in(link):
        return sudoku
    if not re.search("[a-zA-Z]://", link) and (found := GAME_ID.search(link)):
        is_whole = is_alone and not found.start()
        is_unlike_a_title = len(found[1]) >= SHORTEST_AMONG_WORDS and not found[1].isalpha()
        if is_whole or is_unlike_a_title:
            return Entry(tatham.read_game_id, unpunctuated(found[0]))
    return None


def file_in(query: str) -> str:
    """What follows the last slash is the sentence's punctuation, unless it is one more row."""
    *lines, last = query.split("/")
    is_row = " " in last and pzpr_files.ROW.fullmatch(last)
    return "\n".join([*lines, last] if is_row else lines)


def read_spelling(named: str, text: str, _genre: str | None) -> Reading:
    """From one of Gridwit's own links, which a sentence's full stop may follow."""
    if named not in MODULES:
        raise PuzzleError(f"This link is to {quoted(named)}, which Gridwit does not play.")
    try:
        return Reading.of(named, text)
    except PuzzleError:
        return Reading.of(named, text.removesuffix("."))


def unpunctuated(game_id: str) -> str:
    """A jigsaw Solo has a comma of its own, and a killer two. Their walls may end in `_`."""
    settings = re.sub("d[a-z]", "", game_id.partition(":")[0])
    parts = re.split(r"[;&|)\[\]]|[^\w -~]", game_id)[0].split(",")
    count = 1 + ("j" in settings) + 2 * ("k" in settings)
    game_id = ",".join(parts[:count]).rstrip(".!?'`*}" + "_" * (count != 2))
    return game_id.removesuffix(":") if game_id.count(":") > 1 else game_id
