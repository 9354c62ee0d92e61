"""Crossword Compiler's XML, which a .jpz holds, zipped or not."""

import html
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError, fromstring

from gridwit.formats.crosswords.games import game_of
from gridwit.formats.crosswords.markup import STYLES, rich_text, with_lengths
from gridwit.formats.reading import Reading
from gridwit.genres.crossword.board import Status
from gridwit.genres.crossword.content import ACROSS, DOWN, Cell, Crossword, require_size
from gridwit.model.clues import Clue, RichText, plain_text
from gridwit.model.errors import PuzzleError, quoted
from gridwit.model.marks import Place
from gridwit.model.puzzle import Size

DECLARATION = re.compile(r"\A\W*<\?xml[^>]*>")
LOOSE_ENTITY = re.compile(r"&(?!(?:amp|lt|gt|quot|apos|#\d{1,7}|#x[0-9A-Fa-f]{1,6});)(\w{1,10};)?")
"""Programs write HTML's entities, and bare ampersands."""
CDATA = re.compile(r"(<!\[CDATA\[.*?(?:\]\]>|\Z))", re.DOTALL)
BARS = {"top-bar": "T", "right-bar": "R", "bottom-bar": "B", "left-bar": "L"}
DEEPEST_MARKUP = 20


def read_jpz(text: str, _genre: str | None) -> Reading:
    root = parsed(text)
    grid = root.find(".//{*}crossword/{*}grid")
    if grid is None:
        raise PuzzleError("This .jpz holds no crossword's grid; it may be another kind of puzzle.")
    size = require_size(number_in(grid, "width"), number_in(grid, "height"))
    elements = {at: each for each in grid.iterfind("{*}cell") for at in places_in(each, size)}
    cells = {at: cell_of(each) for at, each in elements.items() if each.get("type") != "void"}
    title, author, rights, notes = (
        text_in(root.find(f".//{{*}}metadata/{{*}}{name}"))
        for name in ("title", "creator", "copyright", "description")
    )
    crossword = Crossword(
        size,
        cells,
        tuple(clues_in(root, size)),
        plain_text(title),
        plain_text(author),
        plain_text(rights),
        text_in(root.find(".//{*}instructions")) or notes,
    )
    written = {at: each.get("solve-state", "") for at, each in elements.items()}
    statuses = {
        at: Status[name]
        for at, each in elements.items()
        if (name := each.get("solve-status", "").upper()) in Status.__members__
    }
    return game_of(crossword, written, statuses)


def parsed(text: str) -> Element:
    if "<!ENTITY" in text:
        raise PuzzleError("This XML declares entities of its own, which Gridwit does not expand.")
    parts = CDATA.split(DECLARATION.sub("", text))
    parts[::2] = [
        LOOSE_ENTITY.sub(lambda e: html.escape(html.unescape(e[0])), p) for p in parts[::2]
    ]
    try:
        return fromstring("".join(parts))
    except ParseError as error:
        raise PuzzleError(f"The XML of this .jpz is broken or cut short: {error}.") from None


def number_in(element: Element, name: str) -> int:
    return range_in(element, name)[0]


def range_in(element: Element, name: str) -> range:
    """As 3, or as 3-7, which may run backwards."""
    text = element.get(name, "")
    if not (found := re.fullmatch(r"\s*([0-9]{1,4})(?:-([0-9]{1,4}))?\s*", text)):
        raise PuzzleError(f"This .jpz has {quoted(text)} for a {name!r}, where a number belongs.")
    first, last = int(found[1]), int(found[2] or found[1])
    return range(first, last + 1) if first <= last else range(first, last - 1, -1)


def places_in(element: Element, size: Size) -> list[Place]:
    xs, ys = range_in(element, "x"), range_in(element, "y")
    if not all(
        0 < end <= side
        for each, side in zip((xs, ys), size, strict=True)
        for end in (each[0], each[-1])
    ):
        raise PuzzleError(f"Row {ys[-1]}, column {xs[-1]} is outside this .jpz's grid of {size}.")
    if len(xs) > 1 and len(ys) > 1 and element.tag.endswith(("word", "cells")):
        return [(x - 1, y - 1) for x, y in zip(xs, ys, strict=False)]
    return [(x - 1, y - 1) for y in ys for x in xs]


def cell_of(element: Element) -> Cell:
    colour = element.get("background-color", "").lstrip("#").upper()
    return Cell(
        element.get("solution", "").upper(),
        element.get("number", ""),
        element.get("type") == "block"
        or (element.get("type") == "clue" and not element.get("solution")),
        bool(element.get("background-shape")),
        element.get("hint") == "true" or element.get("type") == "clue",
        "".join(side for name, side in BARS.items() if element.get(name) == "true"),
        "" if colour == "FFFFFF" else colour,
    )


def clues_in(root: Element, size: Size) -> Iterator[Clue]:
    runs = {
        word.get("id"): tuple(
            at
            for part in (word, *word.iterfind("{*}cells"))
            if "x" in part.attrib
            for at in places_in(part, size)
        )
        for word in root.iterfind(".//{*}word")
    }
    ways: set[str] = set()
    for group in root.iterfind(".//{*}clues"):
        clues = []
        for element in group.iterfind("{*}clue"):
            number, text = element.get("number", ""), text_in(element)
            if not (run := runs.get(element.get("word"))):
                raise PuzzleError(
                    f"The clue {quoted(number)} of this .jpz has no word in the grid."
                )
            clues.append(Clue("", number, run, with_lengths(text, element.get("format"))))
        # A list's title is in the setter's language, so its answers tell its direction.
        level = sum(clue.cells[0][1] == clue.cells[-1][1] for clue in clues)
        way = ACROSS if 2 * level > len(clues) else DOWN
        way = plain_text(text_in(group.find("{*}title"))) or way if way in ways else way
        ways.add(way)
        yield from (clue._replace(way=way) for clue in clues)


def text_in(element: Element | None) -> RichText:
    """Formatting may be elements, or HTML that has been escaped."""
    return () if element is None else rich_text(markup_in(element, DEEPEST_MARKUP))


def markup_in(element: Element, depth: int) -> str:
    markup = element.text or ""
    for child in element:
        name = child.tag.rpartition("}")[2].lower()
        inner = markup_in(child, depth - 1) if depth else ""
        markup += f"<{name}>{inner}</{name}>" if name in STYLES else "<br>" * (name == "br") + inner
        markup += child.tail or ""
    return markup
