"""The board can be read without its colours, found by keyboard, and played on a short phone."""

import pytest
from playwright.sync_api import expect

PUZZLE = "...73.12..6....4..1...6...8.5.2...3...8.1.9...7...6.8.7...4...9..5....4..14.73..."
FILL_OF = "(area) => document.querySelector(getComputedStyle(area).fill.split('\"')[1]).tagName"


def test_a_newcomer_is_told_whose_marks_they_are_and_sees_errors_hatched(play):
    player = play("sudoku", PUZZLE, helper="Just the hard parts")
    stage, note = player.page.locator("#stage"), player.page.get_by_text("marks are the helper")
    expect(note).to_be_visible()
    expect(stage).to_have_css("outline-style", "none")
    player.press("Shift+Tab Tab")
    expect(stage).to_have_css("outline-style", "solid")
    player.tap((1.5, 0.5))
    player.press("7")
    assert player.lit("broken").first.evaluate(FILL_OF) == "pattern"
    expect(note).to_be_hidden()


@pytest.mark.parametrize(("width", "height", "least_px"), [(390, 664, 300), (375, 553, 245)])
def test_a_short_phone_keeps_a_large_board_that_a_hint_does_not_move(play, width, height, least_px):
    player = play("sudoku", PUZZLE, is_touch=True)
    player.page.set_viewport_size({"width": width, "height": height})
    before = player.page.locator("#stage").bounding_box()
    assert before["height"] >= least_px
    player.push("Hint")
    expect(player.page.locator("#story p")).to_be_in_viewport(ratio=1)
    assert player.page.locator("#stage").bounding_box() == before
