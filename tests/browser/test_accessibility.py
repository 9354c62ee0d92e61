"""axe-core on every page: at a desk in the light theme, and at a phone's size in the dark one."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from gridwit.genres import genre_named
from gridwit.reasoning.explaining import explain
from gridwit.reasoning.solving import solve_within
from gridwit.web.explanation import explanation_page
from helpers.crosswords import FILES
from helpers.pictures import INVENTED, PUZZLES, picture_of

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
RULES_OF_LOOKS = [
    *("color-contrast", "link-in-text-block", "scrollable-region-focusable"),
    *("button-name", "link-name", "label-content-name-mismatch"),
]
LOOKS = {
    "light": ({"width": 1280, "height": 800}, None),
    "dark": ({"width": 390, "height": 844}, RULES_OF_LOOKS),
}
"""Each theme's window, and its rules: all of them, then those that colour and layout can change."""
GRAVE_FINDINGS = """async (rules) => {
    const options = { preload: false, resultTypes: ["violations"] };
    const { violations } = await axe.run(rules ? { ...options, runOnly: rules } : options);
    return violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target}`));
}"""
SETTLED = "#stage > svg[aria-busy=false]"
PLAIN_PAGES = {
    "daily": "#daily-view",
    "learn": ".subjects .paper",
    "learn/bridges": ".level",
    "learn/sudoku/rules": ".task:visible",
    "learn/sudoku/pointing": "#story",
    "edit/net": "#hint",
    "print": ".print-form",
    "bring": "#bring",
    "library": ".shelf a",
    "glyphs": "#glyphs li",
    "profile": ".panels",
    "statistics": ".chapter",
    "move#unknown": "#refusal:not(:empty)",
    "offline": "#offline",
    "nowhere": "h1",
    "play/bridges?puzzle=3.3/.../3.3": "#unsound-board .paper",
    "": "#unfinished .paper",
}
"""Each one's path, and what shows that it is ready. Each has something in it by then."""


def tour(page, address, file):
    """Visits every page, and yields its name when it is ready."""

    def push(name):
        page.get_by_role("button", name=name).click()

    def ready(selector):
        expect(page.locator(selector).first).to_be_visible(timeout=60_000)

    def bring(name, content):
        page.goto(f"{address}bring")
        page.set_input_files("#import-files", {"name": name, "mimeType": "", "buffer": content})

    page.goto(address)
    push("Open a room")
    ready("#seats li")
    yield "lobby"
    push("Add the bot Novice")
    push("Start the match")
    ready("#status-line")
    yield "match"
    page.click("#leave")
    push("Give up")
    ready("#headline")
    yield "result"

    page.goto(f"{address}play/sudoku?puzzle={PUZZLES[0].text}")
    ready(SETTLED)
    yield "game"
    push("Menu")
    yield "menu"
    page.locator("#menu").get_by_text("Play together").click()
    ready("#invitation")
    yield "invitation"
    link, cookies = page.input_value("#invitation-link"), page.context.cookies()
    page.context.clear_cookies()
    page.goto(link)
    ready("#join")
    yield "join-page"
    page.context.add_cookies(cookies)
    page.goto(f"{address}play/bridges?puzzle=1.1")
    ready(SETTLED)
    page.click("#stage")
    ready("#ending")
    yield "won"

    bring("farm.puz", FILES["puz"])
    ready(SETTLED)
    yield "crossword"
    page.keyboard.press("Escape")  # A phone shows the setter's note first.
    push("Menu")
    page.locator("#menu").get_by_text("Race on this crossword").click()
    push("Add the bot Novice")
    push("Start the match")
    ready(".clue-bar")
    yield "crossword-race"
    page.click("#leave")
    push("Give up")
    ready("#headline")

    bring("week.sdm", f"{PUZZLES[0].text}\n{PUZZLES[0].text[::-1]}\n{PUZZLES[0].text[1:]}".encode())
    ready(".puzzles")
    yield "collection"
    push("Print")
    yield "printing"
    bring("paper.png", picture_of(PUZZLES[0], glyphs=INVENTED))
    ready("#asking.doubted")
    ready("#findings[aria-busy=false]")
    yield "scan"
    with page.expect_response("**/page/glyphs"):
        page.keyboard.press("5")

    page.goto(f"{address}edit/bridges?puzzle=1.1")
    ready("#stage .island")
    push("Drafts")
    ready("#drafts .island")
    yield "drafts"

    for path, sign in PLAIN_PAGES.items():
        page.goto(address + path)
        ready(sign)
        yield f"/{path}"

    board = genre_named("bridges").board("2.1/.../1..")
    file.write_text(explanation_page(board, explain(board, solve_within(board, 20))), "utf-8")
    page.goto(file.as_uri())
    ready("#title:not(:empty)")
    yield "explanation"


def test_no_page_has_a_serious_finding(browser, address, tmp_path):
    if not AXE.exists():
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("This needs `npm ci`.")
    findings = []
    with browser.new_context(reduced_motion="reduce", service_workers="block") as context:
        context.add_init_script(path=AXE)
        page = context.new_page()
        for name in tour(page, address, tmp_path / "explanation.html"):
            for theme, (size, rules) in LOOKS.items():
                page.emulate_media(color_scheme=theme)
                page.set_viewport_size(size)
                found = page.evaluate(GRAVE_FINDINGS, rules)
                findings += [f"{name}, {theme}: {each}" for each in found]
    assert not findings, "\n".join(findings)
