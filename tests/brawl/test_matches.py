"""Whole matches between bots, and what is made of them afterwards."""

import json
from random import Random

import pytest

from gridwit import Level, PuzzleError
from gridwit.brawl.bot import SKILLS, Bot
from gridwit.brawl.events import EventKind, MatchEvent
from gridwit.brawl.match import Match
from gridwit.brawl.review import review
from gridwit.brawl.script import Replay, script_of
from gridwit.brawl.viewing import view
from gridwit.genres import taught_names
from helpers.matches import setup_of, small_puzzle
from match_simulation import simulate


def played(genre, level="easy", skills=(2, 3, 3), seed=0):
    setup = setup_of(small_puzzle(genre, level), genre, len(skills))
    bots = [
        Bot(setup.scoring, SKILLS[skill], f"{seed} {seat}") for seat, skill in enumerate(skills)
    ]
    return setup, *simulate(setup, bots, [0, 900])


@pytest.mark.parametrize("genre", taught_names())
def test_the_weakest_bots_finish_the_hardest_puzzle_mostly_without_a_miss(genre):
    setup, match, log = played(genre, "evil", (1, 1))
    assert len(match.taken) == setup.prize_count
    kinds = [event.kind for event in log]
    assert kinds.count(EventKind.WRONG) * 8 < kinds.count(EventKind.SCORED)


def test_bots_reserve_slip_and_beat_weaker_ones():
    matches = [played("sudoku", skills=(1, 5), seed=seed)[1] for seed in range(12)]
    assert all(match.winners() == [1] for match in matches)
    assert any(seat.misses for match in matches for seat in match.seats)
    assert any(match.seats[0].claims.keys() & match.seats[1].claims.keys() for match in matches)


@pytest.mark.parametrize("genre", taught_names())
def test_the_fold_ignores_how_the_seats_events_interleave(genre):
    setup, match, log = played(genre)
    stored = [
        MatchEvent.from_json(setup.board, json.loads(json.dumps(e.to_json(setup.board))))
        for e in log
    ]
    assert stored == log
    seats = Random(1).sample([event.seat for event in log], len(log))
    queues = [iter([event for event in log if event.seat == seat]) for seat in range(3)]
    again = Match(setup, [next(queues[seat]) for seat in seats])
    assert (again.seats, again.taken, again.position) == (match.seats, match.taken, match.position)


@pytest.mark.parametrize("genre", taught_names())
def test_no_view_holds_a_value_that_its_player_can_still_score(genre):
    setup, _, log = played(genre, seed=3)
    match = Match(setup)
    for event in log:
        seen = view(match, event.seat, event.t)
        if event.kind is EventKind.SCORED:
            assert event.slot not in [claim.slot for claim in seen.claims]
            assert seen.shown[event.slot[0]] & ~setup.scoring.mask(event.value)
            assert view(match, None, event.t).shown[event.slot[0]] & ~setup.scoring.mask(
                event.value
            )
        match.apply(event)


@pytest.mark.parametrize("genre", taught_names())
def test_a_matchs_script_replays_to_the_same_events(genre):
    setup, match, log = played(genre)
    script = json.loads(json.dumps(script_of(setup, Level.EASY, ["Ann", "Bob", "Ann"], log)))
    assert list(Replay(script).events()) == log
    scores = dict(zip(["Ann (1)", "Bob", "Ann (3)"], match.scores(), strict=True))
    assert list(Replay(script).rows())[-1] == {"over": True, "scores": scores}


@pytest.mark.parametrize("genre", taught_names())
def test_the_review_gives_each_player_a_true_move_that_was_open_and_its_reasons(genre):
    setup, _, log = played(genre)
    moments = review(setup, log)
    assert set(moments) == {event.seat for event in log if event.kind is EventKind.SCORED}
    for moment in moments.values():
        place, value, _ = moment.best
        assert value in setup.scoring.values(moment.shown, place)
        assert setup.scoring.mask(value) >> setup.solution[place] & 1
        assert setup.board.places[place] in [mark.at for mark in moment.steps[-1].marks]


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"players": ["ann", "ann"]}, "different names"),
        ({"rules": {"fog": 1}}, "may name"),
        ({"rules": {"penalty_ms_per_point": -1}}, "from 0 up"),
        ({"commands": [{"t": 1, "player": "eve", "select": None}]}, "Command 1: .* no player"),
        ({"commands": [{"t": 1, "player": "ann", "select": [9, 9]}]}, "no place"),
        ({"commands": [{"t": 1, "player": "ann", "claim": [0, 0], "value": 0}]}, "cannot have"),
        (
            {"commands": [{"t": t, "player": "ann", "select": None} for t in (5, 4)]},
            "Command 2: 't'",
        ),
    ],
)
def test_a_bad_script_is_refused_with_its_cause(changes, complaint):
    script = {
        "genre": "sudoku",
        "puzzle": small_puzzle("sudoku"),
        "players": ["ann", "bob"],
        "commands": [],
    }
    with pytest.raises(PuzzleError, match=complaint):
        list(Replay(script | changes).rows())
