"""Drives Debian's Firefox and WebKit, which Playwright cannot, through their own protocols."""

import json
import os
import re
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from itertools import count

import httpx
import pytest
from websockets.sync.client import connect

PATIENCE_S = 60
# On two cores, optimising Python's WebAssembly starves the page for up to a minute.
FOR_WEBKIT = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "JSC_useOMGJIT": "false"}
MIDDLE = """const element = [...document.querySelectorAll(selector)]
        .find((each) => each.getClientRects().length && each.textContent.includes(words));
    if (!element || element.disabled) return null;
    element.scrollIntoView({block: "nearest"});
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];"""
TO_WINDOW = """const matrix = document.querySelector("#stage > svg").getScreenCTM();
    const point = new DOMPoint(x, y).matrixTransform(matrix);
    return [point.x, point.y];"""


def eventually(attempt, what):
    deadline = time.monotonic() + PATIENCE_S
    while not (found := attempt()):
        assert time.monotonic() < deadline, f"Waited in vain for {what}"
        time.sleep(0.05)
    return found


class Window:
    """A subclass has `goto`, `evaluate` and `perform`."""

    document = "document"
    """An expression for the document to look in."""

    def run(self, body, **arguments):
        """`body` is that of a function, with the arguments in scope."""
        call = f"(({{{', '.join(arguments)}}}, document) => {{ {body} }})"
        call += f"({json.dumps(arguments)}, {self.document})"
        return json.loads(self.evaluate(f"JSON.stringify({call} ?? null)"))

    def wait_for(self, selector, words=""):
        def attempt():
            with suppress(RuntimeError):  # The page is being replaced.
                return self.run(MIDDLE, selector=selector, words=words)

        return eventually(attempt, f"{selector} {words}")

    def click(self, selector, words=""):
        self.stroke(self.wait_for(selector, words))

    def draw(self, *points):
        """A click, or a drag through points of the board."""
        self.stroke(*(self.run(TO_WINDOW, x=x, y=y) for x, y in points))

    def stroke(self, *spots):
        first, *rest = ({"type": "pointerMove", "x": round(x), "y": round(y)} for x, y in spots)
        down, up = ({"type": f"pointer{way}", "button": 0} for way in ("Down", "Up"))
        self.perform({"type": "pointer", "id": "mouse", "actions": [first, down, *rest, up]})

    def type(self, keys):
        actions = [{"type": f"key{way}", "value": key} for key in keys for way in ("Down", "Up")]
        self.perform({"type": "key", "id": "keyboard", "actions": actions})


class Firefox(Window):
    """By WebDriver BiDi."""

    def __init__(self, link):
        self.link, self.ids = link, count()
        self.ask("session.new", capabilities={})
        self.tab = {"context": self.ask("browsingContext.create", type="tab")["context"]}

    def ask(self, method, **params):
        self.link.send(json.dumps({"id": next(self.ids), "method": method, "params": params}))
        reply = json.loads(self.link.recv(PATIENCE_S))
        if reply["type"] == "error" or reply["result"].get("type") == "exception":
            raise RuntimeError(reply)
        return reply["result"]

    def goto(self, url):
        self.ask("browsingContext.navigate", url=url, wait="complete", **self.tab)

    def evaluate(self, expression):
        reply = self.ask(
            "script.evaluate", expression=expression, target=self.tab, awaitPromise=False
        )
        return reply["result"]["value"]

    def perform(self, source):
        self.ask("input.performActions", actions=[source], **self.tab)


class WebKit(Window):
    """By classic WebDriver."""

    def __init__(self, client):
        self.client, self.path = client, "/session"
        self.path += f"/{self.ask('', capabilities={})['sessionId']}"
        self.ask("/window/rect", width=1000, height=800)

    def ask(self, command, **body):
        reply = self.client.post(self.path + command, json=body)
        if reply.is_error:
            raise RuntimeError(reply.text)
        return reply.json()["value"]

    def goto(self, url):
        self.ask("/url", url=url)

    def evaluate(self, expression):
        return self.ask("/execute/sync", script=f"return {expression}", args=[])

    def perform(self, source):
        self.ask("/actions", actions=[source])


def program(*names):
    if path := next(filter(None, map(shutil.which, names)), None):
        return path
    give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
    return give_up(f"This test needs `{names[0]}` on the PATH.")


@contextmanager
def running(command, folder):
    """With its home in `folder`, and its errors in a file there. It ends with its children."""
    with (folder / "log").open("w") as log:
        options = {
            "stdout": log,
            "stderr": log,
            "env": os.environ | FOR_WEBKIT | {"HOME": str(folder)},
        }
        with subprocess.Popen(command, start_new_session=True, **options) as process:
            try:
                yield folder / "log"
            finally:
                os.killpg(process.pid, signal.SIGTERM)


@contextmanager
def firefox(folder):
    options = ["--headless", "--profile", folder, "--remote-debugging-port", "0"]
    with running([program("firefox-esr", "firefox"), *options], folder) as log:
        address = eventually(lambda: re.search(r"ws://\S+", log.read_text()), "Firefox")[0]
        with connect(f"{address}/session", max_size=None, proxy=None) as link:
            yield Firefox(link)


@contextmanager
def webkit(folder):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]

    def is_ready():
        with suppress(httpx.ConnectError):
            return client.get("/status")

    command = [program("xvfb-run"), "-a", program("WebKitWebDriver"), f"--port={port}"]
    address = f"http://127.0.0.1:{port}"
    with (
        running(command, folder),
        httpx.Client(base_url=address, timeout=PATIENCE_S, trust_env=False) as client,
    ):
        eventually(is_ready, "WebKit")
        yield WebKit(client)


BROWSERS = {"firefox": firefox, "webkit": webkit}
