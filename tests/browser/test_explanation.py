"""The page that `explain -o` writes, opened from a file with the network off."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from gridwit.genres import genre_named
from gridwit.reasoning.explaining import explain
from gridwit.reasoning.solving import solve_within
from gridwit.web.explanation import explanation_page

PUZZLES = {
    "sudoku": "...73.12..6....4..1...6...8.5.2...3...8.1.9...7...6.8.7...4...9..5....4..14.73...",
    "slitherlink": "221..../2.22.12/3..222./..32..2/3..1..1/.212.../......3",
    "bridges": ".1.2.3./......2/1....2./.2.5..6/3.1..../.1.3.1./3.4...4",
    "net": "5x5:46462cb4dda8c65dd97389264",
    "nonogram": "2.2/5/5/3/1:3/4/4/4/3",
}
NEEDS_A_TRIAL = "3.3.2../.1.3..2/5.2..../....2.5/2..4.1./....2.4/1..3.1."


@pytest.fixture
def read(browser, tmp_path):
    """A script error, a refusal by the page's policy, or any further request fails the test."""
    file, faults = tmp_path / "page.html", []

    def read(genre, puzzle=None, name="", width=1280):
        board = genre_named(genre).board(puzzle or PUZZLES[genre])
        html = explanation_page(board, explain(board, solve_within(board, 20)), name)
        file.write_text(html, encoding="utf-8")
        context = browser.new_context(offline=True, viewport={"width": width, "height": 800})
        page = contexts.enter_context(context).new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: faults.append(message.text))
        page.on("request", lambda sent: sent.url == file.as_uri() or faults.append(sent.url))
        page.clock.install(time=0)
        page.clock.pause_at(3600)
        page.goto(file.as_uri())
        expect(page.locator("#title")).to_have_text("The puzzle")
        return page

    with ExitStack() as contexts:
        yield read
    assert not faults


def skip_to(page, title):
    for _ in range(100):
        if page.locator("#title").text_content() != title:
            page.keyboard.press("PageDown")
        else:
            return
    pytest.fail(f"No key step is called {title}.")


@pytest.mark.parametrize("genre", PUZZLES)
def test_the_steps_end_on_a_won_board_and_fit_a_phone(read, genre):
    page = read(genre, width=390)
    page.keyboard.press("End")
    expect(page.locator("#stage svg.won")).to_be_visible()
    expect(page.locator("[data-tone^=what-if]")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_buttons_the_scrubber_and_the_list_all_move_through_the_steps(read):
    page = read("net")
    page.get_by_role("button", name="Next (").click()
    expect(page.locator("#count")).to_contain_text("Step 1 of")
    expect(page.locator(".overlay [data-tone=proved]").first).to_be_attached()
    page.get_by_role("slider").fill("8")
    expect(page.locator("details[open] [aria-current] .label")).to_have_text("8")
    page.get_by_role("button", name="Previous (").click()
    expect(page.locator("#count")).to_contain_text("Step 7 of")
    page.get_by_role("button", name="The puzzle").click()
    expect(page.locator("details[open]")).to_have_count(0)
    expect(page.locator("#stage .plate")).to_have_count(0)


def test_playing_goes_on_until_it_is_paused(read):
    page = read("bridges")
    page.keyboard.press("Space")
    page.clock.fast_forward(60_000)
    expect(page.locator("#count")).to_contain_text("Step 2 of")
    page.get_by_role("button", name="Play", exact=True).click()
    page.clock.fast_forward(60_000)
    expect(page.locator("#count")).to_contain_text("Step 2 of")


def test_a_trial_is_drawn_as_a_what_if_and_then_taken_back(read):
    page = read("bridges", NEEDS_A_TRIAL)
    skip_to(page, "Trial")
    supposed = page.locator("[data-tone=what-if-1]:has(.stroke)")
    expect(supposed).to_have_count(1)
    page.locator("details[open] [data-kind=contradiction]").click()
    expect(page.locator(".overlay [data-tone=refuted]")).not_to_have_count(0)
    page.keyboard.press("ArrowRight")
    expect(page.locator("#sentence")).to_contain_text("That is a contradiction")
    expect(supposed).to_have_count(0)


def test_sudoku_shows_candidates_and_strikes_those_that_a_step_rules_out(read):
    page = read("sudoku")
    skip_to(page, "Naked triple")
    expect(page.locator('[data-at="3,2"] .candidate:visible')).to_have_text(["4", "5"])
    expect(page.locator(".overlay text[data-tone=refuted]")).to_have_text(["5", "5"])
    page.get_by_label("Candidates").uncheck()
    expect(page.locator(".site .candidate:visible")).to_have_count(0)


def test_a_name_stays_text_on_a_page_without_steps(read):
    name = "</script><b>Tom & Jerry</b>"
    page = read("slitherlink", "../..", name)
    expect(page.locator("#about")).to_contain_text(name)
    page.keyboard.press("ArrowRight")
    expect(page.locator("#sentence")).to_contain_text("several ways")
