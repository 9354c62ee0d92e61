import struct
import zlib
from io import BytesIO

import pytest
from PIL import Image, ImageDraw
from reportlab.pdfgen.canvas import Canvas

from gridwit import PuzzleError
from gridwit.scan.kinds import LARGEST_FILE, MOST_PAGES
from gridwit.scan.scanning import scan
from helpers.pictures import PUZZLES, page_of, picture_of, saved


def pdf(pages=1, **options):
    canvas = Canvas(file := BytesIO(), **options)
    for _ in range(pages):
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def png_that_claims(width, height):
    data = saved(Image.new("1", (8, 8)))
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


def calendar():
    sheet = Image.new("RGB", (400, 300), "white")
    pen = ImageDraw.Draw(sheet)
    for day in range(35):
        left, top = 20 + day % 7 * 50, 20 + day // 7 * 50
        pen.rectangle((left, top, left + 50, top + 50), outline="black")
        pen.text((left + 25, top + 25), str(day % 31 + 1), "black", anchor="mm", font_size=24)
    return saved(page_of([sheet]))


REFUSED = {
    "empty": (lambda: b"", "empty"),
    "text": (lambda: b"53..7....", "not a picture"),
    "a cut picture": (lambda: picture_of(PUZZLES[0])[:3000], "cut short"),
    "a cut PDF": (lambda: pdf()[:200], "cut short"),
    "a locked PDF": (lambda: pdf(encrypt="word"), "encrypted"),
    "too many pages": (lambda: pdf(MOST_PAGES + 1), "limit of 200"),
    "too many pixels": (lambda: png_that_claims(9000, 8000), "million pixels"),
    "far too many pixels": (lambda: png_that_claims(90_000, 90_000), "million pixels"),
    "too many bytes": (lambda: pdf() + bytes(LARGEST_FILE), "40 MB"),
    "a cut HEIC": (lambda: b"\0\0\0\x18ftypheic" + bytes(40), "cut short"),
    "another's SVG": (lambda: b"<svg/>", "as a PNG"),
    "a blank page": (pdf, "No Sudoku"),
    "one pixel": (lambda: saved(Image.new("L", (1, 1))), "No Sudoku"),
    "a thread": (lambda: saved(Image.new("L", (40_000, 2))), "No Sudoku"),
    "a calendar": (calendar, "No Sudoku"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_file_without_a_puzzle_is_refused_with_its_cause(name):
    make, cause = REFUSED[name]
    with pytest.raises(PuzzleError, match=cause):
        scan(make())
