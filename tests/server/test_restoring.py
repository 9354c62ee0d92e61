"""A profile's export, taken back in on the same site and on another."""

import gzip
import json
import re
import secrets

import pytest

from brawling import COMMAND_IDS
from gridwit.scan.results import TaughtShape
from gridwit.store.glyphs import Glyphs
from helpers.uploads import embedded

PAGES = (
    "/statistics",
    "/history",
    "/library",
    "/glyphs",
    "/profile",
    "/page/daily?date=2025-03-03",
)


def newcomer(site):
    secret = secrets.token_urlsafe(32)
    site.get("/profile", secret)
    return secret


def mark(site, secret, address, marks):
    order = {"id": next(COMMAND_IDS), "command": {"kind": "edit", "node": "", "marks": marks}}
    return site.ask("POST", f"/page{address}/commands", secret, json=order | {"elapsed_ms": 7000})


def take_in(site, secret, export):
    body = gzip.compress(json.dumps(export).encode())
    return site.ask("POST", "/page/profile/import", secret, content=body).json()


def seen(site, secret):
    """The words of a player's own pages."""
    return [
        " ".join(re.sub(r"<[^>]+>", " ", site.get(page, secret).text).split()) for page in PAGES
    ]


@pytest.fixture(scope="module")
def veteran(site):
    secret = newcomer(site)
    site.ask("PATCH", "/page/profile", secret, json={"name": "Ann", "colour": "pink"})
    mark(site, secret, site.get("/play/bridges?puzzle=1.1", secret).headers["location"], {0: 2})
    mark(
        site, secret, site.get("/daily/bridges?date=2025-03-03", secret).headers["location"], {0: 2}
    )
    text = b"3x2t0:3a21b\n5x5t0:l2l"
    site.ask("POST", "/page/bring", secret, files={"file": ("loops.txt", text)})
    Glyphs(site.database, site.services.players.holder_of(secret)).teach(
        TaughtShape(bytes(1024), "7"), 1
    )
    room = site.open_room(genre="bridges")
    ann, _ = site.join(room, secret), site.join(room)
    ann.say("start")
    ann.next("view")
    for place, value in site.answers(room):
        ann.move("claim", place, value)
    ann.next("rewards")
    return secret


@pytest.fixture
def export(site, veteran):
    return site.get("/profile/export", veteran).json()


def test_an_export_gives_the_same_profile_on_another_site(site, own_site, veteran, export, url):
    other = own_site(url=url)
    secret = newcomer(other)
    assert take_in(other, secret, export) == {
        "outcome": "Added two games, one brawl and one collection."
    }
    assert seen(other, secret) == seen(site, veteran)
    replay = re.search(r"/matches/[\w-]+", other.get("/history", secret).text)[0]
    # The opponent has no profile on this site, and so no way to have their name deleted from it.
    assert other.get(f"{replay}/script").json()["players"] == ["Ann", "Former player"]


def test_what_a_player_has_already_is_not_added_again(site, veteran, export):
    assert take_in(site, veteran, export) == {"outcome": "You had all of that already."}
    assert site.get("/profile/export", veteran).json() == export


def test_a_newer_export_continues_a_game(site):
    here, there = newcomer(site), newcomer(site)
    address = site.get("/play/slitherlink?puzzle=3.2/1..", there).headers["location"]
    for place in (0, 1):
        mark(site, there, address, {place: 2})
        take_in(site, here, site.get("/profile/export", there).json())
    (game,) = site.services.games.unfinished(site.services.players.holder_of(here))
    assert embedded(site.get(f"/games/{game.id}", here))["view"]["marks"] == {"0": 2, "1": 2}


def test_a_damaged_part_is_counted_and_the_rest_is_kept(site, export):
    export["tables"]["events"][-1]["event"] = {"kind": "move", "changes": [{"at": "nowhere"}]}
    outcome = take_in(site, newcomer(site), export)["outcome"]
    assert outcome.startswith("Added one game,")
    assert outcome.endswith("one part could not be read.")


def test_a_file_buys_nothing(site, export, monkeypatch):
    monkeypatch.setattr(site.services, "shop", object())
    export["tables"]["entries"][0]["has_star"] = True
    export["tables"]["purchases"] = [{"attempt": 1, "session_id": "cs", "stage": "paid"}]
    secret = newcomer(site)
    assert "stars were not" in take_in(site, secret, export)["outcome"]
    kept = site.get("/profile/export", secret).json()["tables"]
    assert (kept["entries"][0]["has_star"], "purchases" in kept) == (False, False)


@pytest.mark.parametrize(
    ("export", "words"), [([1], "not a profile's export"), ({"format": 3, "tables": {}}, "newer")]
)
def test_another_file_is_refused(site, export, words):
    assert words in take_in(site, newcomer(site), export)["error"]


def test_an_export_of_format_1_keeps_its_categories(own_site, export):
    (result,) = export["tables"]["results"]
    for fact in "aid", "is_pure", "is_together":
        del result[fact]
    result["category"], export["format"] = "with checks", 1
    other = own_site()
    secret = newcomer(other)
    take_in(other, secret, export)
    (solve,) = other.services.histories.solves(other.services.players.holder_of(secret))
    assert solve.category.label == "with checks"
