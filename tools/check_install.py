"""Checks the `gridwit` beside this Python, as a new user would: `check_install.py compiled`."""

import json
import re
import socket
import subprocess
import sys
import tempfile
import time
from importlib.metadata import files
from pathlib import Path
from urllib.error import HTTPError, URLError
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

GRIDWIT = str(Path(sys.executable).with_name("gridwit"))
SOURCES = Path(__file__).parents[1] / "src"
BROWSER = build_opener(HTTPCookieProcessor, ProxyHandler({}))
HOST = "127.0.0.1"
SECONDS_TO_START = 60


def require(holds: object, complaint: str) -> None:
    if not holds:
        sys.exit(f"The installed gridwit {complaint}.")


def output_of(*arguments: str) -> str:
    return subprocess.check_output([GRIDWIT, *arguments], encoding="utf-8")


def page(port: int, path: str) -> bytes:
    try:
        with BROWSER.open(f"http://{HOST}:{port}{path}", timeout=SECONDS_TO_START) as response:
            return bytes(response.read())
    except HTTPError as error:
        sys.exit(f"The installed gridwit answers {path} with {error.code}.")


def home_page(server: "subprocess.Popen[bytes]", port: int) -> bytes:
    deadline = time.monotonic() + SECONDS_TO_START
    while True:
        try:
            return page(port, "/")
        except URLError:
            require(server.poll() is None and time.monotonic() < deadline, "does not serve")
            time.sleep(0.2)


def check_serving(folder: str) -> None:
    with socket.create_server((HOST, 0)) as spare:
        port = spare.getsockname()[1]
    call = [GRIDWIT, "serve", "--port", str(port), "--data", folder, "--no-browser"]
    with subprocess.Popen(call) as server:
        try:
            home, game = home_page(server, port), page(port, "/new/net?level=gentle&size=6x6")
            require(b"/static/play/" in game, "starts no game")
            for path in set(re.findall(r'"(/static/[^"#]+)', (home + game).decode())):
                require(page(port, path), f"serves an empty {path}")
        finally:
            server.terminate()


def check_files() -> None:
    """Templates, fonts and weights are opened only by the features that need them."""
    wanted = {
        path.relative_to(SOURCES).as_posix()
        for path in SOURCES.glob("gridwit/**/*")
        if path.is_file() and path.suffix not in (".pyc", ".so", ".pyd", ".pxd")
    }
    installed = set(map(str, files("gridwit") or ()))
    require(wanted <= installed, f"lacks {sorted(wanted - installed)}")
    require(any(name.endswith("/LICENSE") for name in installed), "has no licence")


def check_printing(folder: str) -> None:
    for name, start in (("a.pdf", b"%PDF"), ("a.svg", b"<svg"), ("a.png", b"\x89PNG")):
        path = Path(folder, name)
        output_of("print", "3x2t0:3a21b", "-o", str(path))
        require(path.read_bytes().startswith(start), f"prints a broken {path.suffix}")


def main(mode: str) -> None:
    version = output_of("--version").strip()
    require(mode in version, f"should be {mode}, but says {version}")
    row = json.loads(output_of("solve", "3x2t0:3a21b", "--json"))
    require(row["verdict"] == "unique", f"answers {row}")
    check_files()
    with tempfile.TemporaryDirectory() as folder:
        check_printing(folder)
        check_serving(folder)
    print(f"{version} works")


if __name__ == "__main__":
    main(sys.argv[1])
