"""A player in Chromium, who points in board coordinates."""

import os
import shutil

import pytest
from playwright.sync_api import expect

DESK = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
PAST_A_LONG_PRESS_MS = 700
TO_WINDOW = """([x, y]) => {
    const point = new DOMPoint(x, y).matrixTransform(
        document.querySelector("#stage > svg").getScreenCTM());
    return {x: point.x, y: point.y};
}"""

expect.set_options(timeout=10_000)


class Player:
    """Uses a finger on a phone and the mouse on a desk. A point is `(x, y)` in cells."""

    def __init__(self, page, is_touch):
        self.page, self.is_touch = page, is_touch
        self.devtools = page.context.new_cdp_session(page)

    def on_screen(self, point):
        return self.page.evaluate(TO_WINDOW, list(point))

    def touch(self, phase, *spots):
        fingers = [spot | {"id": number} for number, spot in enumerate(spots)]
        self.devtools.send("Input.dispatchTouchEvent", {"type": phase, "touchPoints": fingers})

    def hover(self, point):
        self.page.mouse.move(**self.on_screen(point))

    def tap(self, *points, button="left"):
        for point in points:
            if self.is_touch:
                self.page.touchscreen.tap(**self.on_screen(point))
            else:
                self.page.mouse.click(**self.on_screen(point), button=button)

    def hold(self, point):
        self.touch("touchStart", self.on_screen(point))
        self.pause()
        self.touch("touchEnd")

    def drag(self, *points, button="left"):
        first, *rest = map(self.on_screen, points)
        if self.is_touch:
            self.touch("touchStart", first)
            for spot in rest:
                self.touch("touchMove", spot)
            self.touch("touchEnd")
        else:
            self.page.mouse.move(**first)
            self.page.mouse.down(button=button)
            for spot in rest:
                self.page.mouse.move(**spot)
            self.page.mouse.up(button=button)

    def press(self, keys):
        for key in keys.split():
            self.page.keyboard.press(key)

    def push(self, name):
        button = self.page.get_by_role("button", name=name)
        button.tap() if self.is_touch else button.click()

    def from_menu(self, name):
        self.push("Menu")
        menu = self.page.get_by_role("dialog", name="Menu")
        menu.locator("button, a").filter(has_text=name).click()

    def pause(self):
        self.page.clock.fast_forward(PAST_A_LONG_PRESS_MS)

    def shapes(self, role, at=None):
        site = f'[data-at="{",".join(map(str, at))}"]' if at else ".site"
        return self.page.locator(f"#stage {site} .{role}")

    def lit(self, light):
        return self.page.locator(f'[data-light="{light}"] .area')

    def drawn(self, tone):
        """The shapes of a step's drawing."""
        return self.page.locator(f'.overlay [data-tone="{tone}"]')

    def settle(self):
        expect(self.page.locator("#stage > svg")).to_have_attribute("aria-busy", "false")

    def choose(self, sheet_key, label):
        """Unfolds the whole sheet, and says yes to a helper that would spoil the puzzle."""
        self.press(sheet_key)
        for folded in self.page.locator("dialog[open] details:not([open]) summary").all():
            folded.click()
        self.page.locator("dialog[open] input").and_(self.page.get_by_label(label)).first.click()
        self.settle()
        if self.page.locator("#question").is_visible():
            self.push("Let it")
            expect(self.page.locator("#question")).to_be_hidden()
            self.settle()
        self.press("Escape")

    def reload(self):
        self.page.reload()
        self.settle()

    def expect_won(self, is_won=True):
        self.settle()
        expect(self.page.get_by_role("link", name="Next puzzle")).to_be_visible(visible=is_won)


def chromium_path():
    """The headless shell comes first, as it opens a page in a third of the time."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser")
    path = next(filter(None, map(shutil.which, names)), None)
    if not path:
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up("The browser tests need `chromium` on the PATH.")
    return path
