"""How long a practice position takes to find, and how often an easier step is there too."""

from statistics import median

from gridwit.genres import all_genres, genre_named
from gridwit.reasoning.practice import curriculum, drill_of
from measuring import print_table, timed, use_one_core

SEEDS = 10


def row(genre: str, technique: str) -> list[object]:
    runs = [timed(drill_of, genre_named(genre), technique, str(seed)) for seed in range(SEEDS)]
    times = [time_ms for time_ms, _ in runs]
    with_easier = sum(bool(drill.easier) for _, drill in runs)
    return [technique, f"{median(times):.0f}", f"{max(times):.0f}", with_easier]


if __name__ == "__main__":
    use_one_core()
    for each in all_genres():
        heading = ["Technique", "Median ms", "Worst ms", f"With an easier step, of {SEEDS}"]
        print_table(each.title, heading, (row(each.name, name) for name in curriculum(each)))
