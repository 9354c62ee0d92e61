"""Titles in scripts that Outfit lacks."""

from io import BytesIO
from xml.etree import ElementTree

import numpy as np
import pypdfium2
import pytest
from PIL import Image

import gridwit
from gridwit.drawing.ink import Page, Text
from gridwit.drawing.order import FileFormat, PrintOrder, PuzzleToPrint, item_of
from gridwit.drawing.outlines import words_of
from gridwit.drawing.pdf import pdf_of
from gridwit.drawing.png import DOTS_PER_INCH, png_of
from gridwit.drawing.render import printed
from gridwit.drawing.typeface import Weight, setter_of, shortened, width_of

TITLES = [
    "Łódź Tiếng Việt",
    "Судоку",
    "Ελληνικά",
    "数独の简体",
    "스도쿠",
    "سودوكو",
    "שָׁלוֹם",
    "ปริศนา",
    "पहेली",
    "🎻 ★",
]
ALEF, BET, GIMEL, QAMATS = "\u05d0", "\u05d1", "\u05d2", "\u05b8"
BEH = "\u0628"


def outline_of(words):
    return setter_of(Weight.REGULAR).outline_of(words, 0, 0, 1)


def contour_count(words):
    return sum(verb == "M" for verb, _ in outline_of(words))


@pytest.mark.parametrize("title", TITLES)
def test_a_title_is_printed_in_every_format_without_a_warning(title):
    items = [item_of(10, PuzzleToPrint(gridwit.read("2x1:41", "net"), title, ""))]
    prints = {kind: printed(items, PrintOrder(kind, title)) for kind in FileFormat}
    assert [each.warnings for each in prints.values()] == [[]] * len(FileFormat)
    paths = ElementTree.fromstring(prints[FileFormat.SVG].data).findall("{*}path")
    assert {each.get("aria-label") for each in paths if each.get("d")} == {title, f"1. {title}"}


@pytest.mark.parametrize("title", TITLES)
def test_a_png_and_a_pdf_have_the_same_ink_within_the_titles_width(title):
    text, scale = Text(20, 50, title, 24), DOTS_PER_INCH / 72
    page = Page(360, 72, [text])
    pdf = pypdfium2.PdfDocument(pdf_of([page], ""))[0].render(scale).to_pil().convert("L")
    drawn, rendered = (np.asarray(each) < 128 for each in (Image.open(BytesIO(png_of(page))), pdf))
    assert (drawn & rendered).sum() > 0.7 * (drawn | rendered).sum()
    columns = np.flatnonzero(drawn.any(axis=0)) / scale
    assert (columns[0], columns[-1]) == pytest.approx((20, 20 + text.width), abs=5)


def test_hebrew_runs_from_the_right_and_what_it_brackets_from_the_left():
    line = f"{ALEF}{BET} (ab 12) {GIMEL}"
    assert "".join(words_of(line)) == f"{GIMEL} (ab 12) {BET}{ALEF}"
    leftmost = outline_of(BET)
    assert outline_of(ALEF + BET)[: len(leftmost)] == leftmost


def test_a_vowel_stays_under_its_letter():
    leftmost = outline_of(BET + QAMATS)
    assert outline_of(ALEF + BET + QAMATS)[: len(leftmost)] == leftmost
    assert contour_count(BET + QAMATS) > contour_count(BET)


def test_arabic_letters_join_unless_told_not_to():
    alone, joined, parted = (
        width_of(words, 10, Weight.REGULAR) for words in (BEH, BEH * 2, f"{BEH}\u200c{BEH}")
    )
    assert joined < 1.6 * alone
    assert parted == pytest.approx(2 * alone, rel=0.05)


@pytest.mark.parametrize("sign", ["o", "数"])
def test_a_long_title_is_cut_no_more_than_it_must_be(sign):
    cut = shortened(sign * 200, 10, Weight.MEDIUM, 100)
    assert width_of(cut, 10, Weight.MEDIUM) <= 100 < width_of(sign + cut, 10, Weight.MEDIUM)
