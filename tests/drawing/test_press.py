import io
import re
from functools import cache
from itertools import combinations
from xml.etree import ElementTree

import pypdfium2
import pytest
import segno
from PIL import Image, ImageChops, ImageFilter

import gridwit
from gridwit.drawing.booklet import MARGIN, pages_of
from gridwit.drawing.contents import LONGEST_LINK, Contents
from gridwit.drawing.ink import MODULE, Disc, Polyline, QrCode
from gridwit.drawing.order import (
    FileFormat,
    Paper,
    PrintItem,
    PrintOrder,
    PuzzleToPrint,
    item_of,
    require_few_cells,
)
from gridwit.drawing.palette import board_inks
from gridwit.drawing.pdf import pdf_of
from gridwit.drawing.picture import picture_of
from gridwit.drawing.png import DOTS_PER_INCH, png_of
from gridwit.drawing.render import printed
from gridwit.genres import board_of, genre_named, taught_names

LINK = "https://puzz.link/p?sudoku/9/9/" + "1g2h" * 14


@cache
def made(genre="sudoku", title="", link=LINK):
    puzzle = gridwit.generate(
        genre, level="easy", size=min(genre_named(genre).sizes), seed=1
    ).puzzle
    return item_of(10, PuzzleToPrint(puzzle, title, link))


def blank(width, height):
    puzzle = gridwit.read("/".join(["." * width] * height), "slitherlink")
    return PrintItem(PuzzleToPrint(puzzle, "", LINK), gridwit.Verdict.MULTIPLE)


def texts_of(items, **choices):
    result = printed(items, PrintOrder(**choices))
    pages = [page.get_textpage().get_text_bounded() for page in pypdfium2.PdfDocument(result.data)]
    return pages, result.warnings


def laid_out(items, **choices):
    order = PrintOrder(**choices)
    return pages_of(Contents(items, order), order)


def test_a_booklet_has_rules_once_numbered_pages_and_solutions_at_the_back():
    (first, second, back), warnings = texts_of([made(title="Monday")] * 5, title="Week 1")
    rules = genre_named("sudoku").rules
    assert (rules in first, rules in second, warnings) == (True, False, [])
    assert all(words in first for words in ("Week 1", "4. Monday", "Sudoku · Easy", "Page 1"))
    assert "5. Monday" in second
    assert "Solution" not in first + second
    assert back.startswith("Solutions")
    assert re.findall(r"Solution (\d)", back) == list("12345")


def test_digits_are_real_text():
    item = made()
    (front, back), _ = texts_of([item], codes=False)
    assert item.draft.puzzle.text.replace(".", "") in re.sub(r"\s", "", front)
    assert item.solution in re.sub(r"\s", "", back)


@pytest.mark.parametrize(
    ("text", "words"), [("." * 81, "Has several solutions"), ("11" + "." * 79, "Has no solution")]
)
def test_a_flawed_puzzle_says_so_and_gets_no_solution(text, words):
    flawed = item_of(10, PuzzleToPrint(gridwit.read(text), "", LINK))
    (front, back), warnings = texts_of([flawed, made()])
    assert words in front
    assert re.findall(r"Solution (\d)", back) == ["2"]
    assert warnings == [f"Puzzle 1: {words.lower()}, so no solution is printed."]


@pytest.mark.parametrize("paper", Paper)
@pytest.mark.parametrize("per_page", range(1, 7))
def test_pages_hold_the_count_asked_for_with_codes_clear_of_the_grids(paper, per_page):
    pages = laid_out([made()] * per_page * 2, paper=paper, per_page=per_page, solutions=False)
    assert len(pages) == 2
    for page in pages:
        inks = list(page.inks)
        frames = [ink.corners for ink in inks if isinstance(ink, Polyline) and ink.is_closed]
        squares = [(*corners[0], corners[1][0] - corners[0][0]) for corners in frames]
        squares += [(*ink[:2], len(ink.rows) * MODULE) for ink in inks if isinstance(ink, QrCode)]
        assert len(squares) == 2 * per_page
        for x, y, side in squares:
            assert min(x, y, page.width - x - side, page.height - y - side) > MARGIN - 0.1
        for (x, y, side), (u, v, other) in combinations(squares, 2):
            assert max(u - x - side, x - u - other, v - y - side, y - v - other) > 4 * MODULE


def test_a_huge_board_takes_a_page_and_a_very_wide_one_turns_it():
    pages = laid_out([made(), blank(100, 100), blank(70, 8), made()], per_page=6, solutions=False)
    assert [page.width > page.height for page in pages] == [False, False, True, False]
    dots = [ink for ink in pages[1].inks if isinstance(ink, Disc)]
    assert dots[-1].x - dots[0].x == pytest.approx(pages[1].width - 2 * MARGIN)


def test_a_wall_on_the_seam_shows_on_both_edges():
    board = board_of(gridwit.read("3x3w:111v111111"))
    walls = [ink for ink in board_inks(board, None, 0, 0, 10) if getattr(ink, "is_round", False)]
    assert sorted(wall.corners for wall in walls) == [[(0, 0), (0, 10)], [(30, 0), (30, 10)]]


def test_a_png_shows_every_square_of_the_code():
    contents = Contents([made()], PrintOrder(FileFormat.PNG))
    code = next(ink for ink in picture_of(contents).inks if isinstance(ink, QrCode))
    image, scale = Image.open(io.BytesIO(png_of(picture_of(contents)))), DOTS_PER_INCH / 72
    middles = [(n + 0.5) * MODULE for n in range(len(code.rows))]
    seen = [
        [image.getpixel(((code.left + x) * scale, (code.top + y) * scale)) == 0 for x in middles]
        for y in middles
    ]
    assert seen == [list(row) for row in segno.make_qr(LINK, error="L").matrix]


def test_a_link_too_long_to_scan_is_left_out_with_a_warning():
    items = [made(link="x" * LONGEST_LINK), made(link="x" * (LONGEST_LINK + 1))]
    contents = Contents(items, PrintOrder())
    assert [len(panel.code) for panel in contents.puzzles] == [117, 0]
    assert contents.warnings[0].startswith("Puzzle 2: too large for a QR code")


@pytest.mark.parametrize("genre", taught_names())
def test_a_png_looks_like_the_pdf_of_the_same_page(genre):
    contents = Contents([made(genre)], PrintOrder(solutions=True))
    ours = Image.open(io.BytesIO(png_of(picture_of(contents))))
    page = pypdfium2.PdfDocument(pdf_of([picture_of(contents)], ""))[0]
    theirs = page.render(scale=DOTS_PER_INCH / 72).to_pil().convert("L").resize(ours.size)
    blurred = (image.filter(ImageFilter.BoxBlur(5)) for image in (ours, theirs))
    assert ImageChops.difference(*blurred).getextrema()[1] < 70


@pytest.mark.parametrize(
    ("title", "shown", "is_warned"),
    [
        ("Cafe\u0301  cr\xe8me\n\0", "1. Caf\xe9 cr\xe8me", False),
        ("Dvořák", "1. Dvořák", False),
        ("数独 5", "1. 数独 5", False),
        ("Кроссворд \ue000", "1. Кроссворд", True),
        ("བོད 5", "1. Sudoku", True),
        ("\u200c", "1. Sudoku", False),
        ("数" * 5000, "数数数…", False),
        ("o" * 5000, "ooo…", False),
    ],
)
def test_a_title_is_never_garbled_in_silence(title, shown, is_warned):
    (page,), warnings = texts_of([made(title=title)], solutions=False)
    assert shown in page
    assert bool(warnings) == is_warned


def test_an_svg_keeps_titles_as_text_and_hides_solutions_unless_asked():
    def texts(**choices):
        order = PrintOrder(FileFormat.SVG, "<b>&\x01\ud800", **choices)
        svg = ElementTree.fromstring(printed([made(title="</text>")], order).data)
        return {element.text for element in svg.findall("{*}text")}

    assert {"<b>&", "1. </text>"} <= texts()
    assert {"Solutions", "Solution 1"} <= texts(solutions=True) - texts()


@pytest.mark.parametrize("kind", FileFormat)
def test_the_same_puzzles_give_the_same_bytes(kind):
    assert printed([made("net")], PrintOrder(kind)) == printed([made("net")], PrintOrder(kind))


def test_too_much_is_refused():
    with pytest.raises(gridwit.RequestError, match="at most 500 puzzles"):
        printed([made()] * 501, PrintOrder())
    with pytest.raises(gridwit.RequestError, match="at most 12 puzzles; make a PDF"):
        printed([made()] * 13, PrintOrder(FileFormat.SVG))
    with pytest.raises(gridwit.RequestError, match="40 million pixels"):
        printed([blank(100, 100)] * 3, PrintOrder(FileFormat.PNG))
    with pytest.raises(gridwit.RequestError, match="500,000 cells"):
        require_few_cells([blank(100, 100).draft.puzzle] * 51)
