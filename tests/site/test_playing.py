"""The standalone site, played in each browser."""

import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

import gridwit
from brawling import BRISK, Site
from helpers.crosswords import FILES
from helpers.small_games import GAMES
from helpers.webdriver import BROWSERS, eventually

DIGITS = """() => [...Array(81).keys()].map((n) => `[data-at="${n % 9},${Math.floor(n / 9)}"]`)
    .map((at) => document.querySelector(`#stage .site${at}`)?.textContent.trim() || ".")"""

FOLLOW_A_LINK_AS_A_PAGE_ARRIVES = """if (self === top) {
    const { text } = Response.prototype;
    Response.prototype.text = async function () {
        Response.prototype.text = text;
        const markup = await text.call(this);
        location.hash = "/learn";
        return markup;
    };
}"""


def link_to(genre):
    return f"/play/{genre}?{urlencode({'puzzle': GAMES[genre][0]})}"


def make(player, move):
    if isinstance(move, str):
        player.press(move)
    else:
        player.drag(*move)
    player.settle()


def finish_with_a_hint_and_a_what_if(player, genre):
    player.open(link_to(genre))
    player.settle()
    player.push("Hint")
    expect(player.page.locator("#story")).to_be_visible(timeout=60_000)
    player.push("Close the explanation")
    player.push("What if")
    for move in GAMES[genre][2]:
        make(player, move)
    expect(player.page.locator("#tree li, #notices > *").first).to_be_visible()
    while player.page.get_by_role("button", name="Undo").is_enabled():
        make(player, "u")
    for number, move in enumerate(GAMES[genre][1]):
        if (genre, number) == ("sudoku", 2):
            player.reload()
            expect(player.page.locator('#stage .site[data-at="0,0"]')).to_have_text("1")
        make(player, move)
    player.expect_won()


def beat_a_bot(player):
    player.open("/")
    player.push("Race a bot now")
    expect(player.page.locator("#status-line")).to_contain_text("Pick a cell", timeout=60_000)
    givens = "".join(player.page.evaluate(DIGITS))
    solution = re.sub(r"\D", "", gridwit.solve(givens).solution)
    for place in (place for place, given in enumerate(givens) if given == "."):
        player.tap((place % 9 + 0.5, place // 9 + 0.5))
        player.press(f"Digit{solution[place]}")
        player.shell.wait_for_timeout(120)
    expect(player.page.locator("#headline")).to_contain_text("You win", timeout=60_000)


def test_everything_works_with_no_network_and_moves_to_a_server(new_tab, network, tmp_path):
    player = new_tab()
    player.open("/")
    player.await_offline_copy()
    network.close()
    player.shell.reload()
    player.push("Play Net")
    player.settle()
    player.tap((4.5, 4.5))
    player.settle()
    player.shell.go_back()
    expect(player.page.get_by_text("Carry on: Net")).to_be_visible(timeout=60_000)
    for genre in GAMES:
        finish_with_a_hint_and_a_what_if(player, genre)
    player.open("/bring")
    file = {"name": "a", "mimeType": "", "buffer": FILES["jpz zipped"]}
    player.page.locator("#import-files").set_input_files(file)
    player.settle()
    player.press("c a t Tab w e t Tab o Tab e")
    player.expect_won()
    beat_a_bot(player)
    for path in ("/daily/bridges", "/learn/net/rules", "/campaign/sudoku/next"):
        player.open(path)
        expect(player.page.locator("#stage .site").first).to_be_attached()
    player.open("/edit/slitherlink?puzzle=33")
    expect(player.page.get_by_text("One solution")).to_be_visible()

    player.open("/profile")
    with player.shell.expect_download() as download:
        player.page.get_by_role("link", name="Export").click()
    server = Site(tmp_path, BRISK)
    try:
        page = player.shell.context.new_page()
        page.goto(f"{server.address}profile")
        page.locator("#export-file").set_input_files(download.value.path())
        added = page.locator("#flash")
        expect(added).to_contain_text("eight games and one brawl", timeout=60_000)
        page.request.get(f"{server.address}new/bridges")
        exported = page.request.get(f"{server.address}profile/export").body()
        page.close()
    finally:
        server.stop()
    file = {"name": "a.json", "mimeType": "application/json", "buffer": exported}
    player.page.locator("#export-file").set_input_files(file)
    expect(player.page.locator("#flash")).to_have_text("Added one game.", timeout=60_000)


def test_a_link_that_is_followed_while_a_page_loads_wins(new_tab):
    player = new_tab()
    player.shell.add_init_script(FOLLOW_A_LINK_AS_A_PAGE_ARRIVES)
    player.shell.goto(player.address)
    expect(player.page.locator("h1")).to_contain_text("Learn", timeout=60_000)


@pytest.mark.parametrize("name", BROWSERS)
def test_firefox_and_webkit(address, network, tmp_path, name):
    with BROWSERS[name](tmp_path) as window:
        window.goto(address)
        eventually(lambda: window.run("return !!navigator.serviceWorker.controller"), "its copy")
        network.close()
        window.goto(f"{address}index.html")
        window.document = "document.querySelector('iframe').contentDocument"
        for genre, (_, moves, _) in GAMES.items():
            window.goto(f"{address}index.html#{link_to(genre)}")
            window.wait_for("h1", genre.capitalize())
            window.wait_for("#stage > svg[aria-busy=false]")
            window.click("[data-action=hint]")
            window.click("#story [data-action=close]")
            for move in moves:
                window.type(move) if isinstance(move, str) else window.draw(*move)
            window.wait_for("#ending", "Solved")
        window.goto(f"{address}#/history")
        window.wait_for("main", "Slitherlink")
