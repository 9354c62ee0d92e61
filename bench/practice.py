"""The processor time to find a practice position, and how often an easier step is there too."""

import time
from statistics import median

from gridwit.genres import genre_named, taught_genres
from gridwit.reasoning.practice import curriculum, drill_of
from measuring import on_cores, print_table

SEEDS = 10


def row(genre: str, technique: str) -> list[object]:
    times, with_easier = [], 0
    for seed in range(SEEDS):
        started = time.process_time()
        with_easier += bool(drill_of(genre_named(genre), technique, str(seed)).easier)
        times.append(1000 * (time.process_time() - started))
    return [technique, f"{median(times):.0f}", f"{max(times):.0f}", with_easier]


def main() -> None:
    for each in taught_genres():
        heading = ["Technique", "Median ms", "Worst ms", f"With an easier step, of {SEEDS}"]
        print_table(each.title, heading, (row(each.name, name) for name in curriculum(each)))


if __name__ == "__main__":
    with on_cores(1):
        main()
