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


def test_a_code_may_be_typed_loosely(site):
    room = site.open_room()
    code = site.join(room).lobby["share"]["code"]
    assert site.get(f"/rooms/{code[:3].lower()}-{code[3:]}").headers["location"] == room
    assert "httponly" in site.get(room).headers["set-cookie"].lower()
    assert site.get("/rooms/NOROOM").json() == {"error": "There is no room with that code."}


def test_only_the_host_arranges_and_the_role_passes_on(site):
    room = site.open_room()
    host, guest = site.join(room), site.join(room)
    for kind, fields in {"start": {}, "add_bot": {"skill": 1}, "remove": {"seat": 0}}.items():
        assert "cannot" in guest.refusal(kind, **fields)
    assert "Only a bot" in host.refusal("remove", seat=1)
    assert "is played at" in host.refusal("settings", genre="net", level="easy", size="99x99")
    host.leave()
    guest.until(lambda: "settings" in guest.lobby["can"])
    guest.say("settings", genre="net", level="hard", size="6x6")
    guest.say("remove", seat=0)
    assert column(guest, "is_host") == [True]
    assert guest.lobby["settings"] == {
        "genre": "net",
        "level": "hard",
        "size": "6x6",
        "rising_penalties": True,
        "mayhem": False,
    }


def test_a_fifth_watches_until_a_seat_is_free(site):
    room = site.open_room()
    host = site.join(room)
    for _ in range(3):
        host.say("add_bot", skill=2)
    assert "cannot" in host.refusal("add_bot", skill=2)
    assert column(host, "name")[1:] == ["Casual", "Casual 2", "Casual 3"]
    fifth = site.join(room)
    assert fifth.lobby["you"] is None
    host.say("remove", seat=1)
    assert fifth.next("lobby")["you"] == 3


def test_a_name_is_short_printable_text(site):
    host = site.join(site.open_room())
    host.say("name", name=" <b>Zo\u00eb\u202e\x00 ")
    assert column(host, "name") == ["<b>Zo\u00eb"]
    for name in ("x" * 17, " \u200b"):
        assert host.refusal("name", name=name) == "A name has 1 to 16 characters."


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


def test_the_last_one_there_may_give_up_but_not_to_keep_a_lead(site):
    room, host, guest = site.duel()
    assert (host.lobby["title"], guest.lobby["title"]) == ("Your room", "Otter\u2019s room")
    host.move("claim", *site.answers(room)[0])
    assert "cannot" in guest.refusal("give_up")
    guest.leave()
    host.until(lambda: "give_up" in host.lobby["can"])
    assert "Nobody is ahead of you" in host.refusal("give_up")
    host.leave()
    guest = site.rejoin(room, guest.secret)
    guest.until(lambda: "give_up" in guest.lobby["can"])
    guest.say("give_up")
    guest.until(lambda: guest.lobby["phase"] == "over")
    assert column(guest, "wins") == [1, 0]


def test_a_second_place_cannot_be_kept_by_giving_up(site):
    room = site.open_room()
    first, second, third = (site.join(room) for _ in range(3))
    first.say("start")
    for player in (first, second):
        player.next("view")
    answers = iter(site.answers(room))
    second.move("claim", *next(answers))
    while (scores := site.stored(room)[0].scores())[0] <= scores[1]:
        first.move("claim", *next(answers))
    first.leave()
    third.leave()
    second.until(lambda: "give_up" in second.lobby["can"])
    assert "ahead of someone" in second.refusal("give_up")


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


@pytest.mark.parametrize(("wait_s", "is_offered"), [(0, True), (600, False)])
def test_quick_match_offers_bots_only_after_a_wait(own_site, wait_s, is_offered):
    site = own_site(bot_offer_s=wait_s)
    assert ("add_bot" in site.join(site.open_room(is_quick=True)).lobby["can"]) == is_offered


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
    sightings = RecentPlayers(clock)
    for clock.return_value, player_id in enumerate(["ann", "bob", "ann"]):
        sightings.note(player_id)
    clock.return_value = LATELY_S + 2
    assert sightings.lately() == {"ann"}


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
