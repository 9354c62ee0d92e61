"""Makes a genre's campaign, and prints the lines of its `campaign.txt`. Print them, and look."""

import argparse
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import gridwit
from gridwit.genres import genre_named
from gridwit.model.genre import Genre
from gridwit.model.puzzle import Size
from gridwit.model.steps import Level
from gridwit.reasoning.practice import curriculum, practice_size

FEWEST_STAGES, MOST_REPEATS = 24, 3
COMPARED = 3
USES_WANTED = 3


def best_for(genre: Genre[Any], technique: str, size: Size, seed: str) -> str | None:
    """Of a few, the one that uses the technique a few times, and first does so soonest."""
    scored = []
    with suppress(gridwit.RequestError):
        for number in range(COMPARED):
            made = gridwit.generate(
                genre.name, size=size, technique=technique, seed=f"{seed} {technique} {number}"
            )
            used = [step.technique for step in gridwit.explain(made.puzzle).steps]
            uses, start = min(used.count(technique), USES_WANTED), used.index(technique) / len(used)
            scored.append((-uses, start, made.puzzle.text))
    return min(scored)[-1] if scored else None


def stages(genre: Genre[Any]) -> Iterator[tuple[str, str]]:
    """A genre with few techniques has each on a small board, and then on larger ones."""
    levels, small, first = curriculum(genre), practice_size(genre), {}
    for name, level in levels.items():
        size = min(genre.sizes) if level is Level.GENTLE and len(genre.sizes) > 1 else small
        if name not in genre.require_generator().avoided and (
            text := best_for(genre, name, size, "first")
        ):
            first[name] = text
    larger = [size for size in genre.sizes if size > small] or [small]
    beyond_gentle = [name for name in first if levels[name] is not Level.GENTLE]
    repeats = min(-(-max(0, FEWEST_STAGES - len(first)) // len(beyond_gentle)), MOST_REPEATS)
    for name, text in first.items():
        yield text, name
        for size in larger[:repeats] if name in beyond_gentle else ():
            if again := best_for(genre, name, size, "again"):
                yield again, name


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("genre")
    for stage in stages(genre_named(parser.parse_args().genre)):
        print(*stage, flush=True)


if __name__ == "__main__":
    main()
