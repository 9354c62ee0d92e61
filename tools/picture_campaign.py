"""Prints the Nonograms' `campaign.txt`: for each stage, the drawing that has to change least."""

from collections.abc import Iterator

import gridwit
from gridwit.engine.seeded_random import SeededRandom
from gridwit.genres.nonogram.board import clues_of_picture
from gridwit.genres.nonogram.drawings import Placing, drawings, paint
from gridwit.genres.nonogram.generator import outlined, placing_in
from gridwit.genres.nonogram.genre import GENRE
from gridwit.genres.nonogram.retouching import Retoucher, change_count
from gridwit.model.puzzle import Size
from gridwit.model.steps import Level
from gridwit.reasoning.practice import curriculum

MOST_CHANGES, COMPARED, OTHER_PLACINGS = 3, 15, 3
SIDES = {Level.GENTLE: (10, 15), Level.EVIL: (15, 15, 20)}
USUAL_SIDES = (15, 20)


def versions(name: str, size: Size, level: Level) -> Iterator[tuple[int, str]]:
    """Each with the number of cells that changed. An outline, or a lean, counts as two."""
    order = GENRE.logic.request_for(size, level, {})
    retoucher = Retoucher(order, rng := SeededRandom(name), int(level.rank > 0))
    placings = [Placing(0, 0, *size), *(placing_in(*size, rng) for _ in range(OTHER_PLACINGS))]
    for number, placing in enumerate(placings):
        paint(solid := bytearray(size.width * size.height), size, name, placing)
        for cost, drawn in ((0, solid), (2, outlined(solid, size)))[: 1 + (level >= Level.MEDIUM)]:
            if made := retoucher.retouched(bytes(drawn), MOST_CHANGES, COMPARED, lambda: False):
                changes = change_count(made, drawn)
                yield cost + 2 * bool(number) + changes, clues_of_picture(made, size.width)


def main() -> None:
    unused, found = set(drawings()), dict[tuple[Level, int], list[tuple[int, str, str]]]()
    lines = []
    # The hardest have the least choice, so they choose first.
    for technique, level in reversed(curriculum(GENRE).items()):
        for side in reversed(SIDES.get(level, USUAL_SIDES)):
            if (level, side) not in found:
                found[level, side] = sorted(
                    (cost, name, text)
                    for name in unused
                    for cost, text in versions(name, Size(side, side), level)
                )
            for _, name, text in found[level, side]:
                if name in unused and gridwit.grade(text).hardest == technique:
                    unused.remove(name)
                    lines.append(f"{text} {technique}: {name}")
                    break
    print(*reversed(lines), sep="\n")


if __name__ == "__main__":
    main()
