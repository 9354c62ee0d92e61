import json
from dataclasses import asdict, replace

import pytest

from gridwit import Level
from gridwit.brawl.commands import Claim, Select
from gridwit.brawl.peers import messages
from gridwit.brawl.peers.messages import (
    SYNCS,
    DealEntry,
    HelloEntry,
    LogRecord,
    MoveEntry,
    PeerSettings,
    RefusalError,
)
from gridwit.brawl.peers.peer import COUNTDOWN_MS, TIMEOUT_MS, Peer, PeerIdentity
from gridwit.brawl.rules import IDLE_MS
from gridwit.brawl.viewing import view
from peer_simulation import MOMENTS, Simulation

PUZZLE = "2.3/.../..1"
TOP, SIDE = 0, 1
"""The pairs: the first has two bridges, and the second one."""
START = COUNTDOWN_MS


class PeerGroup:
    """Peers whose messages go through JSON, when a test says so."""

    def __init__(self, *names, players=None, secret="s3"):
        self.secret, self.disks, self.peers = secret, {}, []
        settings = PeerSettings(
            genre="bridges", level=Level.EASY, width=3, height=3, players=players or len(names),
            speed=1.0, penalty_ms_per_point=1000, rising_penalties=False,
        )  # fmt: skip
        for name in names:
            self.peers.append(self.boot(f"p{len(self.peers)}"))
            self.peers[-1].say_hello(
                HelloEntry(name=name, settings=None if self.peers[1:] else settings), 0
            )
        self.gossip(0)

    def boot(self, id_, now=0):
        disk = self.disks.setdefault(id_, [])
        peer = Peer(PeerIdentity(id_, 1, self.secret), lambda *saved: disk.append(saved), now)
        for entries, at_ms in list(disk):
            peer.restore(entries, at_ms)
        return peer

    def send(self, sender, receiver, now):
        text = SYNCS.write(sender.message_for(receiver.id, now))
        receiver.receive(messages.read(text), sender.id, now)
        receiver.advance(now)

    def gossip(self, now, among=None):
        for _ in range(3):
            for one in among or self.peers:
                for other in among or self.peers:
                    if one is not other:
                        self.send(one, other, now)

    def start(self):
        (dealer,) = [peer for peer in self.peers if peer.must_deal(0) == 0]
        dealer.deal(0, PUZZLE, 0)
        self.gossip(0)
        return self.peers


def finish(peer, now):
    for claim in (Claim(TOP, 1), Claim(TOP, 2), Claim(SIDE, 1)):
        peer.play(claim, now)
    peer.advance(now)


def outcome(peer):
    return peer.outcome(peer.ledger.current)


@pytest.mark.parametrize("first_seed", [0, 100, 200])
def test_a_hundred_faulty_matches_all_end_in_agreement(first_seed):
    simulations = [Simulation(seed) for seed in range(first_seed, first_seed + 100)]
    assert {simulation.run() for simulation in simulations} == {None}
    faults = set().union(*(simulation.faults for simulation in simulations))
    assert faults >= {"restart", *(f"crash at {moment}" for moment in MOMENTS)}


def test_without_relaying_some_do_not():
    assert any(Simulation(seed, relays=False).run() == "disagreement" for seed in range(200))


def test_the_first_name_deals_and_two_players_with_one_name_both_play():
    room = PeerGroup("zoe", "ann", "ann")
    assert [peer.must_deal(0) for peer in room.peers] == [None, 0, None]
    assert room.start()[0].ledger.shown_names() == ["ann (1)", "ann (2)", "zoe"]


def test_the_next_name_deals_once_the_first_is_silent_and_the_rest_have_spoken_since():
    room = PeerGroup("ann", "bob", "cleo")
    _, bob, cleo = room.peers
    room.gossip(TIMEOUT_MS - 1, [bob, cleo])
    assert bob.must_deal(TIMEOUT_MS - 1) is bob.must_deal(TIMEOUT_MS + 1) is None
    room.gossip(TIMEOUT_MS + 1, [bob, cleo])
    assert (bob.must_deal(TIMEOUT_MS + 1), cleo.must_deal(TIMEOUT_MS + 1)) == (0, None)


def test_a_reservation_pays_twice_between_peers():
    room = PeerGroup("ann", "bob")
    ann, bob = room.start()
    bob.play(Select(SIDE), START)
    ann.play(Claim(SIDE, 1), START)
    room.gossip(START)
    assert view(bob.ledger.current.match, 1, 0).claims == []
    assert bob.play(Claim(SIDE, 1), START).amount == 1


def test_a_claim_that_reached_one_peer_before_its_author_died_counts_for_all():
    room = PeerGroup("ann", "bob", "cleo")
    ann, bob, cleo = room.start()
    ann.play(Claim(TOP, 1), START)
    room.send(ann, bob, START)
    room.gossip(START, [bob, cleo])
    finish(cleo, START)
    room.gossip(START + TIMEOUT_MS - 1, [bob, cleo])
    assert outcome(bob) is None
    room.gossip(START + TIMEOUT_MS, [bob, cleo])
    for peer in (bob, cleo):
        assert outcome(peer).match.scores() == [2, 0, 2]
        assert (outcome(peer).missing, outcome(peer).is_confirmed) == ([0], True)


def test_a_result_without_a_majority_is_unconfirmed():
    ann, _ = PeerGroup("ann", "bob").start()
    finish(ann, START)
    ann.advance(START + TIMEOUT_MS)
    assert (outcome(ann).missing, outcome(ann).is_confirmed) == ([1], False)


def test_a_result_reached_alone_does_not_erase_the_majoritys_moves():
    room = PeerGroup("ann", "bob", "cleo")
    ann, bob, cleo = room.start()
    ann.play(Claim(TOP, 1), START)
    finish(cleo, START)
    cleo.advance(START + TIMEOUT_MS)
    assert not outcome(cleo).is_confirmed
    room.gossip(START + TIMEOUT_MS, [ann, bob])
    room.gossip(START + TIMEOUT_MS + 1)
    assert outcome(ann).match.scores() == outcome(bob).match.scores() == [2, 0, 4]


def test_a_peer_that_slept_or_idled_alone_does_not_end_a_live_match():
    room = PeerGroup("ann", "bob", "cleo")
    ann, bob, cleo = room.start()
    ann.play(Claim(TOP, 1), IDLE_MS)
    later = START + IDLE_MS
    bob.reset_timeouts(later)
    for peer in (bob, cleo):
        peer.advance(later)
    room.gossip(later)
    assert list(ann.ledger.current.seals) == [cleo.id]
    assert bob.play(Claim(TOP, 2), later).amount == 1


def test_a_peer_that_starts_again_has_its_seat_its_score_and_its_clock():
    room = PeerGroup("ann", "bob")
    ann, _ = room.start()
    ann.play(Claim(TOP, 1), START)
    again = room.boot(ann.id, START + 10)
    assert again.ledger.current.match.seats == ann.ledger.current.match.seats
    assert again.play(Claim(TOP, 2), START + 20).t == 20


def test_a_rematch_starts_once_everyone_has_asked():
    room = PeerGroup("ann", "bob")
    ann, bob = room.start()
    finish(bob, START)
    room.gossip(START)
    ann.ask_for_rematch(START)
    room.gossip(START)
    assert ann.must_deal(START) is None
    bob.ask_for_rematch(START)
    room.gossip(START)
    ann.deal(1, PUZZLE, START)
    room.gossip(START)
    assert (bob.ledger.current.number, bob.ledger.current.match.scores()) == (1, [0, 0])
    assert bob.play(Claim(TOP, 1), 2 * START).amount == 2


def refusal_of(receiver, text):
    with pytest.raises(RefusalError) as caught:
        receiver.receive(messages.read(text), "there", START)
    return caught.value.code


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"protocol": 2}, "version"),
        ({"secret": "guess"}, "secret"),
        ({"room": "other"}, "room"),
        ({"beats": {"p1": "soon"}}, "junk"),
        ({"padding": "x" * messages.LARGEST_MESSAGE_BYTES}, "size"),
    ],
)
def test_a_bad_message_is_refused_with_a_reason(changes, code):
    ann, bob = PeerGroup("ann", "bob").start()
    text = json.dumps(asdict(bob.message_for(ann.id, 0)) | changes)
    assert refusal_of(ann, text) == code


@pytest.mark.parametrize("text", ["", "[]", "{", b"\xff\x00", '{"protocol": 1}', "[" * 5000])
def test_junk_is_refused(text):
    assert refusal_of(PeerGroup("ann", "bob").peers[0], text) == "junk"


def test_a_full_room_refuses_a_newcomer():
    room = PeerGroup("ann", "bob")
    late = room.boot("late")
    late.say_hello(HelloEntry(name="aaron"), 0)
    assert refusal_of(room.peers[1], SYNCS.write(late.message_for(None, 0))) == "full"
    assert len(room.peers[1].ledger.names) == 2


def forged(sender, receiver, entry):
    record = LogRecord(author=sender.id, index=sender.ledger.length(sender.id), entry=entry)
    message = replace(sender.message_for(receiver.id, START), entries=[record])
    return SYNCS.write(message)


@pytest.mark.parametrize("puzzle", ["2.2/.../2.2x", "3.3/.../3.3", "1.1/.../..2", "1.1"])
def test_a_puzzle_that_is_damaged_not_unique_or_of_another_size_is_refused(puzzle):
    ann, bob = PeerGroup("ann", "bob").peers
    assert (
        refusal_of(bob, forged(ann, bob, DealEntry(round=0, seats=["p0", "p1"], puzzle=puzzle)))
        == "puzzle"
    )
    assert bob.ledger.current is None


@pytest.mark.parametrize(
    "lie",
    [
        {"amount": 3},
        {"amount": 0},
        {"value": 2},
        {"at": [2, 0, 2, 2], "earlier": 1, "value": 2},
        {"at": [9, 9]},
    ],
)
def test_an_impossible_claim_is_refused_and_the_match_goes_on(lie):
    room = PeerGroup("ann", "bob")
    ann, bob = room.start()
    honest = {
        "round": 0,
        "dealer": ann.id,
        "result": "scored",
        "t": 0,
        "at": [0, 0, 2, 0],
        "value": 1,
        "amount": 2,
    }
    assert refusal_of(ann, forged(bob, ann, MoveEntry(**honest | lie))) == "claim"
    finish(ann, START)
    room.gossip(START)
    assert outcome(ann).match.scores() == outcome(bob).match.scores() == [4, 0]


def test_news_that_the_disk_refused_is_kept_before_any_move_that_rests_on_it():
    def fail(*_):
        raise OSError("full")

    room = PeerGroup("ann", "bob")
    ann, bob = room.peers
    ann.deal(0, PUZZLE, 0)
    keep, bob.save = bob.save, fail
    with pytest.raises(OSError, match="full"):
        room.send(ann, bob, 0)
    bob.save = keep
    assert bob.play(Claim(TOP, 1), START).kind == "scored"
    assert room.boot(bob.id, START).ledger.lengths() == bob.ledger.lengths()


def test_a_restart_does_not_set_a_peers_clock_back_before_its_last_move():
    room = PeerGroup("ann", "bob")
    ann, _ = room.start()
    ann.play(Select(TOP), START + 9000)
    back = room.boot(ann.id, START)  # The machine's clock was put back meanwhile.
    assert back.match_time(back.ledger.current, START) == 9000
