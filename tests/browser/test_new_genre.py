"""A genre with no gestures of its own can still be played, alone and in a match."""

import pytest
from playwright.sync_api import expect

from brawling import BRISK, Site
from helpers.registering import latin_registered


@pytest.fixture(scope="module")
def site(chromium, tmp_path_factory):
    with latin_registered():
        site = Site(tmp_path_factory.mktemp("site"), BRISK)
        yield site
        site.stop()


def middle(place):
    return place % 4 + 0.5, place // 4 + 0.5


def test_taps_and_keys_step_through_a_cells_values_and_spare_the_givens(site, play):
    player = play("latin", "1..4/2341/3412/4123", server=site.address)
    player.tap(middle(0), middle(1), middle(1))
    expect(player.shapes("digit", (0, 0))).to_have_text("1")
    expect(player.shapes("digit", (1, 0))).to_have_text("2")
    player.press("ArrowRight Enter")
    expect(player.shapes("digit", (2, 0))).to_have_text("1")
    player.press("Backspace")
    expect(player.shapes("digit", (2, 0))).to_have_count(0)
    player.press("3")
    player.expect_won()


def test_a_match_is_played_with_a_button_for_each_value(site, player_at):
    room = site.open_room(genre="latin")
    rival = site.join(room)
    player = player_at(room.lstrip("/"), False, server=site.address)
    player.page.clock.resume()
    rival.until(lambda: "start" in rival.lobby["can"])
    rival.say("start")
    rival.next("view")
    expect(player.page.locator("#status-line")).to_be_visible()
    (first, digit), (second, other), *_ = site.answers(room)
    player.tap(middle(first))
    player.page.locator("#pad").get_by_role("button", name=str(digit)).click()
    player.tap(middle(second))
    player.press(str(other))
    rival.until(lambda: len(rival.view["claims"]) == 2)
    assert [claim["place"] for claim in rival.view["claims"]] == [first, second]
