"""Puzzles that a file spells out: in a QR code, or in the description of an SVG that we wrote."""

import re
from contextlib import suppress
from difflib import SequenceMatcher
from typing import NamedTuple

import numpy as np
import zxingcpp

from gridwit.formats.entries import read_one
from gridwit.model.errors import PuzzleError
from gridwit.model.puzzle import Puzzle
from gridwit.scan.arrays import Numbers
from gridwit.scan.page import PageImage

DESCRIPTION = re.compile(rb'<desc data-genre="(\w{1,30})">([^<]{1,40000})</desc>')


class EmbeddedPuzzle(NamedTuple):
    puzzle: Puzzle
    outline: Numbers

    def stands_for(self, read: Puzzle) -> bool:
        """Whether a grid is this code's own, even if a few of its cells were misread."""
        ours, theirs = (re.sub(r"\D", "", each.text)[:400] for each in (self.puzzle, read))
        likeness = SequenceMatcher(None, ours, theirs, autojunk=False).ratio()
        return read.genre == self.puzzle.genre and likeness > 0.85


def codes_on(page: PageImage) -> list[EmbeddedPuzzle]:
    """Links are decoded, never fetched, and a code that holds anything else is passed over."""
    found = []
    formats = zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCode)
    for code in zxingcpp.read_barcodes(page.greys[0], formats, try_rotate=False, try_invert=False):
        spot = code.position
        corners = (spot.top_left, spot.top_right, spot.bottom_right, spot.bottom_left)
        with suppress(PuzzleError):
            if code.text.startswith(("https://", "http://")):
                outline = np.array([complex(corner.x, corner.y) for corner in corners])
                found.append(EmbeddedPuzzle(read_one(code.text).puzzle, outline))
    return found


def described_in(drawing: bytes) -> list[Puzzle]:
    found = DESCRIPTION.findall(drawing)
    if not found:
        raise PuzzleError("Only an SVG that Gridwit wrote can be read; save this as a PNG or PDF.")
    return [read_one(text.decode("latin-1"), genre.decode()).puzzle for genre, text in found]
