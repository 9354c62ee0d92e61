"""A player's games over HTTP: whose they are, retries, bad input, help, and the finish."""

from itertools import count

import pytest
import sqlalchemy as sa

import gridwit
from gridwit import Level
from gridwit.genres import genre_named, taught_names
from gridwit.reasoning.hypotheses.presets import preset
from gridwit.server.http.identity import COOKIE
from gridwit.server.play.sessions import SessionCache
from helpers.desks import made

PUZZLE = "34.3/2.12/.1.."
BOARD = genre_named("bridges").board(PUZZLE)
SOLUTION = gridwit.solve(BOARD.puzzle).solution
TRUTH = dict(enumerate(BOARD.solved_position(SOLUTION)))
NONE = 0b001
IDS = map(str, count())


class Page:
    """Stands in for the play page's script."""

    def __init__(self, client, address=f"/play/bridges?puzzle={PUZZLE}", helper=()):
        self.client, self.opened = client, client.get(address)
        self.path = f"/page{self.opened.url.path}"
        if helper is not None:
            self.send("helper", {"is_confirmed": True}, techniques=helper)

    def send(self, kind, order=None, **command):
        body = {"id": next(IDS), "command": {"kind": kind, **command}} | (order or {})
        return self.client.post(f"{self.path}/commands", json=body)

    def mark(self, marks, order=None):
        return self.send("edit", order, node="", marks=marks)

    def view(self, **query):
        return self.client.get(self.path, params=query).json()["view"]


@pytest.fixture
def page(client):
    return Page(client)


def test_the_cookie_is_out_of_reach_and_the_solution_stays_on_the_server(page):
    assert {"HttpOnly", "SameSite=lax"} <= set(page.opened.headers["set-cookie"].split("; "))
    assert SOLUTION not in page.opened.text
    page.mark({0: NONE})
    assert page.view(checks=True)["mistakes"] == []
    page.send("check")
    assert page.view(checks=True)["mistakes"] == [0]


def test_another_players_link_gives_a_game_of_ones_own_and_nothing_of_theirs(client, page):
    page.mark({0: TRUTH[0]})
    secret = client.cookies[COOKIE]
    client.cookies.clear()
    other = Page(client, page.opened.url.path)
    assert other.path != page.path
    assert other.view()["marks"] == {}
    assert page.path.removeprefix("/page") not in client.get("/").text
    attempts = [
        page.mark({1: NONE}),
        *(client.get(page.path + tail) for tail in ("", "/why", "/picture")),
        client.post(f"{page.path}/help/hint"),
        client.put(f"{page.path}/time", json={}),
        client.delete(page.path),
    ]
    assert {answer.status_code for answer in attempts} == {404}
    client.cookies = {COOKIE: secret}
    assert page.view()["marks"] == {"0": TRUTH[0]}


@pytest.mark.parametrize(
    ("origin", "status"), [("http://testserver", 204), ("http://testserver:81", 403), ("null", 403)]
)
def test_only_the_servers_own_pages_change_things(client, page, origin, status):
    assert client.delete(page.path, headers={"Origin": origin}).status_code == status


def test_a_retry_applies_once_even_after_a_restart(client, page):
    page.mark({0: TRUTH[0]})
    page.mark({1: TRUTH[1]})
    for _ in range(3):
        assert page.send("undo", {"id": "again"}).json()["view"]["marks"] == {"0": TRUTH[0]}
        client.app.state.services.sessions = SessionCache(client.app.state.services.games)


@pytest.mark.parametrize(
    "command",
    [
        *({"kind": "edit", "node": "", "marks": marks} for marks in ({99: 2}, {-1: 2}, {0: 8})),
        {"kind": "edit", "node": "", "notes": {"turn@0,0": 1}},
        {"kind": "edit", "node": "Q", "marks": {0: 2}},
        {"kind": "assume", "node": "", "name": "<b>", "place": 0, "mask": 2},
        {"kind": "drop", "name": ""},
        {"kind": "helper", "techniques": ["guessing"]},
        {"kind": "undo"},
        {"kind": "dance"},
    ],
)
def test_a_bad_command_is_refused_and_changes_nothing(page, command):
    before, answer = page.view(), page.send(**command)
    assert (answer.status_code, answer.json()["error"][-1]) == (400, ".")
    assert page.view() == before


def test_a_database_that_cannot_be_written_acknowledges_nothing_and_recovers(client, page):
    def refuse_writes(connection, *_):
        connection.execute("PRAGMA query_only = ON")

    engine = client.app.state.services.database.engine
    sa.event.listen(engine, "checkout", refuse_writes)
    answer = page.mark({0: TRUTH[0]}, {"id": "kept"})
    sa.event.remove(engine, "checkout", refuse_writes)
    engine.dispose()
    assert answer.status_code == 503
    assert "cannot use its database" in answer.json()["error"]
    assert page.view()["marks"] == {}
    assert page.mark({0: TRUTH[0]}, {"id": "kept"}).json()["view"]["marks"] == {"0": TRUTH[0]}


def test_a_busy_game_holds_up_neither_other_games_nor_its_own_requests_for_ever(
    client, page, monkeypatch
):
    other = Page(client, "/play/bridges?puzzle=1.1")
    monkeypatch.setattr("gridwit.server.play.sessions.LOCK_WAIT_S", 0.01)
    with client.app.state.services.sessions.opened(
        client.app.state.services.games.find(page.path.split("/")[-1])
    ):
        assert page.mark({0: TRUTH[0]}).status_code == 503
        assert other.mark({0: 0b010}).is_success
    assert page.mark({0: TRUTH[0]}).is_success


def test_a_finish_is_recorded_once_and_stays(client, page):
    assert page.opened.url.path in client.get("/").text
    result = page.mark(TRUTH, {"elapsed_ms": 4200}).json()["view"]["result"]
    facts = {
        "elapsed_ms": 4200,
        "help": [],
        "category": "unaided",
        "is_aided": False,
        "is_pure": False,
    }
    assert result == facts | {"is_record": True, "best_ms": None}
    assert page.send("undo", {"elapsed_ms": 9000}).json()["error"] == "This game is finished."
    assert client.delete(page.path).status_code == 400
    client.app.state.services.sessions = SessionCache(client.app.state.services.games)
    assert page.view()["result"] == result
    assert page.opened.url.path not in client.get("/").text


def test_the_level_comes_from_grading_and_not_from_the_address(client):
    page = Page(client, "/play/bridges?puzzle=1.1&level=evil", helper=None)
    assert "Gentle ·" in page.opened.text


@pytest.mark.parametrize("name", taught_names())
def test_a_new_game_opens_untouched_and_unaided(client, name):
    view = Page(client, f"/play/{name}?puzzle={made(name, 'hard', None).puzzle}", None).view()
    assert (
        view["position"] == genre_named(name).board(made(name, "hard", None).puzzle.text).opening()
    )
    assert (view["automatic"], view["notes"], view["help"]) == ([], {}, [])


def test_a_puzzle_that_arrives_solved_sets_no_record(client):
    solution = gridwit.solve(made("sudoku", "easy", None).puzzle).solution
    page = Page(client, f"/play/sudoku?puzzle={solution}", helper=None)
    assert not page.view()["result"]["is_record"]


def test_rewind_without_a_mistake_says_that_it_was_a_check(page):
    page.mark({0: TRUTH[0]})
    answer = page.send("rewind").json()
    assert "counts as a check" in answer["remark"]
    assert (answer["view"]["help"], answer["view"]["marks"]) == (["check"], {"0": TRUTH[0]})


@pytest.mark.parametrize("command", [{"kind": "restart"}, {"kind": "pure", "is_pure": False}])
def test_what_pure_mode_cannot_take_back_is_asked_first(page, command):
    page.send("pure", is_pure=True)
    before = page.mark({0: TRUTH[0]}).json()["view"]
    assert page.send(**command).json()["question"]["text"].startswith(("Clear", "Leave"))
    assert page.view() == before
    assert page.send(order={"is_confirmed": True}, **command).json()["view"] != before


def test_a_puzzle_without_one_solution_says_so_and_has_no_hints(client):
    page = Page(client, "/play/slitherlink?puzzle=../..&warn=never")
    assert "more than one solution" in page.opened.text
    assert "exactly one solution" in client.post(f"{page.path}/help/hint").json()["error"]


@pytest.mark.parametrize("name", taught_names())
def test_every_helper_mark_says_why_and_watching_leads_to_the_finish(client, name):
    puzzle = gridwit.generate(name, level="hard", size=min(genre_named(name).sizes), seed=1).puzzle
    techniques = preset(genre_named(name), "hard-parts", Level.HARD).techniques
    page = Page(client, f"/play/{name}?puzzle={puzzle}", helper=sorted(techniques))
    view = page.view()
    assert view["automatic"]
    for place in view["automatic"]:
        slides = client.get(f"{page.path}/why?place={place}").json()["slides"]
        assert slides[-1]["title"].lower() in map(str.lower, techniques)
    position = view["position"]
    for slide in client.post(f"{page.path}/help/watch").json()["slides"]:
        for place, mask in slide["marks"]:
            position[place] &= mask
    assert page.mark(dict(enumerate(position))).json()["view"]["result"]["category"] == "with hints"


def test_flags_are_given_for_any_position_of_the_right_length(page):
    def flags(position):
        return page.client.post(f"{page.path}/flags", json={"position": position})

    assert flags(BOARD.opening()).json()["flags"]["done"] == []
    assert flags([NONE, *list(TRUTH.values())[1:]]).json()["flags"]["done"]
    assert flags([-1, 0, 1 << 70, *BOARD.opening()[3:]]).status_code == 200
    assert flags([1]).status_code == 400
