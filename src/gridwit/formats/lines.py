"""Numbered lines, which a recogniser may look at and put back."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from gridwit.formats.decoding import LONGEST_LINE, Pieces, plain

QUOTING = re.compile(r"^(?:> ?)+|^\[code\]|\[/code\]$|^`+(?=[-0-9._])|(?<=[-0-9._])`+$", re.I)
"""What mail, forums and chats put on a grid's own lines."""
WIDEST_GAP = 3
"""Empty lines within one puzzle."""
JSON_STRING = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"?')


class Line(NamedTuple):
    number: int
    raw: str
    text: str
    """Its plain form, or nothing if it is past the limit."""

    @property
    def is_overlong(self) -> bool:
        return len(self.raw) > LONGEST_LINE

    @property
    def bare(self) -> str:
        """Without the padding and quotes that a spreadsheet puts round a line of one field."""
        return self.text.strip(' \t,;"')


def numbered(pieces: Pieces) -> Iterator[Line]:
    is_whole = True
    for piece in pieces:
        text = plain(piece) if is_whole and len(piece) <= LONGEST_LINE else ""
        if text.startswith((">", "[", "`")) or text.endswith(("]", "`")):
            text = QUOTING.sub("", text).strip(" ")
        is_whole = piece.endswith("\n")
        yield Line(pieces.ended_lines + (not is_whole), piece, text)


class Lines(Iterator[Line]):
    def __init__(self, source: Pieces | Iterable[Line]) -> None:
        self._pieces = source if isinstance(source, Pieces) else None
        self._ahead = numbered(source) if isinstance(source, Pieces) else iter(source)
        self._put_back: list[Line] = []

    def __next__(self) -> Line:
        return self._put_back.pop() if self._put_back else next(self._ahead)

    def put_back(self, lines: Sequence[Line]) -> None:
        self._put_back.extend(reversed(lines))

    def take_run(self, lines: re.Pattern[str]) -> tuple[int, str]:
        """Matching lines as one text, and the number of the first. There may be none."""
        if not self._pieces or not all(line.raw.endswith("\n") for line in self._put_back):
            return 0, ""
        while self._put_back:
            self._pieces.put_back(self._put_back.pop(0).raw)
        return self._pieces.ended_lines + 1, self._pieces.take(lines)

    def peek(self, most: int) -> list[Line]:
        following = self.take_while(lambda _: True, most)
        self.put_back(following)
        return following

    def take_while(self, belongs: Callable[[Line], object], most: int) -> list[Line]:
        taken: list[Line] = []
        while len(taken) < most and (line := next(self, None)):
            if line.is_overlong or not belongs(line):
                self.put_back([line])
                break
            taken.append(line)
        return taken

    def take_spaced(self, belongs: Callable[[str], object], count: int) -> list[Line]:
        """Up to `count` lines whose bare text belongs, with any empty lines before and between."""
        taken: list[Line] = []
        for _ in range(count):
            taken += self.take_while(lambda line: not line.bare, WIDEST_GAP)
            if not (line := self.take_while(lambda line: belongs(line.bare), 1)):
                break
            taken += line
        return taken

    def up_to_closing(self, opening: Line) -> Iterator[Line]:
        """The rest of a piece of JSON, which ends once its brackets are closed."""
        depth = brackets_opened(opening)
        while depth > 0 and (line := next(self, None)):
            yield line
            depth += brackets_opened(line)


def brackets_opened(line: Line) -> int:
    signs = JSON_STRING.sub("", line.raw)
    return sum(map(signs.count, "[{")) - sum(map(signs.count, "]}"))


def joined(lines: Iterable[Line]) -> str:
    """The lines that say something, bare."""
    return "\n".join(line.bare for line in lines if line.bare)
