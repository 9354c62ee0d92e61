"""Slitherlink by mouse, touch and keyboard."""

from playwright.sync_api import expect

PUZZLE = "3.2/1.."
LOOP = [(0, 0), (3, 0), (3, 2), (2, 2), (2, 1), (0, 1), (0, 0)]


def test_mouse(play):
    player = play("slitherlink", PUZZLE)
    player.tap((0.5, 2), button="right")
    expect(player.shapes("cross", (0, 2, 1, 2))).to_have_count(1)
    player.drag(*LOOP[:-1])
    player.expect_won(False)
    player.hover((1.5, 0.1))
    expect(player.lit("hover")).to_have_count(9)
    player.tap((0.2, 0.5))
    player.expect_won()


def test_touch(play):
    player = play("slitherlink", PUZZLE, is_touch=True)
    player.tap((0.5, 2), (0.5, 2))
    expect(player.shapes("cross")).to_have_count(1)
    player.hold((0.5, 0.5))
    expect(player.shapes("shade-inside")).to_have_count(1)
    player.drag(*LOOP)
    player.expect_won()


def test_keyboard(play):
    player = play("slitherlink", PUZZLE)
    player.press("ArrowDown Control+ArrowDown ArrowUp s")
    expect(player.shapes("cross", (0, 1, 0, 2))).to_have_count(1)
    expect(player.shapes("shade-inside", (0, 1))).to_have_count(1)
    for way in ["Up", "Right", "Right", "Right", "Down", "Down", "Left", "Up", "Left", "Left"]:
        player.press(f"Shift+Arrow{way}")
    player.expect_won()


def test_closing_a_loop_early_is_warned_of_and_then_explained(play):
    player = play("slitherlink", PUZZLE)
    player.drag((2, 0), (0, 0), (0, 1), (2, 1))
    expect(player.lit("early")).to_have_count(1)
    player.tap((2, 0.5))
    player.expect_won(False)
    expect(player.page.get_by_role("status")).to_contain_text("The 2 at r1c3 still needs")
    expect(player.page.locator(".broken .clue")).to_have_text("2")


def test_a_drag_from_a_line_erases(play):
    player = play("slitherlink", PUZZLE)
    player.drag((0, 0), (3, 0))
    player.drag((1.6, 0), (3, 0), (3, 1))
    expect(player.shapes("stroke")).to_have_count(1)


def test_a_button_answers_straight_after_a_quick_stroke(play):
    player = play("slitherlink", "..../..../..../....", is_touch=True)
    for x, tool in enumerate(["Cross", "Line"] * 2):
        player.drag((x, 0), (x, 2), (x, 4))
        player.push(tool)
        expect(player.page.locator("#tools [aria-pressed=true]")).to_have_text(tool)
