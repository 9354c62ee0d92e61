"""A server on loopback that can be restarted, and a client of its rooms' sockets."""

import json
import secrets
import ssl
import threading
import time
from contextlib import suppress
from itertools import count

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from gridwit.brawl.match import Match
from gridwit.server.http.identity import COOKIE
from gridwit.server.listening import address_of, create_server, listen
from gridwit.server.services import Services
from gridwit.server.timing import Timing
from gridwit.store.database import Database, database_url
from gridwit.store.matches import Matches
from gridwit.store.rooms import Rooms
from helpers.differences import with_difference

PATIENCE_S = 60
BRISK = Timing(
    countdown_ms=0,
    bot_offer_s=0,
    gathering_s=0,
    seat_hold_s=0,
    census_s=0.02,
    commits_per_s=10_000,
    messages_per_s=10_000,
)
TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
"""Unused, but without one httpx loads every certificate for each request."""
COMMAND_IDS = map("c{}".format, count())


def eventually(attempt):
    """Its first true answer."""
    deadline = time.monotonic() + PATIENCE_S
    while not (answer := attempt()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return answer


class Site:
    def __init__(self, folder, timing=BRISK, lan_address=None, url=None, settings=None):
        self.database, self.port, self.clients = Database(database_url(folder, url)), 0, []
        self.settings = settings
        self.start(timing, lan_address)

    def start(self, timing=BRISK, lan_address=None):
        self.listener = listen("127.0.0.1", self.port)
        self.address, self.port = address_of(self.listener), self.listener.getsockname()[1]
        self.services = Services(self.database, self.settings, timing, lan_address)
        self.server = create_server(self.services)
        self.thread = threading.Thread(target=self.server.run, args=([self.listener],))
        self.thread.start()

    def stop(self):
        self.server.should_exit = True
        self.thread.join()
        self.listener.close()
        while self.clients:
            self.clients.pop().leave()
        self.database.close()

    def ask(self, method, path, secret="", **options):
        options = {"timeout": PATIENCE_S, "trust_env": False, "cookies": {COOKIE: secret}} | options
        options["verify"] = TLS
        return httpx.request(method, self.address + path.lstrip("/"), **options)

    def get(self, path, secret=""):
        return self.ask("GET", path, secret)

    def post_room(self, secret="", **choices):
        choices = {"genre": "sudoku", "level": "gentle"} | choices
        return self.ask("POST", "/rooms", secret, json=choices)

    def open_room(self, **choices):
        return self.post_room(**choices).json()["address"]

    def join(self, room, secret=None, **options):
        client = Client(self, f"{room}/socket", secret, **options)
        client.until(lambda: "lobby" in client.last)
        return client

    def rejoin(self, room, secret):
        """As the page does, until it has the board."""

        def attempt():
            with suppress(ConnectionClosed):
                client = self.join(room, secret)
                client.until(lambda: "view" in client.last)
                return client

        return eventually(attempt)

    def duel(self, guests_site=None, **choices):
        """A room and its two people, whose match has begun."""
        room = self.open_room(**choices)
        host, guest = self.join(room), (guests_site or self).join(room)
        host.say("start")
        for client in (host, guest):
            client.next("view")
        return room, host, guest

    def stored(self, room):
        """The room's match and its events, read from the store."""
        match_id = Rooms(self.database).load(room.rpartition("/")[2]).roster["match_id"]
        setup, events = Matches(self.database).load(match_id).unpacked()
        return Match(setup, events), events

    def answers(self, room):
        """The right claims that are left, in an order in which they can be made."""
        match, _ = self.stored(room)
        scoring, solution = match.setup.scoring, match.setup.solution
        return [
            (place, earlier + 1 if scoring.board.puzzle.genre == "bridges" else solution[place])
            for place in range(scoring.board.goal_count)
            for earlier in range(scoring.prize_count(place, solution[place]))
            if (place, earlier) not in match.taken
        ]


class Client:
    """It reads only when asked to, and keeps all that it has read."""

    def __init__(self, site, path, secret=None, acknowledges=True, **options):
        self.secret = secrets.token_urlsafe(32) if secret is None else secret
        self.acknowledges, self.heard, self.last = acknowledges, [], {}
        self.received = []
        """As they were sent. In `heard`, a change is the view that it makes."""
        self.socket = connect(
            f"ws://127.0.0.1:{site.port}{path}",
            additional_headers={"Cookie": f"{COOKIE}={self.secret}"},
            proxy=None,
            open_timeout=PATIENCE_S,
            max_queue=None,
            **options,
        ).__enter__()
        site.clients.append(self)

    @property
    def view(self):
        return self.last["view"]

    @property
    def lobby(self):
        return self.last["lobby"]

    def say(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def read(self):
        message = json.loads(self.socket.recv(PATIENCE_S))
        self.received.append(message)
        if message["type"] == "change":
            assert message["number"] == self.view["number"] + 1
            message = with_difference(self.view, message) | {"number": message["number"]}
        self.heard.append(message)
        self.last[message["type"]] = message
        if message["type"] == "notice" and self.acknowledges:
            self.say("heard", number=message["number"])
        return message

    def next(self, *kinds):
        while (message := self.read())["type"] not in kinds:
            pass
        return message

    def until(self, condition):
        while not condition():
            self.read()

    def catch_up(self):
        """All that the server had sent before this moment."""
        start = len(self.heard)
        self.say("ping")
        self.next("pong")
        return self.heard[start:-1]

    def refusal(self, kind, **fields):
        self.say(kind, **fields)
        return self.next("error")["error"]

    def move(self, kind, place, value=None, **fields):
        about = {"id": next(COMMAND_IDS), "match": self.last["deal"]["match"]} | fields
        self.say(kind, place=place, value=value, **about)
        answer = self.next("done", "error")
        return answer.get("result") or answer["error"]

    def farewell(self):
        with suppress(ConnectionClosed):
            self.until(lambda: False)
        return self.socket.protocol.close_rcvd

    def leave(self):
        self.socket.close()
