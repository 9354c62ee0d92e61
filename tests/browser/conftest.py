"""A real server, and the system's Chromium."""

import threading
from contextlib import ExitStack
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect, sync_playwright

from gridwit.server.listening import address_of, create_server, listen
from gridwit.server.services import Services
from gridwit.store.database import Database, database_url
from helpers.player import DESK, PHONE, Player, chromium_path


@pytest.fixture(scope="session")
def chromium():
    return chromium_path()


@pytest.fixture(scope="module")
def browser(chromium):
    """Playwright holds this thread's event loop, so it must be gone before other tests run."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture(scope="session")
def address(chromium, tmp_path_factory):
    with listen("127.0.0.1", 0) as listener:
        server = create_server(Services(Database(database_url(tmp_path_factory.mktemp("data")))))
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        yield address_of(listener)
        server.should_exit = True
        thread.join()


@pytest.fixture
def visit(browser, address):
    """Opens a path. The page's clock moves only when told, and any script error fails the test."""
    errors = []

    def note_refusal(message):
        if "Content Security Policy" in message.text:
            errors.append(message.text)

    def visit(path, is_touch=False, server=address, service_workers="block"):
        device = (PHONE if is_touch else DESK) | {"service_workers": service_workers}
        context = contexts.enter_context(browser.new_context(**device, reduced_motion="reduce"))
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", note_refusal)
        page.clock.install(time=0)
        page.clock.pause_at(3600)
        page.goto(server + path)
        return page

    with ExitStack() as contexts:
        yield visit
    assert not errors


@pytest.fixture
def player_at(visit):
    return lambda path, is_touch, **where: Player(visit(path, is_touch, **where), is_touch)


@pytest.fixture
def play(visit):
    """The helper is off unless asked for, so that every mark is the test's own."""

    def play(genre, puzzle, is_touch=False, helper="Off", **where):
        page = visit(f"play/{genre}?{urlencode({'puzzle': puzzle})}&warn=never", is_touch, **where)
        expect(page.locator("#stage")).to_be_focused()
        player = Player(page, is_touch)
        player.choose("e", helper)
        return player

    return play
