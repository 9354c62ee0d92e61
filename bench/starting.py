"""Times whole processes from their start: a server until its home page answers, and one solve."""

import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from statistics import median
from urllib.request import ProxyHandler, build_opener

from cluster import HOST, Node
from measuring import timed
from results import Result
from rivals import output_of

ROUNDS = 5
LIMIT_MS = 1500


def server_ms(folder: Path, site: str) -> float:
    began_s, log = time.perf_counter(), folder / "log"
    log.unlink(missing_ok=True)
    with closing(Node(f"sqlite:///{folder / site}", log)) as node:
        while not node.is_listening():
            time.sleep(0.02)
        with build_opener(ProxyHandler({})).open(f"http://{HOST}:{node.port}/", timeout=30) as page:
            page.read()
        return 1000 * (time.perf_counter() - began_s)


def starting() -> Iterator[Result]:
    with tempfile.TemporaryDirectory() as folder:
        first = median(server_ms(Path(folder), f"site{number}") for number in range(ROUNDS))
        later = median(server_ms(Path(folder), "site0") for _ in range(ROUNDS))
    yield Result("Start a server, until its home page", later, "limit", LIMIT_MS, 1)
    yield Result("The same the first time, making its store", first, "limit", LIMIT_MS, 1)
    command = [sys.executable, "-m", "gridwit", "solve", "3x2t0:3a21b"]
    solve = median(timed(output_of, command)[0] for _ in range(ROUNDS))
    bare = median(timed(output_of, [sys.executable, "-c", ""])[0] for _ in range(ROUNDS))
    yield Result("`solve` on one puzzle, as a process", solve, "Python doing nothing", bare)
