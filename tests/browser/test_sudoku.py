"""Sudoku by mouse, touch and keyboard."""

from playwright.sync_api import expect

PUZZLE = "..34567894567891237891234562345678915678912348912345673456789126789123459123456.8"
"""r1c1 is 1, r1c2 is 2 and r9c8 is 7."""
FIRST, SECOND, LAST = (0.5, 0.5), (1.5, 0.5), (7.5, 8.5)


def test_mouse(play):
    player = play("sudoku", PUZZLE)
    player.drag(FIRST, SECOND)
    player.push("Centre")
    player.push("2, 1 left")
    expect(player.shapes("note")).to_have_text(["2", "2"])
    player.push("Digit")
    for cell, digit in ((FIRST, 1), (SECOND, 2)):
        player.tap(cell)
        player.push(f"{digit}, 1 left")
    expect(player.lit("same")).to_have_count(9)
    player.tap(LAST)
    player.push("2, 0 left")
    expect(player.page.get_by_role("status")).to_have_text("There are two 2s in row 9.")
    player.push("7, 1 left")
    player.expect_won()


def test_touch(play):
    player = play("sudoku", PUZZLE, is_touch=True)
    player.push("1, 1 left")
    player.hold(SECOND)
    expect(player.shapes("note", (1, 0))).to_have_text("1")
    player.tap(FIRST)
    player.push("2, 1 left")
    player.tap(SECOND)
    player.push("2, 0 left")
    player.tap(LAST)
    player.push("7, 1 left")
    player.expect_won()


def test_keyboard(play):
    player = play("sudoku", PUZZLE)
    player.press("ArrowRight Shift+Digit5 Control+Digit6")
    expect(player.shapes("note", (0, 0))).to_have_text(["5", "6"])
    player.press("Delete")
    expect(player.shapes("note")).to_have_count(0)
    player.press("1 ArrowRight 2")
    expect(player.page.locator("#announcer")).to_have_text("r1c2: 2")
    player.press("ArrowUp ArrowLeft ArrowLeft ArrowLeft 7")
    player.expect_won()


def test_shift_on_the_number_pad_and_other_layouts(play):
    player = play("sudoku", PUZZLE)
    player.tap(SECOND)
    windows_shift_and_4 = {"code": "Numpad4", "key": "ArrowLeft", "modifierNumLock": True}
    player.page.dispatch_event("#stage", "keydown", windows_shift_and_4)
    expect(player.shapes("note", (1, 0))).to_have_text("4")
    player.page.dispatch_event("#stage", "keydown", {"code": "Digit6", "key": "-"})
    expect(player.shapes("digit", (1, 0))).to_have_text("6")
