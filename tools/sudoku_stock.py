"""Finds symmetric Sudoku with a path, and prints lines for `genres/sudoku/path_puzzles.txt`."""

import argparse
import time
from itertools import count

import gridwit
from gridwit.engine.seeded_random import SeededRandom
from gridwit.genres import genre_named
from gridwit.model.steps import Level
from gridwit.reasoning.shaping import Shaper, Wish

TRIES_PER_CLIMB = 60_000
LEAST_DIFFERENCE = 16
"""In cells, from every puzzle that is kept already."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level", type=Level)
    parser.add_argument("--seconds", type=float, default=120)
    parser.add_argument("--seed", type=int, default=0, help="of the first climb")
    options = parser.parse_args()
    genre, end_s, kept = genre_named("sudoku"), time.monotonic() + options.seconds, list[str]()
    order = genre.logic.request_for(genre.default_size, options.level, {"symmetric": True})
    shaper = Shaper(genre, order, Wish(cruxes=3))
    for seed in count(options.seed):
        start, rng = (
            gridwit.generate("sudoku", level=options.level, seed=seed),
            SeededRandom(f"{seed}"),
        )
        for text, score in shaper.climb_from(start, rng).improvements(range(TRIES_PER_CLIMB), rng):
            if time.monotonic() > end_s:
                return
            differences = (sum(map(str.__ne__, text, other)) for other in kept)
            is_new = score.is_enough and min(differences, default=81) >= LEAST_DIFFERENCE
            if is_new and shaper.checked(text):
                kept.append(text)
                print(text, options.level, flush=True)


if __name__ == "__main__":
    main()
