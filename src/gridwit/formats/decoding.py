"""Turns bytes into text, however they were saved, without holding all of them."""

import codecs
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator

from gridwit.model.errors import PuzzleError

LONGEST_LINE = 1_000_000
"""Characters. A JSON row may carry much more than its puzzle."""
SNIFFED_BYTES = 4096
CHUNK_BYTES = 1 << 17
WIDE_ENCODINGS = (
    (re.compile(rb"\xff\xfe\0\0|\0\0\xfe\xff"), "utf-32"),
    (re.compile(rb"\xff\xfe|\xfe\xff"), "utf-16"),
    (re.compile(rb"([\t\n\r -~]\0){4}"), "utf-16-le"),
    (re.compile(rb"(\0[\t\n\r -~]){4}"), "utf-16-be"),
)
PACKED_FILES = {
    b"PK\3\4": "This is a zip archive or an office document; unpack it, or save it as CSV or text.",
    b"\xd0\xcf\x11\xe0": "This is an office document; save it as CSV or text.",
    b"{\\rtf": "This is rich text; save it as plain text.",
    b"\x1f\x8b": "This file is compressed with gzip; unpack it first.",
}
CONTROL_BYTE = re.compile(rb"[^\t\n\r\x0c\x1a\x1b\x20-\xff]")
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


def as_windows_text(error: UnicodeError) -> tuple[str, int]:
    """Windows-1252 is Latin-1 with the dashes and ellipses that word processors put in."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("gridwit.windows", as_windows_text)


def chunks_of(stream: "io.BufferedReader") -> Iterator[str]:
    """The text, as fast as it comes, with line feeds for its line ends."""
    start = stream.peek(SNIFFED_BYTES)[:SNIFFED_BYTES]
    if wide := next((name for sign, name in WIDE_ENCODINGS if sign.match(start)), None):
        yield from decoded(stream, codecs.getincrementaldecoder(wide)("replace"), True)
        return
    for sign, advice in PACKED_FILES.items():
        if start.startswith(sign):
            raise PuzzleError(advice)
    if stray := CONTROL_BYTE.search(start.rstrip(b"\0") or start):
        raise PuzzleError(f"This is not text: byte {stray.end()} is {stray[0][0]:#04x}.")
    # A program that writes CRLF through Windows' text mode doubles the CR.
    decoder = codecs.getincrementaldecoder("utf-8")("gridwit.windows")
    yield from decoded(stream, decoder, b"\r\r\n" not in start)


def decoded(
    stream: "io.BufferedReader", decoder: codecs.IncrementalDecoder, does_cr_end_lines: bool
) -> Iterator[str]:
    with_ends = io.IncrementalNewlineDecoder(decoder, does_cr_end_lines)
    try:
        while data := stream.read1(CHUNK_BYTES):
            yield with_ends.decode(data)
        yield with_ends.decode(b"", True)
    except UnicodeError:
        raise PuzzleError("The file starts as UTF-16 or UTF-32, but does not go on so.") from None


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
    return line.strip(" \n\r\f\x1a\0")
