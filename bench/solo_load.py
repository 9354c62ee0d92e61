"""People in solo games on one node, over loopback: the time from a move to its answer."""

import argparse
import asyncio
import gc
import re
import secrets
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from itertools import count, cycle
from pathlib import Path
from random import Random
from typing import Any

import orjson
import uvloop

import gridwit
from cluster import HOST, Node
from gridwit.genres import board_of, taught_names
from measuring import percentile

PAUSE_S, OPENING_AT_ONCE = 3, 4


class Soloist:
    """Makes the right marks, in a random order, on one connection."""

    def __init__(self, made: gridwit.Generated, chance: Random) -> None:
        board, self.puzzle, self.tag, self.path = board_of(made.puzzle), made.puzzle, "", ""
        truth, opening = board.solved_position(made.solution), board.opening()
        places = [place for place in range(board.goal_count) if truth[place] != opening[place]]
        self.marks = [(place, truth[place]) for place in chance.sample(places, len(places) // 2)]
        self.cookie = f"gridwit_player={secrets.token_urlsafe(32)}"

    async def ask(self, method: str, path: str, body: bytes = b"") -> tuple[bytes, bytes]:
        """The answer's head and body. A library's client would take the server's processor."""
        head = f"{method} {path} HTTP/1.1\r\nHost: localhost\r\nCookie: {self.cookie}\r\n"
        head += f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n"
        self.writer.write(head.encode() + body)
        answer = await self.reader.readuntil(b"\r\n\r\n")
        length = int(re.findall(rb"content-length: (\d+)", answer)[0])
        return answer, await self.reader.readexactly(length)

    async def begin(self, port: int) -> None:
        self.reader, self.writer = await asyncio.open_connection(HOST, port)
        head, _ = await self.ask("GET", f"/play/{self.puzzle.genre}?puzzle={self.puzzle.text}")
        self.path = "/page" + re.findall(r"location: (\S+)", head.decode())[0]
        await self.ask("GET", self.path)
        self.writer.close()

    def commands(self) -> Iterator[dict[str, Any]]:
        """Half the board, so that the game goes on, and then all again."""
        while True:
            for place, mask in self.marks:
                yield {"kind": "edit", "node": "", "marks": {str(place): mask}}
            yield {"kind": "restart"}

    async def move(self, number: int, command: dict[str, Any]) -> None:
        order = {"id": f"m{number}", "command": command, "is_confirmed": True}
        body = orjson.dumps(order | {"held_tag": self.tag})
        head, reply = await self.ask("POST", f"{self.path}/commands", body)
        if not head.startswith(b"HTTP/1.1 200"):
            raise RuntimeError(reply[-200:])
        self.tag = orjson.loads(reply).get("tag", "")

    async def play(self, port: int, start_s: float, times_s: list[float]) -> None:
        """On a timetable, so a late answer makes the next move late too, and that counts."""
        await asyncio.sleep(start_s - time.perf_counter())
        self.reader, self.writer = await asyncio.open_connection(HOST, port)
        for number, command in zip(count(), self.commands()):
            await asyncio.sleep((due_s := start_s + number * PAUSE_S) - time.perf_counter())
            await self.move(number, command)
            times_s.append(time.perf_counter() - due_s)


async def run(node: Node, people: int, seconds: float, stages: int) -> None:
    chance, genres = Random(1), cycle(taught_names())
    puzzles = [gridwit.generate(next(genres), level="easy", seed=n) for n in range(100)]
    soloists = [Soloist(puzzles[n % len(puzzles)], chance) for n in range(people)]
    while not node.is_listening():
        await asyncio.sleep(0.1)
    for first in range(0, people, OPENING_AT_ONCE):
        await asyncio.gather(*(s.begin(node.port) for s in soloists[first:][:OPENING_AT_ONCE]))
    gc.freeze()
    now_s, times_s = time.perf_counter(), list[float]()
    playing = asyncio.gather(
        *(each.play(node.port, now_s + chance.uniform(0, PAUSE_S), times_s) for each in soloists)
    )
    print("| Moves a second | Median, ms | p99, ms | Node's µs a move | MB |", flush=True)
    for _ in range(stages):
        times_s.clear()
        _, before_s = node.usage()
        if (await asyncio.wait([playing], timeout=seconds))[0]:
            playing.result()
        megabytes, after_s = node.usage()
        spread = (1000 * percentile(times_s, share) for share in (0.5, 0.99))
        cost = 1e6 * (after_s - before_s) / len(times_s)
        figures = (len(times_s) / seconds, *spread, cost, megabytes)
        print(f"| {' | '.join(f'{figure:.0f}' for figure in figures)} |", flush=True)
    playing.cancel()
    await asyncio.gather(playing, return_exceptions=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=1000)
    parser.add_argument("--seconds", type=float, default=60, help="of each stage")
    parser.add_argument("--stages", type=int, default=2)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        node = Node(f"sqlite:///{folder}/site", Path(folder, "log"), ["--crowd", "100000"])
        with closing(node):
            uvloop.run(run(node, asked.players, asked.seconds, asked.stages))


if __name__ == "__main__":
    main()
