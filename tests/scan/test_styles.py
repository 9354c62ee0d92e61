"""Grids that look like others, and grids that are not all in sight."""

from io import BytesIO

import pytest
from PIL import ImageChops, ImageDraw, ImageOps
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

import gridwit
from gridwit import PuzzleError
from gridwit.scan.scanning import scan
from helpers.pictures import PUZZLES, board_of, page_of, saved
from helpers.styles import answers, caged, clues_of, crowded, dotted, shaded

SUDOKU, LOOP, ISLANDS = PUZZLES
each_puzzle = pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: puzzle.genre)


def vouched(image):
    return [None if found.doubts else found.puzzle for found in scan(saved(image))]


def solutions(count):
    return [gridwit.solve(gridwit.generate("sudoku", seed=n).puzzle).solution for n in range(count)]


@pytest.mark.parametrize(("cell", "dot"), [(40, 6), (60, 8), (60, 13), (80, 20)])
def test_round_dots_are_no_islands(cell, dot):
    image = dotted(LOOP, cell // 2, dot / 2)
    assert vouched(image.resize((2 * image.width, 2 * image.height))) == [LOOP]


@pytest.mark.parametrize(
    "greys", [(34, 68, 50, 84, 120, 255), (30, 30, 60, 55, 110, 240), (255, 255, 215, 200, 120, 0)]
)
def test_a_sudoku_with_shaded_givens_and_no_outer_line_is_read(greys):
    assert vouched(shaded(SUDOKU, greys=greys)) == [SUDOKU]


@pytest.mark.parametrize("style", [{}, {"inset": 0.12, "dash": 0.04, "ink": "black"}])
@pytest.mark.parametrize("givens", [SUDOKU.text, "." * 81], ids=["givens", "none"])
def test_a_killer_sudoku_is_refused_by_name(givens, style):
    killer = caged(board_of(gridwit.read(givens), 56, height=0.55), **style)
    for image in (killer, ImageOps.invert(killer)):
        with pytest.raises(PuzzleError, match="killer Sudoku"):
            scan(saved(image))


def test_a_killer_beside_a_plain_puzzle_is_named():
    (found,) = gridwit.read_all(saved(page_of([caged(board_of(SUDOKU, 56)), board_of(LOOP)])))
    assert found.puzzle == LOOP
    assert "killer Sudoku" in found.warning


def test_notes_in_corners_make_no_killer():
    board = board_of(SUDOKU, 56)
    for y, x in (divmod(cell, 9) for cell, sign in enumerate(SUDOKU.text) if sign == "."):
        ImageDraw.Draw(board).text((56 * x + 62, 56 * y + 59), "27", "#444", font_size=13)
    assert vouched(board) == [SUDOKU]


@pytest.mark.parametrize(("across", "down"), [(24, 19), (25, 32), (20, 15)])
def test_bridges_on_oblong_cells_is_read_whole(across, down):
    puzzle = gridwit.generate("bridges", size="12x18", seed=1).puzzle
    assert vouched(crowded(puzzle, across, down, 1.2 * min(across, down))) == [puzzle]


def test_a_far_island_that_has_no_place_puts_the_board_in_doubt():
    board = board_of(ISLANDS)
    wider = ImageOps.expand(board, (0, 0, 300, 0), "white")
    wider.paste(board.crop((36, 36, 72, 72)), (board.width + 198, 36))
    assert vouched(wider) == [None]


@pytest.mark.parametrize(("cell", "is_ruled"), [(32, True), (44, False)])
def test_a_page_of_answers_holds_no_puzzle(cell, is_ruled):
    with pytest.raises(PuzzleError, match="as solutions"):
        scan(saved(answers(solutions(3), cell, is_ruled)))


def test_the_pages_that_were_passed_over_are_named():
    canvas = Canvas(file := BytesIO(), (400, 400))
    for content in (
        board_of(LOOP),
        "Answers",
        board_of(ISLANDS),
        "Solutions",
        answers(solutions(1)),
    ):
        if isinstance(content, str):
            canvas.drawString(50, 350, content)
        else:
            canvas.drawImage(ImageReader(content), 20, 20, *(n / 2 for n in content.size))
        canvas.showPage()
    canvas.save()
    assert [(found.puzzle, found.warning) for found in gridwit.read_all(file.getvalue())] == [
        (LOOP, ""),
        (ISLANDS, "Passed over as solutions: pages 2 and 4 to 5."),
    ]


@each_puzzle
@pytest.mark.parametrize(("colour", "radius"), [("#d9a080", 24), ("#999", 16), ("#fe6", 40)])
def test_a_covered_cell_is_doubted(puzzle, colour, radius):
    board, (x, y, _) = board_of(puzzle, 40), clues_of(puzzle)[8]
    ImageDraw.Draw(board).circle((40 * x + 60, 40 * y + 60), radius, colour)
    (found,) = scan(saved(board))
    assert "cover" in {doubt.at: doubt.why for doubt in found.doubts}[x, y]


def test_a_chosen_cell_is_not_taken_for_a_covered_one():
    board, (y, x) = board_of(SUDOKU, 40), divmod(SUDOKU.text.index(".", 30), 9)
    tinted = board.copy()
    ImageDraw.Draw(tinted).rectangle((40 * x + 40, 40 * y + 40, 40 * x + 80, 40 * y + 80), "#fe6")
    assert vouched(ImageChops.darker(board, tinted)) == [SUDOKU]


@each_puzzle
@pytest.mark.parametrize("lost", [1.3, 1.9])
def test_a_grid_that_runs_off_the_picture_is_doubted(puzzle, lost):
    board = board_of(puzzle, 40)
    (found,) = scan(saved(board.crop((0, 0, board.width, board.height - 40 * lost))))
    assert any("picture" in doubt.why for doubt in found.doubts)


def test_a_sudoku_that_is_cropped_to_its_outline_is_whole():
    assert vouched(board_of(SUDOKU, 40).crop((39, 39, 401, 401))) == [SUDOKU]
