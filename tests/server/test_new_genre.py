"""The real server, with the Latin square registered and nothing else done."""

import re
from html import unescape

import httpx
import pytest

from brawling import BRISK, TLS, Site
from gridwit.server.http.guards import UPLOAD_PATH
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


def test_a_genre_with_no_logic_is_played_and_shared_without_showing_its_solution(site):
    seen = []

    def note(response):
        seen.append(f"{response.url} {response.headers} {response.read().decode()}")

    def browser():
        return httpx.Client(
            base_url=site.address,
            follow_redirects=True,
            trust_env=False,
            verify=TLS,
            timeout=60,
            event_hooks={"response": [note]},
        )

    with browser() as host, browser() as friend:
        row = b'{"genre": "code", "puzzle": "code:4132"}'
        address = host.post(UPLOAD_PATH, files={"file": ("a.jsonl", row)}).json()["address"]
        assert host.get(address).is_success
        link = host.post(f"/page{address}/invitation").json()["link"]
        assert friend.get(link).is_success
        theirs = friend.get(address).url.path
        assert theirs != address and friend.get(address).url.path == theirs
        assert "has no reasoning" in host.post(f"/page{address}/help/hint").json()["error"]
        for path in "/", "/daily", "/page/daily", "/learn", "/print", "/profile":
            assert "/code" not in host.get(path).raise_for_status().text
        assert "has no brawls" in site.post_room(genre="code", level="easy").json()["error"]
        copy = {"genre": "", "puzzle": "", "game": theirs.rpartition("/")[2]}
        assert friend.post("/page/copies", json=copy).status_code == 400
        assert friend.get("/profile/export").json()["tables"]["games"]
        assert [text for text in seen if "code:4132" in text or "code%3A4132" in text] == []
        marks = {place: 1 << int(digit) for place, digit in enumerate("4132")}
        move = {"id": "a", "elapsed_ms": 9, "command": {"kind": "edit", "node": "", "marks": marks}}
        assert host.post(f"/page{address}/commands", json=move).json()["view"]["result"]
        assert "Code" in host.get("/history").text
