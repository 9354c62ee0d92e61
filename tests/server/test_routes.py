"""The public API, the pages, and the routes behind them."""

import html
import json
import re

import pytest

import gridwit
from gridwit.genres import MODULES
from gridwit.server.http.guards import LARGEST_BODY_BYTES

JSON = {"Content-Type": "application/json"}


def deal_in(page):
    return json.loads(re.search(r'id="page-data">(.*?)</script>', page.text)[1])


def test_solve_answers_with_the_row_of_the_command_line(client):
    answer = client.post("/api/v1/solve", json={"puzzle": "3.2/1..", "genre": "slitherlink"})
    assert answer.json() == gridwit.solve(gridwit.read("3.2/1..", "slitherlink")).to_json()
    assert answer.json()["verdict"] == "unique"


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "JSON object"),
        (b'{"puzzle": ', "JSON object"),
        (b"\xff\xfe\x00\x80\x00", "JSON"),
        (b"{}", "no 'puzzle'"),
        (b'{"puzzle": 5}', "'puzzle' is wrong"),
        (b'{"puzzle": "3./.3", "genre": "chess"}', "no genre 'chess'"),
    ],
)
def test_a_bad_question_gets_its_cause(client, body, cause):
    answer = client.post("/api/v1/solve", content=body, headers=JSON)
    assert answer.status_code == 400
    assert cause in answer.json()["error"]


@pytest.mark.parametrize("is_chunked", [False, True])
def test_a_long_body_is_refused(client, is_chunked):
    body = b" " * (LARGEST_BODY_BYTES + 1)
    answer = client.post("/api/v1/solve", content=[body] if is_chunked else body, headers=JSON)
    assert answer.status_code == 413
    assert "limit" in answer.json()["error"]


def test_only_the_public_routes_are_documented(client):
    assert set(client.get("/openapi.json").json()["paths"]) == {
        "/healthz",
        "/api/v1/solve",
        "/api/v1/daily/{genre}",
    }
    assert client.get("/healthz").status_code == 200
    assert client.get("/docs").json() == {"error": "There is nothing at this address."}


def test_the_home_page_offers_every_genre_and_loads_only_its_own_files(client):
    page = client.get("/")
    assert re.findall(r'action="/new/(\w+)"', page.text) == list(MODULES)
    assert "default-src 'none'" in page.headers["content-security-policy"]
    for address in re.findall(r'(?:src|href)="([^"#][^"]*)"', page.text):
        assert address.startswith("/")
        assert client.get(address).status_code == 200


@pytest.mark.parametrize("name", MODULES)
def test_a_new_game_is_resumed_by_its_puzzles_link(client, name):
    page = client.get(f"/new/{name}?level=gentle")
    assert client.get(deal_in(page)["link"]).url == page.url
    assert not deal_in(page)["view"]["judgement"]["faults"]


def test_the_next_puzzle_keeps_the_level_size_and_options(client):
    page = client.get("/new/net?level=medium&size=5x4&wrap=off&wrap=on")
    following = html.unescape(re.search(r'href="(/new/[^"]+)"', page.text)[1])
    assert deal_in(page)["scene"]["wraps"]
    assert following == "/new/net?level=medium&size=5x4&wrap=on"


@pytest.mark.parametrize("name", MODULES)
def test_a_picture_is_a_game_under_way(client, name):
    picture = client.get(f"/page/picture/{name}").json()
    assert picture["position"] != picture["scene"]["opening"]
    assert not picture["judgement"]["is_won"]


def test_a_browser_gets_an_error_as_a_page_in_which_text_stays_text(client):
    page = client.get("/play/net?puzzle=<b>", headers={"Accept": "text/html"})
    assert page.status_code == 400
    assert "&lt;b&gt;" in page.text
    assert "<b>" not in page.text
