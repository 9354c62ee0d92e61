"""Bridges by mouse, touch and keyboard, on a board where two pairs share the water at r2c2."""

import pytest
from playwright.sync_api import expect

PUZZLE = "34.3/2.12/.1.."
LEVEL, UPRIGHT = (0, 1, 2, 1), (1, 0, 1, 2)
SHARED_WATER = (1.5, 1.5)


@pytest.mark.parametrize("is_touch", [False, True], ids=["mouse", "touch"])
def test_pointer(play, is_touch):
    player = play("bridges", PUZZLE, is_touch)
    player.tap(SHARED_WATER)
    expect(player.shapes("stroke", LEVEL)).to_have_count(1)
    player.tap(SHARED_WATER)
    expect(player.shapes("stroke", LEVEL)).to_have_count(0)
    expect(player.shapes("stroke", UPRIGHT)).to_have_count(1)
    player.tap((2.5, 0.5), (2.5, 0.5))
    player.drag((0.5, 0.5), (1.5, 0.5))
    player.drag((0.5, 0.5), (0.5, 1.5))
    player.drag((0.5, 1.5), (0.6, 0.7))
    player.drag((3.5, 1.5), (3.5, 0.5))
    player.drag((3.5, 1.5), (2.5, 1.5))
    player.expect_won()


def test_keyboard(play):
    player = play("bridges", PUZZLE)
    player.press("Shift+ArrowUp")
    expect(player.page.locator("#announcer")).to_have_text("No island lies that way.")
    player.press("Shift+ArrowDown Shift+ArrowDown Shift+ArrowRight ArrowDown Control+ArrowRight")
    expect(player.shapes("barred", LEVEL)).to_have_count(1)
    player.press("ArrowUp ArrowRight Shift+ArrowDown Shift+ArrowRight Shift+ArrowRight")
    player.press("ArrowRight ArrowDown Shift+ArrowUp Shift+ArrowLeft")
    player.expect_won()


def test_hovering_shows_both_pairs_and_a_barred_one_loses_its_turn(play):
    player = play("bridges", PUZZLE)
    player.hover(SHARED_WATER)
    expect(player.lit("hover")).to_have_count(2)
    player.tap(SHARED_WATER, button="right")
    player.tap(SHARED_WATER)
    expect(player.shapes("barred", LEVEL)).to_have_count(1)
    expect(player.shapes("stroke", UPRIGHT)).to_have_count(1)
