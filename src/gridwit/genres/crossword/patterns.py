"""Where the blocks go. Every pattern looks the same after a half turn."""

from collections import Counter

from gridwit.engine.seeded_random import SeededRandom
from gridwit.genres.crossword.content import BLOCK, Cell, Cells, usual_answers
from gridwit.genres.crossword.word_list import LENGTHS
from gridwit.model.judgement import groups_in, neighbours_of
from gridwit.model.marks import Place

MINI = 5
MINI_BLOCKS = (
    [(0, 0)],
    [(0, 0), (1, 0)],
    [(0, 0), (0, 1)],
    [(0, 0), (4, 0)],
    [(0, 0), (1, 0), (0, 1)],
)
"""Every letter of a mini is in two answers. The list is too short to fill larger grids so."""
MOST_SHORT_SHARE, LEAST_WHITE_SHARE = 0.25, 0.68
TRIES = 2000


def pattern(side: int, rng: SeededRandom) -> Cells | None:
    if side == MINI:
        blocks, is_mirrored = MINI_BLOCKS[rng.below(len(MINI_BLOCKS))], rng.below(2)
        return cells_with(side, [(side - 1 - x if is_mirrored else x, y) for x, y in blocks])
    return next(filter(is_sound, (lattice(side, rng) for _ in range(TRIES))), None)


def cells_with(side: int, blocks: list[Place]) -> Cells:
    black = {*blocks, *((side - 1 - x, side - 1 - y) for x, y in blocks)}
    places = ((x, y) for y in range(side) for x in range(side))
    return {at: BLOCK if at in black else Cell() for at in places}


def lattice(side: int, rng: SeededRandom) -> Cells:
    """Every other letter is crossed, and most lines hold two answers."""
    blocks: list[Place] = [(x, y) for y in range(1, side, 2) for x in range(1, side, 2)]
    cuts = [0, side - 1, *range(3, side - 3), *range(3, side - 3, 2)]
    for line in range(0, side // 2 + 1, 2):
        for is_row in (True, False):
            if rng.below(side) > 2:
                cut = cuts[rng.below(len(cuts))]
                blocks.append((cut, line) if is_row else (line, cut))
    return cells_with(side, blocks)


def is_sound(cells: Cells) -> bool:
    runs = [clue.cells for clue in usual_answers(cells)]
    uses = Counter(at for run in runs for at in run)
    for run in runs:
        crossed = [uses[at] == 2 for at in run]
        has_gap = not all(map(max, crossed, crossed[1:]))
        if len(run) not in LENGTHS or sum(crossed) < max(2, len(run) // 2) or has_gap:
            return False
    white = [at for at, cell in cells.items() if not cell.is_block]
    numbers = {at: number for number, at in enumerate(white)}
    links = [(numbers[run[0]], numbers[at]) for run in runs for at in run]
    return (
        len(white) >= LEAST_WHITE_SHARE * len(cells)
        and sum(len(run) == min(LENGTHS) for run in runs) <= MOST_SHORT_SHARE * len(runs)
        and len(groups_in(neighbours_of(links, numbers.values()))) == 1
    )
