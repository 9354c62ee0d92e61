"""What the editor makes of a scanned puzzle goes back into its scan."""

import re

import pytest
from playwright.sync_api import expect

import gridwit
from helpers.pictures import INVENTED, PUZZLES, board_of, picture_of, saved

SUDOKU = PUZZLES[0]
LOOP = next(each for each in PUZZLES if each.genre == "slitherlink")
FIRST = next(at for at, sign in enumerate(SUDOKU.text) if sign != ".")
CELL = (FIRST % 9 + 0.5, FIRST // 9 + 0.5)
GIVEN = SUDOKU.text[FIRST]


def scan(player_at, data, name="a.png", is_touch=False):
    player = player_at("bring", is_touch)
    player.page.set_input_files("#import-files", {"name": name, "mimeType": "", "buffer": data})
    player.page.clock.resume()
    return player


def open_editor(page):
    page.get_by_role("link", name="Open in the editor").click()
    expect(page.locator("#scan-note")).to_contain_text("go into the scan")


def go_back(page):
    page.get_by_role("link", name="Back to the scan").click()


def expect_puzzle(page, text):
    spelling = re.escape(text.replace("/", "%2F"))
    expect(page.locator("#edit")).to_have_attribute("href", re.compile(f"puzzle={spelling}&"))


def with_first(sign):
    return SUDOKU.text.replace(GIVEN, sign, 1)


@pytest.mark.parametrize("is_touch", [False, True])
def test_a_corrected_cell_is_in_the_scan_and_in_its_game(player_at, is_touch):
    misprinted = gridwit.read(with_first(str(int(GIVEN) % 9 + 1)), "sudoku")
    player = scan(player_at, picture_of(misprinted), is_touch=is_touch)
    page = player.page
    open_editor(page)
    player.tap(CELL)
    player.press(GIVEN)
    page.reload()
    expect(page.locator("#scan-note")).to_contain_text("go into the scan")
    go_back(page) if is_touch else page.go_back()
    expect_puzzle(page, SUDOKU.text)
    page.reload()
    expect(page.locator("#verdict")).to_have_text("One solution")
    player.push("Play")
    page.wait_for_url("**/games/*")
    expect(page.locator("#stage .digit")).to_contain_text(list(SUDOKU.text.replace(".", "")))


def test_another_draft_leaves_the_scan_alone_and_a_correction_can_be_undone_there(player_at):
    player = scan(player_at, picture_of(SUDOKU))
    page = player.page
    open_editor(page)
    player.tap(CELL)
    player.press(".")
    player.push("New")
    expect(page.locator("#scan-note")).to_contain_text("another draft")
    player.press("1")
    go_back(page)
    expect_puzzle(page, with_first("."))
    player.push("Undo")
    page.reload()
    expect_puzzle(page, SUDOKU.text)


def test_another_size_goes_back_and_the_picture_returns_with_its_own(player_at):
    player = scan(player_at, picture_of(LOOP))
    page = player.page
    width, height = LOOP.size
    for across in (width + 1, width):
        open_editor(page)
        before = page.locator("#stage > svg").get_attribute("viewBox")
        page.get_by_label("Width").fill(str(across))
        page.get_by_label("Width").press("Enter")
        expect(page.locator("#stage > svg")).not_to_have_attribute("viewBox", before)
        go_back(page)
        expect(page.locator("#review-title")).to_have_text(f"Slitherlink {across}\xd7{height}")
        expect(page.locator("#views")).to_be_visible(visible=across == width)
    expect_puzzle(page, LOOP.text)


def test_a_books_puzzle_is_shelved_as_it_was_edited_and_teaches_nothing(player_at):
    pages = {"append_images": [board_of(SUDOKU, glyphs=INVENTED)], "resolution": 100}
    player = scan(player_at, saved(board_of(LOOP), "PDF", save_all=True, **pages), "book.pdf")
    page = player.page
    open_editor(page)
    player.press(" ".join(SUDOKU.text))
    go_back(page)
    expect(page.locator("#standing")).to_contain_text("Puzzle 2 of 2")
    player.push("Keep it")
    page.wait_for_url("**/library/*")
    library = page.url
    page.goto(f"{library}/puzzles/2")
    expect(page.locator("#stage .digit")).to_contain_text(list(SUDOKU.text.replace(".", "")))
    page.goto(re.sub("library/.*", "glyphs", library))
    expect(page.locator("#glyphs select")).to_have_count(0)
