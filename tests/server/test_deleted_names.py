"""Once a profile is deleted, no room, match or replay gives its name to anyone."""

import pytest
import sqlalchemy as sa

from brawling import Client
from gridwit.store.matches import Matches
from gridwit.store.players import Players
from gridwit.store.rooms import Rooms
from gridwit.store.tables import matches, players, rooms

NAME = "Annabel"


def room_of_two(site, phase):
    room = site.open_room()
    ann, bob = site.join(room), site.join(room)
    ann.say("name", name=NAME)
    ann.catch_up()
    if phase != "lobby":
        ann.say("start")
        bob.next("view")
    if phase == "over":
        for answer in site.answers(room):
            bob.move("claim", *answer)
        bob.until(lambda: "recap" in bob.last)
    bob.until(lambda: NAME in str(bob.heard))
    return room, ann, bob


def told_to_a_stranger(site, room):
    stranger = site.join(room)
    stranger.catch_up()
    return str(stranger.heard)


def stored_text(site, *tables):
    with site.database.transaction() as connection:
        return str([tuple(row) for table in tables for row in connection.execute(table.select())])


def delete_only_the_row(site, secret):
    """No news is sent, and no copy of the name is changed."""
    player_id = Players(site.database).holder_of(secret)
    with site.database.transaction() as connection:
        connection.execute(sa.delete(players).where(players.c.id == player_id))


@pytest.mark.parametrize("phase", ["lobby", "playing", "over"])
def test_a_live_room_drops_the_name_and_waits_no_longer(own_site, phase):
    site = own_site(seat_hold_s=600)
    room, ann, bob = room_of_two(site, phase)
    site.ask("DELETE", "/page/profile", ann.secret)
    bob.until(lambda: NAME not in str(bob.last) and bob.lobby["players"][1]["is_host"])
    assert bob.lobby["players"][0]["name"] == "Former player"
    assert NAME not in told_to_a_stranger(site, room) + stored_text(site, rooms, matches)


def test_the_name_leaves_the_roster_of_a_room_that_no_node_has_loaded(own_site, url):
    site = own_site(url=url)
    _, ann, _ = room_of_two(site, "lobby")
    site.stop()
    site.start()
    site.ask("DELETE", "/page/profile", ann.secret)
    assert NAME not in stored_text(site, rooms)
    assert "Heron" in stored_text(site, rooms)


@pytest.mark.parametrize("is_restarted", [False, True])
def test_a_room_or_replay_that_missed_the_deletion_tells_no_stranger(own_site, is_restarted):
    site = own_site()
    room, ann, bob = room_of_two(site, "over")
    delete_only_the_row(site, ann.secret)
    if is_restarted:
        site.stop()
        site.start()
    replay = f"/matches/{bob.last['deal']['match']}"
    assert Client(site, f"{replay}/socket").next("deal")["players"][0]["name"] == "Former player"
    assert site.get(f"{replay}/script").json()["players"] == ["Former player", "Heron"]
    assert NAME not in told_to_a_stranger(site, room)


def test_a_stale_copy_cannot_store_the_name_again(own_site):
    site = own_site()
    room, ann, _ = room_of_two(site, "playing")
    code, store = room.rpartition("/")[2], Matches(site.database)
    roster = Rooms(site.database).load(code).roster
    match = store.load(roster["match_id"])
    site.ask("DELETE", "/page/profile", ann.secret)
    assert NAME in str(roster)
    Rooms(site.database, "stale").add("STALE", roster | {"seats": []}, 0)
    Rooms(site.database, "stale").save("STALE", roster | {"is_playing": False}, 0)
    store.add(match._replace(id="late"), 0)
    assert NAME not in stored_text(site, rooms, matches)
