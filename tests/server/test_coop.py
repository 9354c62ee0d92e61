"""Playing together over HTTP and sockets: who gets in, several nodes, cursors, and the finish."""

import secrets
from functools import partial
from itertools import count
from urllib.parse import urlsplit

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

import gridwit
from brawling import PATIENCE_S, Client
from gridwit.genres import genre_named
from gridwit.play import commands
from gridwit.play.records import GradedPuzzle
from gridwit.play.session import LONGEST_GUEST_PAUSE_MS, MOST_SEATS
from gridwit.players.profile import Profile
from gridwit.server.clock import now_ms
from gridwit.server.coop import sockets
from gridwit.server.coop.partners import partners_of
from gridwit.server.http.identity import COOKIE
from gridwit.server.play.sessions import SessionCache
from gridwit.store.coop import Coop
from gridwit.store.games import Games
from gridwit.store.player_data import PlayerData
from gridwit.store.players import Players

PUZZLE = "34.3/2.12/.1.."
BOARD = genre_named("bridges").board(PUZZLE)
SOLUTION = gridwit.solve(BOARD.puzzle).solution
TRUTH = dict(enumerate(BOARD.solved_position(SOLUTION)))
DEAL = GradedPuzzle("bridges", PUZZLE, "4x3", "unique", SOLUTION, "gentle", {})
IDS = map(str, count())


class Person:
    def __init__(self, site, web):
        self.site, self.web, self.secret = site, web, secrets.token_urlsafe(32)
        self.id = Players(site.database).admit(self.secret, now_ms())

    def ask(self, method, path, **options):
        cookie = {"Cookie": f"{COOKIE}={self.secret}"}
        return self.web.request(method, self.site.address + path[1:], headers=cookie, **options)

    def start(self):
        self.game = Games(self.site.database).start(self.id, DEAL, [], 0).id
        return self

    def at_game(self, method, path="", **options):
        return self.ask(method, f"/page/games/{self.game}{path}", **options)

    def invite(self):
        return urlsplit(self.at_game("POST", "/invitation").json()["link"]).path

    def join(self, link, name=""):
        self.game = self.ask("POST", link, json={"name": name}).json()["address"].split("/")[-1]
        return self

    def send(self, kind, order_id=None, **command):
        order = {"id": order_id or next(IDS), "command": {"kind": kind, **command}}
        return self.at_game("POST", "/commands", json=order | {"elapsed_ms": 900}).json()

    def mark(self, marks, order_id=None):
        return self.send("edit", order_id, node="", marks=marks)["view"]

    def view(self):
        return self.at_game("GET").json()["view"]

    def listen(self):
        return Client(self.site, f"/games/{self.game}/socket", self.secret)


@pytest.fixture(scope="module")
def person(site):
    with httpx.Client(timeout=PATIENCE_S, trust_env=False) as web:
        yield partial(Person, site, web)


@pytest.fixture
def host(person):
    return person().start()


@pytest.fixture
def guest(person, host):
    return person().join(host.invite(), "Bea")


def farewell_of(client):
    with pytest.raises(ConnectionClosed) as closed:
        client.next("nothing")
    return closed.value.rcvd.reason


def test_only_the_link_lets_anyone_in(person, host):
    link, stranger = host.invite(), person()
    stranger.game = host.game
    assert stranger.ask("GET", f"/games/{host.game}").headers["location"].startswith("/play/")
    for path in ("", "/invitation", "/seats"):
        assert stranger.at_game("GET", path).status_code == 404
    assert stranger.ask("POST", f"/together/{host.game}", json={}).status_code == 410
    assert farewell_of(stranger.listen()) == sockets.NO_SEAT
    assert stranger.ask("GET", link).status_code == 200
    assert host.view()["seat_count"] == 1
    assert stranger.join(link).join(link).view()["seat"] == 1
    assert host.view()["seat_count"] == 2


def test_a_closed_link_keeps_its_guests_and_takes_no_more(person, host, guest):
    link = host.invite()
    assert guest.at_game("DELETE", "/invitation").status_code == 403
    host.at_game("DELETE", "/invitation")
    assert person().ask("POST", link, json={}).status_code == 410
    assert guest.view()["seat"] == 1
    assert host.invite() != link


def test_seats_are_bounded_and_a_freed_one_brings_no_history(person, host, guest):
    link, socket = host.invite(), guest.listen()
    socket.next("partners")
    guest.mark({0: TRUTH[0]})
    for _ in range(MOST_SEATS - 2):
        person().join(link)
    assert "seats at this board are taken" in person().ask("POST", link, json={}).json()["error"]
    assert guest.at_game("DELETE", "/seats/2").status_code == 403
    host.at_game("DELETE", "/seats/1")
    assert farewell_of(socket) == sockets.NO_SEAT
    assert guest.at_game("GET").status_code == 404
    view = person().join(host.invite()).view()
    assert (view["marks"], view["can_undo"]) == ({"0": TRUTH[0]}, False)


def test_a_guest_finds_the_game_at_home_and_cannot_end_it_for_others(host, guest):
    assert host.game in guest.ask("GET", "/").text
    host.mark({0: TRUTH[0]})
    assert "Only the host" in guest.send("restart")["error"]
    guest.at_game("DELETE")
    assert host.game not in guest.ask("GET", "/").text
    assert host.view()["marks"] == {"0": TRUTH[0]}


def test_an_undo_that_a_partner_has_overtaken_says_so(host, guest):
    host.mark({0: 0b001})
    guest.mark({0: TRUTH[0]})
    answer = host.send("undo")
    assert "partner" in answer["remark"]
    assert answer["view"]["authors"] == {"0": 1}


def test_a_restart_loses_nothing_and_a_repeat_applies_once(site, host, guest):
    host.mark({0: TRUTH[0]})
    guest.mark({1: TRUTH[1]})
    guest.mark({2: TRUTH[2]})
    before = guest.send("undo", "once")["view"]
    site.stop()
    site.start()
    assert guest.send("undo", "once")["view"] == before
    assert (before["authors"], before["can_redo"]) == ({"0": 0, "1": 1}, True)
    assert not host.view()["can_redo"]


def test_a_node_that_has_fallen_behind_reads_on_and_tries_again(site, person, host, guest):
    store = Games(site.database)
    with SessionCache(store).opened(store.find(host.game)) as session:
        guest.mark({0: TRUTH[0]})
        assert session.play("new", partial(commands.edit, session.game, "", {1: TRUTH[1]}, {}), 0)
        guest.mark({2: TRUTH[2]}, "sent2both")
        assert not session.play("sent2both", partial(commands.undo, session.game), 0)
        person().join(host.invite())
        late = person()
        assert session.join(late.id)
    assert store.seat_of(session.saved, late.id) == 3
    assert host.view()["authors"] == {"0": 1, "1": 0, "2": 1}


def test_a_move_is_heard_of_even_if_its_news_is_lost(site, host, guest, monkeypatch):
    monkeypatch.setattr(sockets, "REREAD_S", 0.02)
    store, socket = Games(site.database), guest.listen()
    length = socket.next("partners")["log_length"]
    with SessionCache(store).opened(store.find(host.game)) as session:
        session.play(None, partial(commands.edit, session.game, "", {0: TRUTH[0]}, {}), 0)
    socket.until(lambda: socket.last["partners"]["log_length"] > length)
    assert "moves" not in socket.last
    socket.leave()


def test_partners_hear_of_moves_cursors_and_departures(host, guest):
    hosts, guests = host.listen(), guest.listen()
    assert [each["name"] for each in hosts.next("partners")["partners"]] == ["Otter", "Bea"]
    view = guest.mark({0: TRUTH[0]})
    assert hosts.next("moves")["log_length"] == view["log_length"]
    for x in range(60):
        guests.say("cursor", at=[x, 1], node="B")
    hosts.until(lambda: hosts.last.get("cursor", {}).get("at") == [59, 1])
    assert hosts.last["cursor"] == {"type": "cursor", "seat": 1, "at": [59, 1], "node": "B"}
    assert sum(message["type"] == "cursor" for message in hosts.heard) < 60
    guests.say("cursor", at="everywhere")
    assert "Reload" in farewell_of(guests)
    assert hosts.next("gone")["seat"] == 1


def test_times_together_are_kept_apart_for_host_and_guest(site, person, host, guest):
    link = host.invite()
    assert guest.mark(TRUTH)["result"]["category"] == "together"
    assert "finished" in person().ask("POST", link, json={}).json()["error"]
    for player in (host, guest):
        assert player.start().mark(TRUTH)["result"]["best_ms"] is None
    newcomer = person().start()
    assert guest.join(newcomer.invite()).mark(TRUTH)["result"]["best_ms"] == 900
    assert newcomer.view()["result"]["best_ms"] is None


def test_a_guest_who_only_watches_leaves_the_game_the_hosts_own(host, guest):
    result = host.mark(TRUTH)["result"]
    assert (result["category"], result["is_record"]) == ("unaided", True)
    assert not guest.view()["result"]["is_record"]
    assert "Nothing to draw yet" in guest.ask("GET", "/statistics").text


def test_a_guest_cannot_set_the_clock(host, guest):
    guest.at_game("PUT", "/time", json={"elapsed_ms": 10**11})
    assert host.view()["elapsed_ms"] == 0
    move = {"kind": "edit", "node": "", "marks": {0: TRUTH[0]}}
    guest.at_game("POST", "/commands", json={"id": "late", "command": move, "elapsed_ms": 10**11})
    assert host.view()["elapsed_ms"] <= LONGEST_GUEST_PAUSE_MS


def test_a_removed_guest_cannot_come_back_by_the_same_link(person, host):
    link = host.invite()
    guest = person().join(link)
    host.at_game("DELETE", "/seats/1")
    assert guest.ask("POST", link, json={"name": ""}).status_code == 410
    assert person().join(host.invite()).view()["seat"] == 2


def test_a_guest_keeps_a_game_whose_host_has_gone_and_can_export_it(site, host, guest):
    guest.mark(TRUTH)
    PlayerData(site.database, host.id).erase()
    Players(site.database).sweep(0)
    assert guest.view()["result"]["is_record"]
    exported = PlayerData(site.database, guest.id).exported()["tables"]
    assert [row["is_together"] for row in exported["results"]] == [True]
    assert host.id not in str(exported)
    PlayerData(site.database, guest.id).erase()
    Players(site.database).sweep(0)
    assert Games(site.database).find(host.game) is None


def test_clearing_a_shared_board_asks_first(host, guest):
    guest.mark({0: TRUTH[0]})
    assert "for everyone" in host.send("restart")["question"]["text"]
    assert guest.view()["marks"] == {"0": TRUTH[0]}


def test_an_export_holds_no_link_and_an_erased_guest_leaves_their_marks(site, host, guest):
    exported = PlayerData(site.database, host.id).exported()["tables"]
    assert exported["invitations"]
    assert host.invite().split("/")[-1] not in str(exported)
    guest.mark({0: TRUTH[0]})
    PlayerData(site.database, guest.id).erase()
    assert host.view()["authors"] == {"0": 1}
    assert list(Coop(site.database).profiles(host.game)) == [0]


def test_no_two_partners_share_a_name_or_a_colour():
    profiles = {0: Profile(), 1: Profile("Bea", "blue"), 3: Profile("bea", "blue")}
    assert [tuple(each.values()) for each in partners_of(profiles)] == [
        (0, "Otter", "orange"),
        (1, "Bea", "blue"),
        (3, "bea 2", "green"),
    ]
