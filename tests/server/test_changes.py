"""A page that follows changes ends with what a page that has just come is sent."""

import json
from random import Random

import pytest

import gridwit
from brawling import COMMAND_IDS
from gridwit.genres import board_of, taught_names
from gridwit.play.session import opening_log
from gridwit.server.play import jobs
from gridwit.store.games import Games
from gridwit.store.players import Players
from helpers.differences import with_difference
from soloing import Soloist


def lasting(view):
    return {field: view[field] for field in view.keys() - {"now_ms", "highlight", "type"}}


@pytest.mark.parametrize("genre", taught_names())
def test_a_match_is_sent_whole_once_and_then_as_changes(site, genre):
    room, host, guest = site.duel(genre=genre)
    watcher = site.rejoin(room, None)
    for number, (place, value) in enumerate(site.answers(room)[:6]):
        mover = (host, guest)[number % 2]
        mover.until(lambda mover=mover, number=number: len(mover.view["claims"]) == number)
        assert mover.move("claim", place, value) == "scored"
    for client in (host, guest, watcher):
        client.until(lambda client=client: len(client.view["claims"]) == 6)
        client.catch_up()
        assert [each["type"] for each in client.received].count("view") == 1
        assert lasting(site.rejoin(room, client.secret).view) == lasting(client.view)


def test_a_highlight_gets_no_answer_but_still_reserves_and_is_stored_with_the_next_claim(site):
    room, host, guest = site.duel()
    (place, value), match = site.answers(room)[0], host.last["deal"]["match"]
    guest.catch_up()
    for highlight in (None, 0, place):
        guest.say("select", match=match, place=highlight)
    assert guest.catch_up() == []
    assert host.move("claim", place, value) == guest.move("claim", place, value) == "scored"
    assert [event.kind for event in site.stored(room)[1]] == ["selected", "scored", "scored"]
    assert "'id'" in host.refusal("claim", match=match, place=place, value=value)


@pytest.mark.parametrize("genre", taught_names())
def test_a_solo_move_is_answered_with_the_change_from_the_view_that_is_held(site, genre):
    made, chance = gridwit.generate(genre, level="easy", seed=1), Random(1)
    graded, soloist = jobs.grade(genre, made.puzzle.text, {}), Soloist(site)
    player_id = Players(site.database).holder_of(soloist.secret)
    soloist.game = Games(site.database).start(player_id, graded, opening_log(graded, False), 0).id
    truth, view, tag = board_of(made.puzzle).solved_position(made.solution), None, ""
    for number in range(12):
        place, node = chance.randrange(len(truth) // 2), view["node"] if view else ""
        command = {"kind": "edit", "node": node, "marks": {place: truth[place]}}
        if number == 5:
            node, command = "A", {"kind": "assume", "node": "", "name": "A"}
            command |= {"place": place, "mask": truth[place]}
        elif number % 4 == 3:
            command = {"kind": "undo"}
        order = {"id": next(COMMAND_IDS), "command": command, "node": node, "held_tag": tag}
        reply = soloist.ask(site, "POST", "/commands", json=order).json()
        view, tag = with_difference(view, reply["change"]) if view else reply["view"], reply["tag"]
        assert view == soloist.ask(site, "GET", params={"node": node}).json()["view"]
    order |= {"id": next(COMMAND_IDS)}  # With a tag that is no longer the latest.
    assert "view" in soloist.ask(site, "POST", "/commands", json=order).json()


def test_a_change_is_small(site):
    room, host, _ = site.duel()
    host.move("claim", *site.answers(room)[0])
    change = next(each for each in reversed(host.received) if each["type"] == "change")
    assert len(json.dumps(change)) < len(json.dumps(host.view)) / 2
