"""Nonograms in files: Steve Simpson's `.non`, and webpbn's XML."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from gridwit.formats.headings import title_in
from gridwit.formats.lines import Line, Lines
from gridwit.formats.links import read_spelling
from gridwit.formats.reading import Entry, Reading, refusal
from gridwit.formats.xml_tags import Tag
from gridwit.genres.nonogram.board import NonogramBoard
from gridwit.model.errors import PuzzleError, quoted
from gridwit.model.puzzle import LONGEST_SIDE

GENRE = "nonogram"
KEYWORD = re.compile(
    r"(catalogue|title|by|copyright|license|width|height|rows|columns|goal|saved|colou?r|maxrule)"
    r'(?:\s+"?(.*?)"?)?',
    re.IGNORECASE,
)
CLUE = re.compile(r"(?:[0-9]+[a-zA-Z]?[\s,;]*+)*+")
OPENERS = ("catalogue", "title")
MOST_LINES = 6 * LONGEST_SIDE
COLOURED = "This Nonogram is coloured; Gridwit plays only those in black and white."


def take_non(first: Line, lines: Lines) -> Entry | None:
    """A file that starts here, up to where a keyword comes again, if it has rows and columns."""
    seen: set[str] = set()

    def belongs(line: Line) -> bool:
        if not (found := KEYWORD.fullmatch(line.text)):
            is_clue = CLUE.fullmatch(line.text) and not re.search("[0-9]{5}", line.text)
            return bool(seen and (is_clue or line.text.startswith("#")))
        word = found[1].lower()
        # Once both sides are read, a title opens the next file.
        is_next = word in OPENERS and {"rows", "columns"} <= seen
        is_new = word not in seen or word.startswith("colo")
        seen.add(word)
        return is_new and not is_next

    if not belongs(first):
        return None
    rest = lines.take_while(belongs, MOST_LINES)
    if not {"rows", "columns"} <= seen:
        lines.put_back(rest)
        return None
    return Entry(read_non, "\n".join(line.text for line in (first, *rest)), first.number)


def read_non(text: str, _genre: str | None) -> Reading:
    values, sections, word = dict[str, str](), dict[str, list[str]](), ""
    for line in text.split("\n"):
        if found := KEYWORD.fullmatch(line):
            word = found[1].lower()
            values[word], sections[word] = found[2] or "", []
        elif not line.startswith("#"):
            sections[word].append(line)
    sides = [
        clues_in(sections.get(name, []), name, values.get(side) or values.get(name, ""))
        for name, side in (("rows", "height"), ("columns", "width"))
    ]
    if len(set(re.findall(r"[0-9]+([a-zA-Z]?)", re.sub(r"\b0\b", "", str(sides))))) > 1:
        raise PuzzleError(COLOURED)
    rows, columns = ("/".join(".".join(re.findall("[0-9]+", c)) for c in side) for side in sides)
    board = NonogramBoard(f"{rows}:{columns}")
    may_be_cut = board.clash() and not {"width", "height"} <= values.keys()
    warning = "The clues do not add up, so a line may be damaged." if may_be_cut else ""
    return Reading(board, title=title_in(values.get("title", "")), warning=warning)


def clues_in(lines: Sequence[str], name: str, promised: str) -> Sequence[str]:
    """Some programs write an empty line for an empty clue, and others put one between clues."""
    written = list(filter(None, lines))
    if not promised or promised == str(len(written)):
        return written
    count = int(promised) if re.fullmatch("[0-9]{1,3}", promised) else -1
    if not 0 <= count <= len(lines) or any(lines[count:]):
        raise PuzzleError(f"The file promises {quoted(promised)} {name}, but has {len(written)}.")
    return lines[:count]


def written(reading: Reading) -> str:
    size, sides = reading.puzzle.size, reading.puzzle.text.replace(".", ",").split(":")
    rows, columns = (side.replace("/", "\n") for side in sides)
    title = f'title "{reading.title}"\n' if reading.title else ""
    return f"{title}width {size.width}\nheight {size.height}\n\nrows\n{rows}\n\ncolumns\n{columns}"


def webpbn_entries(tags: Iterator[Tag]) -> Iterator[Entry]:
    for tag in tags:
        if tag.name == "puzzle":
            yield webpbn_puzzle(tag, tags)._replace(line=tag.line)


def webpbn_puzzle(opening: Tag, tags: Iterator[Tag]) -> Entry:
    sides, clues, runs = dict[str, list[str]](), list[str](), list[str]()
    default, colours, title = opening.attributes.get("defaultcolor", "black"), set[str](), ""
    while (tag := next(tags, None)) and tag.name != "/puzzle":
        if tag.name == "clues":
            clues = sides.setdefault(tag.attributes.get("type", ""), [])
        elif tag.name == "count":
            colours.add(tag.attributes.get("color", default))
        elif tag.name == "/count":
            runs.append(tag.text.strip())
        elif tag.name == "/line":
            clues.append(".".join(runs))
            runs = []
        elif tag.name == "/title":
            title = title_in(tag.text)
    if (shape := opening.attributes.get("type", "grid")) != "grid":
        return refusal(f"This puzzle is a {quoted(shape)}, which Gridwit does not play.")
    if len(colours) > 1:
        return refusal(COLOURED)
    if not (sides.get("rows") and sides.get("columns")):
        return refusal("This puzzle lacks the clues of its rows or of its columns.")
    spelling = ":".join("/".join(sides[name]) for name in ("rows", "columns"))
    return Entry(partial(read_spelling, GENRE), spelling, title=title)
