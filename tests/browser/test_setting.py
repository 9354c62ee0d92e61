"""A setter's tools, a worksheet, and the campaign."""

from playwright.sync_api import expect

import gridwit
from gridwit.players.campaign import stages_of

WORKED_WITHIN_MS = 60_000


def editor(player_at, genre):
    player = player_at(f"edit/{genre}", False)
    player.page.clock.resume()
    expect(player.page.locator("#verdict")).to_have_text("Not a puzzle yet")
    player.page.get_by_text("Set a puzzle").click()
    return player


def test_a_loop_is_drawn_first_and_then_given_clues_of_a_level(player_at):
    player = editor(player_at, "slitherlink")
    page = player.page
    page.get_by_role("radio", name="Solution").check()
    for y in (2.5, 3.5, 4.5):
        player.drag((1.5, y), (7.5, y))
    player.drag((4.5, 5.5), (4.5, 8.5))
    player.press("Control+z Control+y")
    page.reload()
    expect(player.lit("shading")).to_have_count(25)
    page.get_by_label("Symmetry").select_option("half turn")
    page.get_by_label("Level to aim at").select_option("easy")
    player.push("Fill in the clues")
    expect(page.locator("#level")).to_have_text("easy", timeout=WORKED_WITHIN_MS)
    expect(page.locator("#path-text")).to_contain_text("Easier steps run out")
    player.push("Easy 100%")
    expect(player.lit("reach")).to_have_count(220)


def test_bridges_that_are_drawn_number_their_islands(player_at):
    player = editor(player_at, "bridges")
    player.page.get_by_role("radio", name="Solution").check()
    player.tap(*[(0.5, 0.5), (3.5, 0.5)] * 2, (3.5, 0.5), (3.5, 2.5))
    expect(player.shapes("clue")).to_have_text(["2", "3", "1"])
    expect(player.page.locator("#verdict")).to_have_text("One solution")


def test_a_lesson_prints_a_worksheet(player_at):
    player = player_at("learn/bridges/twins", False)
    player.push("Print a worksheet")
    with player.page.expect_download(timeout=WORKED_WITHIN_MS) as download:
        player.page.locator("#print-dialog .primary").click()
    assert download.value.path().read_bytes().startswith(b"%PDF")


def test_the_campaign_leads_from_one_puzzle_to_the_next(player_at):
    player = player_at("library", False)
    page, stages = player.page, stages_of("sudoku")
    page.get_by_role("link", name="The Sudoku campaign").click()
    page.get_by_role("link", name="Begin with no. 1").click()
    player.settle()
    solution = gridwit.solve(stages[0].puzzle).solution
    for cell in (cell for cell, sign in enumerate(stages[0].puzzle) if sign == "."):
        player.tap((cell % 9 + 0.5, cell // 9 + 0.5))
        player.press(solution[cell])
    page.get_by_role("link", name="Next puzzle").click()
    expect(page.locator("#panel .origin")).to_contain_text("No. 2 of the campaign")
    page.get_by_role("link", name="the campaign").click()
    expect(page.locator(".welcome")).to_contain_text(f"1 of {len(stages)} solved")
