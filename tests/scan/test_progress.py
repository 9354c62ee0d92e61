"""Digits that a player has written come in as marks."""

import pytest

import gridwit
from gridwit.scan.scanning import scan
from helpers.pictures import board_of, page_of, photo_of, saved
from helpers.styles import entries_for, pencilled

HARD = gridwit.generate("sudoku", level="hard", seed=1).puzzle
HANDS = {
    "pencil": {"ink": "#777"},
    "blue pen": {"ink": "#3060b0"},
    "an app's grey": {"ink": "#777", "height": 0.66, "sway": 0},
    "an app's blue": {"ink": "#3060b0", "height": 0.66, "sway": 0},
}


def marks_of(found):
    return {mark.at: mark.value for mark in found.marks}


@pytest.mark.parametrize("count", [1, 12, 81])
@pytest.mark.parametrize("hand", HANDS)
def test_written_digits_are_marks_and_no_givens(hand, count):
    entries = entries_for(HARD, count)
    (found,) = scan(saved(pencilled(board_of(HARD, 48), entries, **HANDS[hand])))
    assert (found.puzzle, marks_of(found), found.doubts) == (HARD, entries, ())


def test_pencil_is_told_from_print_in_a_shadow():
    entries = entries_for(HARD, 15)
    photo = photo_of(page_of([pencilled(board_of(HARD, 56), entries)]), seed=4)
    (found,) = gridwit.read_all(saved(photo, "JPEG"))
    assert (found.puzzle, marks_of(found)) == (HARD, entries)


def test_a_players_slip_is_kept_as_a_mark():
    entries = {at: digit % 9 + 1 for at, digit in entries_for(HARD, 4).items()}
    (found,) = scan(saved(pencilled(board_of(HARD, 48), entries, sway=0.3)))
    assert (found.puzzle, marks_of(found)) == (HARD, entries)


def test_a_digit_that_is_only_a_little_unlike_print_is_doubted():
    entries = entries_for(HARD, 1)
    board = pencilled(board_of(HARD, 48), entries, ink="#484848", height=0.66, sway=0)
    (found,) = scan(saved(board))
    assert [doubt.at for doubt in found.doubts] == list(entries)
