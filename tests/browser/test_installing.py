"""Gridwit on a phone: its icon, the weight of a first visit, and a lost connection."""

import socket
import threading
from contextlib import contextmanager, suppress
from io import BytesIO
from urllib.parse import urlsplit

from PIL import Image
from playwright.sync_api import expect

from gridwit.genres import MODULES

FIRST_VISIT_BYTES = 200_000
WORKER_IS_READY = "navigator.serviceWorker.ready.then(() => true)"


class Wire:
    """Carries connections to the server, counts what comes back, and can be cut."""

    def __init__(self, address):
        self.server = urlsplit(address).hostname, urlsplit(address).port
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.address = f"http://127.0.0.1:{self.listener.getsockname()[1]}/"
        self.received, self.sockets, self.is_cut = [], [], False
        threading.Thread(target=self.accept, daemon=True).start()

    def accept(self):
        with suppress(OSError):
            while near := self.listener.accept()[0]:
                if self.is_cut:
                    near.close()
                    continue
                far = socket.create_connection(self.server)
                self.sockets += near, far
                for way in ((near, far, []), (far, near, self.received)):
                    threading.Thread(target=self.carry, args=way, daemon=True).start()

    def carry(self, source, sink, lengths):
        with suppress(OSError):
            while data := source.recv(1 << 16):
                lengths.append(len(data))
                sink.sendall(data)
            sink.shutdown(socket.SHUT_WR)

    def cut(self):
        self.is_cut = True
        while self.sockets:
            hang_up(self.sockets.pop())


def hang_up(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
    end.close()


@contextmanager
def wire_to(address):
    wire = Wire(address)
    try:
        yield wire
    finally:
        wire.cut()
        hang_up(wire.listener)


def test_the_manifest_is_sound_and_its_icons_have_their_sizes(visit, address):
    page = visit("glyphs", is_touch=True)
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (found["errors"], found["manifest"]["display"]) == ([], "kStandalone")
    icons = page.request.get(found["url"]).json()["icons"]
    assert {icon.get("purpose") for icon in icons} == {None, "maskable"}
    for icon in [*icons, {"src": "apple-touch.png", "sizes": "180x180"}]:
        picture = Image.open(BytesIO(page.request.get(f"{address}static/app/{icon['src']}").body()))
        assert f"{picture.width}x{picture.height}" == icon["sizes"]


def test_a_first_visit_with_its_first_game_is_light(visit, address):
    with wire_to(address) as wire:
        page = visit("", is_touch=True, server=wire.address, service_workers="allow")
        expect(page.locator(".picture .paper")).to_have_count(len(MODULES))
        for button in page.locator(".card .primary").all():
            expect(button).to_be_in_viewport()
        page.evaluate(WORKER_IS_READY)
        page.get_by_role("button", name="Play Sudoku").tap()
        expect(page.locator("#stage > svg")).to_have_attribute("aria-busy", "false")
        assert FIRST_VISIT_BYTES / 4 < sum(wire.received) < FIRST_VISIT_BYTES


def test_a_lost_connection_is_said_and_its_return_is_noticed(visit, address):
    with wire_to(address) as wire:
        page = visit("bring", server=wire.address, service_workers="allow")
        page.evaluate(WORKER_IS_READY)
        wire.cut()
        page.get_by_label("A puzzle, as text or a link").fill("1.1")
        page.get_by_role("button", name="Open it").click()
        expect(page.locator("#connection")).to_have_text("No connection")
        page.get_by_role("link", name="Library").click()
        expect(page.get_by_role("heading")).to_have_text("No connection.")
        page.wait_for_load_state()
        assert page.evaluate("[...document.styleSheets].every((sheet) => sheet.cssRules.length)")
        wire.is_cut = False
        page.clock.fast_forward(3000)
        expect(page.get_by_role("heading", level=1)).to_have_text("Your library.")
