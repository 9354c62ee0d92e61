"""Two nodes on one PostgreSQL: playing across them, and carrying on when one is gone."""

import asyncio
from contextlib import ExitStack, closing
from unittest.mock import Mock
from urllib.parse import urlsplit

import pytest

from brawling import BRISK, Client, Site, eventually
from chaos import survived
from gridwit.server.brawl.head_count import head_count, sample_of
from gridwit.server.bus.postgres import PostgresBus
from gridwit.store.database import ConflictError, StoreError
from gridwit.store.notifying import PIECE, NotifyChannel, open_channel
from gridwit.store.rooms import Rooms
from soloing import Soloist

PATIENT = BRISK._replace(watch_s=0.05, silence_s=600)


def pair(stack, postgres, first_timing, second_timing):
    url = postgres.new_database()
    sites = [Site(None, timing, url=url) for timing in (first_timing, second_timing)]
    for site in sites:
        stack.callback(site.stop)
    eventually(
        lambda: all(site.server.started and site.services.rooms.nodes.reports for site in sites)
    )
    return sites


@pytest.fixture(scope="module")
def nodes(postgres):
    with ExitStack() as stack:
        yield pair(stack, postgres, PATIENT, PATIENT)


@pytest.fixture
def own_nodes(postgres):
    with ExitStack() as stack:
        yield lambda *timings: pair(stack, postgres, *timings)


def code_of(room):
    return room.rpartition("/")[2]


def node_of(site, room):
    return Rooms(site.database).load(code_of(room)).node


def fall_silent(site):
    """As if it were killed: it says no goodbye."""
    site.services.bus._post = site.services.rooms.services.rooms.release = lambda *_: None


def test_quick_match_and_the_counts_span_nodes(nodes):
    first, second = nodes
    home = Client(second, "/census")

    def counts():
        return [home.last.get("census", {}).get(name) for name in ("online", "waiting", "playing")]

    room = first.open_room(is_quick=True, genre="net")
    ann = first.join(room)
    Client(second, "/census", ann.secret).next("census")
    home.until(lambda: counts() == [2, 1, 0])
    assert home.last["census"]["seeking"] == [{"genre": "net", "level": "gentle"}]
    assert second.open_room(is_quick=True, genre="net") == room
    assert second.join(room).next("deal")["match"] == ann.next("deal")["match"]
    home.until(lambda: counts() == [3, 0, 2])


def test_a_match_is_played_to_its_review_across_nodes(nodes):
    first, second = nodes
    room, host, guest = first.duel(second, genre="bridges")
    assert code_of(room) not in second.services.rooms.runners
    opening, *rest = first.answers(room)
    assert host.move("claim", *opening) == "scored"
    guest.next("notice")
    for answer in rest:
        assert guest.move("claim", *answer) == "scored"
    guest.until(lambda: {"rewards", "recap"} <= guest.last.keys())
    assert guest.last["rewards"]["is_win"]
    assert guest.last["recap"] == host.next("recap")
    assert guest.view["scores"] == host.view["scores"] == list(first.stored(room)[0].scores())


def test_a_game_is_solved_together_across_nodes(nodes):
    first, second = nodes
    host = Soloist(first)
    link = urlsplit(host.ask(first, "POST", "/invitation").json()["link"]).path
    guest, page = Soloist(second, host.game), host.listen(first)
    assert second.ask("POST", link, guest.secret, json={"name": "Bea"}).is_success
    page.until(lambda: len(page.last["partners"]["partners"]) == 2)
    host.mark(first, 0)
    guest.mark(second, 1)
    guest.listen(second).say("cursor", at=[1, 2])
    assert page.next("cursor")["at"] == [1, 2]
    assert host.view(first)["marks"] == guest.view(second)["marks"] == {"0": 2, "1": 2}


def test_a_node_that_stops_hands_its_match_on_with_no_wait_for_silence(own_nodes):
    first, second = own_nodes(PATIENT, PATIENT)
    room, host, guest = first.duel(second)
    answers = first.answers(room)
    assert guest.move("claim", *answers[0], id="once") == "scored"
    first.stop()
    assert guest.farewell().code == 1013
    host, back = (second.rejoin(room, each.secret) for each in (host, guest))
    assert back.move("claim", *answers[0], id="once") == "scored"
    assert back.view["scores"] == guest.view["scores"]
    assert host.move("claim", *answers[1]) == "scored"


def test_a_lone_node_takes_its_rooms_back_at_once_after_a_restart(postgres, own_site):
    site = own_site(url=postgres.new_database())
    room = site.open_room()
    site.stop()
    site.start(PATIENT)
    assert site.join(room).lobby["you"] == 0


def test_bots_and_deadlines_carry_on_after_a_death_with_nobody_connected(own_nodes):
    heir = PATIENT._replace(silence_s=0.3, bot_speed=1000)
    first, second = own_nodes(PATIENT._replace(bot_speed=1e-3), heir._replace(desertion_s=0.8))
    deserted, *_ = first.duel(genre="bridges")
    room = first.open_room(genre="bridges")
    host = first.join(room)
    host.say("add_bot", skill=5)
    host.say("start")
    host.next("view")
    fall_silent(first)
    first.stop()
    eventually(lambda: second.stored(room)[0].scores()[1])
    eventually(lambda: not Rooms(second.database).playing_elsewhere([]))
    assert second.stored(deserted)[1][-1].kind == "stopped"


def test_a_node_that_was_taken_for_dead_cannot_overwrite_its_heir(own_nodes):
    first, second = own_nodes(PATIENT._replace(watch_s=600), PATIENT._replace(silence_s=0.3))
    room, host, guest = first.duel()
    answer = first.answers(room)[0]
    fall_silent(first)
    eventually(lambda: node_of(second, room) == second.services.bus.node)
    assert second.rejoin(room, guest.secret).move("claim", *answer) == "scored"
    host.say("claim", id="late", match=host.last["deal"]["match"], place=answer[0], value=answer[1])
    assert host.farewell().code == 1013
    assert "done" not in host.last
    assert second.stored(room)[0].scores()[0] == 0
    with pytest.raises(ConflictError):
        first.services.rooms.services.rooms.save(
            code_of(room), {"seats": [], "is_playing": False}, 0
        )


def test_long_texts_and_twins_arrive_whole(nodes):
    with open_channel(nodes[0].database) as sender, open_channel(nodes[0].database) as hearer:
        hearer.listen(["a", "b"])
        texts = {"a": "x" * (3 * PIECE), "b": "y" * (PIECE + 1)}
        sender.send(texts)
        with closing(hearer.texts(60)) as arriving:
            assert [next(arriving), next(arriving)] == list(texts.values())


def test_a_gap_is_reported_when_hearing_resumes_and_not_only_when_it_stops(nodes, monkeypatch):
    monkeypatch.setattr(NotifyChannel, "listen", Mock(side_effect=[StoreError("gone"), None]))

    async def gaps():
        with closing(PostgresBus(nodes[0].database)) as bus:
            return bus.is_hearing, bus.gap_count

    assert asyncio.run(gaps()) == (True, 2)


def test_a_crowd_is_counted_from_samples_with_nobody_twice():
    people = [f"person {number}" for number in range(20_000)]
    assert head_count([sample_of(people[:150]), sample_of(people[100:200])]) == 200
    estimate = head_count([sample_of(people[:15_000]), sample_of(people[5000:])])
    assert estimate == pytest.approx(len(people), rel=0.15)


def test_a_killed_node_loses_no_move_applies_none_twice_and_strands_no_match(cluster, tmp_path):
    figures = survived(tmp_path, cluster, people=8, kills=1, pause_s=0.6)
    assert figures["acknowledged"]
    assert figures["reconnections"]
    assert figures["stars"]
    faults = ("lost", "twice", "stuck", "misrated", "wrong stars", "tracebacks")
    assert not any(figures[name] for name in faults)
