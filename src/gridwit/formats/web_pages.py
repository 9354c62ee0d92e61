"""Turns a saved web page into the lines that a reader of it would see, links spelt out."""

import re
from collections.abc import Iterator
from html.parser import HTMLParser
from itertools import chain

from gridwit.formats import links
from gridwit.formats.decoding import LONGEST_LINE, plain
from gridwit.formats.headings import names_a_puzzle
from gridwit.formats.lines import Line, Lines
from gridwit.formats.xml_files import READERS
from gridwit.model.errors import PuzzleError

LONGEST_PAGE = 20_000_000
"""Characters."""
FEED_SIZE = 500_000
"""The parser looks again at an unfinished tag on every feed, so feeds must be few."""
ROWS = {"br", "div", "p", "li", "tr", "dd", "dt"}
BLOCKS = {"pre", "table", "textarea", "blockquote", "hr", "title", "ul", "ol", "script", "section"}
HEADINGS = {f"h{level}" for level in range(1, 7)}


class PageParser(HTMLParser):
    def __init__(self, first_line: int) -> None:
        super().__init__()
        self.first_line, self.lines = first_line, list[Line]()
        self.words: list[str] = []
        self.cells: list[str] | None = None
        """Those of the table row that is open."""
        self.hidden_until = ""
        self.is_after_break = self.is_in_link = self.is_in_heading = False
        self.sign_count = 0
        """In `words`, spaces aside."""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values = {name: value or "" for name, value in attrs}
        link = values.get("href") or values.get("src", "")
        if tag == "a":
            self.is_in_link = bool(link) and not self.is_in_heading
        self.is_in_heading |= tag in HEADINGS
        if tag in ("a", "iframe") and links.entry_in(link):
            # The link's own text is often its address cut short, which would read as damaged.
            self.write(f" {link.replace(' ', '%20')} ")
            self.hidden_until = "a" if tag == "a" else ""
        elif tag == "style" or (tag == "script" and "janko" not in values.get("type", "")):
            self.hidden_until = tag
        elif tag == "input" and values.get("type", "text") != "hidden":
            self.write(values.get("value", ""))
        elif tag in ("td", "th"):
            self.end_cell()
            self.cells = self.cells or []
        elif tag == "tr":
            self.end_row()
        else:
            self.break_at(tag)

    def handle_endtag(self, tag: str) -> None:
        self.is_in_link &= tag != "a"
        self.is_in_heading &= tag not in HEADINGS
        if tag == self.hidden_until:
            self.hidden_until = ""
        elif tag in ("tr", "table"):
            self.end_row()
        if tag not in ("br", "tr"):
            self.break_at(tag)

    def handle_data(self, data: str) -> None:
        if self.is_in_link and names_a_puzzle(data):
            return  # A site's menu says nothing about the grid below it.
        for number, piece in enumerate(() if self.hidden_until else data.split("\n")):
            if number and self.has_words():
                self.end_line()
            elif number and not self.is_after_break and self.cells is None:
                self.add("")
            self.write(piece)
            self.is_after_break &= not piece.strip()

    def write(self, words: str) -> None:
        self.words.append(words)
        self.sign_count += len(words.strip())

    def take_words(self) -> str:
        text, self.words, self.sign_count = "".join(self.words), [], 0
        return text

    def has_words(self) -> bool:
        """A table's cell that holds one sign at most is part of a row, not a line of its own."""
        return self.sign_count > (0 if self.cells is None else 1)

    def break_at(self, tag: str) -> None:
        if tag in ROWS | BLOCKS | HEADINGS:
            if self.has_words():
                self.end_line()
            elif tag == "br" and self.cells is None:
                self.add("")
            if tag not in ROWS:
                self.add("")
            self.is_after_break = True

    def end_cell(self) -> None:
        if self.has_words():
            self.end_line()
        cell = self.take_words().strip()
        if self.cells is not None:
            self.cells.append(cell)

    def end_row(self) -> None:
        self.end_cell()
        if self.cells:
            self.add("\t".join(self.cells))
        self.cells, self.is_after_break = None, True

    def end_line(self) -> None:
        self.add(self.take_words())

    def add(self, text: str) -> None:
        text = text[:LONGEST_LINE]
        self.lines.append(Line(self.first_line + self.getpos()[0] - 1, text, plain(text)))


def is_page(first: Line, lines: Lines) -> bool:
    """The root element decides, as a comment or an XML declaration may open either kind."""
    start = "".join(line.raw[:2000] for line in [first, *lines.peek(20)]).lower()
    root = re.search(r"<(?:!doctype )?(\w+)", start)
    name = root[1] if root else ""
    return name == "html" or (name not in READERS and "<?xml" not in start[:20])


def lines_shown(first: Line, lines: Lines) -> Iterator[Line]:
    page, pieces, waiting, length = PageParser(first.number), [], 0, 0
    for line in chain([first], lines, [None]):
        pieces.append(line.raw if line else "<hr>")
        waiting += len(pieces[-1])
        if line is None or waiting > FEED_SIZE:
            length += waiting
            if length > LONGEST_PAGE:
                raise PuzzleError(f"The page has more than {LONGEST_PAGE:,} characters.")
            # The parser asserts on marked sections that it does not know, as Word writes them.
            page.feed(re.sub(r"<!\[", "<! [", "".join(pieces)))
            yield from page.lines
            page.lines, pieces, waiting = [], [], 0
