"""Draws one example of every technique on contact sheets, with the game's own board.

    python tools/contact_sheet.py FOLDER [GENRE ...] [--phone] [--dark] [--covered] [--every-slide]

`--covered` leaves the sentences out, to see whether the drawings speak for themselves.
"""

import argparse
import shutil
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from playwright.sync_api import Page, Route, sync_playwright

from gridwit.genres import genre_named, taught_names
from gridwit.reasoning.practice import TRIAL, curriculum
from gridwit.server.learn.jobs import example
from gridwit.web import STATIC

SITE = "http://contact-sheet.invalid"
DESKTOP, PHONE = (560, 3, 2), (370, 5, 3)
"""A board's width in pixels, and the columns and rows of a sheet."""
PAGE = """<!doctype html><meta charset="utf-8">
<link rel="stylesheet" href="/static/app/theme.css">
<link rel="stylesheet" href="/static/app/base.css">
<link rel="stylesheet" href="/static/board/board.css">
<link rel="stylesheet" href="/static/board/overlay.css">
<style>body { display: grid; grid-auto-columns: 1fr; gap: 8px; margin: 8px; }
figure { margin: 0; font-size: 14px; line-height: 1.2; }
svg { width: 100%; aspect-ratio: 1; }</style>
"""
DRAW = """async ([examples, columns, isCovered]) => {
  const { BoardView } = await import("/static/board/view.js");
  const { SlidePlayer } = await import("/static/board/slides.js");
  document.body.replaceChildren();
  document.body.style.gridTemplateColumns = `repeat(${columns}, 1fr)`;
  for (const [drill, index] of examples) {
    const figure = document.body.appendChild(document.createElement("figure"));
    figure.innerHTML = "<svg></svg><b></b> <span></span>";
    const options = { candidates: drill.shows_candidates };
    const view = new BoardView(figure.firstChild, drill.scene, options);
    const player = new SlidePlayer(() => {});
    player.load(drill.stories[0].slides, index);
    const slide = player.slides[index];
    const tones = Object.fromEntries(drill.position.map((_, place) => [place, "given"]));
    view.show(player.pictureOver({ position: drill.position, tones }, drill.scene.opening));
    view.showFlags(drill.judgement.flags);
    view.explain(slide);
    figure.children[1].textContent = slide.title;
    figure.children[2].textContent = isCovered ? "" : slide.text;
  }
  await document.fonts.ready;
}"""


def serve(route: Route) -> None:
    path = route.request.url.removeprefix(f"{SITE}/").removeprefix("static/")
    if path:
        route.fulfill(path=STATIC / path)
    else:
        route.fulfill(body=PAGE, content_type="text/html")


def examples_of(genre: str, *, every_slide: bool) -> Sequence[tuple[object, int]]:
    """Each is a drill, and the number of a slide about its technique."""
    examples = []
    for name in filter(TRIAL.__ne__, curriculum(genre_named(genre))):
        drill = example(genre, name)
        titles = [slide["title"].lower() for slide in drill["stories"][0]["slides"]]
        own = [number for number, title in enumerate(titles) if title == name.lower()]
        examples += [(drill, number) for number in (own if every_slide else own[-1:])]
    return examples


def draw_sheets(page: Page, genre: str, options: argparse.Namespace) -> None:
    width, columns, rows = PHONE if options.phone else DESKTOP
    page.set_viewport_size({"width": (width + 8) * columns + 8, "height": 100})
    examples, number = iter(examples_of(genre, every_slide=options.every_slide)), 0
    while sheet := list(islice(examples, columns * rows)):
        page.evaluate(DRAW, [sheet, columns, options.covered])
        path = options.folder / f"{genre}-{(number := number + 1)}.png"
        page.screenshot(path=path, full_page=True)
        print(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("genres", nargs="*", default=taught_names())
    for flag in ("--phone", "--dark", "--covered", "--every-slide"):
        parser.add_argument(flag, action="store_true")
    options = parser.parse_args()
    with sync_playwright() as playwright:
        path = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=path)
        page = browser.new_page(color_scheme="dark" if options.dark else "light")
        page.route(f"{SITE}/**", serve)
        page.goto(SITE)
        for genre in options.genres:
            draw_sheets(page, genre, options)


if __name__ == "__main__":
    main()
