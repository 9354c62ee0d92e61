"""Tells pictures from text by their first bytes. It loads no imaging library."""

import re

from gridwit.formats.file_kinds import SNIFFED_BYTES, media_types_of

LARGEST_FILE = 40_000_000
"""Bytes."""
MOST_PIXELS = 70_000_000
MOST_PAGES = 200

PDF = "application/pdf"
PICTURES = ("png", "jpeg", "gif", "tiff", "webp", "x-ms-bmp", "avif", "heic", "heif")
KINDS = {PDF, *(f"image/{name}" for name in PICTURES)}
PADDING = b"\xef\xbb\xbf \t\r\n"
"""A web server may put these before a PDF."""
DRAWING = re.compile(rb"(?:\xef\xbb\xbf)?\s*(?:<[?!][^>]*>\s*)*<svg\b")
"""XML has no magic bytes: its root element tells."""


def kind_of(start: bytes) -> str:
    """The media type of a picture or a PDF, or else nothing."""
    kind = min(KINDS & media_types_of(start.lstrip(PADDING)), default="")
    # A title may start as a picture does, with BM say, but holds no NUL.
    return kind if kind == PDF or b"\0" in start[:SNIFFED_BYTES] else ""


def is_drawing(start: bytes) -> bool:
    return bool(DRAWING.match(start[:SNIFFED_BYTES]))


def is_picture(start: bytes) -> bool:
    """Whether a file that starts so is one for the scanner."""
    return is_drawing(start) or bool(kind_of(start))
