"""Measures what `make site` built, in Chromium: its size, its start, a move, and the kernels."""

import gzip
import pickle
import random
import shutil
import time
from functools import partial
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

from file_server import SITE, serving
from gridwit.genres import genre_named, taught_names
from measuring import WrongAnswerError, percentile, print_table
from play_page import STOPWATCH

MOVES, BETWEEN_MOVES_MS = 60, 150
WORKLOAD = """
import time, gridwit
from gridwit.engine import network

def run(genre):
    gridwit.generate(genre, level="hard", seed=0)
    began = time.perf_counter()
    made = [gridwit.generate(genre, level="hard", seed=seed).puzzle.text for seed in range(1, 21)]
    return 50 * (time.perf_counter() - began), made, network.__file__.endswith(".so")
"""
AS_A_JOB = """async ([folder, job]) => {
    window.jobs ??= new (await import(`./${folder}/static/standalone/jobs.js`)).Jobs();
    await jobs.ready();
    return [...(await jobs.run(new Uint8Array(job)))];
}"""
LONGEST_TASK = """window.longest = 0;
new PerformanceObserver((list) => {
    for (const task of list.getEntries()) top.longest = Math.max(top.longest, task.duration);
}).observe({ type: "longtask" });"""
MIDDLE = """([x, y]) => {
    const matrix = document.querySelector("#stage > svg").getScreenCTM();
    const point = new DOMPoint(x, y).matrixTransform(matrix);
    return [point.x, point.y];
}"""


def packed_kb(names: set[str]) -> float:
    return sum(len(gzip.compress((SITE / name).read_bytes())) for name in names) / 1000


def home_kb(browser: Browser, address: str) -> float:
    """All that it loads before the engine."""
    page, names = browser.new_page(), set[str]()
    page.route("**/engine-worker.js", lambda route: route.abort())
    page.on("response", lambda answer: names.add(answer.url.removeprefix(address) or "index.html"))
    page.goto(address, wait_until="networkidle")
    page.close()
    return packed_kb(names)


def first_board_ms(page: Page, address: str, genre: str) -> tuple[float, float]:
    """From the tap on a first visit, and from the visit's start until the engine has answered."""
    began, frame = time.perf_counter(), page.frame_locator("iframe")
    page.goto(address)
    play = frame.locator(f"[data-genre={genre}] .primary")
    frame.locator(f"[data-genre={genre}] .picture svg > *").first.wait_for(state="attached")
    play.hover()
    tapped = time.perf_counter()
    play.click()
    page.wait_for_function("() => frames[0]?.document.querySelector('#stage > svg[aria-busy]')")
    drawn = time.perf_counter()
    page.evaluate(
        "document.querySelector('iframe').browser.fetch('/page/ladder', {}).then(() => {})"
    )
    return 1000 * (drawn - tapped), 1000 * (time.perf_counter() - began)


def move_times(page: Page, genre: str) -> list[float]:
    """Taps round the board, from the gesture to the frame that draws the saved move."""
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    frame, times = page.frames[-1], list[float]()
    frame.evaluate(STOPWATCH)
    chance, (width, height) = random.Random(0), genre_named(genre).default_size
    for number in range(10 * MOVES):
        spot = frame.evaluate(MIDDLE, [chance.uniform(0, width), chance.uniform(0, height)])
        frame.evaluate("() => { window.lap = (times) => (window.timed = times); lap(null); }")
        page.mouse.click(*spot)
        if genre == "sudoku":
            page.keyboard.press(f"{number % 9 + 1}")
        page.wait_for_timeout(BETWEEN_MOVES_MS)
        frame.wait_for_selector("#stage > svg[aria-busy=false]")
        if timed := frame.evaluate("window.timed"):
            times.append(timed[1])
        if len(times) == MOVES:
            break
    return times


def kernel_times(page: Page, genre: str) -> tuple[float, float]:
    """A hard puzzle's mean time, native and in the browser's worker for jobs."""
    job = partial(eval, f"(exec({WORKLOAD!r}, scope := {{}}), scope['run']({genre!r}))[1]")
    folder = next(SITE.glob("v-*")).name
    there = pickle.loads(bytes(page.evaluate(AS_A_JOB, [folder, list(pickle.dumps(job))])))
    here = job()
    if here[1:] != there[1:] or not here[2]:
        raise WrongAnswerError(f"The browser made another {genre}, or a kernel is not compiled.")
    return here[0], there[0]


def main() -> None:
    with serving() as address, sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium-headless-shell")
        )
        names = {path.relative_to(SITE).as_posix() for path in SITE.rglob("*") if path.is_file()}
        sizes = [f"{size:,.0f}" for size in (home_kb(browser, address), packed_kb(names))]
        print_table("Compressed with gzip, in kB", ["The home page", "Everything"], [sizes])
        rows = []
        for genre in taught_names():
            page = browser.new_page()
            page.add_init_script(LONGEST_TASK)
            start = first_board_ms(page, address, genre)
            moves = move_times(page, genre)
            longest = page.evaluate("longest")
            native, wasm = kernel_times(page, genre)
            figures = *start, median(moves), percentile(moves, 0.95), longest, native, wasm
            rows.append([genre, *(f"{each:,.0f}" for each in figures), f"{wasm / native:.1f}"])
            page.close()
        heads = ["Genre", "First board", "Engine ready", "A move", "p95", "Longest task"]
        print_table("In ms", [*heads, "A hard puzzle, native", "In the browser", "Ratio"], rows)


if __name__ == "__main__":
    main()
