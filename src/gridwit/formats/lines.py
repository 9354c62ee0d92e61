"""Numbered lines, which a recogniser may look at and put back."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from gridwit.formats.decoding import LONGEST_LINE, plain


class Line(NamedTuple):
    number: int
    raw: str
    text: str
    """Its plain form, or nothing if it is past the limit."""

    @property
    def is_overlong(self) -> bool:
        return len(self.raw) > LONGEST_LINE

    @property
    def indent(self) -> int:
        return len(self.raw) - len(self.raw.lstrip())

    @property
    def bare(self) -> str:
        """Without the padding and quotes that a spreadsheet puts round a line of one field."""
        return self.text.strip(' \t,;"')


def numbered(pieces: Iterable[str]) -> Iterator[Line]:
    number, is_whole = 1, True
    for piece in pieces:
        yield Line(number, piece, plain(piece) if is_whole and len(piece) <= LONGEST_LINE else "")
        is_whole = piece.endswith("\n")
        number += is_whole


class Lines(Iterator[Line]):
    def __init__(self, lines: Iterable[Line]) -> None:
        self._ahead = iter(lines)
        self._put_back: list[Line] = []

    def __next__(self) -> Line:
        return self._put_back.pop() if self._put_back else next(self._ahead)

    def put_back(self, lines: Sequence[Line]) -> None:
        self._put_back.extend(reversed(lines))

    def take_while(self, belongs: Callable[[Line], object], most: int) -> list[Line]:
        taken: list[Line] = []
        while len(taken) < most and (line := next(self, None)):
            if line.is_overlong or not belongs(line):
                self.put_back([line])
                break
            taken.append(line)
        return taken

    def up_to_closing(self, opening: Line, bracket: str) -> Iterator[Line]:
        """The rest of indented JSON: up to the bracket that is no deeper than its opening."""
        for line in () if opening.text.endswith(bracket) else self:
            yield line
            if line.text == bracket and line.indent <= opening.indent:
                return


def joined(lines: Iterable[Line]) -> str:
    """The lines that say something, bare."""
    return "\n".join(line.bare for line in lines if line.bare)
