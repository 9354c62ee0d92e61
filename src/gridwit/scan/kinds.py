"""Tells pictures from text by their first bytes. It loads no imaging library."""

import re

LARGEST_FILE = 40_000_000
"""Bytes."""
MOST_PIXELS = 70_000_000
MOST_PAGES = 200
SNIFFED_BYTES = 1024

PDF = "application/pdf"
PICTURES = ("png", "jpeg", "gif", "tiff", "webp", "x-ms-bmp", "avif", "heic", "heif")
KINDS = {PDF, *(f"image/{name}" for name in PICTURES)}
NOT_PLAIN_TEXT = re.compile(rb"\0|%PDF")
"""Loading puremagic takes as long as a solve, and it takes text that starts `BM` for a bitmap."""
PADDING = b"\xef\xbb\xbf \t\r\n"
"""A web server may put these before a PDF."""
DRAWING = re.compile(rb"(?:\xef\xbb\xbf)?\s*(?:<[?!][^>]*>\s*)*<svg\b")
"""XML has no magic bytes: its root element tells."""


def kind_of(start: bytes) -> str:
    """The media type of a picture or a PDF, or else nothing."""
    start = start[:SNIFFED_BYTES].lstrip(PADDING)
    if not NOT_PLAIN_TEXT.search(start):
        return ""
    import puremagic

    try:
        matches = puremagic.magic_string(start)
    except puremagic.PureError:
        return ""
    return next((match.mime_type for match in matches if match.mime_type in KINDS), "")


def is_drawing(start: bytes) -> bool:
    return bool(DRAWING.match(start[:SNIFFED_BYTES]))


def is_picture(start: bytes) -> bool:
    """Whether a file that starts so is one for the scanner."""
    return is_drawing(start) or bool(kind_of(start))
