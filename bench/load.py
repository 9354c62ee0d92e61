"""One node under a crowd, on loopback: the time from a claim to the rival's socket, and memory."""

import argparse
import asyncio
import resource
import tempfile
from contextlib import ExitStack, closing, suppress
from itertools import count
from pathlib import Path

import httpx
import uvloop

from cluster import HOST, Node, Postgres
from crowd import Crowd
from measuring import percentile

WARMING_S = 3
HEADING = ["Asked", "Moves a second", "Median, ms", "p99, ms", "Node's core, %", "MB", "Errors"]


async def keep_a_worker_busy(node: Node, crowd: Crowd) -> None:
    async with httpx.AsyncClient(trust_env=False, timeout=90) as client:
        for _ in count():
            with suppress(httpx.HTTPError):
                await client.get(f"http://{HOST}:{node.port}/new/slitherlink?level=hard&size=70x70")
                crowd.counts["hard jobs"] += 1


async def run(node: Node, asked: argparse.Namespace) -> None:
    crowd = Crowd([node], asked.claims)
    await crowd.gather(asked.players, asked.seats, "hard")
    await crowd.play(asked.rates[0], WARMING_S)
    burdens = [asyncio.create_task(keep_a_worker_busy(node, crowd)) for _ in range(asked.busy)]
    print(f"| {' | '.join(HEADING)} |\n|{'--:|' * len(HEADING)}", flush=True)
    for rate in asked.rates:
        (_, before_s), crowd.latencies_s = node.usage(), []
        made = await crowd.play(rate, asked.seconds)
        (megabytes, after_s), times = node.usage(), [1000 * each for each in crowd.latencies_s]
        share = 100 * (after_s - before_s) / asked.seconds
        figures = (rate, made / asked.seconds, percentile(times, 0.5), percentile(times, 0.99))
        faults = crowd.errors.total() + crowd.counts["lost connections"]
        print(
            f"| {' | '.join(f'{n:.0f}' for n in (*figures, share, megabytes, faults))} |",
            flush=True,
        )
    print(dict(crowd.counts + crowd.errors))
    for burden in burdens:
        burden.cancel()
    await crowd.disperse()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rates", type=int, nargs="+", help="moves a second, for each stage")
    parser.add_argument("--seconds", type=float, default=30, help="of each stage")
    parser.add_argument("--players", type=int, default=4000)
    parser.add_argument("--seats", type=int, default=2)
    parser.add_argument("--claims", type=float, default=0.25, help="their share; the rest select")
    parser.add_argument("--busy", type=int, default=0, help="workers to keep on hard puzzles")
    parser.add_argument("--postgres", action="store_true")
    asked = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 65_536), most_files))
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        url = f"sqlite:///{folder}/site"
        if asked.postgres:
            url = stack.enter_context(closing(Postgres())).new_database()
        node = stack.enter_context(closing(Node(url, Path(folder, "log"), ["--crowd", "100000"])))
        uvloop.run(run(node, asked))
        print(node.log.read_text()[-2000:])


if __name__ == "__main__":
    main()
