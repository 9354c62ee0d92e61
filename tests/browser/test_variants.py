"""Playing and drawing Sudoku's variants."""

from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

import gridwit


def opened(player_at, is_touch=False, **kind):
    made = gridwit.generate("sudoku", seed=3, **kind)
    player = player_at(f"play/sudoku?{urlencode({'puzzle': made.puzzle.text})}", is_touch)
    player.settle()
    return player, made


@pytest.mark.parametrize("kind", [{"killer": True}, {"jigsaw": True}])
def test_hints_alone_finish_one(player_at, kind):
    player, _ = opened(player_at, level="easy", size="6x6", **kind)
    while not player.page.locator("#ending").is_visible():
        player.push("Hint")
        story = player.page.locator("#story")
        expect(story).to_be_visible()
        while not (move := story.get_by_role("button", name="Make this move")).is_visible():
            player.press("h")
        expect(player.page.locator(".overlay > *").first).to_be_attached()
        move.click()
        player.settle()
    player.expect_won()


def test_a_cage_shows_its_combinations_and_a_selection_its_sum(player_at):
    player = player_at(f"play/sudoku?warn=never&puzzle={'.' * 81};cages=8:0%2B1%2B2,9:3%2B4", True)
    player.settle()
    sums = player.page.locator(".sums")
    player.tap((0.5, 0.5))
    expect(sums).to_have_text("8 =1+2+5 1+3+4")
    player.page.get_by_role("button", name="5,").tap()
    expect(sums).to_have_text("8 =1+2+5")
    player.drag((0.5, 0.5), (5.5, 0.5))
    expect(sums).to_have_text("Sum 17and 1 empty cell")
    expect(player.page.locator("h1")).to_have_text("Killer Sudoku")


def test_two_keys_write_a_number_from_ten_up(player_at):
    player, made = opened(player_at, level="gentle", size="16x16")
    y, x = divmod(made.puzzle.text.index("."), 16)
    player.tap((x + 0.5, y + 0.5))
    for keys, number in (("1 0", "10"), ("1 6", "16"), ("1 7", "7")):
        player.press(keys)
        expect(player.shapes("digit", (x, y))).to_have_text(number)


def test_regions_and_cages_are_drawn_in_the_editor(player_at):
    player = player_at("edit/sudoku", False)
    page = player.page
    page.clock.resume()
    page.get_by_label("Side").fill("4")
    page.get_by_label("Jigsaw").check()
    page.get_by_label("Killer").check()
    player.push("Cages")
    player.drag((0.5, 0.5), (2.5, 0.5))
    player.press("6")
    player.push("Regions")
    expect(page.locator("#findings")).to_contain_text("has 16 cells, and needs 4")
    for y in (0.5, 1.5, 2.5):
        player.drag((0.5, y), (3.5, y))
    expect(page.locator("#adding")).to_be_visible()
    player.push("Make it unique")
    expect(page.locator("#verdict")).to_contain_text("One solution")
    page.reload()
    expect(page.locator("#verdict")).to_contain_text("One solution")
    player.push("Play")
    expect(page.locator("h1")).to_have_text("Jigsaw killer Sudoku")
    expect(page.locator("#stage .sum")).to_have_text("6")
