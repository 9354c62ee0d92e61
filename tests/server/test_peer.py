import asyncio
import errno
import json
import os
import signal
from http.client import HTTPConnection
from unittest.mock import Mock

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from gridwit import Level, RequestError
from gridwit.brawl.events import Select
from gridwit.brawl.peers.messages import LARGEST_MESSAGE_BYTES, Hello, Logged, Result
from gridwit.server.clock import now_ms
from gridwit.server.peer import starting
from gridwit.server.peer.addresses import Invitation, callable_addresses
from gridwit.server.peer.notebook import Notebook, Page
from gridwit.server.peer.screen import Screen
from gridwit.server.peer.seat import Seat
from helpers.matches import small_puzzle
from helpers.peers import peer_processes

BOT = ("--json", "--bot", 4)
SMALL = ("--genre", "net", "--size", "6x6")


@pytest.fixture
def start(tmp_path):
    with peer_processes(tmp_path) as start:
        yield start


def address_of(peer):
    return peer.row_with("listening")["page"].removeprefix("http://").rstrip("/")


def test_a_killed_peer_takes_its_seat_back_and_all_agree(start, tmp_path):
    ann = start("ann", "--port", 0, "--players", 2, "--speed", 12, *SMALL, *BOT)
    joining = ("bob", "--port", 0, "--join", address_of(ann), *BOT)
    bob = start(*joining)
    points = bob.row_with("scored")["points"]
    bob.kill()
    bob = start(*joining)
    assert bob.row_with("listening")["is_back"]
    assert bob.row_with("scored")["points"] == points
    results = [peer.row_with("over") for peer in (ann, bob)]
    assert results[0] == results[1]
    assert (results[0]["missing"], results[0]["confirmed"]) == ([], True)
    assert [peer.process.wait() for peer in (ann, bob)] == [0, 0]
    assert list((tmp_path / "peers").iterdir()) == []


def test_ctrl_c_in_the_lobby_frees_the_seat(start):
    ann = start("ann", "--port", 0, "--players", 3, "--speed", 40, *SMALL, *BOT)
    joining = ("--port", 0, "--join", address_of(ann), *BOT)
    bob = start("bob", *joining)
    bob.row_with("joined")
    bob.process.send_signal(signal.SIGINT)
    assert ann.row_with("left")["name"] == "bob"
    start("cy", *joining), start("dee", *joining)
    assert ann.row_with("started")["players"] == ["ann", "cy", "dee"]


def test_ctrl_c_ends_a_peer_that_nobody_has_joined(start):
    ann = start("ann", "--port", 0, *SMALL, "--json")
    with connect(f"ws://{address_of(ann)}/socket"):
        pass
    ann.process.send_signal(signal.SIGINT)
    assert ann.process.wait(60) == 0


def seat_in(tmp_path, join=None, level=Level.EASY):
    settings = None if join else starting.settings_for("bridges", level, "7x7", 2, 1000.0)
    plan = starting.plan_for("ann", settings, join, None, False, None, stays=True)
    return Seat(plan, Notebook(tmp_path, "ann", 1), lambda row: None)


def test_a_seat_is_taken_back_only_for_the_same_room_and_a_resent_move_applies_once(tmp_path):
    seat = seat_in(tmp_path)
    hello = [Logged(author="bob", index=0, entry=Hello(name="bob"))]
    seat.notebook.add(Page(entries=hello, addresses={"bob": "127.0.0.1:2"}))
    seat = seat_in(tmp_path)
    seat.peer.deal(0, small_puzzle("bridges"), now_ms() - 100)
    assert seat.play("x", Select(0)).kind == "selected"

    seat = seat_in(tmp_path, join="127.0.0.1:2")
    assert seat.play("x", Select(0)).kind == "selected"
    assert len(seat.peer.ledger.current.moves) == 1
    for other in ({"join": "127.0.0.1:3"}, {"level": Level.HARD}):
        pages = seat.notebook.pages()
        assert not seat_in(tmp_path, **other).is_back
        seat.notebook.begin(pages)


def dealt_seat(tmp_path):
    hello = [Logged(author="bob", index=0, entry=Hello(name="bob"))]
    seat_in(tmp_path).notebook.add(Page(entries=hello, addresses={"bob": "127.0.0.1:2"}))
    seat = seat_in(tmp_path)
    seat.peer.deal(0, small_puzzle("bridges"), now_ms() - 100)
    return seat


def test_a_move_that_the_disk_refuses_leaves_no_trace_and_may_be_repeated(tmp_path, monkeypatch):
    seat, line = dealt_seat(tmp_path), Mock()
    screen, kept = Screen(seat, line, ""), seat.notebook.path.read_bytes()
    move = json.dumps({"type": "select", "id": "x", "match": f"0-{seat.peer.id}", "place": 0})
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", Mock(side_effect=OSError(errno.ENOSPC, "No space left")))
        asyncio.run(screen.hear(move))
    assert line.send.call_args.args[0]["can_retry"]
    assert seat.notebook.path.read_bytes() == kept
    asyncio.run(screen.hear(move))
    assert line.send.call_args.args[0]["result"] == "selected"


def test_a_peer_that_has_only_waited_for_long_keeps_its_seat(tmp_path):
    seat = dealt_seat(tmp_path)
    os.utime(seat.notebook.path, (0, 0))
    asyncio.run(seat._turn())
    assert seat_in(tmp_path).is_back


def test_a_match_in_which_nobody_scored_is_nobodys_win(tmp_path):
    seat, line = dealt_seat(tmp_path), Mock()
    peer = seat.peer
    peer.write(Result(round=0, dealer=peer.id, lengths=peer.ledger.lengths()), now_ms())
    Screen(seat, line, "").show()
    (lobby,) = [call.args[0] for call in line.send.call_args_list if "phase" in call.args[0]]
    assert (lobby["phase"], [player["wins"] for player in lobby["players"]]) == ("over", [0, 0])


def refusal_to(address, message):
    with connect(f"ws://{address}/peer", proxy=None) as call:
        call.send(message)
        return json.loads(call.recv())["refused"]


def test_bad_callers_are_refused_and_the_match_goes_on(start):
    ann = start("ann", "--port", 0, "--speed", 40, *SMALL, *BOT)
    address = address_of(ann)
    assert refusal_to(address, "hello?") == refusal_to(address, b"\xff\x00") == "junk"
    assert refusal_to(address, '{"protocol": 7}') == "version"
    assert refusal_to(address, " " * (LARGEST_MESSAGE_BYTES + 1)) == "size"
    with pytest.raises(ConnectionClosed):
        refusal_to(address, " " * 2_000_000)
    for path in ("peer", "socket"):
        with pytest.raises(InvalidStatus):
            connect(f"ws://{address}/{path}", origin="http://elsewhere.test", proxy=None)
    page = HTTPConnection(address)
    page.request("GET", "/", headers={"Host": "elsewhere.test"})
    assert page.getresponse().status == 403
    page.close()

    stranger = start("eve", "--port", 0, "--join", f"{address}/guess", *BOT)
    assert stranger.process.wait() == 1
    assert "secret is missing or wrong" in stranger.process.stderr.read()
    twin = start("ann", "--port", 0, "--join", address, *BOT)
    assert set(ann.row_with("over")["scores"]) == {"ann (1)", "ann (2)"}
    assert twin.row_with("over")["confirmed"]


def plan(join=None, host=None, is_on_lan=False):
    return starting.plan_for("ann", None, join, host, is_on_lan, None, stays=True)


def test_a_room_has_a_secret_exactly_when_it_listens_beyond_loopback():
    assert (plan().host, plan().secret) == ("127.0.0.1", "")
    assert len(plan(is_on_lan=True).secret) == len(plan(host="::").secret) == starting.SECRET_LENGTH
    assert (plan("house.test:1/Abc").host, plan("house.test:1/Abc").secret) == ("0.0.0.0", "abc")
    with pytest.raises(RequestError, match="HOST:PORT/SECRET"):
        plan("house.test:1")


@pytest.mark.parametrize(
    "text", ["", "host", "host:0", "host:99999", "a b:1", "http://host:1/", "host:1/x/y"]
)
def test_a_bad_address_is_refused(text):
    with pytest.raises(RequestError, match="HOST:PORT"):
        Invitation.parse(text)


def test_only_numeric_addresses_are_passed_on_and_loopback_means_the_tellers_machine():
    hearsay = {"a": "127.0.0.1:5", "b": "198.51.100.7:6", "c": "name.test:7", "d": "junk"}
    assert callable_addresses(hearsay, "198.51.100.9", False) == {
        "a": "198.51.100.9:5",
        "b": "198.51.100.7:6",
    }
    assert callable_addresses(hearsay, "127.0.0.1", True) == {"a": "127.0.0.1:5"}


def test_a_notebook_opens_without_a_line_that_a_crash_cut_short(tmp_path):
    notebook = Notebook(tmp_path, "ann", 1)
    notebook.begin([Page(id="a1")])
    notebook.add(Page(addresses={"b2": "127.0.0.1:2"}))
    notebook.path.write_bytes(notebook.path.read_bytes() + b'{"format":1,"at_m')
    assert [page.id for page in notebook.pages()] == ["a1", ""]
