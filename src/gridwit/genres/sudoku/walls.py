"""Regions and cages as the walls between cells, which is how editors and Solo hold them."""

from collections.abc import Callable, Hashable, Sequence

from gridwit.genres.sudoku.layout import Layout, neighbours


def parted_by(side: int, is_wall: Callable[[int, int], bool]) -> list[int]:
    """For each cell, the first cell of its part. `is_wall` gets the lower cell first."""
    firsts: dict[int, int] = {}
    for first in (cell for cell in range(side * side) if cell not in firsts):
        firsts[first], reached = first, [first]
        for cell in reached:
            for other in neighbours(cell, side):
                if other not in firsts and not is_wall(min(cell, other), max(cell, other)):
                    firsts[other] = first
                    reached.append(other)
    return [firsts[cell] for cell in range(side * side)]


def cage_labels(layout: Layout) -> list[Hashable]:
    return [layout.cage_of.get(cell) for cell in range(len(layout.places))]


def are_in_one_piece(layout: Layout) -> bool:
    """Whether walls alone can show each region and cage."""

    def is_whole(labels: Sequence[Hashable]) -> bool:
        firsts = set(parted_by(layout.side, lambda one, other: labels[one] != labels[other]))
        named = [labels[first] for first in firsts if labels[first] is not None]
        return len(named) == len(set(named))

    return is_whole(layout.block_of) and is_whole(cage_labels(layout))
