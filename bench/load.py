"""Nodes under a crowd, on loopback: the time from a claim to a rival's socket, and its cost."""

import argparse
import asyncio
import resource
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import product
from pathlib import Path

import httpx
import uvloop

from audit import audit
from cluster import HOST, Node, Postgres
from crowd import Crowd
from measuring import percentile

WARMING_S, SPREADING_PER_S = 3, 900
FLAGS = ["--crowd", "100000"]
HEADING = [
    *("Moves a second", "Median, ms", "p99, ms", "Nodes' µs a move", "Crowd's µs a move"),
    *("MB", "Matches ended", "Errors"),
]


async def keep_a_worker_busy(node: Node, crowd: Crowd) -> None:
    async with httpx.AsyncClient(trust_env=False, timeout=90) as client:
        while True:
            with suppress(httpx.HTTPError):
                await client.get(f"http://{HOST}:{node.port}/new/slitherlink?level=hard&size=70x70")
                crowd.counts["hard jobs"] += 1


async def stage(crowd: Crowd, rate: int, seconds: float) -> list[float]:
    """A row of the table."""
    before_s, own_s = sum(node.usage()[1] for node in crowd.nodes), time.process_time()
    crowd.latencies_s, ended = [], crowd.counts["matches ended"]
    made = await crowd.play(rate, seconds)
    megabytes, after_s = map(sum, zip(*[node.usage() for node in crowd.nodes], strict=True))
    return [
        made / seconds,
        *(1000 * percentile(crowd.latencies_s, share) for share in (0.5, 0.99)),
        *(1e6 * used_s / made for used_s in (after_s - before_s, time.process_time() - own_s)),
        megabytes,
        crowd.counts["matches ended"] - ended,
        crowd.errors.total() + crowd.counts["lost connections"],
    ]


async def prepare(crowd: Crowd, asked: argparse.Namespace) -> None:
    fours = round(asked.fours * asked.players / 4)
    tables = [4] * fours + [2] * (asked.players // 2 - 2 * fours)
    crowd.chance.shuffle(tables)
    await crowd.gather(tables, asked.level)
    if asked.spread:
        await crowd.spread_out(SPREADING_PER_S)
    await crowd.play(asked.rates[0], WARMING_S)


async def run(crowds: dict[str, Crowd], asked: argparse.Namespace) -> None:
    """Sites take turns at each stage, as a machine's speed drifts."""
    await asyncio.gather(*(prepare(crowd, asked) for crowd in crowds.values()))
    own = crowds["this"]
    tasks = [asyncio.create_task(keep_a_worker_busy(own.nodes[0], own)) for _ in range(asked.busy)]
    print(f"| Site | {' | '.join(HEADING)} |\n|---|{'--:|' * len(HEADING)}", flush=True)
    for rate, (name, crowd) in product(asked.rates, crowds.items()):
        figures = await stage(crowd, rate, asked.seconds)
        print(f"| {name} | {' | '.join(f'{figure:.0f}' for figure in figures)} |", flush=True)
    for task in tasks:
        task.cancel()
    for crowd in crowds.values():
        print(dict(crowd.counts + crowd.errors))
        await crowd.disperse()


@contextmanager
def site(asked: argparse.Namespace, checkout: Path | None) -> Iterator[Crowd]:
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        url = f"sqlite:///{folder}/site"
        if asked.postgres:
            url = stack.enter_context(closing(Postgres())).new_database()
        logs = [Path(folder, f"{number}.log") for number in range(2 if asked.postgres else 1)]
        nodes = [stack.enter_context(closing(Node(url, log, FLAGS, checkout))) for log in logs]
        yield (crowd := Crowd(nodes, asked.claims, is_audited=asked.postgres))
        if asked.postgres:
            figures = audit(url, crowd)
            print({name: figures[name] for name in ("acknowledged", "lost", "twice", "misrated")})
        print(*(log.read_text()[-2000:] for log in logs))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rates", type=int, nargs="+", help="moves a second, for each stage")
    parser.add_argument("--seconds", type=float, default=60, help="of each stage")
    parser.add_argument("--players", type=int, default=10_000)
    parser.add_argument("--fours", type=float, default=0.2, help="the share in four-seat rooms")
    parser.add_argument("--level", default="gentle")
    parser.add_argument("--claims", type=float, default=0.25, help="their share; the rest select")
    parser.add_argument("--spread", action="store_true", help="start with matches part played")
    parser.add_argument("--busy", type=int, default=0, help="workers to keep on hard puzzles")
    parser.add_argument("--postgres", action="store_true", help="two nodes, and an audit")
    parser.add_argument("--beside", type=Path, help="a built checkout to take turns with")
    asked = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 65_536), most_files))
    checkouts = {"this": None} | ({"beside": asked.beside} if asked.beside else {})
    with ExitStack() as stack:
        crowds = {name: stack.enter_context(site(asked, path)) for name, path in checkouts.items()}
        uvloop.run(run(crowds, asked))


if __name__ == "__main__":
    main()
