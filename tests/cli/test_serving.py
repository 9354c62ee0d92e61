"""How a server's process shares its data folder, and what it leaves behind."""

import re
import shutil
import socket
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import httpx

from brawling import eventually
from gridwit.store.database import FILE_NAME, Database, database_url

SERVE = [sys.executable, "-m", "gridwit", "serve", "--no-browser", "--port", "0", "--data"]


@contextmanager
def serving(folder):
    with subprocess.Popen([*SERVE, folder], stderr=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://\S+/", server.stderr.readline())[0]
            with httpx.Client(base_url=address, trust_env=False, timeout=60) as client:
                yield server, client
        finally:
            server.kill()


def test_a_second_server_is_refused_and_the_first_leaves_all_in_one_file(tmp_path):
    with serving(tmp_path / "site") as (server, client):
        assert client.get("/new/net").status_code == 303
        second = subprocess.run(
            [*SERVE, tmp_path / "site"], capture_output=True, text=True, timeout=60
        )
        assert (second.returncode, "Another Gridwit is serving" in second.stderr) == (1, True)
        server.terminate()
        assert server.wait(60) == 0
    shutil.copy(tmp_path / "site" / FILE_NAME, tmp_path)
    with closing(Database(database_url(tmp_path))) as copy, copy.transaction() as connection:
        assert connection.exec_driver_sql("SELECT count(*) FROM games").scalar() == 1


def state_of(process_id):
    try:
        return Path(f"/proc/{process_id}/stat").read_text().rpartition(") ")[2][0]
    except (FileNotFoundError, ProcessLookupError):
        return "Z"


def test_a_busy_worker_ends_when_its_server_is_killed(tmp_path):
    with (
        serving(tmp_path) as (server, client),
        socket.create_connection((client.base_url.host, client.base_url.port)) as visitor,
    ):
        client.get("/new/net")
        lists = Path(f"/proc/{server.pid}/task").glob("*/children")
        children = [child for each in lists for child in each.read_text().split()]
        visitor.sendall(
            b"GET /new/slitherlink?level=evil&size=100x100 HTTP/1.1\r\nHost: localhost\r\n\r\n"
        )
        eventually(lambda: "R" in map(state_of, children))
        server.kill()
        eventually(lambda: set(map(state_of, children)) == {"Z"})
