"""Times generating, hinting and explaining on one core."""

import random
from collections.abc import Iterator
from functools import partial

import gridwit
from gridwit.genres import taught_names
from measuring import Row, corpus_folder, on_cores, print_table, rows_of, spread, timed

PUZZLES = 100
EXPLAINED_AREAS = range(360, 441)
"""20x20, give or take a tenth: few published puzzles have exactly that size."""


def hint_times(made: gridwit.Generated, chance: random.Random) -> Iterator[float]:
    """From a random point of a real solve, and from just before its hardest step."""
    steps = gridwit.explain(made.puzzle).steps
    costs = {technique.name: technique.cost for technique in gridwit.techniques(made.puzzle.genre)}
    hardest = max(range(len(steps)), key=lambda number: costs.get(steps[number].technique, 99))
    for count in (chance.randrange(len(steps)), hardest):
        marks = [mark for step in steps[:count] for mark in step.marks]
        yield timed(gridwit.hint, made.puzzle, marks)[0]


def level_row(genre: str, level: gridwit.Level) -> list[str]:
    runs = [timed(partial(gridwit.generate, genre, level=level, seed=n)) for n in range(PUZZLES)]
    chance = random.Random(0)
    hints = [elapsed for _, made in runs for elapsed in hint_times(made, chance)]
    making = spread([elapsed for elapsed, _ in runs])
    return [f"{genre} {runs[0][1].puzzle.size} {level}", *making[:2], *spread(hints)[:2]]


def explaining_row(name: str, rows: list[Row]) -> list[object]:
    puzzles = [gridwit.read(row["puzzle"], row["genre"]) for row in rows]
    chosen = [
        puzzle for puzzle in puzzles if puzzle.size.width * puzzle.size.height in EXPLAINED_AREAS
    ]
    return [name, len(chosen), *spread([timed(gridwit.explain, puzzle)[0] for puzzle in chosen])]


def main() -> None:
    corpus = corpus_folder(__doc__)
    print_table(
        f"Generating {PUZZLES} puzzles, and two hints on each, in ms",
        ["Puzzle", "Generate, median", "Generate, p99", "Hint, median", "Hint, p99"],
        (level_row(genre, level) for genre in taught_names() for level in gridwit.Level),
    )
    print_table(
        "Explaining published puzzles of about 20x20, in ms",
        ["Set", "Puzzles", "Median", "p99", "Worst"],
        (
            explaining_row(name, rows_of(corpus, name))
            for name in ("slitherlink-published", "bridges-published")
        ),
    )


if __name__ == "__main__":
    with on_cores(1):
        main()
