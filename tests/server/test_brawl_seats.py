"""A reload, or a restart, costs nobody their seat, their room or their next match."""

import pytest

from brawling import BRISK, Client

HOLDING = {"seat_hold_s": 600}


def full_room(site):
    """With its four players, and a watcher."""
    room = site.open_room()
    *players, watcher = (site.join(room) for _ in range(5))
    return room, players, watcher


def depart(leaver, witness):
    seat = leaver.lobby["you"]
    witness.catch_up()
    leaver.leave()
    witness.until(lambda: not witness.lobby["players"][seat]["is_present"])


@pytest.mark.parametrize("seat", [0, 2])
def test_a_reload_keeps_the_seat_and_the_hosts_role_from_a_watcher(own_site, seat):
    site = own_site(**HOLDING)
    room, players, watcher = full_room(site)
    depart(players[seat], players[1])
    assert players[1].lobby["can"] == ["name"]
    back = site.join(room, players[seat].secret)
    assert (back.lobby["you"], "start" in back.lobby["can"]) == (seat, seat == 0)
    watcher.catch_up()
    assert watcher.lobby["you"] is None


def test_a_watcher_who_is_back_first_after_a_restart_takes_no_seat(own_site):
    site = own_site(**HOLDING)
    room, players, watcher = full_room(site)
    site.stop()
    site.start(BRISK._replace(**HOLDING))
    assert site.join(room, watcher.secret).lobby["you"] is None
    assert site.join(room, players[3].secret).lobby["can"] == ["name"]
    assert "settings" in site.join(room, players[0].secret).lobby["can"]


def test_the_seat_and_the_role_pass_on_once_the_wait_is_over(own_site):
    _, (host, heir, *_), watcher = full_room(own_site(seat_hold_s=0.05))
    host.leave()
    watcher.until(lambda: watcher.lobby["you"] == 3)
    heir.until(lambda: "start" in heir.lobby["can"])


def test_neither_a_start_nor_a_bot_displaces_someone_who_reloads_until_they_are_removed(own_site):
    _, (host, guest, *_), watcher = full_room(own_site(**HOLDING))
    depart(guest, host)
    watcher.leave()
    host.until(lambda: not host.lobby["watcher_count"])
    assert host.lobby["notice"] == "Waiting a moment for Heron to come back…"
    assert "cannot" in host.refusal("start")
    assert "cannot" in host.refusal("add_bot", skill=1)
    host.say("remove", seat=1)
    host.until(lambda: {"start", "add_bot"} <= set(host.lobby["can"]))


def test_a_rematch_waits_for_someone_who_reloads_as_the_match_ends(own_site):
    site = own_site(**HOLDING)
    room, (host, *others, last), watcher = full_room(site)
    host.say("start")
    host.next("view")
    depart(last, host)
    for answer in site.answers(room):
        host.move("claim", *answer)
    host.until(lambda: host.lobby["phase"] == "over")
    for player in (host, *others):
        player.say("rematch")
        player.catch_up()
    back = site.join(room, last.secret)
    assert (back.lobby["phase"], back.lobby["you"]) == ("over", 3)
    back.say("rematch")
    first, second = (watcher.next("deal") for _ in range(2))
    assert first["match"] != second["match"]
    assert (second["seat"], len(second["players"])) == (None, 4)


def test_a_match_cannot_be_given_up_under_a_rival_who_reloads(own_site):
    _, host, guest = own_site(**HOLDING).duel()
    depart(guest, host)
    assert "cannot" in host.refusal("give_up")


def test_a_player_whose_old_connection_lingers_gets_back_into_a_crowded_room(own_site):
    site = own_site(most_lines_per_room=2)
    room, _, guest = site.duel()
    assert [site.join(room, guest.secret).lobby["you"] for _ in range(3)] == [1] * 3
    assert "full" in Client(site, f"{room}/socket", guest.secret).farewell().reason
