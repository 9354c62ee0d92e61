"""Asks for a hint in Chromium, and saves its drawing as the README's picture."""

import sys
from pathlib import Path

import gridwit

ROOT = Path(__file__).parent.parent
sys.path.append(str(ROOT / "bench"))

from staging import Stage, served  # noqa: E402

TECHNIQUE, SEED = "XY-wing", 3


def play_up_to_the_technique(stage: Stage, made: gridwit.Generated) -> None:
    position = stage.board.opening()
    for step in gridwit.explain(made.puzzle).steps:
        if step.technique == TECHNIQUE:
            break
        for mark in step.marks:
            position[stage.board.index_of(mark)] &= mark.keep
    changed = zip(position, stage.board.opening(), strict=True)
    marks = {place: mask for place, (mask, first) in enumerate(changed) if mask != first}
    stage.send("edit", node="", marks=marks)
    stage.send("candidates", node="")
    stage.show()


def main() -> None:
    made = gridwit.generate("sudoku", technique=TECHNIQUE, seed=SEED)
    with served() as (browser, address):
        page = browser.new_page(viewport={"width": 1280, "height": 720}, reduced_motion="reduce")
        play_up_to_the_technique(Stage(page, address, made), made)
        while not page.locator(
            '.overlay [data-tone="refuted"], .overlay [data-tone="proved"]'
        ).count():
            page.keyboard.press("h")
            page.wait_for_timeout(1000)
        page.screenshot(path=ROOT / "docs" / "screenshot.png")


if __name__ == "__main__":
    main()
