"""A throwaway PostgreSQL and Gridwit nodes, as processes on loopback. The tests use them too."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import Any

import psycopg

HOST = "127.0.0.1"


def postgres_programs() -> Path | None:
    """Debian keeps them off the PATH."""
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None
    )
    return Path(found).resolve().parent if found else None


class Postgres:
    """It listens only on a socket in its own folder."""

    def __init__(self, is_durable: bool = True) -> None:
        self.folder, self._numbers = Path(tempfile.mkdtemp(prefix="gridwit-pg-")), count()
        self._options = f"-k {self.folder} -h '' -c fsync={'on' if is_durable else 'off'}"
        self._as_user: dict[str, Any] = {}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            self._as_user = {"user": "nobody"}
            shutil.chown(self.folder, "nobody")
        self._run("initdb", "--no-sync", "--auth=trust", "--username=gridwit", "--encoding=UTF8")
        self.start()

    def _run(self, program: str, *arguments: str) -> None:
        call = [str(Path(postgres_programs() or "", program)), "-D", "data", *arguments]
        subprocess.run(call, cwd=self.folder, check=True, capture_output=True, **self._as_user)

    def start(self) -> None:
        self._run("pg_ctl", "start", "--log=log", "-o", self._options)

    def crash(self) -> None:
        """With no checkpoint, so the next start must recover."""
        self._run("pg_ctl", "stop", "--mode=immediate")

    def new_database(self) -> str:
        """Its URL."""
        name, where = f"site{next(self._numbers)}", f"?host={self.folder}"
        with psycopg.connect(f"postgresql://gridwit@/postgres{where}", autocommit=True) as server:
            server.execute(f"CREATE DATABASE {name}".encode())
        return f"postgresql://gridwit@/{name}{where}"

    def close(self) -> None:
        if (self.folder / "data" / "postmaster.pid").exists():
            self.crash()
        shutil.rmtree(self.folder)


class Node:
    """`gridwit serve`, which keeps its port when it is started again."""

    def __init__(
        self, url: str, log: Path, flags: Sequence[str] = (), checkout: Path | None = None
    ) -> None:
        """`checkout` is another version of Gridwit, with its kernels built."""
        self.port, self.log, self._flags = 0, log, ["--database", url, *flags]
        self._paths = {"PYTHONPATH": str(checkout / "src")} if checkout else {}
        self.start()

    def start(self) -> None:
        call = [sys.executable, "-m", "gridwit", "serve", "--no-browser", "--port", str(self.port)]
        with self.log.open("ab") as log:
            self._log_start = log.tell()
            self.process = subprocess.Popen(
                [*call, *self._flags], stderr=log, env=os.environ | self._paths
            )

    def is_listening(self) -> bool:
        if self.process.poll() is not None:
            raise RuntimeError(f"The node has stopped: {self.log.read_text()}")
        found = re.search(rb"is at http://[\d.]+:(\d+)", self.log.read_bytes()[self._log_start :])
        self.port = int(found[1]) if found else self.port
        return bool(found)

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def close(self) -> None:
        self.process.terminate()
        self.process.wait()

    def usage(self) -> tuple[float, float]:
        """Megabytes with its workers (PSS), and its own seconds of processor. Linux only."""
        pid = self.process.pid
        tasks = Path(f"/proc/{pid}/task").glob("*/children")
        family = [pid, *(child for task in tasks for child in task.read_text().split())]
        rollups = (Path(f"/proc/{each}/smaps_rollup").read_text() for each in family)
        kilobytes = sum(int(re.findall(r"\nPss: +(\d+)", rollup)[0]) for rollup in rollups)
        ticks = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
        return kilobytes * 1024 / 1e6, sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")
