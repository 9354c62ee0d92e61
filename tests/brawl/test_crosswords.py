"""A claim is a whole answer."""

import pytest

import gridwit
from gridwit.brawl.bot import SKILLS
from gridwit.brawl.clue_bot import ClueBot
from gridwit.brawl.commands import Claim, Select
from gridwit.brawl.match import Match, MatchSetup
from gridwit.brawl.move_rules import decide
from gridwit.brawl.rules import Rules
from gridwit.brawl.script import Replay, script_of
from gridwit.brawl.viewing import view
from gridwit.genres import board_of
from gridwit.server.peer.startup import settings_for
from helpers.crosswords import FILES
from match_simulation import simulate

CAT, WET, COW, TEAT = range(4)


def setup_of(puzzle):
    board = board_of(puzzle)
    return MatchSetup(board, board.solution, 2, Rules(1000))


@pytest.fixture
def match():
    return Match(setup_of(next(gridwit.read_all(FILES["puz"])).puzzle))


def play(match, seat, command, t=0):
    event = decide(match, seat, command, t)
    if event:
        match.apply(event)
    return event and event.amount


def test_an_answer_pays_its_open_letters_and_a_wrong_one_costs_them(match):
    assert play(match, 0, Claim(CAT, 1)) == 3
    assert play(match, 1, Claim(CAT, 1)) is None
    assert play(match, 1, Claim(COW, 0)) == 2000
    assert play(match, 1, Claim(COW, 1), 1999) is None
    assert play(match, 1, Claim(COW, 1), 2000) == 2


def test_a_reserved_answer_stays_hidden_whole(match):
    play(match, 1, Select(CAT))
    play(match, 0, Claim(CAT, 1))
    assert match.setup.board.notes_at(view(match, 1, 0).shown) == {}
    play(match, 0, Claim(COW, 1))
    assert "letter@1,0" not in match.setup.board.notes_at(view(match, 1, 0).shown)
    assert play(match, 1, Claim(CAT, 1)) == 2


def test_an_answer_that_crossings_fill_needs_no_claim():
    match = Match(setup_of(gridwit.generate("crossword", size=5, seed=1).puzzle))
    for place in range(5):
        assert not match.is_over(0)
        play(match, 0, Claim(place, 1))
    assert match.is_over(0)


def test_a_bot_answers_sooner_where_more_letters_show(match):
    bot = ClueBot(match.setup.scoring, SKILLS[3], "seed")
    bot.next_move(view(match, 1, 0), 0)
    first = bot.plan
    for crossing in (COW, TEAT) if first.claim.place in (CAT, WET) else (CAT, WET):
        play(match, 0, Claim(crossing, 1))
    bot.next_move(view(match, 1, 0), 0)
    assert bot.plan.claim == first.claim
    assert bot.plan.claim_ms < first.claim_ms / 2


def test_bots_finish_a_match_that_replays():
    setup = setup_of(gridwit.generate("crossword", size=9, seed=1).puzzle)
    match, events = simulate(setup, [ClueBot(setup.scoring, SKILLS[3], seed) for seed in "ab"])
    *_, last = Replay(script_of(setup, gridwit.Level.EASY, ["a", "b"], events)).rows()
    assert last == {"over": True, "scores": dict(zip("ab", match.scores(), strict=True))}
    assert sum(match.scores()) >= len(setup.board.answers)


def test_peers_say_that_they_cannot():
    with pytest.raises(gridwit.RequestError, match="Peers cannot play a crossword"):
        settings_for("crossword", gridwit.Level.EASY, None, 2, 1)
