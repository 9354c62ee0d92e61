"""What comparing areas gives: a killer's innies and outies, and a jigsaw's leftovers."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from gridwit.genres.sudoku.layout import BLOCK, COLUMN, ROW, Cage, Layout, neighbours
from gridwit.model.caching import cached_property
from gridwit.model.marks import values_in

MOST_CELLS, MOST_LINES = 7, 5
"""In a sum that is worked out, and in the area that it comes from."""
MOST_LEFT_OVER = 5


class Sum(NamedTuple):
    total: int
    cells: tuple[int, ...]
    groups: tuple[int, ...] = ()
    """The area whose own sum gives this one. A cage has none."""
    cages: tuple[Cage, ...] = ()
    """Those that lie within the area or, if these cells stick out of it, those that cover it."""
    sticks_out: bool = False
    split: "tuple[Cage, Sum] | None" = None
    """If these cells are what is left of a cage without another sum."""


@lru_cache(maxsize=4096)
def combinations_for(total: int, count: int, side: int) -> list[int]:
    """The masks of so many different digits that have this sum."""
    if not count or not count * (count + 1) // 2 <= total <= count * side:
        return [0] if total == count == 0 else []
    with_top = combinations_for(total - side, count - 1, side - 1)
    return [*combinations_for(total, count, side - 1), *(mask | 1 << side for mask in with_top)]


def mask_of(cells: Sequence[int]) -> int:
    return sum([1 << cell for cell in cells])


@lru_cache(maxsize=16)
def areas_of(
    side: int, regions: tuple[int, ...], has_diagonals: bool
) -> list[tuple[tuple[int, ...], int]]:
    """Groups that lie side by side, fewest first, with the mask of their cells."""
    layout = Layout(side, regions, has_diagonals)
    blocks = [2 * side + block for block in layout.block_of]
    touching = {(blocks[c], blocks[n]) for c in range(side * side) for n in neighbours(c, side)}
    areas: list[tuple[int, ...]] = [(group,) for group in range(len(layout.groups))]
    for count in range(2, min(MOST_LINES + 1, side)):
        for first in (ROW * side, COLUMN * side):
            areas += [tuple(range(n, n + count)) for n in range(first, first + side - count + 1)]
        for chosen in combinations(range(BLOCK * side, (BLOCK + 1) * side), count * (count < 4)):
            if chosen and len(touching.intersection(combinations(chosen, 2))) >= count - 1:
                areas.append(chosen)
    return [(area, sum(mask_of(layout.groups[group]) for group in area)) for area in areas]


class Sums:
    """Each kind is worked out when it is first wanted, as easy techniques need only the first."""

    def __init__(self, layout: Layout) -> None:
        self.layout, self.cages = layout, [Sum(*cage) for cage in layout.cages]

    @cached_property
    def of_one_group(self) -> list[Sum]:
        return self._round_areas(self.cages, are_several=False)

    @cached_property
    def of_several(self) -> list[Sum]:
        return self._round_areas([*self.cages, *self.of_one_group], are_several=True)

    @cached_property
    def split(self) -> list[Sum]:
        parts, found = [*self.of_one_group, *self.of_several], []
        seen = {each.cells for each in (*self.cages, *parts)}
        for part in parts:
            cage = self.layout.cage_of.get(part.cells[0])
            if cage and set(part.cells) < set(cage.cells):
                rest = tuple(cell for cell in cage.cells if cell not in part.cells)
                if rest not in seen:
                    seen.add(rest)
                    found.append(Sum(cage.total - part.total, rest, split=(cage, part)))
        return found

    def _round_areas(self, known: list[Sum], *, are_several: bool) -> list[Sum]:
        layout, seen, found = self.layout, {each.cells for each in known}, []
        masks = [(mask_of(cage.cells), cage) for cage in layout.cages]
        for groups, area in areas_of(layout.side, layout.regions, layout.has_diagonals):
            if (len(groups) > 1) == are_several:
                for each in sums_round(groups, area, masks, layout.side):
                    if each.cells not in seen and not is_rest_of_a_cage(layout, each):
                        seen.add(each.cells)
                        found.append(each)
        return found


sums_of = lru_cache(maxsize=16)(Sums)


def is_rest_of_a_cage(layout: Layout, part: Sum) -> bool:
    """If one cage alone crosses an area's border, its larger part is found from the smaller."""
    cage = layout.cage_of.get(part.cells[0])
    if not cage or len(part.cells) == 1 or not set(part.cells) < set(cage.cells):
        return False
    return 2 * len(part.cells) + part.sticks_out > len(cage.cells)


def sums_round(
    groups: tuple[int, ...], area: int, masks: Sequence[tuple[int, Cage]], side: int
) -> Iterator[Sum]:
    """The area's innies, and its outies."""
    covering = within = 0
    for mask, _ in masks:
        if inside := mask & area:
            covering |= mask
            within |= mask if inside == mask else 0
    for covered in (within, 0 if area & ~covering else covering):
        if covered and 0 < (covered ^ area).bit_count() <= MOST_CELLS:
            cages = tuple([cage for mask, cage in masks if mask & covered])
            excess = sum([cage.total for cage in cages]) - len(groups) * side * (side + 1) // 2
            sticks_out, cells = covered != within, tuple(values_in(covered ^ area))
            yield Sum(excess if sticks_out else -excess, cells, groups, cages, sticks_out)


class Leftovers(NamedTuple):
    """Some lines, and as many regions. What either has beyond the other holds the same digits."""

    lines: tuple[int, ...]
    regions: tuple[int, ...]
    in_lines: tuple[int, ...]
    in_regions: tuple[int, ...]


def leftovers_of(layout: Layout) -> list[Leftovers]:
    side, found = layout.side, dict[int, Leftovers]()
    masks = {n: mask_of(layout.groups[n]) for n in range(BLOCK * side, (BLOCK + 1) * side)}
    for lines, area in areas_of(side, layout.regions, False):
        if lines[0] < BLOCK * side:
            nearest = sorted(masks, key=lambda n: -(masks[n] & area).bit_count())[: len(lines)]
            covered = sum(masks[region] for region in nearest)
            if 0 < (area & ~covered).bit_count() <= MOST_LEFT_OVER:
                cells = tuple(values_in(area & ~covered)), tuple(values_in(covered & ~area))
                found.setdefault(area ^ covered, Leftovers(lines, tuple(sorted(nearest)), *cells))
    return list(found.values())
