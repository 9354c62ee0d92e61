"""The limits on a node and on each address, and what a node tells its host."""

import json
import re
import socket
from contextlib import closing
from functools import partial
from unittest.mock import Mock

import httpx
import pytest
from fastapi.testclient import TestClient
from websockets.exceptions import InvalidStatus

from brawling import TLS, Client, eventually
from cluster import Node
from gridwit.server.app import create_app
from gridwit.server.http import rate_limits
from gridwit.server.http.guards import FILE_POLICY, HEADERS
from gridwit.server.http.identity import COOKIE
from gridwit.server.http.rate_limits import FEWEST_TO_SWEEP, RateLimits
from gridwit.server.http.token_bucket import TokenBucket
from gridwit.server.services import Services
from gridwit.server.settings import SiteSettings as Settings
from gridwit.store.database import Database, database_url
from soloing import Soloist

PUZZLE = {"puzzle": "3.2/1..", "genre": "slitherlink"}
FORWARDED = {"X-Forwarded-For": "192.0.2.1", "X-Forwarded-Proto": "https"}


@pytest.fixture(autouse=True)
def still_clock(monkeypatch):
    """No address's rations refill."""
    monkeypatch.setattr(rate_limits, "TokenBucket", partial(TokenBucket, clock=lambda: 0))


@pytest.fixture(scope="module")
def lone(tmp_path_factory):
    """Makes a visitor from a given address, on a site that expects one person at each."""
    settings = Settings(hostnames=["puzzles.example"], crowd=1)
    app = create_app(Services(Database(database_url(tmp_path_factory.mktemp("data"))), settings))
    with TestClient(app) as server:

        def visitor(number):
            client = TestClient(app, client=(f"192.0.2.{number}", 1))
            client.portal = server.portal
            return client

        yield visitor


def statuses(ask, count):
    return [ask().status_code for _ in range(count)]


def test_only_the_sites_names_and_local_ones_are_answered(lone):
    def status(host):
        return lone(1).get("/openapi.json", headers={"Host": host}).status_code

    good = ["Puzzles.Example.:443", "localhost:1", "192.168.1.2", "[::1]:80", "den.local"]
    bad = ["other.example", "puzzles.example.test", "localhost.example", "1.2.3.4.example", ""]
    assert [status(host) for host in good + bad] == [200] * 5 + [421] * 5
    assert lone(1).get("/healthz", headers={"Host": bad[0]}).is_success


def test_pages_files_and_refusals_all_carry_the_policy(lone):
    get = lone(2).get
    refused = get("/", headers={"Host": "other.example", "Accept": "text/html"})
    assert "--hostname" in refused.text
    for answer in (get("/"), get("/static/nowhere.js"), get("/nowhere"), refused):
        assert {name: answer.headers[name] for name in HEADERS} == HEADERS
    file = get("/static/util/socket.js").headers
    stricter = HEADERS | {"Content-Security-Policy": FILE_POLICY}
    assert {name: file[name] for name in HEADERS} == stricter
    assert {rule.split()[1] for rule in FILE_POLICY.split(";")} == {"'none'"}
    assert not re.search(r"unsafe|\*|http", HEADERS["Content-Security-Policy"])


def test_requests_are_rationed_by_address_but_files_and_health_are_not(lone):
    get = lone(3).get
    assert statuses(partial(get, "/nowhere"), 31) == [404] * 30 + [429]
    assert get("/").headers["Retry-After"] == "60"
    assert get("/static/util/socket.js").is_success
    assert get("/healthz").is_success
    assert lone(4).get("/").is_success


def test_new_rooms_are_rationed_and_a_guesser_learns_nothing_more(lone):
    client, wish = lone(5), {"genre": "net", "level": "gentle"}
    room = client.post("/rooms", json=wish).json()["address"]
    assert statuses(partial(client.post, "/rooms", json=wish), 2) == [200, 429]
    assert statuses(partial(client.get, room), 3) == [200] * 3
    assert statuses(partial(client.get, "/rooms/NOROOM"), 2) == [410, 429]
    assert client.get(room).status_code == 429
    with client.websocket_connect(f"{room}/socket") as line:
        assert "wrong room codes" in line.receive()["reason"]
    assert lone(6).get(room).is_success


def test_uploaded_bytes_are_rationed(lone):
    client = lone(7)
    post = partial(client.post, "/api/v1/solve", content=b" " * 1_000_000)
    assert statuses(post, 12) == [400] * 11 + [429]
    assert client.get("/").is_success


def test_worker_time_is_rationed(lone, monkeypatch):
    clock = Mock(monotonic=Mock(side_effect=[0, 2, 2, 2]))
    monkeypatch.setattr("gridwit.server.workers.pool.time", clock)
    answers = [lone(number).post("/api/v1/solve", json=PUZZLE) for number in (8, 8, 9)]
    assert [answer.status_code for answer in answers] == [200, 503, 200]
    assert "share of hard work" in answers[1].json()["error"]


def test_connections_are_limited_for_an_address_and_for_the_node(own_site):
    site = own_site(settings=Settings(proxies=["127.0.0.1"], crowd=1, most_connections=5))
    clients = [Client(site, "/census") for _ in range(5)]
    with pytest.raises(InvalidStatus, match="403"):
        Client(site, "/census")
    assert site.ask("GET", "/", headers=FORWARDED).status_code == 503
    clients[0].leave()
    eventually(lambda: site.ask("GET", "/", headers=FORWARDED).is_success)


@pytest.mark.parametrize("proxy", [None, "192.0.2.0/24", "127.0.0.0/8"])
def test_forwarded_headers_are_believed_only_from_a_named_proxy(own_site, proxy):
    site = own_site(settings=Settings(proxies=[proxy] if proxy else [], crowd=1))
    is_believed, room = proxy == "127.0.0.0/8", site.open_room()
    cookie = site.ask("GET", room, headers=FORWARDED).headers["set-cookie"].split("; ")
    assert {"HttpOnly", "SameSite=lax"} <= set(cookie)
    assert ("Secure" in cookie) == is_believed
    for _ in range(5):
        Client(site, "/census")
    assert "Too many connections" in site.get("/").json()["error"]
    assert site.ask("GET", "/", headers=FORWARDED).is_success == is_believed


def test_a_classroom_behind_one_address_is_never_refused(own_site):
    site = own_site()
    for _ in range(40):
        pupil = Soloist(site)
        Client(site, "/census", pupil.secret).next("census")
        assert site.get("/rooms/MISTYPED", pupil.secret).status_code == 410
        room = site.open_room()
        assert site.get(room, pupil.secret).is_success
        assert site.join(room, pupil.secret).lobby["you"] == 0
        assert pupil.mark(site).is_success


def test_a_ration_refills_up_to_its_store_and_debts_are_paid_first():
    clock = Mock(return_value=0)
    ration = TokenBucket(2, 3, clock)
    ration.charge(7)
    taken = []
    for clock.return_value in (2, 2.5, 99):
        taken.append(sum(ration.take() for _ in range(9)))
    assert taken == [0, 1, 3]


def test_a_household_is_one_caller_and_only_idle_callers_are_forgotten():
    known = RateLimits(1)
    assert known.at("2001:db8::1") is known.at("2001:db8::2") is not known.at("2001:db8:0:1::1")
    busy, idle = known.at("::ffff:192.0.2.1"), known.at("192.0.2.2")
    busy.rooms.take()
    for number in range(FEWEST_TO_SWEEP):
        known.at(f"10.0.{number // 256}.{number % 256}")
    assert known.at("192.0.2.1") is busy
    assert known.at("192.0.2.2") is not idle


def test_a_node_set_by_its_environment_logs_and_measures_without_ids(tmp_path, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        metrics_port = spare.getsockname()[1]
    settings = {"HOSTNAME": "a.example b.example", "VERBOSE": 1, "METRICS_PORT": metrics_port}
    for name, value in settings.items():
        monkeypatch.setenv(f"GRIDWIT_{name}", str(value))
    with (
        closing(Node(f"sqlite:///{tmp_path}/site", tmp_path / "log")) as node,
        httpx.Client(trust_env=False, verify=TLS, timeout=60) as web,
    ):
        eventually(node.is_listening)
        web.base_url = f"http://127.0.0.1:{node.port}"
        room = web.post("/rooms", json={"genre": "net", "level": "gentle"}).json()["address"]
        secret = (
            web.get(room, headers={"Host": "b.example"})
            .headers["set-cookie"]
            .split(";")[0]
            .removeprefix(f"{COOKIE}=")
        )
        Client(Mock(port=node.port), f"{room}/socket", secret).next("lobby")
        assert web.get(f"/lost/{secret}?{secret}").status_code == 404
        assert web.get("/metrics").status_code == 404
        metrics = web.get(f"http://127.0.0.1:{metrics_port}/metrics").text
    assert 'gridwit_request_seconds_count{route="/rooms/{code}",status="200"} 1.0' in metrics
    _, *lines = node.log.read_text().splitlines()
    assert [json.loads(line)["route"] for line in lines] == [
        "/rooms",
        "/rooms/{code}",
        "other",
        "other",
    ]
    for private in (secret, room.rpartition("/")[2], "127.0.0.1"):
        assert private not in metrics + "".join(lines)
