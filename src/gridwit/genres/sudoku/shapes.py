"""Draws a jigsaw's regions, and cages round a full grid."""

from collections.abc import Collection, Sequence

from gridwit.engine.seeded_random import SeededRandom
from gridwit.genres.sudoku.layout import Cage, neighbours, usual_blocks
from gridwit.genres.sudoku.spelling import numbered
from gridwit.genres.sudoku.sums import mask_of
from gridwit.model.marks import values_in

SWAPS_PER_CELL, LARGEST_FULLY_MIXED = 6, 9
MOST_WALLS_PER_CELL = 0.85
"""More would make regions that wind, one cell wide."""


class CellSets:
    """Sets of a square board's cells, as the bits of a number."""

    def __init__(self, side: int) -> None:
        self.side, self.every = side, (1 << side * side) - 1
        self.with_right = self.every ^ sum(1 << row * side + side - 1 for row in range(side))

    def beside(self, cells: int) -> int:
        across = (cells & self.with_right) << 1 | cells >> 1 & self.with_right
        return (across | cells << self.side | cells >> self.side) & self.every

    def is_connected(self, cells: int) -> bool:
        reached, before = cells & -cells, 0
        while reached != before:
            reached, before = reached | self.beside(reached) & cells, reached
        return reached == cells

    def inner_sides(self, cells: int) -> int:
        across = cells & cells >> 1 & self.with_right
        return across.bit_count() + (cells & cells >> self.side).bit_count()


def regions_for(side: int, is_symmetric: bool, rng: SeededRandom) -> tuple[int, ...]:
    """Neighbours swap cells, starting from the usual blocks. No grid may fit the result."""
    region_of, count, sets = list(usual_blocks(side)), side * side, CellSets(side)
    regions = [mask_of([c for c in range(count) if region_of[c] == n]) for n in range(side)]
    pairs = [(one, other) for one in range(count) for other in neighbours(one, side) if one < other]
    walls = len(pairs) - sum(map(sets.inner_sides, regions))
    most_walls = max(MOST_WALLS_PER_CELL * count, walls)
    # A large board whose regions are well mixed seldom has a grid that search can find.
    for _ in range(SWAPS_PER_CELL * count if side <= LARGEST_FULLY_MIXED else count // 2):
        cell, beside = pairs[rng.below(len(pairs))][:: rng.below(2) * 2 - 1]
        if (ours := region_of[cell]) == (theirs := region_of[beside]):
            continue
        rim = values_in(regions[theirs] & sets.beside(regions[ours]))
        other, changed = rim[rng.below(len(rim))], dict[int, int]()
        swaps = [(cell, other), (count - 1 - cell, count - 1 - other)][: 1 + is_symmetric]
        for one, two in swaps:
            for region in (region_of[one], region_of[two]):
                changed[region] = changed.get(region, regions[region]) ^ 1 << one ^ 1 << two
        more = sum([sets.inner_sides(regions[n]) - sets.inner_sides(changed[n]) for n in changed])
        is_apart = len({each for swap in swaps for each in swap}) == 2 * len(swaps)
        if (
            is_apart
            and walls + more <= most_walls
            and all(map(sets.is_connected, changed.values()))
        ):
            regions, walls = (
                [changed.get(n, cells) for n, cells in enumerate(regions)],
                walls + more,
            )
            for one, two in swaps:
                region_of[one], region_of[two] = region_of[two], region_of[one]
    return numbered(region_of)


class CageMaker:
    def __init__(self, side: int, grid: Sequence[int], rng: SeededRandom) -> None:
        self.side, self.grid, self.rng = side, grid, rng

    def cage_of(self, cells: Collection[int]) -> Cage:
        return Cage(sum(self.grid[cell] for cell in cells), tuple(sorted(cells)))

    def may_be_one(self, cells: Collection[int], largest: int) -> bool:
        return len({self.grid[cell] for cell in cells}) == len(cells) <= largest

    def touching(self, cells: Collection[int], cages: Sequence[Cage]) -> list[Cage]:
        near = {other for cell in cells for other in neighbours(cell, self.side)}.difference(cells)
        return [cage for cage in cages if not near.isdisjoint(cage.cells)]

    def cover(self, cells: Collection[int], sizes: Sequence[int]) -> list[Cage]:
        """Tight corners are caged first, so that few cells are left alone."""
        free, cages = set(cells), list[Cage]()

        def room_at(cell: int) -> tuple[int, int]:
            return len(free.intersection(neighbours(cell, self.side))), self.rng.below(1000)

        for start in sorted(cells):
            if start not in free:
                continue
            grown, size = [start], sizes[self.rng.below(len(sizes))]
            free.remove(start)
            while len(grown) < size:
                near = sorted({n for cell in grown for n in neighbours(cell, self.side)} & free)
                if not (fitting := [n for n in near if self.may_be_one([*grown, n], size)]):
                    break
                is_tight = min(map(room_at, fitting))[0] == 0
                grown.append(
                    min(fitting, key=room_at) if is_tight else fitting[self.rng.below(len(fitting))]
                )
                free.remove(grown[-1])
            cages.append(self.cage_of(grown))
        for alone in [cage for cage in cages if len(cage.cells) == 1]:
            hosts = [
                c
                for c in self.touching(alone.cells, cages)
                if self.may_be_one(c.cells + alone.cells, max(sizes) + 1)
            ]
            if hosts and alone in cages:
                cages = self.merged(cages, alone, min(hosts, key=lambda cage: len(cage.cells)))
        return cages

    def merged(self, cages: Sequence[Cage], one: Cage, other: Cage) -> list[Cage]:
        return [*(c for c in cages if c not in (one, other)), self.cage_of(one.cells + other.cells)]
