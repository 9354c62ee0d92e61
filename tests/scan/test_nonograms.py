"""Nonograms are read from what Gridwit prints, and from other programs' screens."""

import io

import pytest
from PIL import Image, ImageDraw, ImageFont

import gridwit
from gridwit.genres.nonogram.board import NonogramBoard
from gridwit.scan.results import TaughtShape
from gridwit.scan.scanning import questions_about, scan
from helpers.commands import run

PUZZLE = gridwit.generate("nonogram", level="gentle", size="20x15", seed=5).puzzle


def screenshot(text, *, is_boxed=False, colours=("white", "black"), cell=28, odd=""):
    """A number to a cell, as most programs have them. The digit `odd` is drawn as a sign."""
    board, (paper, ink) = NonogramBoard(text), colours
    left, top = (max(map(len, side)) + 1 for side in board.sides)
    right, bottom = left + board.width, top + board.height
    image = Image.new("RGB", ((right + 1) * cell, (bottom + 1) * cell), paper)
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(0.6 * cell)
    for x in range(1 if is_boxed else left, right + 1):
        start = 1 if is_boxed and x >= left else top
        pen.line((x * cell, start * cell, x * cell, bottom * cell), ink, 1 + (x % 5 == left % 5))
    for y in range(1 if is_boxed else top, bottom + 1):
        start = 1 if is_boxed and y >= top else left
        pen.line((start * cell, y * cell, right * cell, y * cell), ink, 1 + (y % 5 == top % 5))
    for line, clue in enumerate(board.clues):
        for (x, y), number in zip(board.number_places(line), clue, strict=False):
            words = "&" if str(number) == odd else str(number)
            pen.text(((left + x + 0.5) * cell, (top + y + 0.5) * cell), words, ink, font, "mm")
    image.save(stream := io.BytesIO(), "png")
    return stream.getvalue()


@pytest.mark.parametrize(
    "style", [{}, {"is_boxed": True}, {"colours": ("#202020", "#d0d0d0")}, {"cell": 20}]
)
def test_a_screenshot_is_read_without_doubts(style):
    assert max(map(max, filter(None, NonogramBoard(PUZZLE.text).clues))) > 9
    assert [(each.puzzle, each.doubts) for each in scan(screenshot(PUZZLE.text, **style))] == [
        (PUZZLE, ())
    ]


@pytest.mark.parametrize("name", ["puzzle.png", "puzzle.pdf"])
@pytest.mark.parametrize("codes", ["--qr", "--no-qr"])
def test_a_print_is_read_back(tmp_path, name, codes):
    run("print", PUZZLE.text, "-o", str(tmp_path / name), codes)
    assert [each.puzzle for each in gridwit.read_all(tmp_path / name)] == [PUZZLE]


def test_a_strange_glyph_is_asked_about_and_its_clue_is_named():
    (found,) = scan(screenshot(PUZZLE.text, odd="7"))
    (question,) = questions_about([found])
    (taught,) = scan(screenshot(PUZZLE.text, odd="7"), [TaughtShape(question.shape, "7")])
    assert (len(question.places), taught.puzzle) == (PUZZLE.text.count("7"), PUZZLE)
    assert found.name_of(found.doubts[0].at).startswith("the clue of ")
