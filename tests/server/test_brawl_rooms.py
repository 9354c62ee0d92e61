"""Rooms, quick matches, the counts on the home page, and the way in for phones."""

import socket
from unittest.mock import MagicMock

import httpx
import pytest

from brawling import BRISK, Client
from gridwit.server import interpreter, listening
from gridwit.server.http import lan
from gridwit.server.http.activity import LATELY_S, RecentPlayers
from helpers.commands import invoke


def column(client, name):
    client.catch_up()
    return [player[name] for player in client.lobby["players"]]


def full_room(site):
    """With its four players, and a watcher."""
    room = site.open_room()
    *players, watcher = (site.join(room) for _ in range(5))
    return room, players, watcher


def test_a_code_may_be_typed_loosely(site):
    room = site.open_room()
    code = site.join(room).lobby["share"]["code"]
    assert site.get(f"/rooms/{code[:3].lower()}-{code[3:]}").headers["location"] == room
    assert "httponly" in site.get(room).headers["set-cookie"].lower()
    assert site.get("/rooms/NOROOM").json() == {"error": "There is no room with that code."}


def test_a_watcher_who_is_back_first_after_a_restart_takes_no_seat(own_site):
    site = own_site(seat_hold_s=600)
    room, players, watcher = full_room(site)
    site.stop()
    site.start(BRISK._replace(seat_hold_s=600))
    assert site.join(room, watcher.secret).lobby["you"] is None
    assert site.join(room, players[3].secret).lobby["can"] == ["name"]
    assert "settings" in site.join(room, players[0].secret).lobby["can"]


def test_the_seat_and_the_role_pass_on_once_the_wait_is_over(own_site):
    _, (host, heir, *_), watcher = full_room(own_site(seat_hold_s=0.05))
    host.leave()
    watcher.until(lambda: watcher.lobby["you"] == 3)
    heir.until(lambda: "start" in heir.lobby["can"])


def test_a_rematch_waits_for_everyone_and_keeps_the_tally(site):
    room, host, guest = site.duel()
    first_id = host.last["deal"]["match"]
    for answer in site.answers(room):
        host.move("claim", *answer)
    host.say("rematch")
    assert column(host, "wants_rematch") == [True, False]
    guest.say("rematch")
    assert host.next("deal")["match"] != first_id
    assert column(host, "wins") == [1, 0]
    assert host.move("claim", *site.answers(room)[0], match=first_id) == "refused"


def test_the_home_page_leads_its_players_back_to_a_match_until_it_ends(own_site, url):
    site = own_site(url=url)
    room, host, guest = site.duel()
    watcher = site.join(room)

    def is_led_back(client):
        return f'href="{room}"' in site.get("/", client.secret).text

    guest.leave()
    assert [is_led_back(each) for each in (host, guest, watcher)] == [True, True, False]
    host.until(lambda: "give_up" in host.lobby["can"])
    host.say("give_up")
    host.until(lambda: host.lobby["phase"] == "over")
    assert not is_led_back(guest)


def test_quick_match_pairs_those_who_want_the_same_game(site):
    room = site.open_room(genre="net", is_quick=True)
    first = site.join(room)
    assert site.open_room(genre="bridges", is_quick=True) != room
    second = site.join(site.open_room(genre="net", is_quick=True))
    assert first.next("deal")["match"] == second.next("deal")["match"]
    assert site.open_room(genre="net", is_quick=True) != room


def test_the_census_counts_each_person_once_and_no_bot(own_site):
    site = own_site()
    home = Client(site, "/census")
    room = site.open_room(is_quick=True)
    player = site.join(room)
    site.join(room, player.secret)

    def counts():
        return [home.last.get("census", {}).get(name) for name in ("online", "waiting", "playing")]

    home.until(lambda: counts() == [2, 1, 0])
    player.say("add_bot", skill=1)
    assert [seat["skill"] for seat in player.next("deal")["players"]] == [None, 1]
    home.until(lambda: counts() == [2, 0, 1])


def test_the_census_counts_a_solo_player_once(own_site):
    site = own_site()
    home = Client(site, "/census")
    with httpx.Client(base_url=site.address, trust_env=False, follow_redirects=True) as solo:
        for _ in range(2):
            solo.get("new/sudoku", params={"level": "gentle"}).raise_for_status()
    home.until(lambda: home.last.get("census", {}).get("online") == 2)


def test_a_sighting_lasts_from_the_latest_request():
    clock = MagicMock(return_value=0)
    recent = RecentPlayers(clock)
    for clock.return_value, player_id in enumerate(["ann", "bob", "ann"]):
        recent.note(player_id)
    clock.return_value = LATELY_S + 2
    assert recent.lately() == {"ann"}


@pytest.mark.parametrize(("is_rising", "factor"), [(True, 2), (False, 1)])
def test_the_host_chooses_whether_penalties_rise(own_site, is_rising, factor):
    site = own_site()
    room = site.open_room()
    host = site.join(room)
    host.say("settings", genre="sudoku", level="gentle", rising_penalties=is_rising)
    host.say("add_bot", skill=1)
    host.say("start")
    rate = host.next("view")["penalty_ms_per_point"]
    site.stop()
    site.start(BRISK._replace(bot_speed=1e-3))
    host = site.join(room, host.secret)
    assert host.next("deal")["settings"]["rising_penalties"] is is_rising
    assert host.lobby["settings"]["rising_penalties"] is is_rising
    place, right = site.answers(room)[0]
    host.move("claim", place, right % 9 + 1)
    assert host.view["penalty_ms_per_point"] == factor * rate


def test_the_link_for_phones_names_the_lan_address(own_site):
    site = own_site(lan_address="http://gridwit.test:8765/")
    room = site.open_room()
    assert site.join(room).lobby["share"]["link"] == f"http://gridwit.test:8765{room}"


def test_the_lan_address_is_found_without_sending(monkeypatch):
    maker = MagicMock()
    probe = maker.return_value.__enter__.return_value
    probe.getsockname.return_value = ("192.0.2.7", 50000)
    monkeypatch.setattr(lan, "socket", MagicMock(socket=maker, SOCK_DGRAM=socket.SOCK_DGRAM))
    assert lan.lan_address(8765) == "http://192.0.2.7:8765/"
    assert maker.call_args.args[1] == socket.SOCK_DGRAM
    assert [call[0] for call in probe.method_calls] == ["connect", "getsockname"]
    probe.connect.side_effect = OSError
    assert lan.lan_address(8765) is None


def test_serve_lan_asks_for_every_interface_and_prints_a_qr_code(monkeypatch, tmp_path):
    listen = MagicMock(return_value=listening.listen("127.0.0.1", 0))
    monkeypatch.setattr(listening, "listen", listen)
    monkeypatch.setattr(listening, "create_server", MagicMock())
    monkeypatch.setattr(interpreter, "tune_process", MagicMock())
    monkeypatch.setattr(lan, "lan_address", lambda _: "http://gridwit.test/")
    said = invoke("serve", "--lan", "--no-browser", "--data", tmp_path)
    listen.assert_called_once_with("0.0.0.0", 8765)
    assert "http://gridwit.test/" in said.output
    assert "\N{FULL BLOCK}" in said.output
