"""The referee, over real sockets: secrets, reservations, retries, restarts and the end."""

import pytest

from brawling import BRISK, Client, eventually
from gridwit.brawl import match as match_rules
from gridwit.brawl.events import EventKind
from gridwit.brawl.script import Replay
from gridwit.store.database import StoreError
from gridwit.store.matches import Matches
from gridwit.store.rooms import Rooms

GAMES = ["sudoku", "slitherlink", "bridges", "net"]


@pytest.fixture
def long_grace(monkeypatch):
    """So that a slow machine cannot run out of it."""
    monkeypatch.setattr(match_rules, "GRACE_MS", 300_000)


def kinds(messages):
    return [message["type"] for message in messages]


@pytest.mark.parametrize("genre", GAMES)
def test_a_reserved_place_is_kept_from_its_holder_and_from_watchers_and_pays_twice(site, genre):
    room, host, guest = site.duel(genre=genre)
    watcher = site.join(room)
    place, value = site.answers(room)[0]
    worth = guest.view["open"][str(place)]["worth"]
    assert guest.move("select", place) == "selected"
    for client in (guest, watcher):
        client.catch_up()
    assert host.move("claim", place, value) == "scored"
    assert guest.catch_up() == watcher.catch_up() == []
    assert guest.move("claim", place, value) == "scored"
    watcher.until(lambda: watcher.view["scores"] == [worth, worth])


def test_a_rival_gets_a_bare_notice_and_the_value_only_for_its_acknowledgement(site, long_grace):
    room, host, guest = site.duel(genre="slitherlink")
    guest.acknowledges = False
    (first, _), (second, _) = site.answers(room)[:2]
    host.move("claim", first, 1)
    (notice,) = guest.catch_up()
    assert notice.keys() == {"type", "number"}
    guest.say("heard", number=notice["number"])
    assert [claim["place"] for claim in guest.next("view")["claims"]] == [first]
    assert guest.move("claim", first, 1) == "refused"
    host.move("claim", second, 1)
    assert guest.move("claim", second, 1) == "scored"


def test_an_acknowledgement_is_stored_with_the_next_move_even_after_a_failure(
    site, long_grace, monkeypatch
):
    def fail(*_):
        raise StoreError("The disk is full.")

    room, host, guest = site.duel()
    first, second = site.answers(room)[:2]
    host.move("claim", *first)
    guest.until(lambda: guest.view["claims"])
    with monkeypatch.context() as patch:
        patch.setattr(Matches, "append", fail)
        assert guest.move("select", second[0]) == "The disk is full."
    assert guest.move("select", second[0]) == "selected"
    assert [event.kind for event in site.stored(room)[1]] == [
        EventKind.SCORED,
        EventKind.SAW,
        EventKind.SELECTED,
    ]


def test_a_rival_who_never_acknowledges_is_told_when_the_grace_runs_out(site):
    room, host, guest = site.duel()
    guest.acknowledges = False
    place, value = site.answers(room)[0]
    host.move("claim", place, value)
    assert guest.next("view")["position"][place] == 1 << value
    assert guest.move("claim", place, value) == "refused"


@pytest.mark.parametrize("genre", GAMES)
def test_a_whole_match_never_shows_an_open_value_and_replays_from_its_script(site, genre):
    room, host, guest = site.duel(genre=genre)
    replay = f"/matches/{host.last['deal']['match']}"
    assert site.get(replay).status_code == site.get(f"{replay}/script").status_code == 410
    assert Client(site, f"{replay}/socket").farewell().code == 4000
    for number, (place, value) in enumerate(site.answers(room)):
        player = (host, guest, host)[number % 3]
        player.catch_up()
        assert player.move("claim", place, value) == "scored"
    setup = site.stored(room)[0].setup
    for client in (host, guest):
        client.until(lambda client=client: "recap" in client.last)
        for view in (message for message in client.heard if message["type"] == "view"):
            shown = list(setup.scoring.opening)
            for claim in view["claims"]:
                shown[claim["place"]] &= setup.scoring.mask(claim["value"])
            assert view["position"] == setup.scoring.closed(shown)
            for claim in view["claims"]:
                prize = view["open"].get(str(claim["place"]), {"values": []})
                assert claim["value"] not in prize["values"]
    *_, outcome = Replay(site.get(f"{replay}/script").json()).rows()
    assert (outcome["over"], list(outcome["scores"].values())) == (True, host.view["scores"])
    assert len(host.last["recap"]["review"]) == 2
    assert Client(site, f"{replay}/socket").next("recap") == host.last["recap"]


def test_a_wrong_claim_shuts_out_claims_but_not_the_highlight(site):
    room, host, guest = site.duel(genre="bridges")
    answers = site.answers(room)
    right = {str(place) for place, _ in answers}
    wrong = next(int(place) for place in host.view["open"] if place not in right)
    stake_ms = host.view["open"][str(wrong)]["worth"] * host.view["penalty_ms_per_point"]
    assert host.move("claim", wrong, 1) == "wrong"
    assert [miss["amount"] for miss in host.view["misses"]] == [stake_ms]
    assert host.move("claim", *answers[0]) == "refused"
    assert host.move("select", answers[0][0]) == "selected"
    assert guest.next("view")["misses"] == []


def test_a_command_sent_twice_counts_once_and_ids_belong_to_their_seat(site):
    room, host, guest = site.duel()
    first, second = site.answers(room)[:2]
    assert [host.move("claim", *first, id="same") for _ in range(2)] == ["scored"] * 2
    assert guest.move("claim", *second, id="same") == "scored"
    assert [event.seat for event in site.stored(room)[1] if event.kind is EventKind.SCORED] == [
        0,
        1,
    ]
    assert kinds(guest.heard).count("notice") == 1


def test_a_move_that_cannot_be_stored_is_neither_acknowledged_nor_shown(site, monkeypatch):
    def fail(*_):
        raise StoreError("The disk is full.")

    room, host, guest = site.duel()
    answer = site.answers(room)[0]
    with monkeypatch.context() as patch:
        patch.setattr(Matches, "append", fail)
        assert host.move("claim", *answer, id="again") == "The disk is full."
    assert host.last["error"]["can_retry"]
    assert guest.catch_up() == []
    assert host.move("claim", *answer, id="again") == "scored"
    assert "no place" in host.move("select", 81)
    assert not host.last["error"]["can_retry"]


def test_a_dropped_player_loses_the_reservation_and_keeps_the_seat(site):
    room, host, guest = site.duel()
    own, held = site.answers(room)[:2]
    guest.move("claim", *own)
    guest.move("select", held[0])
    host.move("claim", *held)
    guest.leave()
    host.until(lambda: host.view["present"] == [True, False])
    back = site.join(room, guest.secret)
    view = back.next("view")
    assert (back.last["deal"]["seat"], view["present"]) == (1, [True, True])
    assert [claim["place"] for claim in view["claims"]] == [own[0], held[0]]


def test_a_restarted_server_carries_on_with_its_people_and_bots(own_site):
    site = own_site(bot_speed=1e-3)
    room = site.open_room()
    host = site.join(room)
    host.say("add_bot", skill=5)
    host.say("start")
    host.next("view")
    answer = site.answers(room)[0]
    host.move("claim", *answer, id="once")
    site.stop()
    site.start(BRISK._replace(bot_speed=1000))
    back = site.join(room, host.secret)
    back.next("view")
    assert back.move("claim", *answer, id="once") == "scored"
    back.until(lambda: back.lobby["phase"] == "over")
    assert back.view["scores"][0] == host.view["scores"][0]
    assert [player["wins"] for player in back.lobby["players"]] == [0, 1]


@pytest.mark.parametrize("is_crash", [True, False])
def test_a_restart_does_not_set_the_clock_back(own_site, url, monkeypatch, is_crash):
    site = own_site(url=url, clock_s=0.02 if is_crash else 600)
    room, host, _ = site.duel()
    code, (place, right) = room.rpartition("/")[2], site.answers(room)[0]
    assert host.move("claim", place, right % 9 + 1) == "wrong"
    (ends_ms, _), live = host.view["penalty_ends_ms"], site.services.rooms.runners[code].room
    live.referee.start_ms -= ends_ms  # The penalty passes with no event.
    live._supervise = lambda _: None  # Nor does a closing socket leave one.
    assert host.refusal("start")  # Any request has the room stored.
    if is_crash:
        eventually(lambda: (Rooms(site.database).load(code).clock_ms or 0) > ends_ms + 500)
        monkeypatch.setattr(Rooms, "save_clock", lambda *_: None)
    site.stop()
    site.start()
    back = site.rejoin(room, host.secret)
    assert back.view["now_ms"] >= ends_ms
    assert back.move("claim", place, right) == "scored"


def test_a_match_keeps_the_clock_of_the_node_that_last_ran_it(database):
    own, other = Rooms(database, "own"), Rooms(database, "other")
    roster = {"seats": [], "is_playing": True, "match_id": "second"}
    own.add("CODE", roster, 0)
    own.save("CODE", roster, 0, 100)
    other.save_clock(5000, 0)
    assert own.load("CODE") == (roster, "own", None)
    for clock_ms in (105, 109):
        own.save_clock(clock_ms, 0)
    other.claim("CODE", "own")
    assert other.load("CODE") == (roster, "other", 9)
    other.save("CODE", roster, 0, 4980)
    assert other.load("CODE") == (roster, "other", 20)


def test_a_match_ends_when_its_people_have_left(own_site):
    site = own_site(desertion_s=0.05)
    room, host, guest = site.duel()
    watcher = site.join(room)
    host.leave()
    guest.leave()
    assert watcher.next("recap")["frames"] == []
    assert site.stored(room)[1][-1].kind is EventKind.STOPPED


def test_the_board_is_kept_back_during_the_countdown(own_site):
    site = own_site(countdown_ms=600_000)
    room = site.open_room()
    host = site.join(room)
    host.say("add_bot", skill=1)
    host.say("start")
    host.until(lambda: host.lobby["phase"] == "countdown")
    host.catch_up()
    assert set(kinds(host.heard)) == {"welcome", "lobby", "pong"}
