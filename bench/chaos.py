"""Kills nodes under a crowd, crashes PostgreSQL, and audits the store against what was said."""

import argparse
import asyncio
import tempfile
from collections import Counter
from contextlib import ExitStack, closing
from pathlib import Path

import sqlalchemy as sa

from cluster import Node, Postgres
from crowd import Crowd
from gridwit.store.database import Database, database_url
from gridwit.store.tables import entries, match_events, matches, rooms

MOVES_PER_PERSON_S, PATIENCE_S = 2, 120


async def torment(
    nodes: list[Node], postgres: Postgres | None, kills: int, pause_s: float, crowd: Crowd
) -> None:
    for number in range(kills):
        await asyncio.sleep(pause_s * crowd.chance.uniform(0.5, 1.5))
        node = nodes[number % len(nodes)]
        node.kill()
        if postgres and number == kills // 2:
            await asyncio.to_thread(postgres.crash)
            await asyncio.sleep(pause_s / 3)
            await asyncio.to_thread(postgres.start)
        node.start()


def audit(database: Database, crowd: Crowd) -> dict[str, int]:
    with database.snapshot() as connection:
        events = connection.execute(match_events.select()).all()
        settled = {row.id: row.settled_ms for row in connection.execute(matches.select())}
        playing = connection.scalars(sa.select(rooms.c.code).where(rooms.c.is_playing)).all()
        rated = connection.execute(entries.select().where(entries.c.rating.is_not(None))).all()
        ratings = connection.exec_driver_sql("SELECT player_id, mu FROM ratings").all()
    stored = {(row.match_id, row.command_id): row.event["kind"] for row in events}
    scored = Counter(
        (row.match_id, str(row.event["slot"])) for row in events if row.event["kind"] == "scored"
    )
    commands = Counter(row.command_id for row in events if row.command_id)
    changes = Counter[str]()
    for row in rated:
        changes[row.player_id] += row.rating_change
    played = {row.match_id for row in events}
    return {
        "acknowledged": len(crowd.acknowledged),
        "matches": len(played),
        "lost": sum(stored.get(key) != result for key, result in crowd.acknowledged.items()),
        "twice": sum(n - 1 for n in (*scored.values(), *commands.values())),
        "stuck": len(playing) + sum(not settled[match] for match in played),
        "misrated": sum(round(40 * (mu - 25)) != changes[player] for player, mu in ratings),
    }


async def ordeal(
    url: str, nodes: list[Node], postgres: Postgres | None, people: int, kills: int, pause_s: float
) -> dict[str, int]:
    crowd = Crowd(nodes, claim_share=0.5, is_audited=True)
    await crowd.gather(people, 2, "gentle")
    playing = asyncio.create_task(crowd.play(MOVES_PER_PERSON_S * people, 3600))
    await torment(nodes, postgres, kills, pause_s, crowd)
    playing.cancel()
    crowd.is_leaving, crowd.claim_share = True, 1
    for _ in range(4 * PATIENCE_S):
        await crowd.play(max(5 * people, 200), 0.25)
        if all(each.wire and each.phase in ("over", "lobby") for each in crowd.players):
            break
    await crowd.disperse()
    with closing(Database(database_url(url=url))) as database:
        return audit(database, crowd) | {"reconnections": crowd.counts["lost connections"]}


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
    parser.add_argument("--kills", type=int, default=20)
    parser.add_argument("--postgres", action="store_true")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        postgres = stack.enter_context(closing(Postgres())) if asked.postgres else None
        print(survived(Path(folder), postgres, asked.players, asked.kills, pause_s=6))
        for log in Path(folder).glob("*.log"):
            print(*(line for line in log.read_text().splitlines() if "Traceback" in line), sep="\n")


if __name__ == "__main__":
    main()
