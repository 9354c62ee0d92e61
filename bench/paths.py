"""Times the puzzles that the pages ask for, and measures their paths beside plain ones."""

import argparse
import time
from statistics import median

from gridwit.genres import genre_named, taught_names
from gridwit.model.steps import Level
from gridwit.reasoning.explaining import steps_from
from gridwit.reasoning.generating import Generated, generate
from gridwit.reasoning.paths import names_of_level, path_of
from gridwit.reasoning.shaping import generate_with_path
from measuring import print_table


def shape_of(puzzles: list[Generated]) -> str:
    """The median number of cruxes, and the median coast."""
    paths = []
    for made in puzzles:
        board = (genre := genre_named(made.puzzle.genre)).board(made.puzzle.text)
        steps = steps_from(board, board.opening(), board.values_of(made.solution))
        paths.append(path_of(board, steps, names_of_level(genre, made.level)))
    cruxes, coast = median(len(path.cruxes) for path in paths), median(path.coast for path in paths)
    return f"{cruxes:g}, {coast:.0%}"


def row(name: str, level: Level, count: int) -> list[str]:
    genre, times_ms, shaped = genre_named(name), [], []
    requests = [(genre, level, genre.default_size, dict[str, bool](), f"{n}") for n in range(count)]
    for request in requests:
        began_s = time.process_time()
        shaped.append(generate_with_path(*request))
        times_ms.append(1000 * (time.process_time() - began_s))
    plain = shape_of([generate(*request) for request in requests])
    return [
        f"{name} {level}",
        f"{median(times_ms):.0f}",
        f"{max(times_ms):.0f}",
        shape_of(shaped),
        plain,
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("genres", nargs="*", default=taught_names())
    parser.add_argument("--count", type=int, default=25)
    options = parser.parse_args()
    levels = [level for level in Level if level is not Level.GENTLE]
    rows = [row(name, level, options.count) for name in options.genres for level in levels]
    heading = ["Puzzle", "Median, ms", "Worst, ms", "Cruxes, coast", "Without a path"]
    print_table("Puzzles with a path, at the default size", heading, rows)


if __name__ == "__main__":
    main()
