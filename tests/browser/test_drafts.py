"""Nothing that brings another puzzle to the editor costs the setter a draft."""

import pytest
from playwright.sync_api import expect

PASTE = """text => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    document.dispatchEvent(new ClipboardEvent("paste", {clipboardData}));
}"""
FILL_STORAGE = """() => {
    for (let size = 1 << 22, number = 0; size; ) {
        try { localStorage[number++] = "x".repeat(size); } catch { size >>= 1; }
    }
}"""
MINE, OTHER = "1.2/.../..1", "2.2/.../2.2"


def expect_board(page, clues):
    """The islands' numbers, in rising order."""
    same = """clues => clues === [...document.querySelectorAll("#stage .site text")]
        .map((text) => text.textContent).sort().join("")"""
    page.wait_for_function(same, arg=clues, timeout=10_000)


def expect_drafts(player, *captions):
    player.push("Drafts")
    shown = [each.replace("x", " \N{MULTIPLICATION SIGN} ") for each in captions]
    expect(player.page.locator("#drafts .caption")).to_have_text(shown)


@pytest.fixture
def setter(player_at, request):
    """Has a draft as the released version stores it."""
    player = player_at("offline", getattr(request, "param", False))
    page = player.page
    page.clock.resume()
    page.evaluate("text => { localStorage['gridwit.draft.bridges'] = JSON.stringify(text) }", MINE)
    page.goto(page.url.replace("offline", "edit/bridges"))
    expect_board(page, "112")
    return player


ARRIVALS = {
    "link": lambda player: player.page.goto(f"{player.page.url}?puzzle={OTHER}"),
    "paste": lambda player: player.page.evaluate(PASTE, OTHER),
    "new": lambda player: (player.push("New"), player.press("2 . 2 . . . 2 . 2")),
}


@pytest.mark.parametrize(
    ("setter", "arrival"), [(False, "link"), (False, "paste"), (True, "new")], indirect=["setter"]
)
def test_a_draft_outlasts_another_puzzle_and_a_reload(setter, arrival):
    ARRIVALS[arrival](setter)
    expect_board(setter.page, "2222")
    setter.page.reload()
    expect_board(setter.page, "2222")
    expect_drafts(setter, "3x3, 4 filled", "3x3, 3 filled")
    setter.push("3 filled")
    expect_board(setter.page, "112")
    expect_drafts(setter, "3x3, 3 filled", "3x3, 4 filled")


def test_undo_goes_back_to_the_draft_before_and_keeps_both(setter):
    setter.page.evaluate(PASTE, OTHER)
    expect_board(setter.page, "2222")
    setter.press("Control+z Delete")
    expect_drafts(setter, "3x3, 2 filled", "3x3, 4 filled")


def test_a_draft_is_not_lost_to_one_that_looks_the_same_for_a_moment(setter):
    setter.push("New")
    setter.press("1 . 2 . . . . . 1 Home 1")
    expect_drafts(setter, "3x3, 4 filled", "3x3, 3 filled")


def test_deleting_takes_two_presses_and_the_open_draft_leaves_a_blank_board(setter):
    page = setter.page
    page.evaluate(PASTE, OTHER)
    expect_board(page, "2222")
    expect_drafts(setter, "3x3, 4 filled", "3x3, 3 filled")
    page.get_by_role("button", name="Delete", exact=True).first.click()
    setter.push("Delete for good")
    expect(page.locator("#drafts li")).to_have_count(1)
    page.reload()
    expect(page.locator("#stage")).to_be_focused()
    expect_board(page, "")
    expect_drafts(setter, "3x3, 3 filled")


def test_two_tabs_keep_each_others_work(setter):
    other = setter.page.context.new_page()
    other.goto(setter.page.url)
    expect_board(other, "112")
    setter.press("Delete")
    other.keyboard.type("333")
    setter.press("End Delete")
    expect_drafts(setter, "3x3, 1 filled", "3x3, 4 filled")


def test_clues_that_a_smaller_board_cuts_off_outlast_a_reload(setter):
    for side, clues in (("Height", "12"), ("Width", "1")):
        setter.page.get_by_label(side).fill("2")
        setter.press("Enter")
        expect_board(setter.page, clues)
    setter.page.reload()
    expect_board(setter.page, "1")
    expect_drafts(setter, "2x2, 1 filled", "3x3, 3 filled")


def test_a_full_browser_says_so_and_keeps_what_it_has(setter):
    setter.page.evaluate(FILL_STORAGE)
    setter.page.evaluate(PASTE, OTHER)
    expect(setter.page.locator("#unsaved")).to_be_visible()
    setter.page.reload()
    expect_board(setter.page, "112")
