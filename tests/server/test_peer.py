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
from gridwit.brawl.commands import Select
from gridwit.brawl.peers.messages import LARGEST_MESSAGE_BYTES, HelloEntry, LogRecord, ResultEntry
from gridwit.brawl.settings import RoomSettings
from gridwit.server.clock import now_ms
from gridwit.server.peer import startup
from gridwit.server.peer.addresses import Invitation, callable_addresses
from gridwit.server.peer.journal import JournalLine, PeerJournal
from gridwit.server.peer.runner import PeerRunner
from gridwit.server.peer.screen import PeerScreen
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


def runner_in(tmp_path, join=None, level=Level.EASY):
    settings = None if join else startup.settings_for("bridges", level, "7x7", 2, 1000.0)
    options = startup.options_for("ann", settings, join, None, False)
    return PeerRunner(options, PeerJournal(tmp_path, "ann", 1), lambda row: None)


def test_a_seat_is_taken_back_only_for_the_same_room_and_a_resent_move_applies_once(tmp_path):
    runner = runner_in(tmp_path)
    hello = [LogRecord(author="bob", index=0, entry=HelloEntry(name="bob"))]
    runner.journal.append(JournalLine(entries=hello, addresses={"bob": "127.0.0.1:2"}))
    runner = runner_in(tmp_path)
    runner.peer.deal(0, small_puzzle("bridges"), now_ms() - 100)
    assert runner.play("x", Select(0)).kind == "selected"

    runner = runner_in(tmp_path, join="127.0.0.1:2")
    assert runner.play("x", Select(0)).kind == "selected"
    assert len(runner.peer.ledger.current.moves) == 1
    for other in ({"join": "127.0.0.1:3"}, {"level": Level.HARD}):
        lines = runner.journal.read()
        assert not runner_in(tmp_path, **other).is_resumed
        runner.journal.rewrite(lines)


def dealt_runner(tmp_path):
    hello = [LogRecord(author="bob", index=0, entry=HelloEntry(name="bob"))]
    runner_in(tmp_path).journal.append(JournalLine(entries=hello, addresses={"bob": "127.0.0.1:2"}))
    runner = runner_in(tmp_path)
    runner.peer.deal(0, small_puzzle("bridges"), now_ms() - 100)
    return runner


def test_a_move_that_the_disk_refuses_leaves_no_trace_and_may_be_repeated(tmp_path, monkeypatch):
    runner, client = dealt_runner(tmp_path), Mock()
    screen, kept = PeerScreen(runner, client.send, ""), runner.journal.path.read_bytes()
    move = json.dumps({"type": "select", "id": "x", "match": f"0-{runner.peer.id}", "place": 0})
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", Mock(side_effect=OSError(errno.ENOSPC, "No space left")))
        asyncio.run(screen.receive(move))
    assert client.send.call_args.args[0]["can_retry"]
    assert runner.journal.path.read_bytes() == kept
    asyncio.run(screen.receive(move))
    assert client.send.call_args.args[0]["result"] == "selected"


def test_a_peer_that_has_only_waited_for_long_keeps_its_seat(tmp_path):
    runner = dealt_runner(tmp_path)
    os.utime(runner.journal.path, (0, 0))
    asyncio.run(runner._step())
    assert runner_in(tmp_path).is_resumed


def test_a_match_in_which_nobody_scored_is_nobodys_win(tmp_path):
    runner, client = dealt_runner(tmp_path), Mock()
    peer = runner.peer
    peer.write(ResultEntry(round=0, dealer=peer.id, lengths=peer.ledger.lengths()), now_ms())
    PeerScreen(runner, client.send, "").show()
    (lobby,) = [call.args[0] for call in client.send.call_args_list if "phase" in call.args[0]]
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


def options(join=None, host=None, is_on_lan=False):
    return startup.options_for("ann", None, join, host, is_on_lan)


def test_a_room_has_a_secret_exactly_when_it_listens_beyond_loopback():
    assert (options().host, options().secret) == ("127.0.0.1", "")
    assert (
        len(options(is_on_lan=True).secret)
        == len(options(host="::").secret)
        == startup.SECRET_LENGTH
    )
    assert (options("house.test:1/Abc").host, options("house.test:1/Abc").secret) == (
        "0.0.0.0",
        "abc",
    )
    with pytest.raises(RequestError, match="HOST:PORT/SECRET"):
        options("house.test:1")


@pytest.mark.parametrize(
    "text", ["", "host", "host:0", "host:99999", "a b:1", "http://host:1/", "host:1/x/y"]
)
def test_a_bad_address_is_refused(text):
    with pytest.raises(RequestError, match="HOST:PORT"):
        Invitation.parse(text)


def test_only_numeric_addresses_are_passed_on_and_loopback_means_the_senders_machine():
    relayed = {"a": "127.0.0.1:5", "b": "198.51.100.7:6", "c": "name.test:7", "d": "junk"}
    assert callable_addresses(relayed, "198.51.100.9", False) == {
        "a": "198.51.100.9:5",
        "b": "198.51.100.7:6",
    }
    assert callable_addresses(relayed, "127.0.0.1", True) == {"a": "127.0.0.1:5"}


def test_a_journal_opens_without_a_line_that_a_crash_cut_short(tmp_path):
    journal = PeerJournal(tmp_path, "ann", 1)
    journal.rewrite([JournalLine(id="a1")])
    journal.append(JournalLine(addresses={"b2": "127.0.0.1:2"}))
    journal.path.write_bytes(journal.path.read_bytes() + b'{"format":1,"at_m')
    assert [page.id for page in journal.read()] == ["a1", ""]


def test_a_peer_whose_rivals_have_gone_is_offered_no_rematch(tmp_path, monkeypatch):
    runner, client = dealt_runner(tmp_path), Mock()
    peer = runner.peer
    peer.write(ResultEntry(round=0, dealer=peer.id, lengths=peer.ledger.lengths()), now_ms())
    runner.options = runner.options._replace(stays_for_rematch=True)
    for is_away in (False, True):
        monkeypatch.setattr(runner, "is_away", lambda _, is_away=is_away: is_away)
        PeerScreen(runner, client.send, "").show()
    lobbies = [call.args[0] for call in client.send.call_args_list if "phase" in call.args[0]]
    assert [lobby["can"] for lobby in lobbies] == [["rematch"], []]


def test_a_small_board_caps_the_level_as_in_a_room():
    chosen = RoomSettings.parse("sudoku", "evil", "6x6")
    assert startup.settings_for("sudoku", Level.EVIL, "6x6", 2, 1).level == chosen.level != "evil"
