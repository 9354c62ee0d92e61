"""Sets up games in Chromium against a throwaway server, for screenshots and measurements."""

import re
import secrets
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

import gridwit
from gridwit.genres import board_of

TO_WINDOW = """([x, y]) => {
    const matrix = document.querySelector("#stage > svg").getScreenCTM();
    const point = new DOMPoint(x, y).matrixTransform(matrix);
    return [point.x, point.y];
}"""


@contextmanager
def served() -> Iterator[tuple[Browser, str]]:
    """A browser, and the address of a server with no games."""
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        options = ["--no-browser", "--port", "0", "--data", folder]
        command = [sys.executable, "-m", "gridwit", "serve", *options]
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
            try:
                assert server.stderr
                (address,) = re.findall(r"http://\S+/", server.stderr.readline())
                path = shutil.which("chromium-headless-shell") or shutil.which("chromium")
                yield playwright.chromium.launch(executable_path=path), address
            finally:
                server.terminate()


class Stage:
    """A game in a page, played by someone who knows the solution."""

    def __init__(self, page: Page, address: str, made: gridwit.Generated) -> None:
        self.page, self.board = page, board_of(made.puzzle)
        self.truth = self.board.solved_position(made.solution)
        page.goto(f"{address}play/{made.puzzle.genre}?puzzle={made.puzzle.text}")
        self.game = page.url.replace("/games/", "/page/games/")
        self.settle()

    def settle(self) -> None:
        self.page.wait_for_selector("#stage > svg[aria-busy=false]")

    def view(self, node: str = "") -> dict[str, Any]:
        view: dict[str, Any] = self.page.request.get(f"{self.game}?node={node}").json()["view"]
        return view

    def send(self, kind: str, **command: object) -> None:
        """Behind the page's back; `show` brings the page up to date."""
        order = {"id": secrets.token_hex(8), "command": {"kind": kind, **command}}
        self.page.request.post(f"{self.game}/commands", data=order, fail_on_status_code=True)

    def show(self, node: str = "") -> None:
        self.page.evaluate("(node) => history.replaceState(null, '', `#${node}`)", node)
        self.page.reload()
        self.settle()

    def undecided(self, node: str = "") -> list[int]:
        goals = self.view(node)["position"][: self.board.goal_count]
        return [place for place, mask in enumerate(goals) if mask.bit_count() > 1]

    def open_names(self) -> list[str]:
        return [each["name"] for each in self.view()["hypotheses"] if each["status"] == "open"]

    def suppose(self, node: str, name: str, place: int, mask: int) -> bool:
        """Open a hypothesis, unless that settles it or another one."""
        before = self.open_names()
        self.send("assume", node=node, name=name, place=place, mask=mask)
        if self.open_names() != [*before, name]:
            self.send("undo")
            return False
        return True

    def spot(self, place: int) -> tuple[float, float]:
        """The middle of a Slitherlink's edge, in the window."""
        x1, y1, x2, y2 = self.board.places[place]
        x, y = self.page.evaluate(TO_WINDOW, [(x1 + x2) / 2, (y1 + y2) / 2])
        return x, y
