"""The built site, served below a path. `make test-site` builds it and runs these."""

import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from file_server import SITE, serving
from helpers.player import DESK, Player, chromium_path

LOADED_WITHIN_MS = 90_000


class Framed:
    """Stands in for a Playwright page, and looks inside the shell's frame."""

    def __init__(self, shell):
        self.shell = shell

    def __getattr__(self, name):
        is_inside = name == "locator" or name.startswith("get_by_")
        return getattr(self.shell.frame_locator("iframe") if is_inside else self.shell, name)

    def evaluate(self, *arguments):
        return self.shell.frames[-1].evaluate(*arguments)


class Visitor(Player):
    def __init__(self, context, address):
        self.shell, self.address = context.new_page(), address
        self.shell.set_default_timeout(LOADED_WITHIN_MS)
        super().__init__(self.shell, is_touch=False)
        self.page = Framed(self.shell)

    def open(self, path):
        self.shell.goto(f"{self.address}#{path}")
        self.arrive()

    def arrive(self):
        self.shell.wait_for_timeout(100)
        self.shell.wait_for_selector("body:not([aria-busy]) iframe")
        self.shell.frames[-1].wait_for_load_state()

    def settle(self):
        board = self.page.locator("#stage > svg")
        expect(board).to_have_attribute("aria-busy", "false", timeout=LOADED_WITHIN_MS)

    def await_offline_copy(self):
        self.shell.evaluate("navigator.serviceWorker.ready.then(() => {})")
        self.shell.wait_for_function("() => navigator.serviceWorker.controller")


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(SITE, tmp_path / "site")


@pytest.fixture
def network():
    """Closing it stops the file server."""
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def address(folder, network):
    return network.enter_context(serving(folder))


@pytest.fixture
def context():
    errors = []
    with sync_playwright() as playwright:
        context = playwright.chromium.launch(executable_path=chromium_path()).new_context(**DESK)
        context.on("weberror", lambda event: errors.append(event.error))
        context.on("console", lambda line: line.type == "error" and errors.append(line.text))
        yield context
    assert not errors


@pytest.fixture
def new_tab(context, address):
    return lambda: Visitor(context, address)
