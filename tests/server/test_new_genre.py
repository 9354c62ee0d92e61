"""The real server, with the Latin square registered and nothing else done."""

import re
from html import unescape

import httpx
import pytest

from brawling import BRISK, TLS, Site
from helpers.registering import EASY, latin_registered


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with latin_registered():
        site = Site(tmp_path_factory.mktemp("site"), BRISK._replace(bot_speed=1000))
        yield site
        site.stop()


def test_two_people_play_a_match_in_a_room(site):
    room, host, guest = site.duel(genre="latin", level="easy")
    (place, value), *rest = site.answers(room)
    assert guest.move("claim", place, value % 4 + 1) == "wrong"
    assert {host.move("claim", *answer) for answer in [(place, value), *rest]} == {"scored"}
    assert guest.next("recap")["links"]
    assert (guest.view["is_over"], guest.view["scores"][1]) == (True, 0)


def test_a_bot_finishes_a_match_in_a_room(site):
    room = site.open_room(genre="latin", level="easy")
    host = site.join(room)
    host.say("add_bot", skill=5)
    host.say("start")
    host.until(lambda: "view" in host.last and host.view["is_over"])
    assert site.answers(room) == []
    assert host.view["scores"][1] > 0


def test_no_room_opens_at_a_level_that_it_lacks(site):
    refusal = site.post_room(genre="latin", level="evil").json()
    assert refusal == {"error": "Latin square has no evil level; choose gentle, easy."}


def test_every_page_that_leads_to_it_leads_somewhere(site):
    """A Sunday's daily is evil, in the genres that go so far."""
    waiting = ["/", "/learn", "/print", "/profile", "/daily", "/daily/latin?date=2025-01-05"]
    waiting += [f"/play/latin?puzzle={EASY}", "/play/latin?puzzle=1.../..../..../...."]
    pages = {}
    with httpx.Client(
        base_url=site.address, follow_redirects=True, trust_env=False, verify=TLS, timeout=60
    ) as browser:
        for path in waiting:
            if path not in pages:
                page = browser.get(path)
                assert page.status_code == 200, path
                pages[path] = page.text
                waiting += map(unescape, re.findall(r'"(/[\w/]*/latin\b[^"]*)"', page.text))
    assert {"/page/picture/latin", "/page/learn/latin/taken-digit"} <= pages.keys()
    card = re.search(r'action="/new/latin".*?</form>', pages["/"], re.DOTALL)[0]
    assert re.findall(r'name="level" value="(\w+)"', card) == ["gentle", "easy"]
