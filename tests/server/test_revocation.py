"""A socket stops with its secret: when the link is replaced, and when the profile is deleted."""

import secrets
from contextlib import ExitStack, suppress
from unittest.mock import Mock

import pytest
from websockets.exceptions import ConnectionClosed

from brawling import BRISK, Client, Site, eventually
from gridwit.model.errors import RequestError
from gridwit.server.brawl.event_writer import PendingEvents
from gridwit.server.http.identity import COOKIE
from gridwit.store.matches import EventRow, Matches
from gridwit.store.players import Players, hash_of
from gridwit.store.revocation import REVOKED
from soloing import Soloist

UNSWEPT = BRISK._replace(watch_s=600, silence_s=600)
REPLACE, DELETE = ("POST", "/page/profile/link?is_new=true"), ("DELETE", "/page/profile")


@pytest.fixture
def nodes(postgres):
    url = postgres.new_database()
    with ExitStack() as stack:
        sites = [Site(None, UNSWEPT, url=url) for _ in range(2)]
        for site in sites:
            stack.callback(site.stop)
        eventually(lambda: all(s.server.started and s.services.rooms.nodes.reports for s in sites))
        yield sites


def rekey_with_no_news(site, secret):
    players = Players(site.database)
    player_id = players.holder_of(secret)
    players.rekey(player_id, secrets.token_urlsafe(32))
    return player_id


@pytest.mark.parametrize("act", [REPLACE, DELETE])
def test_every_socket_of_the_old_secret_closes_and_nobody_elses(own_site, act):
    site = own_site(watch_s=600)
    soloist = Soloist(site)
    room, quick = site.open_room(), site.open_room(is_quick=True)
    sockets = [soloist.listen(site), *(site.join(each, soloist.secret) for each in (room, quick))]
    other = site.join(room)
    assert site.ask(*act, soloist.secret).is_success
    assert [socket.farewell().reason for socket in sockets] == [REVOKED] * 3
    other.catch_up()


def test_the_new_link_leads_back_to_the_seat(own_site):
    site = own_site()
    room, host, _ = site.duel()
    fresh = site.ask(*REPLACE, host.secret).cookies[COOKIE]
    assert host.farewell().code == 1013
    assert site.rejoin(room, fresh).move("claim", *site.answers(room)[0]) == "scored"


def test_a_secret_that_is_replaced_as_its_socket_opens_gets_no_seat(own_site, monkeypatch):
    site, admit = own_site(watch_s=600), Players.admit

    def admit_and_replace(players, secret, now_ms):
        admit(players, secret, now_ms)
        return rekey_with_no_news(site, secret)

    room = site.open_room()
    monkeypatch.setattr(Players, "admit", admit_and_replace)
    late = Client(site, f"{room}/socket")
    assert (late.farewell().reason, late.heard) == (REVOKED, [])


def test_a_secret_that_is_not_admitted_is_sent_away_for_good_but_sees_the_counts(site, monkeypatch):
    room = site.open_room()
    monkeypatch.setattr(Players, "admit", Mock(side_effect=RequestError("Signed out.")))
    farewell = Client(site, f"{room}/socket").farewell()
    assert (farewell.code, farewell.reason) == (4000, "Signed out.")
    assert "online" in Client(site, "/census").next("census")


def test_a_silent_socket_closes_though_the_news_is_lost(own_site):
    site = own_site(watch_s=0.02)
    host = site.join(site.open_room())
    rekey_with_no_news(site, host.secret)
    assert host.farewell().reason == REVOKED


def test_the_news_reaches_other_nodes(nodes):
    first, second = nodes
    _, _, guest = first.duel(second)
    first.ask(*REPLACE, guest.secret)
    assert guest.farewell().reason == REVOKED


def test_no_node_hears_an_old_secret_though_the_news_is_lost(nodes):
    first, second = nodes
    room, host, guest = first.duel(second)
    place, value = first.answers(room)[0]
    host_id, _ = (rekey_with_no_news(first, each.secret) for each in (host, guest))
    host.say("name", name="Eve")
    with suppress(ConnectionClosed):
        guest.move("claim", place, value)
    assert first.stored(room)[0].scores() == [0, 0]
    assert host.farewell().reason == guest.farewell().reason == REVOKED
    assert Players(first.database).profile_of(host_id).name is None


def test_a_revoked_move_does_not_fail_those_that_are_committed_with_it(own_site):
    site = own_site(watch_s=600)
    _, host, guest = site.duel()
    match_id = host.last["deal"]["match"]
    bundles = [
        PendingEvents([EventRow(match_id, 100 + seat, seat, None, {})], hash_of(client.secret))
        for seat, client in enumerate((host, guest))
    ]
    rekey_with_no_news(site, host.secret)
    refusal, success = site.services.rooms.services.event_writer._commit(bundles)
    assert (str(refusal), success) == (REVOKED, None)
    assert len(Matches(site.database).load(match_id).log) == 1
