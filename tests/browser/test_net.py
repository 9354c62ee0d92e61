"""Net by mouse, touch and keyboard."""

from playwright.sync_api import expect

PUZZLE = "2x2:3944"
"""Both corners need a turn clockwise, and then the ends point up."""
TOP_LEFT, TOP_RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT = (0.5, 0.5), (1.5, 0.5), (0.5, 1.5), (1.5, 1.5)


def test_mouse(play):
    player = play("net", PUZZLE)
    player.tap(TOP_LEFT)
    player.tap(TOP_LEFT, button="middle")
    player.tap(TOP_LEFT)  # A locked tile stays as it is.
    player.push("More tools")
    player.tap((1, 1.5), (1, 1.5))
    expect(player.shapes("fence", (0, 1, 1, 1))).to_have_count(1)
    player.push("Everyday tools")
    player.tap(TOP_RIGHT, TOP_RIGHT, TOP_RIGHT, button="right")
    player.tap(BOTTOM_RIGHT)
    expect(player.page.locator(".live")).to_have_count(3)
    player.tap(BOTTOM_LEFT)
    player.expect_won()


def test_touch(play):
    player = play("net", PUZZLE, is_touch=True)
    player.tap(TOP_LEFT)
    player.hold(TOP_LEFT)
    expect(player.shapes("plate", (0, 0))).to_have_count(1)
    player.tap(TOP_RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT)
    player.expect_won()


def test_keyboard(play):
    player = play("net", PUZZLE)
    player.press("d s Shift+ArrowRight")
    expect(player.shapes("plate")).to_have_count(1)
    expect(player.shapes("joint", (0, 0, 1, 0))).to_have_count(1)
    player.press("ArrowRight f a ArrowDown Enter ArrowLeft d")
    player.expect_won()


def test_a_wrapping_board_rolls_round_under_the_pointer(play):
    player = play("net", "3x1w:521")
    player.drag((0.5, 0.5), (2.5, 0.5))
    player.expect_won(False)
    player.tap((0.5, 0.5), button="right")
    player.expect_won()
