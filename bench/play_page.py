"""Times a move in Chromium, from the gesture to its drawn consequences."""

import random
from statistics import median
from string import ascii_uppercase

import gridwit
from measuring import percentile, print_table
from staging import Stage, served

SIZE, HYPOTHESES, MOVES = "30x25", 10, 100
FEWEST_OPEN = 400
"""Edges. With fewer, the next move might finish the game."""
LINE = 0b10
BETWEEN_MOVES_MS = 250

# The clock starts at the time stamp of the button's release. It stops in the task after the frame
# that holds the server's answer, when that frame's style, layout and paint are done.
STOPWATCH = """() => {
    const board = document.querySelector("#stage > svg");
    let released = null;
    for (const type of ["pointerup", "keydown"])
        addEventListener(type, (event) => (released = event.timeStamp), true);
    new MutationObserver(() => {
        if (released === null || board.ariaBusy !== "false") return;
        const [start, applied] = [released, performance.now()];
        released = null;
        requestAnimationFrame(() => {
            const { port1, port2 } = new MessageChannel();
            port1.onmessage = () => window.lap([applied - start, performance.now() - start]);
            port2.postMessage(null);
        });
    }).observe(board, { attributeFilter: ["aria-busy"] });
}"""


def open_hypotheses(stage: Stage, chance: random.Random) -> None:
    """Until ten are open; every third one is nested."""
    while len(names := stage.open_names()) < HYPOTHESES:
        taken = {each["name"] for each in stage.view()["hypotheses"]}
        free = (f"{letter}{lap or ''}" for lap in range(9) for letter in ascii_uppercase)
        parent = names[-1] if len(names) % 3 == 2 else ""
        place = chance.choice(stage.undecided(parent))
        stage.suppose(parent, next(n for n in free if n not in taken), place, stage.truth[place])


def laps(stage: Stage, is_nested: bool) -> list[list[float]]:
    """True marks at random open edges. One that settles too much is timed, and then undone."""
    chance, page = random.Random(0), stage.page
    open_hypotheses(stage, chance)
    node = stage.open_names()[2] if is_nested else ""
    stage.show(node)
    page.evaluate(STOPWATCH)
    found: list[list[float]] = []
    while len(found) < MOVES:
        place = chance.choice(stage.undecided(node))
        page.mouse.move(*stage.spot(place))
        page.wait_for_timeout(BETWEEN_MOVES_MS)
        page.evaluate("() => { window.timed = new Promise((lap) => (window.lap = lap)); }")
        page.mouse.click(
            *stage.spot(place), button="left" if stage.truth[place] == LINE else "right"
        )
        found.append(page.evaluate("window.timed"))
        if len(stage.open_names()) < HYPOTHESES or len(stage.undecided(node)) < FEWEST_OPEN:
            page.keyboard.press("u")
            stage.settle()
    return found


def row(name: str, found: list[list[float]]) -> list[str]:
    applied, drawn = zip(*found, strict=True)
    figures = (median(applied), median(drawn), percentile(drawn, 0.95), max(drawn))
    return [name, *(f"{figure:.1f}" for figure in figures)]


def main() -> None:
    made = gridwit.generate("slitherlink", level="hard", size=SIZE, seed=1)
    with served() as (browser, address):
        print_table(
            f"{MOVES} moves on a hard {SIZE} Slitherlink with {HYPOTHESES} hypotheses open, in ms",
            ["Moves made in", "Answered, median", "Drawn, median", "Drawn, p95", "Drawn, worst"],
            (
                row(name, laps(Stage(browser.new_page(), address, made), is_nested))
                for name, is_nested in (("reality", False), ("a nested hypothesis", True))
            ),
        )


if __name__ == "__main__":
    main()
