"""People who play match after match of Sudoku, and connect again and repeat moves as the page does.

Each claims only their own share of the cells, so every claim scores and every rival must be told.
"""

import asyncio
import gc
import json
import secrets
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import accumulate, count
from random import Random
from typing import Any

import httpx

import gridwit
from cluster import HOST, Node
from wire import Wire

TICK_S, RETRY_S, PING_S = 0.002, 0.3, 4


def itself(wire: Wire) -> Wire:
    return wire


class Player:
    def __init__(self, crowd: "Crowd", path: str, table: list["Player"]) -> None:
        self.crowd, self.path, self.table = crowd, path, table
        self.cookie = f"gridwit_player={secrets.token_urlsafe(32)}"
        self.wire: Wire | None = None
        self.match, self.seat, self.phase, self.is_silent = "", 0, "", False
        self.claims_left: list[tuple[int, int]] | None = None
        self.claimed_at: list[float] = []
        self.asked_after: tuple[Wire | None, str] | None = None
        """The connection on which, and the match after which, a rematch was last asked for."""
        self.seen_counts = Counter[int]()
        """How many of each rival's claims have been shown here."""
        self.unanswered: dict[str, dict[str, Any]] = {}

    async def stay(self) -> None:
        loop = asyncio.get_running_loop()
        while True:
            port, wire = (
                self.crowd.chance.choice(self.crowd.nodes).port,
                Wire(self.path, self.cookie, self.hear),
            )
            with suppress(OSError):
                await loop.create_connection(partial(itself, wire), HOST, port)
                self.wire = wire
                try:
                    await wire.closed.wait()
                finally:
                    wire.transport.abort()
            self.crowd.counts["lost connections"] += bool(self.wire)
            self.wire = None
            await asyncio.sleep(RETRY_S * (0.5 + self.crowd.chance.random()))

    def say(self, request: dict[str, Any]) -> None:
        if self.wire:
            self.wire.send(json.dumps(request, separators=(",", ":")).encode())

    def move(self) -> bool:
        """False if there is nothing to do."""
        if not self.claims_left or not self.wire or len(self.unanswered) > 8:
            return False
        crowd, (place, value) = self.crowd, self.claims_left[-1]
        move: dict[str, Any] = {
            "type": "select",
            "id": f"m{next(crowd.numbers)}",
            "match": self.match,
            "place": place,
        }
        if crowd.chance.random() < crowd.claim_share:
            move |= {"type": "claim", "value": value}
            self.claims_left.pop()
            self.claimed_at.append(time.perf_counter())
        self.unanswered[move["id"]] = move
        self.say(move)
        return True

    def hear(self, text: bytes) -> None:
        self.is_silent = False
        if b'"type":"view"' in text:
            return self._see(text)
        if text.startswith((b'{"type":"recap"', b'{"type":"pong"')):
            return None
        message = json.loads(text)
        match message["type"]:
            case "notice":
                self.say({"type": "heard", "number": message["number"]})
            case "done":
                if move := self.unanswered.pop(message["id"], None):
                    self.crowd.counts[message["result"]] += 1
                    self.crowd.acknowledge(move["match"], message["id"], message["result"])
            case "error":
                self.crowd.errors[message["error"]] += 1
                if move := self.unanswered.get(message["id"]):
                    asyncio.get_running_loop().call_later(1, self.say, move)
            case "deal":
                self._take_seat(message["match"], message["seat"])
            case "lobby":
                self.phase = message["phase"]
                self._get_going(message)
        return None

    def _take_seat(self, match: str, seat: int) -> None:
        if match != self.match:
            self.match, self.seat, self.claims_left = match, seat, None
            self.claimed_at, self.seen_counts, self.unanswered = [], Counter(), {}
        for move in self.unanswered.values():
            self.say(move)

    def _get_going(self, lobby: dict[str, Any]) -> None:
        present = [player for player in lobby["players"] if player["is_present"]]
        if self.crowd.is_leaving or len(present) < len(self.table):
            return
        if "rematch" in lobby["can"] and self.asked_after != (self.wire, self.match):
            self.asked_after = self.wire, self.match
            self.say({"type": "rematch"})
        elif "start" in lobby["can"] and not lobby["notice"]:
            self.say({"type": "start"})
        elif "start" in lobby["can"]:
            asyncio.get_running_loop().call_later(1, self.say, {"type": "start"})

    def _see(self, text: bytes) -> None:
        """Views are searched, not parsed, which would cost as much as making them."""
        if self.claims_left is None and self.seat is not None:
            self._solve(json.loads(text))
        for rival in self.table:
            if rival is not self and rival.match == self.match:
                seen, shown = (
                    self.seen_counts[rival.seat],
                    text.count(b'"seat":%d' % (rival.seat or 0)),
                )
                self.seen_counts[rival.seat], now = max(seen, shown), time.perf_counter()
                self.crowd.latencies_s += [now - sent for sent in rival.claimed_at[seen:shown]]

    def _solve(self, view: dict[str, Any]) -> None:
        masks = list(enumerate(view["position"][:81]))
        grid = "".join("." if str(n) in view["open"] else str(m.bit_length() - 1) for n, m in masks)
        digits = map(int, gridwit.solve(gridwit.read(grid, "sudoku")).solution or "")
        blanks = [(place, digit) for place, digit in enumerate(digits) if grid[place] == "."]
        self.claims_left = [blank for blank in blanks if blank[0] % len(self.table) == self.seat]


class Crowd:
    def __init__(self, nodes: Sequence[Node], claim_share: float, is_audited: bool = False) -> None:
        self.nodes, self.claim_share, self.is_audited = nodes, claim_share, is_audited
        self.chance, self.numbers, self.is_leaving = Random(1), count(), False
        self.players: list[Player] = []
        self.latencies_s: list[float] = []
        self.counts, self.errors = Counter[str](), Counter[str]()
        self.acknowledged: dict[tuple[str, str], str] = {}
        self._stays: list[asyncio.Task[None]] = []

    def acknowledge(self, match: str, command_id: str, result: str) -> None:
        if self.is_audited and result != "refused":
            self.acknowledged[match, command_id] = result

    async def gather(self, people: int, seats: int, level: str) -> None:
        """Until everybody has a board."""
        while not all([node.is_listening() for node in self.nodes]):  # noqa: C419
            await asyncio.sleep(0.1)
        async with httpx.AsyncClient(trust_env=False, timeout=60) as client:
            for number in range(people // seats):
                address = f"http://{HOST}:{self.nodes[number % len(self.nodes)].port}/rooms"
                room = await client.post(address, json={"genre": "sudoku", "level": level})
                table: list[Player] = []
                table += [
                    Player(self, f"{room.json()['address']}/socket", table) for _ in range(seats)
                ]
                self.players += table
                self._stays += [asyncio.create_task(player.stay()) for player in table]
        gc.freeze()  # The crowd's own pauses would count against the server.
        self._stays.append(asyncio.create_task(self._ping()))
        async with asyncio.timeout(180):
            while not all(player.claims_left for player in self.players):
                await asyncio.sleep(0.1)

    async def play(self, moves_per_s: float, seconds: float) -> int:
        """On a timetable, whatever the server does. Tables differ in pace, so matches end apart."""
        paces = {player.path: Random(player.path).uniform(0.5, 1.5) for player in self.players}
        weights = list(accumulate(paces[player.path] for player in self.players))
        began_s, due, made = time.perf_counter(), 0, 0
        while (elapsed_s := time.perf_counter() - began_s) < seconds:
            for _ in range(due, due := int(elapsed_s * moves_per_s)):
                movers = self.chance.choices(self.players, cum_weights=weights, k=6)
                made += any(player.move() for player in movers)
            await asyncio.sleep(TICK_S)
        return made

    async def _ping(self) -> None:
        while True:
            for first in range(100):
                for player in self.players[first::100]:
                    if player.is_silent:
                        player.say({"type": "ping"})
                    player.is_silent = True
                await asyncio.sleep(PING_S / 100)

    async def disperse(self) -> None:
        for stay in self._stays:
            stay.cancel()
        await asyncio.gather(*self._stays, return_exceptions=True)
