"""Searches a page for puzzles: at every scale, for dark ink and light, by lines, dots and rings."""

from collections.abc import Iterable

import numpy as np

from gridwit.scan.arrays import Numbers
from gridwit.scan.blobs import Blobs, holes_in, parts_in
from gridwit.scan.finds import Find, find_in
from gridwit.scan.grids import Grid, dotted_grids, ruled_grids
from gridwit.scan.island_search import IslandSearch
from gridwit.scan.lattices import Lattice, lattices_of_dots, lattices_of_squares
from gridwit.scan.page import Page
from gridwit.scan.ridges import faint_lines
from gridwit.scan.sighting import Sighting

LONGEST_FAINT_SIDE = 1400


class Search:
    """A grid with one solution claims its part of the page. Others wait for a better reading."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.finds: list[Find] = []

    def run(self) -> list[Sighting]:
        rings: list[tuple[int, Blobs]] = []
        for level in reversed(range(len(self.page.greys))):
            for tones in self.page.tones:
                for parts in parts_in(tones[level], 2**level):
                    rings.append((level, parts.rings))
                    for lattice in self._free(lattices_of_squares(self._unclaimed(parts.squares))):
                        self._try(ruled_grids(lattice, tones))
                    for lattice in self._free(lattices_of_dots(self._unclaimed(parts.dots))):
                        self._try(dotted_grids(lattice, self.page.greys))
        unclaimed = [(level, self._unclaimed(blobs)) for level, blobs in rings]
        self.finds += IslandSearch(self.page, unclaimed).run()
        if not any(find.is_unique for find in self.finds):
            self._search_faint_lines()
        kept: list[Sighting] = []
        for find in sorted(self.finds, key=lambda find: find[:2], reverse=True):
            if not (kept and find.is_shaky) and not any(
                overlap(find.sighting, other) for other in kept
            ):
                kept.append(find.sighting)
        return kept

    def _search_faint_lines(self) -> None:
        tones = self.page.tones[0]
        for level, tone in reversed(list(enumerate(tones))):
            if max(tone.shape) <= LONGEST_FAINT_SIDE:
                squares, _ = holes_in(faint_lines(tone), 2**level)
                for lattice in self._free(lattices_of_squares(squares)):
                    self._try(ruled_grids(lattice, tones))

    def _try(self, grids: Iterable[Grid]) -> None:
        for grid in grids:
            is_free = self._claims(grid.mesh.centres.ravel()).mean() <= 0.5
            if is_free and (find := find_in(self.page, grid)):
                self.finds.append(find)

    def _claims(self, points: Numbers) -> Numbers:
        claimed = np.zeros(len(points), bool)
        for find in self.finds:
            if find.is_unique:
                claimed |= find.sighting.mesh.covers(points)
        return claimed

    def _free(self, lattices: Iterable[Lattice]) -> Iterable[Lattice]:
        return (each for each in lattices if self._claims(np.array([*each.values()])).mean() <= 0.5)

    def _unclaimed(self, blobs: Blobs) -> Blobs:
        return blobs.only(~self._claims(blobs.centres))


def overlap(one: Sighting, other: Sighting) -> bool:
    shares = (a.mesh.covers(b.mesh.centres.ravel()).mean() for a, b in ((one, other), (other, one)))
    return bool(max(shares) > 0.3)
