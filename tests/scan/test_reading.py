"""Pictures that are drawn here, in a font that the classifier has never seen, and prints."""

import pytest
from PIL import Image, ImageDraw, ImageFilter

import gridwit
from gridwit.drawing.order import FileFormat, PrintOrder, PuzzleToPrint, item_of
from gridwit.drawing.render import printed
from gridwit.formats.writing import link_to
from gridwit.scan.pdfs import Pdf
from gridwit.scan.scanning import scan
from helpers.pictures import INVENTED, PUZZLES, board_of, page_of, photo_of, picture_of, saved

each_puzzle = pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: puzzle.genre)
STYLES = {
    "plain": {},
    "dark": {"ink": "#dde", "paper": "#181c28"},
    "coloured": {"ink": "#a03020", "paper": "#f8ecc8"},
    "small": {"cell": 18},
    "large": {"cell": 110},
}


def vouched(data):
    return [None if found.doubts else found.puzzle for found in scan(data)]


@each_puzzle
@pytest.mark.parametrize("style", STYLES)
def test_a_screenshot_is_read(puzzle, style):
    assert vouched(picture_of(puzzle, **STYLES[style])) == [puzzle]


@each_puzzle
@pytest.mark.parametrize("turn", [6, 98, 175])
def test_a_photo_is_read_whichever_way_up_it_is(puzzle, turn):
    photo = photo_of(page_of([board_of(puzzle, 44)]), seed=turn, turn=turn)
    assert vouched(saved(photo, "JPEG")) == [puzzle]


@pytest.mark.parametrize("kind", ["GIF", "TIFF", "WEBP", "BMP", "PDF"])
def test_several_puzzles_come_in_reading_order_from_any_kind_of_file(kind):
    options = {"resolution": 100} if kind == "PDF" else {}
    assert vouched(saved(page_of(list(map(board_of, PUZZLES))), kind, **options)) == PUZZLES


def test_boards_of_bridges_are_told_apart_however_they_line_up():
    puzzles = [gridwit.generate("bridges", size=7, seed=seed).puzzle for seed in range(4)]
    for gap in (0, 13):
        page = Image.new("RGB", (2 * 9 * 36 + gap,) * 2, "white")
        for number, puzzle in enumerate(puzzles):
            page.paste(board_of(puzzle), [n * (9 * 36 + gap) for n in divmod(number, 2)[::-1]])
        assert vouched(saved(page)) == puzzles


def test_lines_that_are_all_but_invisible_still_make_a_grid():
    board = board_of(PUZZLES[0], 48).filter(ImageFilter.GaussianBlur(2))
    (found,) = scan(saved(board.point(lambda grey: 90 + grey // 5).rotate(7, expand=True), "JPEG"))
    assert found.puzzle == PUZZLES[0]


@each_puzzle
def test_strange_glyphs_are_found_as_one_doubted_grid(puzzle):
    (found,) = scan(picture_of(puzzle, glyphs=INVENTED))
    assert (found.puzzle.genre, found.puzzle.size) == (puzzle.genre, puzzle.size)
    assert len(found.doubts) == sum(map(str.isdigit, puzzle.text))


def test_ink_on_nothing_is_read():
    ink = Image.eval(board_of(PUZZLES[0]).convert("L"), lambda grey: 255 - grey)
    assert vouched(saved(Image.merge("LA", [Image.new("L", ink.size), ink]))) == PUZZLES[:1]


def test_a_grid_without_one_solution_is_never_vouched_for():
    clashing = gridwit.read("99" + PUZZLES[0].text[2:])
    (found,) = scan(picture_of(clashing))
    assert (found.puzzle, found.verdict) == (clashing, "none")
    assert found.doubts


def test_a_blotted_clue_is_doubted():
    board, (y, x) = board_of(PUZZLES[0]), divmod(PUZZLES[0].text.index("7"), 9)
    ImageDraw.Draw(board).circle(((x + 1.5) * 36, (y + 1.5) * 36), 11, "black")
    (found,) = scan(saved(board))
    assert [doubt.at for doubt in found.doubts] == [(x, y)]


def test_givens_in_two_colours_are_all_kept():
    board = board_of(PUZZLES[0])
    board.paste(board_of(PUZZLES[0], ink="#3060b0").crop((0, 0, board.width, 4 * 36)))
    assert vouched(saved(board)) == PUZZLES[:1]


def print_of(puzzles, **choices):
    drafts = [PuzzleToPrint(each, "", link_to(gridwit.genres.board_of(each))) for each in puzzles]
    return printed([item_of(5, draft) for draft in drafts], PrintOrder(**choices)).data


@pytest.mark.parametrize("codes", [True, False])
@pytest.mark.parametrize("form", FileFormat)
def test_a_print_scans_back_without_its_solutions(form, codes):
    assert vouched(print_of(PUZZLES, format=form, codes=codes, solutions=True)) == PUZZLES


def test_later_pages_of_solutions_are_passed_over_too():
    booklet = Pdf(print_of(PUZZLES[2:] * 15, solutions=True, per_page=6))
    last_three = booklet.pages(range(booklet.page_count - 2, booklet.page_count + 1))
    assert [page.is_headed_solutions for page in last_three] == [False, True, True]
