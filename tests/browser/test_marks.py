"""Whatever a hint can conclude can be marked: by mouse, by touch and by keys."""

import pytest
from playwright.sync_api import expect

SUDOKU = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SLITHERLINK = "...../.2.../...../...2./....."
BRIDGES = "3.3.2/...../3.4.2/...../1.2.."
DEVICES = pytest.mark.parametrize("is_touch", [False, True], ids=["mouse", "touch"])


def pick(player, tool):
    player.push("More tools")
    player.page.locator("#tools").get_by_role("button", name=tool).click()


def press_pad(player, digit):
    player.page.locator(".digits button").nth(digit - 1).click()


@pytest.mark.parametrize(
    ("genre", "puzzle", "tools"),
    [
        ("sudoku", SUDOKU, ["Digit", "Corner", "Centre"]),
        ("slitherlink", SLITHERLINK, ["Line", "Cross"]),
        ("bridges", BRIDGES, ["Bridge", "No bridge"]),
    ],
)
def test_a_newcomer_sees_few_tools(play, genre, puzzle, tools):
    expect(play(genre, puzzle).page.locator("#tools button")).to_have_text([*tools, "···"])


@DEVICES
def test_a_struck_candidate_is_kept_and_can_be_brought_back(play, is_touch):
    player = play("sudoku", SUDOKU, is_touch)
    pick(player, "Strike")
    player.tap((2.5, 0.5))
    press_pad(player, 4)
    player.settle()
    player.reload()
    pick(player, "Strike")
    expect(player.page.locator("#stage .struck")).to_have_text(["4"])
    player.tap((2.5, 0.5))
    press_pad(player, 4)
    expect(player.page.locator("#stage .struck")).to_have_count(0)


def test_keys_colour_link_and_filter_candidates(play):
    player = play("sudoku", SUDOKU)
    player.push("Fill notes")
    player.settle()
    player.tap((2.5, 0.5))
    player.press("c 1 ArrowDown 2 2")
    expect(player.shapes("on-first-colour")).to_have_text(["1"])
    expect(player.shapes("on-second-colour")).to_have_text(["2"])
    player.press("l 2 ArrowUp 2")
    expect(player.page.locator("#stage .strong-link")).to_have_count(1)
    player.press("2 ArrowDown 2")
    expect(player.page.locator("#stage .weak-link")).to_have_count(1)
    player.press("f 8")
    expect(player.lit("filter")).to_have_count(7)
    player.press("8")
    expect(player.lit("filter")).to_have_count(0)


@DEVICES
def test_the_helper_builds_on_a_corner_mark(play, is_touch):
    player = play("slitherlink", SLITHERLINK, is_touch, "Tidy up")
    player.tap((2.5, 2))
    pick(player, "Corner")
    player.tap((2.25, 2.25))
    expect(player.shapes("cross", (2, 2, 2, 3))).to_have_count(1)
    player.reload()
    expect(player.shapes("arc", (2, 2)).first).to_be_attached()


def test_a_corner_is_marked_with_a_key(play):
    player = play("slitherlink", SLITHERLINK)
    player.press("ArrowRight ArrowDown 3")
    expect(player.shapes("arc").first).to_be_attached()


@DEVICES
def test_a_pair_is_limited_and_an_island_is_done(play, is_touch):
    player = play("bridges", BRIDGES, is_touch)
    pick(player, "At most one")
    player.tap((1.5, 0.5))
    expect(player.page.locator("#stage text.limit")).to_have_text(["0/1"])
    player.push("Island done")
    player.tap((0.5, 4.5))
    expect(player.shapes("cross")).to_have_count(2)
    player.tap((0.5, 4.5))
    expect(player.shapes("cross")).to_have_count(0)
