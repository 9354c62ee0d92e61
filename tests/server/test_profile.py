import secrets
import subprocess
from pathlib import Path

import pytest

from gridwit.server.http.identity import COOKIE
from gridwit.store.matches import Matches
from gridwit.store.tables import metadata
from helpers.desks import made


@pytest.fixture
def secret(site):
    secret = secrets.token_urlsafe(32)
    assert site.get("/new/net", secret).status_code == 303
    return secret


def change(site, secret, **changes):
    return site.ask("PATCH", "/page/profile", secret, json=changes).json()


def test_a_name_is_kept_as_text_and_shared_with_rooms(site, secret):
    assert change(site, secret, name=" <b>Ann ", colour="pink")["name"] == "<b>Ann"
    assert "Hello, &lt;b&gt;Ann." in site.get("/profile", secret).text
    assert "no colour" in change(site, secret, colour="plaid")["error"]
    assert "1 to 16" in change(site, secret, name="n" * 17)["error"]
    client = site.join(site.open_room(), secret)
    assert client.lobby["players"][0]["name"] == "<b>Ann"
    client.say("name", name="Annie")
    client.catch_up()
    assert "Hello, Annie." in site.get("/profile", secret).text


def test_nothing_but_its_secret_opens_a_profile(site, secret):
    change(site, secret, name="Ann")
    before = site.get("/profile/export", secret).json()
    player_id = before["tables"]["players"][0]["id"]
    for other in (secrets.token_urlsafe(32), player_id, ""):
        change(site, other, name="Eve", id=player_id, player_id=player_id)
        assert player_id not in site.get("/profile/export", other).text
        assert "Hello, Ann" not in site.get("/profile", other).text
        site.ask("DELETE", "/page/profile", other)
    assert site.get("/profile/export", secret).json() == before


def test_a_link_moves_a_profile_until_it_is_replaced(site, secret):
    def move(given, holder="", **more):
        return site.ask("POST", "/page/profile/move", holder, json={"secret": given} | more)

    link = site.ask("POST", "/page/profile/link", secret).json()["link"]
    assert link == f"{site.address}move#{secret}"
    assert (move(secret).json()["displaces"], move(secret).cookies.get(COOKIE)) == (False, None)
    assert move(secret, is_sure=True).cookies[COOKIE] == secret
    site.ask(
        "POST",
        f"/page{site.get('/new/net', 'o' * 43).headers['location']}/help/hint?elapsed_ms=9",
        "o" * 43,
    )
    assert move(secret, "o" * 43).json()["displaces"]

    fresh = site.ask("POST", "/page/profile/link?is_new=true", secret).cookies[COOKIE]
    assert "no profile" in move(secret, is_sure=True).json()["error"]
    assert len(site.get("/profile/export", fresh).json()["tables"]["games"]) == 1


def test_a_revoked_secret_never_names_a_player_again(site, secret):
    fresh = site.ask("POST", "/page/profile/link?is_new=true", secret).cookies[COOKIE]
    site.ask("DELETE", "/page/profile", fresh)
    for revoked in (secret, fresh):
        assert site.get("/new/net", revoked).cookies[COOKIE] != revoked
        assert site.services.players.holder_of(revoked) is None


def test_a_deleted_name_is_in_none_of_the_files(site, secret):
    change(site, secret, name="Zebedee Quill")
    site.ask("DELETE", "/page/profile", secret)
    files = [site.database.file, Path(f"{site.database.file}-wal")]
    # Another process reads them, as closing a file here would drop SQLite's locks on it.
    assert b"Zebedee" not in subprocess.check_output(["cat", *files])


def test_the_link_is_offered_once_to_a_player_with_something_to_lose(site, secret):
    assert "link-offer" not in site.get("/", secret).text
    site.get("/play/sudoku?puzzle=" + made("sudoku", "easy", None).solution + "&warn=never", secret)
    (game,) = [
        each
        for each in site.services.games.unfinished(site.services.players.holder_of(secret))
        if each.graded.genre == "sudoku"
    ]
    site.get(f"/games/{game.id}", secret)
    assert "link-offer" in site.get("/", secret).text
    site.ask("PUT", "/page/profile/offered", secret)
    assert (
        "link-offer" not in site.get("/", secret).text + site.get(f"/games/{game.id}", secret).text
    )


def test_a_profile_is_exported_and_then_deleted_without_a_trace(site, secret):
    change(site, secret, name="Ann")
    room = site.open_room(genre="bridges")
    ann, bob = site.join(room, secret), site.join(room)
    ann.say("start")
    ann.next("view")
    for place, value in site.answers(room):
        ann.move("claim", place, value)
    ann.next("rewards")
    export = site.get("/profile/export", secret)
    tables = export.json()["tables"]
    assert {"games", "events", "entries", "ratings", "matches", "match_events"} < tables.keys()
    assert [len(tables[name]) for name in ("players", "games", "entries", "ratings")] == [1] * 4
    assert "secret" not in export.text

    site.ask("DELETE", "/page/profile", secret)
    player_id = tables["players"][0]["id"]
    with site.database.transaction() as connection:
        for table in metadata.sorted_tables:
            assert all(player_id not in row for row in connection.execute(table.select()))
    seats = Matches(site.database).load(tables["matches"][0]["id"]).seats
    assert [seat.name for seat in seats] == ["Former player", "Otter"]
    assert site.get("/profile/export", bob.secret).json()["tables"]["ratings"]
    assert site.get("/profile/export", secret).status_code == 400
