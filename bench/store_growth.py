"""How much a SQLite store grows for a match of Sudoku, and for a solo game."""

import asyncio
import sqlite3
import tempfile
from collections.abc import Awaitable, Callable
from contextlib import closing
from itertools import islice
from pathlib import Path
from random import Random

import gridwit
from cluster import HOST, Node
from crowd import Crowd
from solo_load import Soloist

GAMES, SOLO_MOVES = 100, 50


async def play_matches(node: Node) -> int:
    crowd = Crowd([node], claim_share=0.25)
    await crowd.gather([2] * GAMES, "gentle")
    crowd.is_leaving = True
    while not all(each.phase in ("over", "lobby") for each in crowd.players):
        await crowd.play(1000, 0.25)
    await crowd.disperse()
    return crowd.counts["matches ended"]


async def play_alone(node: Node) -> int:
    for seed in range(GAMES):
        player = Soloist(gridwit.generate("sudoku", level="easy", seed=seed), Random(seed))
        await player.begin(node.port)
        player.reader, player.writer = await asyncio.open_connection(HOST, node.port)
        for number, command in enumerate(islice(player.commands(), SOLO_MOVES)):
            await player.move(number, command)
        player.writer.close()
    return GAMES


def size_of(store: Path) -> int:
    """With what is still in the write-ahead log."""
    with closing(sqlite3.connect(store)) as connection:
        pages = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        return int(connection.execute(pages).fetchone()[0])


async def bytes_each(play: Callable[[Node], Awaitable[int]], folder: Path) -> float:
    store = folder / "site"
    with closing(Node(f"sqlite:///{store}", folder / "log", ["--crowd", "9999"])) as node:
        while not node.is_listening():
            await asyncio.sleep(0.1)
        before = size_of(store)
        games = await play(node)
        return (size_of(store) - before) / games


def main() -> None:
    for name, play in {"A match": play_matches, "A solo game": play_alone}.items():
        with tempfile.TemporaryDirectory() as folder:
            print(f"{name}: {asyncio.run(bytes_each(play, Path(folder))) / 1000:.1f} kB")


if __name__ == "__main__":
    main()
