"""A game of each genre and a brawl in Firefox and WebKit, and nothing that iOS 16 lacks."""

import re
from urllib.parse import urlencode, urlsplit

import pytest

from brawling import BRISK, Site
from gridwit.web import STATIC, TEMPLATES
from helpers.small_games import GAMES
from helpers.webdriver import BROWSERS, eventually

CLAIM_COUNT = "return document.querySelectorAll('#stage .emblem').length"
AFTER_IOS_16 = re.compile(
    r"light-dark\(|color-mix\(|popover|importmap|@starting-style|@scope|@property --|@media not \("
    r"|@media \(\w+ [<>]|^\s*&|\(\?<[=!]|static \{|\.groupBy\(|withResolvers|AbortSignal\.any"
    r"|text-decoration: \w+ "
    r"|checkVisibility|requestIdleCallback|Array\.fromAsync|URL\.(canParse|parse)"
    r"|\.(union|intersection|difference|isSubsetOf)\(|\.(keys|values|entries)\(\)\.\w+\(",
    re.MULTILINE,
)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("site"), BRISK._replace(bot_speed=1e-3))
    yield site
    site.stop()


@pytest.mark.parametrize("name", BROWSERS)
def test_every_genre_and_a_brawl(site, tmp_path, name):
    with BROWSERS[name](tmp_path) as window:
        for genre, (puzzle, moves, _) in GAMES.items():
            window.goto(f"{site.address}play/{genre}?{urlencode({'puzzle': puzzle})}")
            window.wait_for("#stage > svg[aria-busy=false]")
            paper = window.run("return getComputedStyle(document.querySelector('.paper')).fill")
            assert paper == "rgb(255, 254, 251)"
            window.click("[data-action=hint]")
            window.click("#story [data-action=close]")
            for move in moves:
                window.type(move) if isinstance(move, str) else window.draw(*move)
            window.wait_for("#ending", "Solved")

        window.goto(site.address)
        window.wait_for("#showcase .paper")
        window.click("#brawl-bot")
        window.wait_for("#status-line", "Pick a cell")
        answers = site.answers(urlsplit(window.run("return location.href")).path)
        for count, (place, digit) in enumerate(answers, 1):
            window.draw((place % 9 + 0.5, place // 9 + 0.5))
            window.type(f"{digit}")
            eventually(lambda count=count: window.run(CLAIM_COUNT) == count, f"claim {count}")
        window.wait_for("#headline", "You win")
        window.wait_for("#graph .course")


def test_no_page_needs_what_ios_16_lacks():
    files = [*STATIC.rglob("*.css"), *STATIC.rglob("*.js"), *TEMPLATES.rglob("*.html")]
    found = {path.name: use[0] for path in files if (use := AFTER_IOS_16.search(path.read_text()))}
    assert not found
