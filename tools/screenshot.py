"""Plays part of a Slitherlink in Chromium, and saves it as the README's picture."""

import random
import sys
from pathlib import Path

import gridwit

ROOT = Path(__file__).parent.parent
sys.path.append(str(ROOT / "bench"))

from staging import Stage, served  # noqa: E402

SEED = 3
LINE = 0b10
OWN_LINES = 5
HYPOTHESES = {"A": "", "B": "A", "C": ""}
"""Each one's parent."""


def play(stage: Stage) -> None:
    chance = random.Random(SEED)
    for _ in range(OWN_LINES):
        place = next(place for place in stage.undecided() if stage.truth[place] == LINE)
        stage.send("edit", node="", marks={place: LINE})
    for name, parent in HYPOTHESES.items():
        while not is_telling(stage, parent, name, chance.choice(stage.undecided(parent))):
            pass
    stage.show("B")


def is_telling(stage: Stage, parent: str, name: str, place: int) -> bool:
    """Open a hypothesis, and keep it if the helper draws a few lines in it."""
    if not stage.suppose(parent, name, place, LINE):
        return False
    view = stage.view(name)
    if sum(view["position"][place] == LINE for place in view["origins"][name]) < 2:
        stage.send("undo")
        return False
    return True


def main() -> None:
    with served() as (browser, address):
        page = browser.new_page(viewport={"width": 1280, "height": 800}, reduced_motion="reduce")
        play(Stage(page, address, gridwit.generate("slitherlink", level="hard", seed=SEED)))
        page.screenshot(path=ROOT / "docs" / "reference" / "screenshot.png")


if __name__ == "__main__":
    main()
