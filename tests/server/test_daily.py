"""The daily over HTTP: the API, stored days, time zones, and a player's streak."""

from concurrent.futures import ThreadPoolExecutor
from datetime import date, datetime

import pytest

import gridwit
from gridwit.genres import MODULES
from gridwit.play.records import Category, Result
from gridwit.players.daily import puzzle_of
from gridwit.store.dailies import Dailies
from helpers.desks import made


def at(moment):
    return int(datetime.fromisoformat(f"{moment}Z").timestamp() * 1000)


@pytest.fixture(autouse=True)
def wednesday_noon(monkeypatch):
    for module in ("api", "daily"):
        monkeypatch.setattr(
            f"gridwit.server.{module}.routes.now_ms", lambda: at("2025-03-05 12:00")
        )


def begin(client, day, genre="net"):
    return client.get(f"/daily/{genre}?date={day}").url.path.removeprefix("/games/")


def solve(client, day, moment):
    client.app.state.services.games.finish(
        begin(client, day), Result(61_000, [], Category()), at(moment)
    )


def sheet(client, **query):
    return client.get("/page/daily", params=query).json()["progress"]


def test_the_api_gives_todays_puzzle_without_its_solution(client):
    answer = client.get("/api/v1/daily/net").json()
    puzzle = puzzle_of("net", date(2025, 3, 5)).puzzle.text
    facts = {"genre": "net", "date": "2025-03-05", "level": "easy", "size": "9x9"}
    assert answer == facts | {"puzzle": puzzle}
    assert gridwit.grade(gridwit.read(puzzle, "net")).level == "easy"


@pytest.mark.parametrize("route", ["/api/v1/daily", "/daily"])
@pytest.mark.parametrize(
    ("rest", "words"),
    [
        ("chess", "no genre 'chess'"),
        ("net?date=", "YYYY-MM-DD"),
        ("net?date=20250303", "YYYY-MM-DD"),
        ("net?date=2025-02-30", "no date '2025-02-30'"),
        ("net?date=2024-12-31", "the first is for 2025-01-01"),
        ("net?date=2025-03-07", "not out yet"),
        ("net?date=9999-12-31", "not out yet"),
    ],
)
def test_a_daily_that_does_not_exist_is_refused(client, route, rest, words):
    answer = client.get(f"{route}/{rest}")
    assert answer.status_code == 400
    assert words in answer.json()["error"]


def test_nodes_that_store_a_day_at_once_agree_and_it_never_changes(client):
    day, rivals = date(2025, 2, 2), [made("net", "gentle", 5, seed) for seed in range(4)]
    dailies = Dailies(client.app.state.services.database)
    with ThreadPoolExecutor(len(rivals)) as nodes:
        (kept,) = set(nodes.map(lambda rival: dailies.keep(day, rival).puzzle, rivals))
    assert kept in {rival.puzzle.text for rival in rivals}
    assert dailies.keep(day, puzzle_of("net", day)).puzzle == kept
    assert client.get(f"/api/v1/daily/net?date={day}").json()["puzzle"] == kept
    assert sheet(client, date=day)["puzzles"][list(MODULES).index("net")]["level"] == "gentle"


def test_today_is_the_players_own_and_can_be_played(client):
    assert sheet(client, offset_min=-480)["today"] == "2025-03-05"
    assert sheet(client, offset_min=780)["today"] == "2025-03-06"
    assert client.get("/daily/net?date=2025-03-06").url.path.startswith("/games/")
    assert client.get("/page/daily?offset_min=9999").status_code == 400


def test_a_daily_resumes_and_is_each_players_own(client):
    game = begin(client, "2025-03-03")
    assert begin(client, "2025-03-03") == game
    assert sheet(client)["month"] == {"2025-03-03": {"is_kept": False, "states": {"net": "begun"}}}
    assert client.get(f"/page/games/{game}/daily").json()["progress"]["day"] == "2025-03-03"
    client.cookies.clear()
    assert begin(client, "2025-03-04") != game
    assert list(sheet(client)["month"]) == ["2025-03-04"]
    assert client.get(f"/page/games/{game}/daily").status_code == 404


def test_another_game_is_no_daily(client):
    path = client.get("/play/bridges?puzzle=1.1").url.path
    assert client.get(f"/page{path}/daily").json() == {"progress": None}


def test_a_late_solve_is_on_the_calendar_but_not_in_the_streak(client):
    solve(client, "2025-02-28", "2025-02-28 09:00")
    solve(client, "2025-03-01", "2025-03-01 09:00")
    solve(client, "2025-03-02", "2025-03-02 09:00")
    solve(client, "2025-03-03", "2025-03-05 09:00")
    solve(client, "2025-03-04", "2025-03-05 07:00")  # Still Tuesday in California.
    seen = sheet(client, date="2025-03-03")
    assert seen["streak"] == {"current": 1, "longest": 3}
    assert sorted(seen["month"]) == [f"2025-03-0{day}" for day in (1, 2, 3, 4)]
    assert seen["month"]["2025-03-03"] == {"is_kept": False, "states": {"net": "solved"}}
    assert seen["puzzles"][list(MODULES).index("net")]["elapsed_ms"] == 61_000


def test_playing_a_daily_again_leaves_its_first_result(client):
    solve(client, "2025-03-05", "2025-03-05 09:00")
    games = client.app.state.services.games
    first = games.find(begin(client, "2025-03-05"))
    again = games.start(first.player_id, first.graded, [], at("2025-03-05 10:00"))
    assert begin(client, "2025-03-05") == first.id
    games.finish(again.id, Result(5_000, [], Category()), at("2025-03-05 11:00"))
    assert sheet(client)["puzzles"][list(MODULES).index("net")]["elapsed_ms"] == 61_000


def test_a_daily_begun_again_keeps_the_hint_and_the_time_of_the_first_try(client):
    first = begin(client, "2025-03-05")
    client.post(f"/page/games/{first}/help/hint?elapsed_ms=40000")
    client.delete(f"/page/games/{first}")
    view = client.get(f"/page/games/{begin(client, '2025-03-05')}").json()["view"]
    assert (view["help"], view["elapsed_ms"], view["may_turn_pure"]) == (["hint"], 40_000, False)


def test_a_daily_solved_together_counts_for_the_guest(client):
    game = begin(client, "2025-03-05")
    link = client.post(f"/page/games/{game}/invitation").json()["link"]
    client.cookies.clear()
    client.post(client.get(link).url.path, json={"name": ""})
    client.app.state.services.games.finish(
        game, Result(61_000, [], Category(is_together=True)), at("2025-03-05 09:00")
    )
    assert sheet(client)["streak"]["current"] == 1
    assert "Together <small>1 game" in client.get("/statistics").text
