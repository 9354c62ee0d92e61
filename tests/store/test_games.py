"""Players, logs and results."""

from dataclasses import replace

import pytest

from gridwit.play.game import Help
from gridwit.play.records import Category, GradedPuzzle, LoggedEvent, Result
from gridwit.store.games import Games
from gridwit.store.players import IDLE_LIFE_MS, Players

DEAL = GradedPuzzle("bridges", "1.1", "3x1", "unique", "0,0,2,0,1", "gentle", {})
FIRST, UNDO = {"kind": "mode", "pure": False}, {"kind": "undo"}


@pytest.fixture
def games(database):
    return Games(database)


@pytest.fixture
def ann(games):
    return Players(games.database).admit("the secret of ann", 0)


def test_a_secret_names_one_player_and_is_not_kept(games, ann):
    players = Players(games.database)
    assert players.admit("the secret of ann", 1) == ann
    assert players.holder_of("another") is None
    with games.database.transaction() as connection:
        (row,) = connection.exec_driver_sql("SELECT * FROM players")
    assert "secret of ann" not in str(tuple(row))


def test_visitors_who_never_played_are_swept_away_with_their_games(games):
    players = Players(games.database)
    crawler, reader, mover, regular = (players.admit(secret, 0) for secret in "abcd")
    started = {
        each: games.start(each, DEAL, [FIRST], 0).id for each in (crawler, reader, mover, regular)
    }
    games.keep_time(started[reader], 5000)
    games.append(started[mover], LoggedEvent(1, "a", UNDO), 0, 0)
    players.admit("d", IDLE_LIFE_MS)
    players.sweep(IDLE_LIFE_MS + 1)
    assert [each for each, game in started.items() if not games.find(game)] == [crawler]
    assert players.holder_of("a") is None


def test_a_sequence_number_or_a_command_id_is_used_once(games, ann):
    game = games.start(ann, DEAL, [FIRST], 0)
    games.append(game.id, LoggedEvent(1, "a", UNDO), 500, 1)
    for taken in (LoggedEvent(1, "b", UNDO), LoggedEvent(2, "a", UNDO)):
        assert not games.append(game.id, taken, 900, 2)
    games.keep_time(game.id, 100)
    assert games.log(game.id) == [(0, None, FIRST), (1, "a", UNDO)]
    assert games.find(game.id) == game._replace(elapsed_ms=500)


def test_unfinished_games_come_last_played_first_until_finished_or_discarded(games, ann):
    old, new, done, gone = (games.start(ann, DEAL, [FIRST], now_ms) for now_ms in range(4))
    games.append(old.id, LoggedEvent(1, "a", UNDO), 0, 9)
    games.finish(done.id, Result(5, [], Category()), 9)
    games.discard(gone, [])
    untouched = games.start(ann, DEAL, [FIRST], 20)
    assert games.unfinished(ann) == [old, untouched, new]
    assert games.log(gone.id) == []
    assert not games.finish(done.id, Result(1, [], Category()), 10)


def test_best_times_are_kept_apart(games, ann):
    bob = Players(games.database).admit("the secret of bob", 0)
    for player, deal, elapsed_ms, category in [
        (ann, DEAL, 70, Category()),
        (ann, DEAL, 50, Category()),
        (ann, DEAL, 1, Category(Help.HINT)),
        (ann, replace(DEAL, level="hard"), 2, Category()),
        (ann, replace(DEAL, size="9x9"), 3, Category()),
        (bob, DEAL, 4, Category()),
    ]:
        games.finish(games.start(player, deal, [], 0).id, Result(elapsed_ms, [], category), 0)
    assert games.best_ms(finished(games, ann, 90, at_ms=1), ann) == 50


def finished(games, player, elapsed_ms, at_ms):
    game = games.start(player, DEAL, [], 0)
    games.finish(game.id, Result(elapsed_ms, [], Category()), at_ms)
    return game


def test_an_old_win_is_not_a_new_best_against_a_later_one(games, ann):
    first, _ = finished(games, ann, 50, at_ms=1), finished(games, ann, 70, at_ms=2)
    assert games.best_ms(first, ann) is None
    finished(games, ann, 30, at_ms=3)
    assert games.best_ms(first, ann) == 30


def test_a_game_that_took_no_time_is_no_best(games, ann):
    finished(games, ann, 0, at_ms=1)
    assert games.best_ms(finished(games, ann, 70, at_ms=2), ann) is None


def test_time_and_help_outlive_a_discarded_game_for_that_player_and_puzzle_alone(games, ann):
    games.discard(games.start(ann, DEAL, [], 0)._replace(elapsed_ms=500), ["hint"])
    again = games.start(ann, DEAL, [], 0)
    assert (again.elapsed_ms, games.log(again.id)[-1].event["help"]) == (500, ["hint"])
    bob = Players(games.database).admit("the secret of bob", 0)
    for player, deal in [(bob, DEAL), (ann, replace(DEAL, puzzle="2.2"))]:
        assert games.log(games.start(player, deal, [], 0).id) == []
