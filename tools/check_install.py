"""Checks the `gridwit` beside this Python, as a new user would: `check_install.py compiled`."""

import json
import re
import socket
import subprocess
import sys
import tempfile
import time
from http.client import HTTPConnection
from pathlib import Path

GRIDWIT = str(Path(sys.executable).with_name("gridwit"))
HOST = "127.0.0.1"
SECONDS_TO_START = 60


def require(holds: object, complaint: str) -> None:
    if not holds:
        sys.exit(f"The installed gridwit {complaint}.")


def output_of(*arguments: str) -> str:
    return subprocess.check_output([GRIDWIT, *arguments], text=True)


def page(port: int, path: str) -> bytes:
    connection = HTTPConnection(HOST, port, timeout=SECONDS_TO_START)
    connection.request("GET", path)
    response = connection.getresponse()
    require(response.status == 200, f"answers {path} with {response.status}")
    return response.read()


def home_page(server: "subprocess.Popen[bytes]", port: int) -> str:
    deadline = time.monotonic() + SECONDS_TO_START
    while True:
        try:
            return page(port, "/").decode()
        except ConnectionRefusedError:
            require(server.poll() is None and time.monotonic() < deadline, "does not serve")
            time.sleep(0.2)


def check_serving() -> None:
    with socket.create_server((HOST, 0)) as spare:
        port = spare.getsockname()[1]
    with subprocess.Popen([GRIDWIT, "serve", "--port", str(port), "--no-browser"]) as server:
        try:
            files = re.findall(r'"(/static/[^"#]+)', home_page(server, port))
            require(files, "has a home page with no static file")
            for path in files:
                require(page(port, path), f"serves an empty {path}")
        finally:
            server.terminate()


def check_printing() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for name, start in (("a.pdf", b"%PDF"), ("a.svg", b"<svg"), ("a.png", b"\x89PNG")):
            path = Path(folder, name)
            output_of("print", "3x2t0:3a21b", "-o", str(path))
            require(path.read_bytes().startswith(start), f"prints a broken {path.suffix}")


def main(mode: str) -> None:
    version = output_of("--version").strip()
    require(mode in version, f"should be {mode}, but says {version}")
    row = json.loads(output_of("solve", "3x2t0:3a21b", "--json"))
    require(row["verdict"] == "unique", f"answers {row}")
    check_printing()
    if mode == "compiled":
        check_serving()
    print(f"{version} works")


if __name__ == "__main__":
    main(sys.argv[1])
