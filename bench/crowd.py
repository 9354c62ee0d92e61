"""People who play match after match of Sudoku, and connect again and repeat moves as the page does.

Each claims only their own share of the cells, so every claim scores and every rival must be told.
"""

import asyncio
import gc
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
import orjson

from cluster import HOST, Node
from gridwit.genres.sudoku.solver import solutions_of
from wire import Wire

TICK_S, RETRY_S, PING_S = 0.002, 0.3, 4
ROOMS_AT_ONCE = 8


def itself(wire: Wire) -> Wire:
    return wire


class Player:
    def __init__(self, crowd: "Crowd", path: str, table: list["Player"]) -> None:
        self.crowd, self.path, self.table = crowd, path, table
        self.cookie = f"gridwit_player={secrets.token_urlsafe(32)}"
        self.wire: Wire | None = None
        self.match, self.seat, self.phase, self.is_silent = "", 0, "", False
        self.must_name_highlights = False
        self.claims_left: list[tuple[int, int]] | None = None
        self.claimed_at: dict[int, float] = {}
        self.asked_after: tuple[Wire | None, str] | None = None
        """The connection on which, and the match after which, a rematch was last asked for."""
        self.seen: set[int] = set()
        """The places whose claims have been shown here."""
        self.unanswered: dict[str, dict[str, Any]] = {}

    async def stay(self) -> None:
        loop = asyncio.get_running_loop()
        while True:
            port = self.crowd.chance.choice(self.crowd.nodes).port
            wire = Wire(self.path, self.cookie, self.hear)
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
            self.wire.send(orjson.dumps(request))

    def move(self) -> bool:
        """False if there is nothing to do."""
        if not self.claims_left or not self.wire or len(self.unanswered) > 8:
            return False
        crowd, (place, value) = self.crowd, self.claims_left[-1]
        move: dict[str, Any] = {"type": "select", "match": self.match, "place": place}
        if is_claim := crowd.chance.random() < crowd.claim_share:
            move |= {"type": "claim", "value": value}
            self.claims_left.pop()
            self.claimed_at[place] = time.perf_counter()
        if is_claim or self.must_name_highlights:
            move["id"] = f"m{next(crowd.numbers)}"
            self.unanswered[move["id"]] = move
        self.say(move)
        return True

    def hear(self, text: bytes) -> None:
        self.is_silent = False
        if text.startswith((b'{"type":"recap"', b'{"type":"pong"')):
            return
        message = orjson.loads(text)
        match message["type"]:
            case "done":
                if move := self.unanswered.pop(message["id"], None):
                    self.crowd.counts[message["result"]] += 1
                    self.crowd.acknowledge(move["match"], message["id"], message["result"])
            case "change":
                patched = message.get("patched", {}).get("claims", {})
                for claim in (*patched.values(), *message["replaced"].get("claims", ())):
                    self._see(claim)
            case "notice":
                self.say({"type": "heard", "number": message["number"]})
            case "view":
                self.must_name_highlights = "number" not in message  # As for `load.py --beside`.
                if self.claims_left is None and self.seat is not None:
                    self._solve(message)
                for claim in message["claims"]:
                    self._see(claim)
            case "error":
                self.crowd.errors[message["error"]] += 1
                if move := self.unanswered.get(message["id"]):
                    asyncio.get_running_loop().call_later(1, self.say, move)
            case "deal":
                self._take_seat(message["match"], message["seat"])
            case "lobby":
                if self.seat == 0 and (self.phase, message["phase"]) == ("playing", "over"):
                    self.crowd.counts["matches ended"] += 1
                self.phase = message["phase"]
                self._get_going(message)

    def _take_seat(self, match: str, seat: int) -> None:
        if match != self.match:
            self.match, self.seat, self.claims_left = match, seat, None
            self.claimed_at, self.seen, self.unanswered = {}, set(), {}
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

    def _see(self, claim: dict[str, int]) -> None:
        if (place := claim["place"]) in self.seen:
            return
        self.seen.add(place)
        for rival in self.table:
            if rival is not self and rival.match == self.match and place in rival.claimed_at:
                self.crowd.latencies_s.append(time.perf_counter() - rival.claimed_at[place])

    def _solve(self, view: dict[str, Any]) -> None:
        masks = list(enumerate(view["position"][:81]))
        grid = "".join("." if str(n) in view["open"] else str(m.bit_length() - 1) for n, m in masks)
        digits = map(int, solutions_of(grid)[0])
        blanks = [(place, digit) for place, digit in enumerate(digits) if grid[place] == "."]
        self.claims_left = blanks[self.seat :: len(self.table)]


class Crowd:
    def __init__(self, nodes: Sequence[Node], claim_share: float, is_audited: bool = False) -> None:
        self.nodes, self.claim_share, self.is_audited = nodes, claim_share, is_audited
        self.chance, self.numbers, self.is_leaving = Random(1), count(), False
        self.players: list[Player] = []
        self.latencies_s: list[float] = []
        self.counts, self.errors = Counter[str](), Counter[str]()
        self.acknowledged: dict[tuple[str, str], str] = {}
        self._paces: list[float] = []
        self._stays: list[asyncio.Task[None]] = []

    def acknowledge(self, match: str, command_id: str, result: str) -> None:
        if self.is_audited and result != "refused":
            self.acknowledged[match, command_id] = result

    async def gather(self, tables: Sequence[int], level: str, quick_tables: int = 0) -> None:
        """Until everybody has a board. `tables` are their seats, and a quick match has four."""
        while not all([node.is_listening() for node in self.nodes]):  # noqa: C419
            await asyncio.sleep(0.1)
        # A node closes an idle connection, at times just as it is used again.
        limits = httpx.Limits(max_keepalive_connections=0)
        async with httpx.AsyncClient(trust_env=False, timeout=60, limits=limits) as client:
            for _ in range(quick_tables):  # One at a time, or they would mix.
                await self._seat(client, 4, level, is_quick=True)
            waiting = iter(tables)

            async def usher() -> None:
                for seats in waiting:
                    await self._seat(client, seats, level)

            await asyncio.gather(*[usher() for _ in range(ROOMS_AT_ONCE)])
        self._stays.append(asyncio.create_task(self._ping()))
        async with asyncio.timeout(180):
            while not all(player.claims_left for player in self.players):
                await asyncio.sleep(0.1)

    async def _seat(
        self, client: httpx.AsyncClient, seats: int, level: str, is_quick: bool = False
    ) -> None:
        address = f"http://{HOST}:{self.chance.choice(self.nodes).port}/rooms"
        asked = {"genre": "sudoku", "level": level, "is_quick": is_quick}
        path = f"{(await client.post(address, json=asked)).json()['address']}/socket"
        table: list[Player] = []
        table += [Player(self, path, table) for _ in range(seats)]
        self.players += table
        self._paces += [self.chance.uniform(0.5, 1.5)] * seats
        self._stays += [asyncio.create_task(player.stay()) for player in table]
        async with asyncio.timeout(60):
            while table[0].phase in ("", "lobby", "dealing"):
                await asyncio.sleep(0.01)

    async def spread_out(self, claims_per_s: float) -> None:
        """Plays a random part of each first match, so that matches end from the first minute."""
        parts = {player.path: self.chance.random() for player in self.players}
        movers = [
            player
            for player in self.players
            for _ in range(int(parts[player.path] * len(player.claims_left or ())))
        ]
        self.chance.shuffle(movers)
        usual, self.claim_share = self.claim_share, 1
        for start in range(0, len(movers), step := int(claims_per_s / 100)):
            for player in movers[start : start + step]:
                player.move()
            await asyncio.sleep(0.01)
        self.claim_share = usual

    async def play(self, moves_per_s: float, seconds: float) -> int:
        """On a timetable, whatever the server does. Tables differ in pace."""
        gc.freeze()  # The crowd's own pauses would count against the server.
        pick = partial(self.chance.choices, self.players, cum_weights=[*accumulate(self._paces)])
        began_s, due, made = time.perf_counter(), 0, 0
        while (elapsed_s := time.perf_counter() - began_s) < seconds:
            for _ in range(due, due := int(elapsed_s * moves_per_s)):
                made += any(pick()[0].move() for _ in range(20))
            await asyncio.sleep(TICK_S)
        return made

    async def _ping(self) -> None:
        while True:
            for first in range(400):
                for player in self.players[first::400]:
                    if player.is_silent:
                        player.say({"type": "ping"})
                    player.is_silent = True
                await asyncio.sleep(PING_S / 400)

    async def disperse(self) -> None:
        for stay in self._stays:
            stay.cancel()
        await asyncio.gather(*self._stays, return_exceptions=True)
