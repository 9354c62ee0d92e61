import json
from dataclasses import replace
from random import Random

import pytest

from gridwit import Level
from gridwit.brawl.bot import SKILLS, Bot
from gridwit.brawl.commands import Claim, Double, Fog, Select
from gridwit.brawl.events import EventKind, MatchEvent, Power
from gridwit.brawl.match import Match
from gridwit.brawl.mayhem import FOG_MS, FogArea
from gridwit.brawl.peers.messages import DealEntry, PeerSettings, RefusalError
from gridwit.brawl.peers.rounds import Round
from gridwit.brawl.rules import Rules
from gridwit.brawl.screen.feed import MatchInfo
from gridwit.brawl.screen.recap import recap_message
from gridwit.brawl.script import Replay, script_of
from gridwit.model.errors import PuzzleError
from helpers.matches import RULES, SMALL, Table, setup_of, small_puzzle
from match_simulation import simulate
from peer_simulation import Simulation

ANN, BOB, CAT = 0, 1, 2
MAYHEM = Rules(1000, mayhem=True)
TOP_LEFT = FogArea(0, 0, 4, 4)


class Sudoku(Table):
    """Runs are made from the bottom right, away from a fog at the top left."""

    def __init__(self, rules=MAYHEM):
        super().__init__(setup_of(small_puzzle("sudoku"), "sudoku", 3, rules))
        self.open = sorted(self.setup.scoring.prizes(self.view(ANN).shown))

    def right(self, seat, place=None, t=None):
        place = self.open.pop() if place is None else place
        return self.do(seat, Claim(place, self.setup.solution[place]), t)

    def wrong(self, seat):
        return self.do(seat, Claim(self.open[0], self.setup.solution[self.open[0]] % 9 + 1))

    def run(self, seat, length):
        assert all(self.right(seat) for _ in range(length))
        return self.held(seat)

    def held(self, seat):
        return self.view(seat).powers.held

    def fog_bob(self):
        self.run(ANN, 3)
        self.select(BOB, (0, 0))
        assert self.do(ANN, Fog(BOB), self.now + 1) == ("fogged", 0)

    def message(self, seat, t=None):
        return MatchInfo("m", self.setup, Level.EASY, ()).view_message(self.view(seat, t), 0)


def test_every_third_right_claim_in_a_row_earns_the_next_power():
    table = Sudoku()
    assert table.run(ANN, 2) == ()
    assert table.run(ANN, 1) == (Power.FOG,)
    assert table.run(ANN, 3) == table.run(ANN, 5) == (Power.FOG, Power.DOUBLE)
    assert table.run(ANN, 1) == tuple(Power)
    assert table.held(BOB) == ()


def test_a_wrong_claim_ends_the_run():
    table = Sudoku()
    table.run(ANN, 5)
    table.now += table.wrong(ANN)[1]
    assert table.run(ANN, 5) == (Power.FOG,)
    assert table.run(ANN, 1) == (Power.FOG, Power.DOUBLE)


def test_without_the_option_nothing_is_earned_or_mentioned():
    table = Sudoku(RULES)
    assert all(table.right(ANN) for _ in range(9))
    assert table.do(ANN, Fog(BOB)) is table.do(ANN, Double()) is None
    assert table.wrong(ANN)[1] > 0
    script = script_of(table.setup, Level.EASY, "abc", table.log)
    assert "mayhem" not in json.dumps([script, table.message(ANN)])


def test_fog_stops_claims_beneath_it_until_it_lifts():
    table = Sudoku()
    table.fog_bob()
    under, lifts_ms = table.open[0], table.now + FOG_MS
    assert table.view(BOB).powers.fog == TOP_LEFT
    assert table.match.next_deadline_ms(table.now) == lifts_ms
    assert table.right(BOB)
    assert table.right(BOB, under, lifts_ms - 1) is None
    assert table.right(BOB, under, lifts_ms)


def test_fog_is_used_once_and_kept_if_it_has_no_clear_rival_to_fall_on():
    table = Sudoku()
    table.fog_bob()
    table.run(CAT, 3)
    assert table.do(ANN, Fog(CAT)) is None
    assert [table.do(CAT, Fog(target)) for target in (BOB, CAT, 3)] == [None] * 3
    assert table.view(CAT).powers.targets == (ANN,)
    assert table.do(CAT, Fog(ANN))


def test_nothing_beneath_a_fog_is_sent_and_nobody_else_learns_where_it_lies():
    table = Sudoku()
    under = [place for place in table.open if TOP_LEFT.covers(table.setup.board.places[place])]
    earlier, later = under[-2:]
    table.right(CAT, earlier)
    table.fog_bob()
    before, watched = table.message(BOB), table.message(None)
    assert before["position"][earlier] == table.setup.scoring.opening[earlier]
    assert not {*before["open"], *(claim["place"] for claim in before["claims"])} & {*under}
    assert before["scores"] == table.match.scores()
    assert [attack.slot for attack in table.view(ANN).mayhem.attacks] == [None]
    table.right(CAT, later)
    assert (table.message(BOB), table.message(None)) == (before, watched)
    lifted = table.message(BOB, table.now + FOG_MS)
    assert {earlier, later} <= {claim["place"] for claim in lifted["claims"]}


def test_a_reservation_outlasts_the_fog_and_a_rivals_run_leaves_no_trace():
    table = Sudoku()
    place = table.open[0]
    table.run(ANN, 2)
    table.do(BOB, Select(place))
    before = table.view(BOB)
    table.right(ANN, place)
    assert table.view(BOB) == before
    assert table.do(ANN, Fog(BOB))
    assert table.right(BOB, place) is None
    assert table.right(BOB, place, FOG_MS)


def test_a_shield_stops_one_fog_or_one_penalty():
    table = Sudoku()
    for seat in (BOB, CAT):
        table.run(seat, 12)
    assert table.do(CAT, Fog(BOB)) == ("blocked", 0)
    assert (table.held(BOB), table.view(BOB).powers.fog) == ((Power.FOG, Power.DOUBLE), None)
    assert table.wrong(BOB)[1] > 0
    assert table.wrong(CAT) == ("wrong", 0)
    assert table.do(BOB, Fog(CAT)) == ("fogged", 0)


def test_a_double_pays_on_the_next_claim_alone_and_is_lost_by_a_wrong_one():
    table = Sudoku()

    def paid(seat):
        worth = table.setup.scoring.worth(table.view(seat).shown, table.open[-1])
        return table.right(seat)[1] / worth

    for seat in (ANN, BOB):
        table.run(seat, 6)
        assert [table.do(seat, Double()) for _ in range(2)] == [("doubled", 0), None]
    table.now += table.wrong(BOB)[1]
    assert [paid(ANN), paid(ANN), paid(BOB)] == [2, 1, 1]


@pytest.mark.parametrize("is_covered", [True, False])
def test_fog_holds_a_bot_up_and_longest_where_it_meant_to_claim(is_covered):
    table = Sudoku()
    table.run(ANN, 3)
    bot = Bot(table.setup.scoring, SKILLS[3], "seed")
    due_ms, select = bot.next_move(table.view(BOB), 0)
    far = 80 if TOP_LEFT.covers(table.setup.board.places[select.place]) else 0
    far = {40: 8}.get(select.place, far)
    table.do(BOB, Select(select.place if is_covered else far))
    table.do(ANN, Fog(BOB))
    table.do(BOB, Select(None))
    lost_ms = FOG_MS if is_covered else FOG_MS // 2
    assert bot.next_move(table.view(BOB), 0) == (due_ms + lost_ms, select)


@pytest.mark.parametrize("genre", SMALL)
def test_a_bots_match_survives_storage_a_script_and_any_interleaving(genre):
    setup = setup_of(small_puzzle(genre), genre, 3, MAYHEM)
    bots = [Bot(setup.scoring, SKILLS[skill], f"{skill}", match_factor=1) for skill in (5, 3, 3)]
    match, log = simulate(setup, bots, [0, 250, 0])
    assert len(match.taken) == setup.prize_count
    assert EventKind.FOGGED in {event.kind for event in log}
    rows = json.loads(json.dumps([event.to_json(setup.board) for event in log]))
    assert [MatchEvent.from_json(setup.board, row) for row in rows] == log
    script = json.loads(json.dumps(script_of(setup, Level.EASY, "abc", log)))
    assert list(Replay(script).events()) == log
    assert any("attack" in frame for frame in recap_message(setup, log)["frames"])
    for seed in range(10):
        turns = Random(seed).sample([event.seat for event in log], len(log))
        logs = [iter([event for event in log if event.seat == seat]) for seat in range(3)]
        mixed = Match(setup, [next(logs[seat]) for seat in turns])
        assert (mixed.inventories, mixed.seats) == (match.inventories, match.seats)


def test_a_script_tells_what_was_earned_and_used():
    table = Sudoku()
    table.fog_bob()
    script = script_of(table.setup, Level.EASY, ["ann", "bob", "cat"], table.log)
    rows = list(Replay(script).rows())
    assert (rows[2]["earned"], rows[4]) == ("fog", {"result": "fogged"})
    assert "'ann' fogs 'bob'" in list(Replay(script).story())[-2]
    for change, complaint in [({"use": "shield"}, "by itself"), ({"target": "dan"}, "no player")]:
        with pytest.raises(PuzzleError, match=complaint):
            list(Replay(script | {"commands": [script["commands"][-1] | change]}).rows())
    with pytest.raises(PuzzleError, match="'mayhem' must be true or false"):
        Replay(script | {"rules": {"mayhem": 1}})


def test_peers_agree_on_mayhem_matches_over_a_faulty_network():
    simulations = [Simulation(seed, mayhem=True) for seed in range(60)]
    assert {simulation.run() for simulation in simulations} == {None}
    assert not any("refused: claim" in simulation.faults for simulation in simulations)
    played = {
        event.kind
        for simulation in simulations
        for machine in simulation.machines.values()
        if machine.autopilot
        for _, _, event in machine.autopilot.peer.ledger.current.moves
    }
    assert played >= {EventKind.FOGGED, EventKind.BLOCKED, EventKind.DOUBLED}


@pytest.mark.parametrize(
    ("mayhem", "run_length", "change"),
    [
        (False, 3, {"result": "fogged", "target": BOB}),
        (False, 12, {"result": "wrong", "shield": 1}),
        (True, 2, {"result": "fogged", "target": BOB}),
        (True, 3, {"result": "fogged", "target": ANN}),
        (True, 3, {"result": "fogged", "target": 3}),
        (True, 3, {"result": "blocked", "target": BOB, "shield": 1}),
        (True, 11, {"result": "wrong", "shield": 1}),
        (True, 5, {"result": "doubled"}),
        (True, 9, {"amount": 2, "is_doubled": True}),
    ],
)
def test_a_peer_refuses_a_power_that_was_not_earned(mayhem, run_length, change):
    table = Sudoku()
    table.run(ANN, run_length + 1)
    settings = PeerSettings(
        genre="sudoku", level=Level.EASY, width=9, height=9, players=3, speed=1.0,
        penalty_ms_per_point=1000, rising_penalties=False, mayhem=mayhem,
    )  # fmt: skip
    round_ = Round(
        "a", DealEntry(round=0, seats=list("abc"), puzzle=small_puzzle("sudoku")), settings
    )
    *run, last = map(round_.entry_of, table.log)
    for index, move in enumerate(run):
        round_.add_move("a", index, move)
    with pytest.raises(RefusalError, match="not earned"):
        round_.add_move("a", run_length, replace(last, **change))
    round_.add_move("a", run_length, last)
    assert round_.match.scores() == table.match.scores()
