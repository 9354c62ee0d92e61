"""Turns bytes into text, however they were saved, without holding all of them."""

import codecs
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator

from gridwit.model.errors import PuzzleError

LONGEST_LINE = 1_000_000
"""Characters. A JSON row may carry much more than its puzzle."""
CHUNK_BYTES = 1 << 17
WHOLE_FILE_BYTES = 4096
"""A start that is shorter is the whole file, or a line from a pipe."""
ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "latin_1"]
"""A grid has too few words to tell more apart: given all, a French title is taken for Big5."""
CONTROL = re.compile(r"[\x01-\x08\x0b\x0e-\x19\x1c-\x1f]")
LOOK_ALIKES = str.maketrans(
    dict.fromkeys("\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\xad", "")
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2212\u30fc", "-")
    | dict.fromkeys("\xb7\u2022\u2219\u22c5\u30fb\u25a1", ".")
    | dict.fromkeys("\u201c\u201d", '"')
    | dict.fromkeys("│┃║┆┇┊┋╎╏¦", "|")
    | {"\xd7": "x", "\u2014": "--"}  # A word processor makes one long dash of two short ones.
)
TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]{0,30}[mK]")
LONE_DASH = re.compile(r"(?<![^\s,;])\u2014(?![^\s,;])")
BOX_DRAWING = re.compile("[\u2500-\u257f]")


def chunks_of(stream: "io.BufferedReader") -> Iterator[str]:
    """The text, as fast as it comes, with line feeds for its line ends, and with no NULs."""
    from charset_normalizer import from_bytes  # Slow to load, and an argument does not need it.

    data = stream.read1(CHUNK_BYTES)
    # Rows of dots and bars look like a wrong decoding, so the library is to judge by validity.
    guess = from_bytes(
        whole_lines_of(data), cp_isolation=ENCODINGS, steps=1, chunk_size=1, threshold=1000
    ).best()
    assert guess is not None  # Latin-1 takes any bytes.
    if stray := CONTROL.search(str(guess)):
        raise PuzzleError(
            f"This is not text: character {stray.end()} is {ord(stray[0]):#04x}. "
            "If it is meant to be, save it as UTF-8."
        )
    decoder = codecs.getincrementaldecoder(guess.encoding)("replace")
    # A program that writes CRLF through Windows' text mode doubles the CR.
    line_ends = io.IncrementalNewlineDecoder(None, translate="\r\r\n" not in str(guess))
    while data:
        yield line_ends.decode(decoder.decode(data).replace("\0", ""))
        data = stream.read1(CHUNK_BYTES)
    yield line_ends.decode(decoder.decode(b"", True), True)


def whole_lines_of(start: bytes) -> bytes:
    """A character that is cut in two would rule its encoding out."""
    end = start.rfind(b"\n") if len(start) >= WHOLE_FILE_BYTES else -1
    return start[: end + end % 2] if end > 0 else start


class Pieces(Iterator[str]):
    """Lines with their ends. An overlong one comes in several pieces."""

    def __init__(self, chunks: Iterable[str]) -> None:
        self._chunks, self._text, self._at = iter(chunks), "", 0
        self.ended_lines = 0

    def __next__(self) -> str:
        if piece := self._up_to(self._end_of_piece()):
            return piece
        raise StopIteration

    def take(self, lines: re.Pattern[str]) -> str:
        """As many as match, of the lines that have already arrived, or of the next to arrive."""
        self._end_of_piece()
        found = lines.match(self._text, self._at)
        return self._up_to(found.end()) if found else ""

    def put_back(self, line: str) -> None:
        """A whole one, and the last that was taken."""
        if self._text.endswith(line, 0, self._at):
            self._at -= len(line)
        else:
            self._text, self._at = line + self._text[self._at :], 0
        self.ended_lines -= 1

    def _end_of_piece(self) -> int:
        while not (end := self._text.find("\n", self._at, self._at + LONGEST_LINE + 1) + 1):
            is_overlong = len(self._text) - self._at > LONGEST_LINE
            if is_overlong or (chunk := next(self._chunks, None)) is None:
                return min(len(self._text), self._at + LONGEST_LINE + 1)
            self._text, self._at = self._text[self._at :] + chunk, 0
        return end

    def _up_to(self, end: int) -> str:
        text, self._at = self._text[self._at : end], end
        self.ended_lines += text.count("\n")
        return text


def plain(line: str) -> str:
    """With ASCII for its look-alikes. Tabs stay, even at the ends: they may part empty cells."""
    if not line.isascii():
        line = LONE_DASH.sub("-", line)
        line = BOX_DRAWING.sub("+", unicodedata.normalize("NFKC", line).translate(LOOK_ALIKES))
    if "\x1b" in line:
        line = TERMINAL_COLOUR.sub("", line)
    return line.strip(" \n\r\f\x1a")
