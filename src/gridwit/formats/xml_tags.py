"""Streams the tags of an XML document that stands among an input's lines."""

import re
from collections import deque
from collections.abc import Iterator, Mapping
from itertools import chain
from typing import NamedTuple
from xml.parsers import expat

from gridwit.formats.lines import Line, Lines
from gridwit.model.errors import PuzzleError

MOST_RESCANNED = 20_000_000
"""Bytes. Enough for a tag of 5 MB, as a game's tag holds its whole undo history."""
LONGEST_TEXT = 10_000
ROOT_END = re.compile(r"</(?:\w+:)?(?:opensudoku2?|ksudoku|puzzleset)\s*>")


class Tag(NamedTuple):
    name: str
    """Without its namespace. A closing tag's starts with a slash."""
    attributes: Mapping[str, str]
    line: int
    text: str
    """What stands between the tag before and this one."""


class Tags:
    def __init__(self, first: Line, lines: Lines) -> None:
        self._first, self._lines, self.line = first, lines, first.number
        self._parser = parser = expat.ParserCreate()
        parser.StartElementHandler, parser.EndElementHandler = self._open, self._close
        parser.CharacterDataHandler = self._add_text
        parser.EntityDeclHandler = parser.SkippedEntityHandler = refuse_entities
        self._found: deque[Tag] = deque()
        self._text, self._depth, self._has_ended = "", 0, False

    def __iter__(self) -> Iterator[Tag]:
        """The tags before any damage, and then an error."""
        first = self._first._replace(raw=self._first.raw.lstrip("\ufeff \t"))
        fed = rescanned = 0
        for line in chain([first], self._lines):
            self.line, data = line.number, line.raw.encode("utf-8", "replace")
            # From version 2.6, Expat may hold tags back until it is told that no more will come.
            problem = self._feed(data.decode(), is_last=bool(ROOT_END.search(line.raw)))
            yield from self._take()
            if self._has_ended:
                return
            # Expat starts an unfinished tag again on every feed, so that work is what is limited.
            fed += len(data)
            unfinished = fed - self._parser.CurrentByteIndex
            rescanned = rescanned + unfinished if unfinished > len(data) else 0
            if problem or rescanned > MOST_RESCANNED:
                raise PuzzleError(problem or "A tag of this XML is too long.")
        self._feed("", is_last=True)
        yield from self._take()
        if not self._has_ended:
            raise PuzzleError("The XML stops before its end.")

    def _feed(self, text: str, is_last: bool) -> str:
        try:
            self._parser.Parse(text, is_last)
        except expat.ExpatError as error:
            return f"The XML is broken: {expat.ErrorString(error.code)}."
        return ""

    def _take(self) -> Iterator[Tag]:
        while self._found:
            yield self._found.popleft()

    def _open(self, name: str, attributes: Mapping[str, str]) -> None:
        self._depth += 1
        self._add(name.rpartition(":")[2], attributes)

    def _close(self, name: str) -> None:
        self._depth -= 1
        self._has_ended = not self._depth
        self._add("/" + name.rpartition(":")[2], {})

    def _add(self, name: str, attributes: Mapping[str, str]) -> None:
        line = self._first.number + self._parser.CurrentLineNumber - 1
        self._found.append(Tag(name, attributes, line, self._text))
        self._text = ""

    def _add_text(self, text: str) -> None:
        self._text = (self._text + text)[:LONGEST_TEXT]


def refuse_entities(*_declaration: object) -> None:
    raise PuzzleError("This XML declares entities of its own, which Gridwit does not expand.")
