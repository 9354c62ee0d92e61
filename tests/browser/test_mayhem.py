"""A Mayhem match between a phone and a keyboard."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from brawling import Site
from gridwit.brawl.events import EventKind

DEALT_WITHIN_MS = 60_000


@pytest.fixture
def site(chromium, tmp_path, monkeypatch):
    """Its fog outlasts any slow machine."""
    for module in ("mayhem", "match"):
        monkeypatch.setattr(f"gridwit.brawl.{module}.FOG_MS", 90_000)
    site = Site(tmp_path)
    yield site
    site.stop()


def cell(place):
    return place % 9 + 0.5, place // 9 + 0.5


def test_runs_earn_fog_a_shield_and_a_double_and_the_replay_shows_them(site, player_at):
    def arrive(name, is_touch):
        player = player_at(room.lstrip("/"), is_touch, server=site.address)
        player.page.clock.resume()
        player.page.get_by_label("Your name").fill(name)
        player.press("Enter")
        expect(player.page.locator("#seats")).to_contain_text(name)
        return player

    def claim(player, count):
        for _ in range(count):
            place, digit = answers.pop()
            player.tap(cell(place))
            player.press(f"Digit{digit}")
            expect(player.page.locator(f'[data-at="{place % 9},{place // 9}"]')).to_have_class(
                re.compile("seat-")
            )

    def says(player, where, words):
        expect(player.page.locator(where)).to_contain_text(words)

    room = urlsplit(site.open_room()).path
    ann, bob = arrive("Ann", False), arrive("Bob", True)
    expect(ann.page.get_by_label("Mayhem")).not_to_be_checked()
    ann.page.get_by_label("Mayhem").click()
    says(bob, "#game", "Mayhem")
    ann.push("Start the match")
    for player in (ann, bob):
        expect(player.page.locator("#powers")).to_be_visible(timeout=DEALT_WITHIN_MS)
    answers = site.answers(room)

    claim(bob, 2)
    says(bob, "#power-fog", "1 to go")
    claim(bob, 1)
    claim(ann, 12)
    says(ann, "#power-shield", "Up")
    bob.push("Hit Ann")
    says(ann, "#status-line", "You blocked fog from Bob.")
    says(ann, "#power-shield", "Later")

    bob.tap(cell(answers[0][0]))
    bob.from_menu("Good luck!")  # Once it has come round, so has the highlight.
    says(ann, "#scores", "Good luck!")
    ann.press("q")
    says(ann, "#status-line", "You fogged Bob.")
    says(bob, "#status-line", "Ann fogged you.")
    says(bob, "#status-line", "In the fog")
    expect(bob.page.locator("#stage .fog")).to_be_visible()
    expect(ann.page.locator("#stage .fog")).to_have_count(0)

    ann.press("w")
    says(ann, "#power-double", "Next claim")
    claim(ann, 1)
    doubled = [event for event in site.stored(room)[1] if event.kind is EventKind.SCORED][-1]
    assert doubled.is_doubled

    # The rest of the board is no news, and a socket fills it much faster.
    (cookie,) = ann.page.context.cookies()
    tab = site.join(room, cookie["value"])
    tab.until(lambda: "view" in tab.last)
    assert {tab.move("claim", *answer) for answer in answers} == {"scored"}
    says(bob, "#headline", "Ann wins")
    expect(bob.page.locator("#stage .fog")).to_have_count(0)
    bob.push("Graph")
    bob.page.get_by_label("Claims so far").fill("17")
    says(bob, "#moment", "Ann fogs Bob")
    expect(bob.page.locator("#stage .fog")).to_be_visible()
