"""The player is in charge: of the helper, the clock, and whatever cannot be taken back."""

import pytest
from playwright.sync_api import expect

PUZZLE = "3.2/1.."
SUDOKU = "..34567894567891237891234562345678915678912348912345673456789126789123459123456.8"


def test_the_default_sudoku_opens_untouched_and_one_button_fills_its_notes(player_at):
    player = player_at("", False)
    player.push("Play Sudoku")
    expect(player.page.locator("#stage")).to_be_focused()
    player.settle()
    expect(player.page.locator('[data-tone="helper"] > *, #stage .note')).to_have_count(0)
    player.push("Fill notes")
    expect(player.shapes("note").first).to_be_attached()


def test_the_helper_chosen_in_a_game_is_on_that_genres_card_alone(play):
    player = play("slitherlink", PUZZLE, helper="Off")
    player.page.get_by_role("link", name="Gridwit home").click()
    for genre, helper in (("Slitherlink", "off"), ("Bridges", "default")):
        card = player.page.get_by_role("form", name=genre)
        expect(card.get_by_label("Helper")).to_have_value(helper)


def test_a_helper_that_would_finish_the_puzzle_can_be_declined(play):
    player = play("slitherlink", PUZZLE)
    player.press("e")
    player.page.get_by_label("All", exact=True).click()
    expect(player.page.locator("#question")).to_contain_text("would finish the puzzle")
    player.push("Leave it to me")
    expect(player.page.get_by_role("radio", name="Off")).to_be_checked()
    expect(player.shapes("stroke")).to_have_count(0)


def test_tapping_the_selected_cell_again_keeps_it_for_a_correction(play):
    player = play("sudoku", SUDOKU, is_touch=True)
    player.tap((0.5, 0.5))
    player.push("2, 1 left")
    player.pause()
    player.tap((0.5, 0.5))
    player.push("1, 1 left")
    expect(player.shapes("digit", (0, 0))).to_have_text("1")


def test_a_pause_hides_the_board_and_stops_the_clock(play):
    player = play("slitherlink", PUZZLE)
    player.page.clock.run_for(5000)
    player.push("Take a break")
    expect(player.page.locator("#stage > svg")).to_be_hidden()
    player.page.clock.run_for(60_000)
    player.press("Escape")
    expect(player.page.locator("#stage > svg")).to_be_visible()
    player.page.clock.run_for(2000)
    expect(player.page.locator("#time")).to_have_text("0:07")


def test_the_key_for_a_break_also_ends_it(play):
    player = play("slitherlink", PUZZLE)
    for is_shown in (False, True):
        player.press("b")
        expect(player.page.locator("#stage > svg")).to_be_visible(visible=is_shown)


def test_on_a_short_phone_a_clash_shows_whose_digit_it_is_and_the_way_out(play):
    player = play("sudoku", SUDOKU, is_touch=True)
    player.page.set_viewport_size({"width": 375, "height": 553})
    player.push("What if")
    for x in (0, 1):
        player.tap((x + 0.5, 0.5))
        player.press("3")
        player.settle()
    take_back = player.page.get_by_role("button", name="Take the mark back")
    expect(take_back).to_be_in_viewport(ratio=1)
    own, given = (player.page.locator(f'#stage .site[data-at="{x},0"] .digit') for x in (1, 2))
    expect(given).not_to_have_css("fill", own.evaluate("(digit) => getComputedStyle(digit).fill"))


def test_errors_against_the_solution_are_chosen_for_one_game(play, address):
    player = play("slitherlink", PUZZLE)
    player.choose("m", "Against the solution")
    player.page.goto(f"{address}play/bridges?puzzle=1.1")
    player.settle()
    player.tap((1.5, 0.5))
    player.expect_won()
    expect(player.page.locator("#help-used")).to_have_text("You did it all yourself.")


def test_back_shows_the_game_as_it_now_is(play):
    player = play("slitherlink", PUZZLE)
    player.drag((0, 0), (2, 0))
    player.settle()
    player.page.get_by_role("link", name="Gridwit home").click()
    expect(player.page.locator("#unfinished")).to_be_visible()
    player.page.go_back()
    expect(player.shapes("stroke")).to_have_count(2)


@pytest.mark.parametrize("is_refused_at_once", [False, True])
def test_an_undo_that_cannot_be_shown_offline_is_refused_for_good(play, is_refused_at_once):
    player = play("slitherlink", PUZZLE)
    player.drag((0, 0), (2, 0))
    player.settle()
    player.page.context.set_offline(True)
    if is_refused_at_once:
        player.page.evaluate("dispatchEvent(new Event('focus'))")
        expect(player.page.get_by_role("alert")).not_to_be_empty()
    player.press("u")
    expect(player.page.locator("#notices")).to_contain_text("needs the server")
    expect(player.page.locator("#announcer")).not_to_contain_text("Undone")
    player.page.context.set_offline(False)
    player.page.clock.fast_forward(5000)
    player.reload()
    expect(player.shapes("stroke")).to_have_count(2)


def test_pure_mode_asks_before_the_board_is_cleared(play):
    player = play("slitherlink", PUZZLE)
    player.choose("m", "Pure mode")
    player.drag((0, 0), (2, 0))
    player.press("m")
    player.push("Clear the board")
    player.push("Keep my marks")
    player.settle()
    expect(player.shapes("stroke")).to_have_count(2)
