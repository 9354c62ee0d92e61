"""How time and memory grow with the board, for generating, solving and explaining on one core."""

import argparse
import tracemalloc
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import log
from statistics import median

import gridwit
from gridwit.genres import taught_genres
from measuring import on_cores, print_table, timed

SIDES = (10, 25, 50, 100)
SEEDS = range(3)


def peak_megabytes(work: Callable[[], object]) -> float:
    """Kernels take their memory from Python, so all of it is traced."""
    tracemalloc.start()
    work()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6


def power(figures: Sequence[float]) -> str:
    """Of the area, from the second size to the last. 1 is growth in step with the board."""
    return f"{log(figures[-1] / figures[1]) / (2 * log(SIDES[-1] / SIDES[1])):.2f}"


def rows(genre: str, level: str) -> Iterator[list[str]]:
    times: dict[str, list[float]] = {"generate": [], "solve": [], "explain": []}
    sizes: dict[str, list[float]] = {job: [] for job in times}
    for side in SIDES:
        makers = [partial(gridwit.generate, genre, level=level, size=side, seed=n) for n in SEEDS]
        runs = [timed(make) for make in makers]
        times["generate"].append(median(elapsed for elapsed, _ in runs))
        sizes["generate"].append(peak_megabytes(makers[0]))
        for job, work in (("solve", gridwit.solve), ("explain", gridwit.explain)):
            times[job].append(median(timed(work, made.puzzle)[0] for _, made in runs))
            sizes[job].append(peak_megabytes(partial(work, runs[0][1].puzzle)))
    for job, spent in times.items():
        figures = [f"{ms:.{1 if ms < 10 else 0}f}" for ms in spent]
        held = [f"{sizes[job][-1]:.0f}", power(sizes[job])]
        yield [f"{job} {level} {genre}", *figures, power(spent), *held]


def main() -> None:
    sized = [genre.name for genre in taught_genres() if genre.largest_size.width >= SIDES[-1]]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--genres", nargs="+", choices=sized, default=sized)
    parser.add_argument("--levels", nargs="+", default=["medium"])
    asked = parser.parse_args()
    heading = ["Work", *(f"{n}x{n}, ms" for n in SIDES), "Power", "MB at the largest", "Power"]
    with on_cores(1):
        table = (
            row for genre in asked.genres for level in asked.levels for row in rows(genre, level)
        )
        print_table("Growth", heading, table)


if __name__ == "__main__":
    main()
