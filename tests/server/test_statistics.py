"""The statistics page, from stored games and matches."""

import re

import pytest

from gridwit.play.game import Help
from gridwit.play.records import Category, GradedPuzzle, Result
from gridwit.server.account.record_routes import PAGE_LENGTH
from gridwit.server.clock import now_ms
from gridwit.server.http.identity import COOKIE
from gridwit.store.database import new_id
from gridwit.store.tables import entries, matches

DEAL = GradedPuzzle("bridges", "1.1", "3x1", "unique", "1-1", "easy", {})


@pytest.fixture
def player_id(client):
    secret = new_id().ljust(43, "x")
    client.cookies[COOKIE] = secret
    return client.app.state.services.players.admit(secret, now_ms())


def solve(client, player_id, seconds, category):
    games = client.app.state.services.games
    games.finish(games.start(player_id, DEAL, [], 0).id, Result(seconds * 1000, [], category), 0)


def brawl(client, player_id, settled_ms, **outcome):
    board = {"genre": "net", "level": "hard", "puzzle": "", "solution": "", "rules": {}}
    match = {"id": new_id(), "seats": [], "created_ms": 0, "settled_ms": settled_ms}
    entry = {"player_id": player_id, "match_id": match["id"]}
    with client.app.state.services.database.transaction() as connection:
        connection.execute(matches.insert(), board | match)
        connection.execute(entries.insert(), entry | outcome)


def words_of(client):
    """What a screen reader gets, which is none of the pictures."""
    page = client.get("/statistics").text
    return " ".join(re.sub(r"<svg.*?</svg>|<[^>]+>", " ", page, flags=re.DOTALL).split())


def test_a_newcomer_sees_nobody_elses_games(client, player_id):
    solve(client, player_id, 60, Category())
    brawl(client, player_id, 1, is_win=True)
    client.cookies.clear()
    client.get("/play/bridges?puzzle=1.1")
    assert "Nothing to draw yet" in words_of(client)
    assert "will be listed here" in client.get("/history").text


def test_pure_times_are_kept_apart(client, player_id):
    solve(client, player_id, 60, Category())
    solve(client, player_id, 90, Category(is_pure=True))
    assert "Pure, unaided 1 game 1:30 Unaided 1 game 1:00" in words_of(client)


def test_a_stored_game_that_arrived_solved_does_not_count(client, player_id):
    solve(client, player_id, 0, Category())
    assert "Nothing to draw yet" in words_of(client)
    assert "It arrived solved" in client.get("/history").text


def test_the_history_leads_to_each_review_and_replay_newest_first(client, player_id):
    for seconds in range(1, PAGE_LENGTH + 1):
        solve(client, player_id, seconds, Category(Help.HINT))
    brawl(client, player_id, 1, is_win=True)
    first, second = (client.get(f"/history?page={page}").text for page in (1, 2))
    links = re.findall(r'class="box" href="(.*?)"', first + second)
    assert links[0].startswith("/matches/")
    assert len({link for link in links if link.endswith("?review")}) == PAGE_LENGTH
    assert ("Older" in first, "Older" in second) == (True, False)


def test_times_are_drawn_and_told_with_and_without_help(client, player_id):
    for seconds in (60, 600, 75):
        solve(client, player_id, seconds, Category())
    solve(client, player_id, 3725, Category(Help.HINT))
    words = words_of(client)
    assert "4 puzzles solved, 3 unaided." in words
    assert "Unaided 3 games best 1:00 median 1:15 With more help 1 game 1:02:05" in words
    dots = re.findall(r'<circle cx="([\d.]+)%"', client.get("/statistics").text)
    assert [round(float(dot)) for dot in dots] == [0, 44, 4, 80]


def test_wins_count_settled_matches_and_the_line_follows_rated_ones(client, player_id):
    brawl(client, player_id, 3, is_win=False, rating=1025, rating_change=-35)
    brawl(client, player_id, 1, is_win=True, rating=1060, rating_change=60)
    brawl(client, player_id, 2, is_win=True)
    brawl(client, player_id, None)
    words = words_of(client)
    assert "Hard 2 of 3" in words
    assert "1025 after 2 matches, from 1000. Highest 1060." in words
    assert 'points="0,100.0 1,0.0 2,58.33 "' in client.get("/statistics").text
