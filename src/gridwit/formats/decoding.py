"""Turns bytes into text, however they were saved, without holding all of them."""

import codecs
import io
import re
import unicodedata
from collections.abc import Iterator

from gridwit.model.errors import PuzzleError

LONGEST_LINE = 1_000_000
"""Characters. A JSON row may carry much more than its puzzle."""
SNIFFED_BYTES = 4096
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


def pieces_of(stream: "io.BufferedReader") -> Iterator[str]:
    """Lines with their ends. An overlong one comes in several pieces."""
    start = stream.peek(SNIFFED_BYTES)[:SNIFFED_BYTES]
    if wide := next((name for sign, name in WIDE_ENCODINGS if sign.match(start)), None):
        return pieces_in(io.TextIOWrapper(stream, wide, "replace"))
    for sign, advice in PACKED_FILES.items():
        if start.startswith(sign):
            raise PuzzleError(advice)
    if stray := CONTROL_BYTE.search(start.rstrip(b"\0") or start):
        raise PuzzleError(f"This is not text: byte {stray.end()} is {stray[0][0]:#04x}.")
    # A program that writes CRLF through Windows' text mode doubles the CR.
    line_end = "\n" if b"\r\r\n" in start else None
    return pieces_in(io.TextIOWrapper(stream, "utf-8", "gridwit.windows", line_end))


def pieces_in(text: io.TextIOBase) -> Iterator[str]:
    try:
        while piece := text.readline(LONGEST_LINE + 1):
            yield piece
    except UnicodeError:
        raise PuzzleError("The file starts as UTF-16 or UTF-32, but does not go on so.") from None


def plain(line: str) -> str:
    """With ASCII for its look-alikes. Tabs stay, even at the ends: they may part empty cells."""
    if not line.isascii():
        line = LONE_DASH.sub("-", line)
        line = BOX_DRAWING.sub("+", unicodedata.normalize("NFKC", line).translate(LOOK_ALIKES))
    if "\x1b" in line:
        line = TERMINAL_COLOUR.sub("", line)
    return line.strip(" \n\r\f\x1a\0")
