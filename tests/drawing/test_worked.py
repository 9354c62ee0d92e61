"""A worked solution on paper."""

import pypdfium2
import pytest

from gridwit.drawing.ink import Polygon, Text
from gridwit.drawing.order import Paper
from gridwit.drawing.panels import Area
from gridwit.drawing.worked import CLEARANCE, figure_inks, figures_of, worked_pdf
from gridwit.genres import board_of, genre_named, taught_names
from gridwit.reasoning.explaining import explain
from gridwit.reasoning.solving import solve_within
from gridwit.reasoning.storyboard import Storyboard
from helpers.desks import made

SLOT = Area(0, 0, 160, 160)


def explained(genre, level, size=None):
    board = board_of(made(genre, level, size).puzzle)
    return board, explain(board, solve_within(board, 20))


@pytest.mark.parametrize("genre", taught_names())
def test_every_step_beyond_routine_is_printed(genre):
    board, explanation = explained(genre, "medium", None if genre == "sudoku" else 7)
    with pypdfium2.PdfDocument(worked_pdf(board, explanation, "No. 7", Paper.LETTER)) as pdf:
        words = " ".join(
            word for page in pdf for word in page.get_textpage().get_text_range().split()
        )
        assert pdf[0].get_size() == (612, 792)
    techniques = genre_named(genre).logic.by_name
    medium = [step for step in explanation.steps if techniques[step.technique].level == "medium"]
    assert medium
    assert all(step.text in words for step in medium)
    assert words.startswith("No. 7")


def test_a_large_board_is_cut_to_the_drawing_and_stays_in_its_slot():
    board, explanation = explained("slitherlink", "easy", 14)
    story = Storyboard(board, explanation)
    figure = next(figure for figure in figures_of(story) if figure.overlay)
    heading, *inks = figure_inks(story.genre.scene(board), figure, [], SLOT)
    assert "(from r" in heading.words
    points = [at for ink in inks for at in getattr(ink, "points", ())]
    assert -CLEARANCE < min(points) < max(points) < SLOT.width + 2 * CLEARANCE


def test_a_chain_is_printed_with_its_arrows():
    board, explanation = explained("sudoku", "evil")
    story = Storyboard(board, explanation)
    scene = story.genre.scene(board)
    inks = [ink for figure in figures_of(story) for ink in figure_inks(scene, figure, [], SLOT)]
    assert any(isinstance(ink, Polygon) for ink in inks)
    assert any(isinstance(ink, Text) and ink.grey == 1 for ink in inks)
