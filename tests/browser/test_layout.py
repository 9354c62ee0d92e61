"""On any phone the board is the page, with the controls for a move and the sentence in view.

With SCREENSHOTS set to a folder, every state that is judged is saved there.
"""

import os
from pathlib import Path
from urllib.parse import urlencode, urlsplit

import pytest
from playwright.sync_api import expect

import gridwit
from brawling import BRISK, Site
from gridwit.genres import genre_named, taught_names

PHONES = [(375, 553), (360, 640), (390, 844), (844, 390)]
LEAST_SHARE = 0.8
DEALT_WITHIN_MS = 60_000
MEASURE = """async (selector) => {
    await new Promise((done) => new ResizeObserver(done).observe(document.body));
    const isSeen = (element) => [...element.getClientRects()].every((box) =>
        [[box.left + 6, box.top + 5], [box.right - 6, box.bottom - 5]].every(([x, y]) =>
            element.contains(document.elementFromPoint(x, y))));
    const shown = [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
    // A Nonogram's clues lie outside its paper, at negative places.
    const boxes = [...document.querySelectorAll('#stage :is(.paper, .site[data-at*="-"])')]
        .map((each) => each.getBoundingClientRect());
    const [left, top] = ["left", "top"].map((side) => Math.min(...boxes.map((box) => box[side])));
    const [{ right, bottom }] = boxes;
    const [width, height] = [right - left, bottom - top];
    return {
        share: Math.max(width, height) / Math.min(innerWidth, innerHeight),
        isWhole: left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight,
        overflow: document.documentElement.scrollWidth - innerWidth,
        count: shown.length,
        unseen: shown.filter((each) => !isSeen(each)).map((each) => each.textContent),
    };
}"""
CONTROLS = "#controls button, #pad button"


def expect_fit(player, name, *selectors, is_whole=True):
    """A story may zoom in on its drawing, and then the board need not be whole."""
    page = player.page
    for width, height in PHONES:
        page.set_viewport_size({"width": width, "height": height})
        for selector in selectors:
            found = page.evaluate(MEASURE, selector)
            where = f"{name} at {width}x{height}, {selector}: {found}"
            if (folder := os.environ.get("SCREENSHOTS")) and selector == selectors[0]:
                page.screenshot(path=Path(folder, f"{name}-{width}.png"), scale="css")
            assert found["share"] >= LEAST_SHARE, where
            assert found["isWhole"] or not is_whole, where
            assert found["count"], where
            assert not found["unseen"], where
            assert found["overflow"] <= 0, where
    page.set_viewport_size({"width": 390, "height": 844})


def opened(player_at, genre, level):
    puzzle = gridwit.generate(genre, level=level, seed=1).puzzle.text
    player = player_at(f"play/{genre}?{urlencode({'puzzle': puzzle})}", True)
    player.settle()
    return player


@pytest.mark.parametrize("genre", taught_names())
def test_a_game_alone_and_together(player_at, genre):
    player = opened(player_at, genre, "hard")
    expect_fit(player, f"{genre}-solo", CONTROLS)
    if genre != "nonogram":  # It has only its two tools.
        player.push("More tools")
        expect_fit(player, f"{genre}-tools", CONTROLS)
        player.push("Everyday tools")
    player.push("Hint")
    for name in ("Which technique?", "Why?"):
        player.push(name)
    expect_fit(player, f"{genre}-hint", "#story .words", "#story button", CONTROLS, is_whole=False)
    player.push("Close the explanation")
    player.push("What if")
    expect_fit(player, f"{genre}-what-if", ".notice p", CONTROLS)
    player.push("What if")

    player.from_menu("Play together")
    link = player.page.get_by_label("The link", exact=True)
    expect(link).not_to_have_value("")
    guest = player_at(urlsplit(link.input_value()).path[1:], True)
    guest.push("Join")
    expect(guest.page.locator("#partners button")).to_have_count(2)
    expect_fit(guest, f"{genre}-coop", CONTROLS, "#partners button")


@pytest.mark.parametrize("genre", taught_names())
def test_the_rules_and_practice(player_at, genre):
    player = player_at(f"learn/{genre}/rules", True)
    player.settle()
    expect_fit(player, f"{genre}-rules", ".task p", CONTROLS)
    technique = genre_named(genre).logic.techniques[7].name
    player.page.goto(player.page.url.replace("rules", technique.lower().replace(" ", "-")))
    expect(player.page.locator("#story p")).not_to_be_empty()
    expect_fit(player, f"{genre}-example", "#story .words", CONTROLS, is_whole=False)
    player.push("Your turn")
    expect(player.page.locator("#question")).to_be_visible()
    expect_fit(player, f"{genre}-practice", "#question p", CONTROLS)


@pytest.mark.parametrize("genre", taught_names())
def test_the_editor(player_at, genre):
    player = player_at(f"edit/{genre}", True)
    player.page.clock.resume()
    expect(player.page.locator("#findings")).to_have_attribute("aria-busy", "false")
    expect_fit(player, f"{genre}-editor", CONTROLS, "#verdict")


@pytest.fixture(scope="module")
def site(chromium, tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("site"), BRISK._replace(bot_speed=1e-3))
    yield site
    site.stop()


@pytest.mark.parametrize("genre", taught_names())
def test_mayhem_for_four_and_what_follows_it(site, player_at, genre):
    player = player_at("", True, server=site.address)
    player.page.clock.resume()
    player.page.get_by_label("Genre of the brawl").select_option(genre)
    player.push("Open a room")
    player.page.get_by_label("Mayhem").click()
    for seat, skill in enumerate(("Novice", "Expert", "Master"), 2):
        player.push(f"Add the bot {skill}")
        expect(player.page.locator("#seats .who")).to_have_count(seat)
    player.push("Start the match")
    expect(player.page.locator("#powers")).to_be_visible(timeout=DEALT_WITHIN_MS)
    expect_fit(player, f"{genre}-mayhem", CONTROLS, "#status-line", "#scores .score")
    player.page.get_by_role("link", name="Leave").tap()
    player.push("Give up")
    expect(player.page.locator("#headline")).to_have_text("You gave up")
    expect_fit(player, f"{genre}-result", "#headline", "#rematch")
    player.push("Graph")
    expect(player.page.locator("#play")).to_be_visible()
    expect_fit(player, f"{genre}-replay", "#play", "#graph")


def test_the_home_page_opens_on_a_race_and_a_game(visit):
    page = visit("", is_touch=True)
    expect(page.locator("#showcase .paper")).to_be_visible()
    for width, height in PHONES:
        page.set_viewport_size({"width": width, "height": height})
        for name in ("Race a bot now", "Play Sudoku"):
            expect(page.get_by_role("button", name=name)).to_be_in_viewport(ratio=1)
        assert page.evaluate("document.documentElement.scrollWidth") == width


@pytest.mark.parametrize("size", [5, 13])
def test_a_crossword_alone_and_together(player_at, size):
    player = player_at(f"new/crossword?size={size}", True)
    player.settle()
    expect_fit(player, f"crossword-{size}-solo", CONTROLS, ".clue-bar .words")
    player.from_menu("Play together")
    link = player.page.get_by_label("The link", exact=True)
    expect(link).not_to_have_value("")
    guest = player_at(urlsplit(link.input_value()).path[1:], True)
    guest.push("Join")
    expect(guest.page.locator("#partners button")).to_have_count(2)
    expect_fit(guest, f"crossword-{size}-coop", CONTROLS, ".clue-bar .words", "#partners button")


def test_a_crossword_race(site, player_at):
    player = player_at("", True, server=site.address)
    player.page.clock.resume()
    player.page.get_by_label("Genre of the brawl").select_option("crossword")
    player.push("Race a bot now")
    expect(player.page.locator(".keyboard")).to_be_visible(timeout=DEALT_WITHIN_MS)
    expect_fit(
        player, "crossword-race", CONTROLS, ".clue-bar .words", "#status-line", "#scores .score"
    )
