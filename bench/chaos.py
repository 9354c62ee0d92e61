"""Kills nodes under a crowd, crashes PostgreSQL, and audits the store against what was said."""

import argparse
import asyncio
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path

from audit import audit
from cluster import Node, Postgres
from crowd import Crowd

MOVES_PER_PERSON_S, PATIENCE_S = 2, 120


async def torment(
    nodes: list[Node], postgres: Postgres | None, kills: int, pause_s: float, crowd: Crowd
) -> None:
    for number in range(kills):
        node = nodes[number % len(nodes)]
        while not all(each.is_listening() for each in nodes):
            await asyncio.sleep(0.05)
        await asyncio.sleep(pause_s * crowd.chance.uniform(0.5, 1.5))
        node.kill()
        if postgres and number == kills // 2:
            await asyncio.to_thread(postgres.crash)
            await asyncio.sleep(pause_s)
            await asyncio.to_thread(postgres.start)
        node.start()


async def ordeal(
    url: str, nodes: list[Node], postgres: Postgres | None, people: int, kills: int, pause_s: float
) -> dict[str, int]:
    crowd = Crowd(nodes, claim_share=0.5, is_audited=True)
    quick_tables = people // 8  # Only quick matches earn stars.
    await crowd.gather([2] * (people // 2 - 2 * quick_tables), "gentle", quick_tables)
    playing = asyncio.create_task(crowd.play(MOVES_PER_PERSON_S * people, 3600))
    await torment(nodes, postgres, kills, pause_s, crowd)
    playing.cancel()
    crowd.is_leaving, crowd.claim_share = True, 1
    for _ in range(4 * PATIENCE_S):
        await crowd.play(max(5 * people, 200), 0.25)
        if all(each.wire and each.phase in ("over", "lobby") for each in crowd.players):
            break
    await crowd.disperse()
    return audit(url, crowd) | {"reconnections": crowd.counts["lost connections"]}


def survived(
    folder: Path, postgres: Postgres | None, people: int, kills: int, pause_s: float
) -> dict[str, int]:
    """With two nodes on PostgreSQL, which start and so migrate at once, or one on SQLite."""
    url = postgres.new_database() if postgres else f"sqlite:///{folder}/site"
    with ExitStack() as stack:
        logs = [folder / f"node{number}.log" for number in range(2 if postgres else 1)]
        nodes = [stack.enter_context(closing(Node(url, log, ["--crowd", "9999"]))) for log in logs]
        figures = asyncio.run(ordeal(url, nodes, postgres, people, kills, pause_s))
    return figures | {"tracebacks": sum(log.read_text().count("Traceback") for log in logs)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=100)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--postgres", action="store_true")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        postgres = stack.enter_context(closing(Postgres())) if asked.postgres else None
        print(survived(Path(folder), postgres, asked.players, asked.kills, pause_s=1.5))
        for log in Path(folder).glob("*.log"):
            print(*(line for line in log.read_text().splitlines() if "Traceback" in line), sep="\n")


if __name__ == "__main__":
    main()
