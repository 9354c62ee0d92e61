"""Checks the `gridwit` beside this Python, as a new user would: `check_install.py compiled`.

`--thorough` adds the slower checks that a dependency of the wrong version would fail.
"""

import json
import re
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from http.cookiejar import CookieJar
from importlib import import_module
from importlib.metadata import files
from pathlib import Path
from pkgutil import walk_packages
from urllib.error import HTTPError, URLError
from urllib.request import (
    HTTPCookieProcessor,
    HTTPRedirectHandler,
    ProxyHandler,
    Request,
    build_opener,
)

GRIDWIT = str(Path(sys.executable).with_name("gridwit"))
SOURCES = Path(__file__).parents[1] / "src"
BROWSER = build_opener(HTTPCookieProcessor, ProxyHandler({}))
HOST = "127.0.0.1"
SECONDS_TO_START = 60
SUDOKU = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
NET = "2x2:9c22"


class NoRedirects(HTTPRedirectHandler):
    def redirect_request(self, *_arguments: object, **_options: object) -> None:
        return None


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


def check_proxy(port: int) -> None:
    """A cookie is marked secure only if the proxy's word is taken that the visit was."""
    visit = Request(f"http://{HOST}:{port}/play/bridges?puzzle=1.1")
    visit.add_header("X-Forwarded-Proto", "https")
    jar = CookieJar()
    opener = build_opener(HTTPCookieProcessor(jar), ProxyHandler({}), NoRedirects)
    with suppress(HTTPError):
        opener.open(visit, timeout=SECONDS_TO_START).close()
    require([cookie.secure for cookie in jar] == [True], "ignores --proxy")


def check_serving(folder: str) -> None:
    with socket.create_server((HOST, 0)) as spare:
        port = spare.getsockname()[1]
    call = [GRIDWIT, "serve", "--port", str(port), "--data", folder, "--no-browser"]
    with subprocess.Popen([*call, "--proxy", HOST]) as server:
        try:
            home, game = home_page(server, port), page(port, "/new/net?level=gentle&size=6x6")
            require(b"/static/play/" in game, "starts no game")
            for path in set(re.findall(r'"(/static/[^"#]+)', (home + game).decode())):
                require(page(port, path), f"serves an empty {path}")
            check_proxy(port)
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


def check_scanning(folder: str) -> None:
    """A Sudoku is printed with no QR code, so its digits are read. A Net is read from its code."""
    from PIL import Image

    pdf, png, avif, coded = (f"{folder}/{name}" for name in ("s.pdf", "s.png", "s.avif", "n.png"))
    for path in (pdf, png):
        output_of("print", SUDOKU, "--no-qr", "-o", path)
    output_of("print", NET, "-o", coded)
    with Image.open(png) as picture:
        picture.save(avif)
    rows = output_of("scan", pdf, png, avif, coded, "--json", "--data", folder).splitlines()
    found = [json.loads(row)["puzzle"] for row in rows]
    require(found == [SUDOKU, SUDOKU, SUDOKU, NET], f"scans its own prints as {found}")


def check_imports() -> None:
    """Many libraries are loaded only by the feature that needs them. It needs the extras."""
    for module in walk_packages(import_module("gridwit").__path__, "gridwit."):
        # The last runs only in a browser, where the site's tests import it.
        if not module.name.endswith((".__main__", ".migrations.env", ".standalone.scripts")):
            import_module(module.name)
    require("own text" in output_of("solve", "--help"), "does not explain its arguments")


def main(mode: str, *flags: str) -> None:
    version = output_of("--version").strip()
    require(mode in version, f"should be {mode}, but says {version}")
    row = json.loads(output_of("solve", "3x2t0:3a21b", "--json"))
    require(row["verdict"] == "unique", f"answers {row}")
    check_files()
    with tempfile.TemporaryDirectory() as folder:
        check_printing(folder)
        check_serving(folder)
        if "--thorough" in flags:
            check_scanning(folder)
            check_imports()
    print(f"{version} works")


if __name__ == "__main__":
    main(*sys.argv[1:])
