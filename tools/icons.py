"""Draws the home screen's icons from the pages' `icon.svg`, in Chromium: `icons.py`."""

import shutil
from io import BytesIO
from typing import NamedTuple

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from gridwit.web import STATIC

COLOURS = 32


class Icon(NamedTuple):
    name: str
    side_px: int
    inset: float | None = None
    """For a phone that cuts its own shape: the share of each side that is only background."""


ICONS = (
    Icon("icon-192", 192),
    Icon("icon-512", 512),
    Icon("maskable-512", 512, inset=0.13),
    Icon("apple-touch", 180, inset=0.03),
)
FILL_TO_THE_EDGE = """(inset) => {
    const fill = document.querySelector("rect").getAttribute("fill");
    document.body.style.background = fill;
    document.querySelector("svg").style.scale = 1 - 2 * inset;
}"""


def draw(page: Page, icon: Icon) -> None:
    page.set_viewport_size({"width": icon.side_px, "height": icon.side_px})
    page.set_content(f'<body style="margin: 0">{(STATIC / "icon.svg").read_text("utf-8")}')
    if icon.inset is not None:
        page.evaluate(FILL_TO_THE_EDGE, icon.inset)
    picture = Image.open(BytesIO(page.screenshot(omit_background=True)))
    picture.quantize(COLOURS).save(STATIC / "app" / f"{icon.name}.png", optimize=True)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for icon in ICONS:
            draw(page, icon)
