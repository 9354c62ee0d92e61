"""A pasted screenshot, its questions, and the dictionary that they fill."""

import re
from urllib.parse import urlencode

from playwright.sync_api import expect

import gridwit
from helpers.pictures import INVENTED, PUZZLES, board_of, picture_of, rows_of, saved
from helpers.styles import entries_for, pencilled

SUDOKU = PUZZLES[0]
PASTE = """(bytes) => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([new Uint8Array(bytes)], "image.png", {type: "image/png"}));
    document.body.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
}"""


def test_strange_glyphs_are_answered_by_key_or_tap_and_then_played(player_at):
    player = player_at("bring", is_touch=False)
    page = player.page
    page.evaluate(PASTE, list(picture_of(SUDOKU, glyphs=INVENTED)))
    expect(page.locator("#verdict")).to_have_text("9 questions")
    player.press("5")
    expect(page.locator("#verdict")).to_have_text("8 questions")
    player.press("Control+z")
    for left in range(9, 0, -1):
        expect(page.locator("#verdict")).to_have_text(re.compile(f"^{left} question"))
        expect(page.locator("#question")).to_have_text("What is this?")
        row, column = map(int, re.findall(r"\d", page.locator("#why").inner_text())[:2])
        sign = rows_of(SUDOKU)[row - 1][column - 1]
        player.press(sign) if left % 2 else page.locator(f'#pad [value="{sign}"]').click()
    expect(player.lit("doubtful")).to_have_count(0)
    page.clock.resume()
    expect(page.locator("#verdict")).to_have_text("One solution")
    player.push("Play")
    page.wait_for_url("**/games/*")
    expect(page.locator("#stage .digit")).to_contain_text(list(SUDOKU.text.replace(".", "")))

    page.goto(re.sub("games/.*", "glyphs", page.url))
    player.push("Forget glyph 1")
    expect(page.locator("#glyphs option:checked")).to_have_text(list("23456789"))


def test_pencilled_digits_are_announced_as_progress(player_at):
    page = player_at("bring", is_touch=False).page
    page.evaluate(PASTE, list(saved(pencilled(board_of(SUDOKU, 48), entries_for(SUDOKU, 5)))))
    expect(page.locator("#detail")).to_contain_text(
        "5 written digits will come in as your progress"
    )


def test_a_screenshot_of_a_game_with_dimmed_islands_is_scanned_from_the_editor(player_at):
    puzzle = gridwit.generate("bridges", level="medium", seed=0).puzzle
    player = player_at(f"play/bridges?puzzle={puzzle.text}", is_touch=False)
    page = player.page
    expect(page.locator("#stage")).to_be_focused()
    player.choose("e", "Just the hard parts")
    expect(page.locator("#stage .done .island").nth(17)).to_be_visible()
    screenshot = page.screenshot(animations="disabled")
    page.goto(re.sub("(games|play)/.*", "edit/sudoku", page.url))
    expect(page.locator("#hint")).not_to_be_empty()
    page.evaluate(PASTE, list(screenshot))
    address = f"/edit/bridges?{urlencode({'puzzle': puzzle.text})}"
    expect(page.locator("#edit")).to_have_attribute("href", re.compile(f"^{re.escape(address)}&"))
