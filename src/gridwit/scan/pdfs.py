"""Opens PDFs. Each page is drawn at a size that suits its digits, and keeps its own text."""

import re
from collections.abc import Iterator
from contextlib import closing, contextmanager
from math import sqrt
from statistics import quantiles
from threading import Lock
from typing import NamedTuple

import numpy as np
import pypdfium2 as pdfium

from gridwit.model.errors import PuzzleError
from gridwit.scan.kinds import MOST_PAGES
from gridwit.scan.page import WORKING_PIXELS, PageImage, TypedDigit

USUAL_SCALE = 150 / 72
SCALE_WITHOUT_TEXT = 200 / 72
DIGIT_PIXELS = 16
MOST_CHARACTERS = 50_000
SOLUTIONS_HEADING = re.compile(r"\s*((solution|answer)s?( \d+)? *)+(\r|\n|$)", re.IGNORECASE)
"""A first line of `Solutions`, or of the captions `Solution 5 Solution 6`."""
HEADING_LENGTH = 200
BROKEN = "The PDF is damaged or cut short, and cannot be opened."
ENCRYPTED = "The PDF is encrypted; save a copy without its password."
PDFIUM_LOCK = Lock()
"""PDFium crashes if two threads are in it at once, even with different documents."""


class Character(NamedTuple):
    """In the page's own units."""

    sign: str
    x: float
    y: float
    size: float


class Pdf:
    """It holds nothing of PDFium's between calls, so any thread may use it or drop it."""

    def __init__(self, data: bytes) -> None:
        self.data = data
        with opened(data) as document:
            self.page_count = len(document)
        if self.page_count > MOST_PAGES:
            raise PuzzleError(
                f"The PDF has {self.page_count:,} pages, which is past the limit of {MOST_PAGES}."
            )

    def pages(self, numbers: range) -> Iterator[PageImage]:
        for number in numbers:
            with opened(self.data) as document, closing(document[number - 1]) as page:
                result = drawn(page, number)
            yield result


@contextmanager
def opened(data: bytes) -> Iterator[pdfium.PdfDocument]:
    """Close all that comes from it before leaving: a finaliser would run without the lock."""
    with PDFIUM_LOCK:
        try:
            with closing(pdfium.PdfDocument(data)) as document:
                yield document
        except pdfium.PdfiumError as error:
            is_locked = error.err_code in (
                pdfium.raw.FPDF_ERR_PASSWORD,
                pdfium.raw.FPDF_ERR_SECURITY,
            )
            raise PuzzleError(ENCRYPTED if is_locked else BROKEN) from None


def drawn(page: pdfium.PdfPage, number: int) -> PageImage:
    with closing(page.get_textpage()) as text:
        digits = list(digits_in(text))
        heading = text.get_text_range(0, min(HEADING_LENGTH, text.count_chars()))
    width, height = page.get_size()
    scale = min(scale_for(digits), sqrt(WORKING_PIXELS / max(width * height, 1)))
    with closing(page.render(scale=scale, rev_byteorder=True)) as bitmap:
        to_pixels = bitmap.get_posconv(page).to_bitmap
        return PageImage(
            np.array(bitmap.to_numpy()[..., :3]),
            number,
            [TypedDigit(each.sign, *to_pixels(each.x, each.y)) for each in digits],
            bool(SOLUTIONS_HEADING.match(heading)),
        )


def digits_in(text: pdfium.PdfTextPage) -> Iterator[Character]:
    for index in range(min(text.count_chars(), MOST_CHARACTERS)):
        code = pdfium.raw.FPDFText_GetUnicode(text, index)
        if ord("0") <= code <= ord("9"):
            left, bottom, right, top = text.get_charbox(index)
            size = max(top - bottom, right - left)
            yield Character(chr(code), (left + right) / 2, (top + bottom) / 2, size)


def scale_for(digits: list[Character]) -> float:
    if len(digits) < 8:
        return SCALE_WITHOUT_TEXT
    small = quantiles([each.size for each in digits], n=4)[0]
    return max(USUAL_SCALE, DIGIT_PIXELS / max(small, 1))
