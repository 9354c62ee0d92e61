"""Shares a page's circles out among boards of Bridges.

Part of a board, or two boards side by side, can have one solution by chance. So no reading is
taken until it is known to account for more of the circles than its rivals do.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from gridwit.scan.arrays import Numbers
from gridwit.scan.blobs import Blobs
from gridwit.scan.finds import Find, find_in
from gridwit.scan.grids import Grid
from gridwit.scan.islands import FEWEST, island_grids, lattices_round, step_of
from gridwit.scan.lattices import Lattice, nearest
from gridwit.scan.mesh import sampled
from gridwit.scan.page import Page

MOST_RINGS = 20_000
ALIKE = 1.4
"""The largest ratio between the sizes of one board's circles."""
FAILURES_OF_A_SIZE = 3
MOST_LAYOUTS, MOST_ILLEGIBLE = 150, 16
UNPROVEN = 0.7
"""What an island counts for, on a board without exactly one solution."""
NARROW_GAP, WIDE_GAP, SMALLEST_BOARD, STRAY_REACH = 1.3, 2.5, 3.5, 4
"""In cells, between the centres of circles."""


class IslandSearch:
    def __init__(self, page: Page, sightings: Sequence[tuple[int, Blobs]]) -> None:
        """`sightings` are the rings seen at each level, among which one circle stands often."""
        self.page, self.rings = page, inked(page, merged(sightings))
        self._known: dict[bytes, list[Find]] = {}
        self._patience = MOST_ILLEGIBLE
        """For circles that may be letters, of which a newspaper has thousands."""

    def run(self) -> list[Find]:
        """The largest circles first, as the many small ones are mostly letters."""
        centres, sizes = self.rings
        is_free, is_tried = np.ones(len(sizes), bool), np.zeros(len(sizes), bool)
        finds: list[Find] = []
        failures = 0
        while (is_left := is_free & ~is_tried).any():
            band = np.flatnonzero(is_left & (sizes > sizes[is_left].max() / 1.2))
            start = most_central(centres, band)
            crowd = np.flatnonzero(is_free & (np.abs(np.log(sizes / sizes[start])) < np.log(ALIKE)))
            found = self._boards(crowd, start)
            for find in found:
                is_free &= ~find.sighting.mesh.covers(centres)
            finds += found
            failures += not found
            is_tried[start] = True
            if failures == FAILURES_OF_A_SIZE:
                is_tried[band], failures = True, 0
        return [with_strays(find, self.rings, is_free) for find in finds]

    def _boards(self, crowd: Numbers, start: int | None = None) -> list[Find]:
        key = np.append(crowd, start or 0).tobytes()
        if key not in self._known:
            if len(crowd) < FEWEST or len(self._known) >= MOST_LAYOUTS:
                return []
            self._known[key] = []
            start = most_central(self.rings.centres, crowd) if start is None else start
            for layout in self._layouts(crowd, start):
                self._known[key] = max(self._known[key], layout, key=islands_in)
                if islands_in(layout) >= len(crowd):
                    break
        return self._known[key]

    def _layouts(self, crowd: Numbers, start: int) -> Iterator[list[Find]]:
        """Ways to read these circles. Of two that are as good, the earlier is the likelier."""
        rings = self.rings.only(crowd)
        lattices = lattices_round(int(np.searchsorted(crowd, start)), rings)
        if not lattices:
            return
        cuts = list(cuts_in(rings.centres / step_of(lattices[0])))
        for gap, side in cuts[:1]:
            if gap > WIDE_GAP:
                yield self._boards(crowd[side]) + self._boards(crowd[~side])
        is_legible = False
        for lattice in lattices:
            for grid, find in self._finds(lattice):
                is_legible = True
                rest = crowd[~grid.mesh.covers(rings.centres)]
                others = self._boards(rest) if find.is_unique and len(rest) < len(crowd) else []
                count = min(len(lattice), len(find.sighting.cells))
                yield [find._replace(weight=count), *others]
        for gap, side in cuts[:3] if is_legible else ():
            layout = self._boards(crowd[side]) + self._boards(crowd[~side])
            if gap > WIDE_GAP or (len(layout) > 1 and all(find.is_unique for find in layout)):
                yield layout

    def _finds(self, lattice: Lattice) -> Iterator[tuple[Grid, Find]]:
        for grid in island_grids(lattice, self.rings, self.page, self._patience > 0):
            find = find_in(self.page, grid)
            self._patience -= grid.is_plain and not (find and find.is_unique)
            if find:
                yield grid, find


def islands_in(finds: Sequence[Find]) -> float:
    return sum(find.weight * (1 if find.is_unique else UNPROVEN) for find in finds)


def cuts_in(places: Numbers) -> Iterator[tuple[float, Numbers]]:
    """Each gap that could lie between boards, widest first, and which places are before it."""
    gaps = [
        (float(after - before), axis < after)
        for axis in (places.real, places.imag)
        for before, after in zip(np.sort(axis), np.sort(axis)[1:], strict=False)
        if after - before > NARROW_GAP
    ]
    for gap, side in sorted(gaps, key=lambda cut: -cut[0]):
        spans = [
            np.ptp(axis[part]) for axis in (places.real, places.imag) for part in (side, ~side)
        ]
        if min(spans) > SMALLEST_BOARD and min(side.sum(), (~side).sum()) >= FEWEST:
            yield gap, side


def merged(sightings: Sequence[tuple[int, Blobs]]) -> Blobs:
    """Each circle once: as the finest level saw it, and by the inner edge of its rim."""
    levels = np.concatenate([np.full(len(blobs.sizes), level) for level, blobs in sightings])
    rings = Blobs(*map(np.concatenate, zip(*(blobs for _, blobs in sightings), strict=True)))
    largest = np.argsort(-rings.sizes)[:MOST_RINGS]
    rings = rings.only(largest[np.lexsort((rings.sizes[largest], levels[largest]))])
    if len(levels) < FEWEST:
        return rings
    centres, sizes = rings
    near = nearest(centres, 20)
    is_same = np.abs(centres[near] - centres[:, None]) < 0.15 * sizes[:, None]
    is_same &= np.abs(np.log(sizes[near] / sizes[:, None])) < np.log(1.6)
    return rings.only(~(is_same & (near < np.arange(len(near))[:, None])).any(axis=1))


def inked(page: Page, rings: Blobs) -> Blobs:
    """The rings with something inside, which an O in the text has not."""
    if not len(rings.sizes):
        return rings
    steps = np.linspace(-0.2, 0.2, 9)
    middle = (steps + 1j * steps[:, None]).ravel()
    greys = sampled(page.greys, rings.centres[:, None] + rings.sizes[:, None] * middle, 1)
    return rings.only(np.ptp(greys, axis=1) > 25)


def most_central(centres: Numbers, among: Numbers) -> int:
    middle = complex(np.median(centres[among].real), np.median(centres[among].imag))
    return int(among[np.abs(centres[among] - middle).argmin()])


def with_strays(find: Find, rings: Blobs, is_free: Numbers) -> Find:
    """A circle like its islands, on or near a board but not read, puts the board in doubt."""
    mesh = find.sighting.mesh
    centres = mesh.centres.ravel()
    is_inside = mesh.covers(rings.centres)
    near = rings.only(is_free | is_inside)
    misses = np.array([np.abs(centres[find.sighting.cells] - z).min() for z in near.centres])
    is_read = misses < 0.4 * mesh.pitch
    if not is_read.any():
        return find
    is_alike = np.abs(np.log(near.sizes / np.median(near.sizes[is_read]))) < np.log(1.2)
    strays = [
        int(distances.argmin())
        for distances in (np.abs(centres - z) for z in near.centres[is_alike & ~is_read])
        if distances.min() < STRAY_REACH * mesh.pitch
    ]
    return find._replace(sighting=replace(find.sighting, strays=strays))
