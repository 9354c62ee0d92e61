"""Tells pictures from text by their first bytes. It loads no imaging library."""

import re

LARGEST_FILE = 40_000_000
"""Bytes."""
MOST_PIXELS = 64_000_000
MOST_PAGES = 200
SNIFFED_BYTES = 1024

PDF = re.compile(rb"(?:\xef\xbb\xbf)?[\0\s]*%PDF-\d")
PHONE_PICTURE = re.compile(rb"....ftyp(?:hei[cxms]|hev[cx]|m[is]f1)", re.DOTALL)
PICTURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF....WEBP|BM....\0\0\0\0|....ftypavi[fs]",
    re.DOTALL,
)
DRAWING = re.compile(rb"(?:\xef\xbb\xbf)?\s*(?:<[?!][^>]*>\s*)*<svg\b")


def is_drawing(start: bytes) -> bool:
    return bool(DRAWING.match(start[:SNIFFED_BYTES]))


def is_picture(start: bytes) -> bool:
    """Whether a file that starts so is one for the scanner."""
    return any(kind.match(start[:SNIFFED_BYTES]) for kind in (PDF, PICTURE, PHONE_PICTURE, DRAWING))
