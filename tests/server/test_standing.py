"""Stars, ratings and pairing, through real matches."""

import pytest

from brawling import Client
from gridwit.model.steps import Level
from gridwit.players.ladder import Ladder, Standing
from gridwit.players.pairing import WaitingRoom, best_room
from gridwit.server.clock import now_ms
from gridwit.store.database import StoreError
from gridwit.store.players import Players
from gridwit.store.rooms import Rooms
from gridwit.store.standings import Standings
from gridwit.store.tables import ratings

QUICK = {"is_quick": True, "genre": "bridges"}
ANN, BOB = "a" * 43, "b" * 43


def claim_all(site, room, client):
    for place, value in site.answers(room):
        client.move("claim", place, value)


def win(site, room, client):
    client.next("view")
    client.last.pop("rewards", None)
    claim_all(site, room, client)
    client.until(lambda: "rewards" in client.last)  # They may come before the last move's answer.
    return client.last["rewards"]


def open_levels(site, secret):
    rungs = site.get("/page/ladder", secret).json()["rungs"]
    return [rung["level"] for rung in rungs if rung["is_open"]]


def test_twenty_wins_against_a_bot_open_the_next_level(own_site):
    site = own_site(bot_speed=0.001)
    assert "20 stars at Gentle" in site.post_room(ANN, level="easy", **QUICK).json()["error"]
    room = site.open_room(secret=ANN, is_quick=True, genre="sudoku")  # It has the fewest claims.
    ann = site.join(room, ANN)
    ann.say("add_bot", skill=1)
    for count in range(1, 21):
        assert open_levels(site, ANN) == ["gentle"]
        rewards = win(site, room, ann)
        assert (rewards["star"]["stars"], rewards["star"]["opens"]) == (count, "easy")
        assert rewards["rating"] is None
        ann.say("rematch" if count < 20 else "lobby")
    assert open_levels(site, ANN) == ["gentle", "easy"]

    ann.say("start")
    assert win(site, room, ann)["star"] is None
    harder = site.open_room(secret=ANN, level="easy", **QUICK)
    assert "you have 0" in Client(site, f"{harder}/socket", BOB).farewell().reason
    assert site.post_room(BOB, level="evil").is_success


@pytest.mark.parametrize(
    ("ladder", "standing", "count"),
    [
        (Ladder(), Standing({Level.GENTLE: 19}), 1),
        (Ladder(3), Standing({Level.GENTLE: 3, Level.EASY: 2}), 2),
        (Ladder(0), Standing(), 5),
        (Ladder(), Standing(has_bought=True), 5),
        (Ladder(), Standing({Level.MEDIUM: 20}), 4),
    ],
)
def test_levels_are_open_from_the_easiest_up(ladder, standing, count):
    assert [rung.is_open for rung in ladder.rungs(standing)] == [n < count for n in range(5)]


@pytest.mark.parametrize("dying", [(Standings, "settle"), (Rooms, "save")])
def test_a_server_that_dies_as_a_match_ends_grants_its_rewards_once(own_site, monkeypatch, dying):
    def fail(*_):
        raise StoreError("The lights went out.")

    site = own_site()
    room = site.open_room(**QUICK)
    ann, _ = site.join(room, ANN), site.join(room, BOB)
    ann.next("view")
    monkeypatch.setattr(*dying, fail)
    claim_all(site, room, ann)
    ann.until(lambda: ann.view["is_over"])
    site.stop()
    monkeypatch.undo()
    site.start()
    won, lost = (site.join(room, secret).next("rewards") for secret in (ANN, BOB))
    assert (won["star"]["stars"], lost["star"]) == (1, None)
    assert won["rating"] - 1500 == won["rating_change"] == -lost["rating_change"] > 0
    kept = Standings(site.database).ratings_of(Players(site.database).holder_of(ANN))
    assert kept["bridges"].points == won["rating"]


def test_the_reach_of_a_waiting_room_grows():
    weak, strong = (
        WaitingRoom(0, code, "net", "easy", n, 1) for code, n in (("W", 1200), ("S", 1900))
    )
    comer = WaitingRoom(1, "", "net", "easy", 1500, 1)
    assert best_room(comer._replace(rating=1800), [weak, strong], 1) == strong
    assert best_room(comer, [weak, strong], 1000) is None
    assert best_room(comer, [weak, strong], 9000) == weak
    assert best_room(comer._replace(level="hard"), [weak, strong], 9000) is None


def test_unlike_players_wait_apart_and_are_then_brought_together(own_site):
    site = own_site()
    row = {"player_id": Players(site.database).admit(ANN, now_ms()), "genre": "bridges"}
    with site.database.transaction() as connection:
        connection.execute(ratings.insert(), row | {"mu": 31, "sigma": 2})
    rooms = [site.open_room(secret=secret, **QUICK) for secret in (ANN, BOB)]
    assert rooms[0] != rooms[1]
    _, bob = site.join(rooms[0], ANN), site.join(rooms[1], BOB)
    assert bob.next("moved")["address"] == rooms[0]
