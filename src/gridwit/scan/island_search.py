"""Shares a page's circles out among boards of Bridges.

Part of a board, or two boards side by side, can have one solution by chance. So no reading is
taken until it is known to account for more of the circles than its rivals do.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from gridwit.scan.arrays import Numbers
from gridwit.scan.blobs import Blobs
from gridwit.scan.candidates import Candidate, find_in
from gridwit.scan.grids import GridCandidate
from gridwit.scan.islands import FEWEST, island_grids, lattices_round, step_of
from gridwit.scan.lattices import Lattice, nearest
from gridwit.scan.mesh import sampled
from gridwit.scan.page import PageImage
from gridwit.scan.recognition import GridReading

MOST_RINGS = 20_000
ALIKE = 1.4
"""The largest ratio between the sizes of one board's circles."""
FAILURES_OF_A_SIZE = 3
MOST_LAYOUTS, MOST_ILLEGIBLE = 150, 16
UNPROVEN = 0.7
"""What an island counts for, on a board without exactly one solution."""
NARROW_GAP, WIDE_GAP, SMALLEST_BOARD, STRAY_REACH, BRIDGE_REACH = 1.3, 2.5, 3.5, 4, 15
"""In cells, between the centres of circles."""


class IslandSearch:
    def __init__(self, page: PageImage, sightings: Sequence[tuple[int, Blobs]]) -> None:
        """`sightings` are the rings seen at each level, among which one circle stands often."""
        self.page, self.rings = page, inked(page, merged(sightings))
        self._known: dict[bytes, list[Candidate]] = {}
        self._patience = MOST_ILLEGIBLE
        """For circles that may be letters, of which a newspaper has thousands."""

    def run(self) -> list[Candidate]:
        """The largest circles first, as the many small ones are mostly letters."""
        centres, sizes = self.rings
        is_free, is_tried = np.ones(len(sizes), bool), np.zeros(len(sizes), bool)
        finds: list[Candidate] = []
        failures = 0
        while (is_left := is_free & ~is_tried).any():
            band = np.flatnonzero(is_left & (sizes > sizes[is_left].max() / 1.2))
            start = most_central(centres, band)
            crowd = np.flatnonzero(is_free & (np.abs(np.log(sizes / sizes[start])) < np.log(ALIKE)))
            found = self._boards(crowd, start)
            for find in found:
                is_free &= ~find.reading.mesh.covers(centres)
            finds += found
            failures += not found
            is_tried[start] = True
            if failures == FAILURES_OF_A_SIZE:
                is_tried[band], failures = True, 0
        return finds

    def _boards(self, crowd: Numbers, start: int | None = None) -> list[Candidate]:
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

    def _layouts(self, crowd: Numbers, start: int) -> Iterator[list[Candidate]]:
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
                count = min(len(lattice), len(find.reading.cells))
                yield [find._replace(weight=count), *others]
        for gap, side in cuts[:3] if is_legible else ():
            layout = self._boards(crowd[side]) + self._boards(crowd[~side])
            if gap > WIDE_GAP or (len(layout) > 1 and all(find.is_unique for find in layout)):
                yield layout

    def _finds(self, lattice: Lattice) -> Iterator[tuple[GridCandidate, Candidate]]:
        for grid in island_grids(lattice, self.rings, self.page, self._patience > 0):
            find = find_in(self.page, grid)
            self._patience -= grid.is_plain and not (find and find.is_unique)
            if find:
                yield grid, find


def islands_in(finds: Sequence[Candidate]) -> float:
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


def inked(page: PageImage, rings: Blobs) -> Blobs:
    """The rings with a glyph inside. An O has nothing, and a dot is the same all round."""
    if not len(rings.sizes):
        return rings
    middle = np.linspace(0.04, 0.26, 6)[:, None] * np.exp(2j * np.pi * np.arange(16) / 16)
    spots = rings.centres[:, None] + rings.sizes[:, None] * middle.ravel()
    greys = sampled(page.greys, spots, 1).reshape(-1, *middle.shape)
    whole, around = np.ptp(greys, axis=(1, 2)), np.ptp(greys, axis=2).max(axis=1)
    return rings.only((whole > 25) & (around > 0.6 * whole))


def most_central(centres: Numbers, among: Numbers) -> int:
    middle = complex(np.median(centres[among].real), np.median(centres[among].imag))
    return int(among[np.abs(centres[among] - middle).argmin()])


def with_strays(board: GridReading, rings: Blobs, boards: Sequence[GridReading]) -> GridReading:
    """A circle like its islands, near it or in line with it but on no board, puts it in doubt."""
    if board.genre != "bridges":
        return board
    misses = np.abs(rings.centres[:, None] - board.mesh.centres.ravel()[board.cells]).min(axis=1)
    if not (is_own := misses < 0.4 * board.mesh.pitch).any():
        return board
    diameter = np.median(rings.sizes[is_own])
    is_alike = np.abs(np.log(rings.sizes / diameter)) < np.log(1.2)
    is_free = misses > 0.95 * diameter  # What overlaps an island is a gap between guide lines.
    for other in boards:
        is_free &= (other is board) | ~other.mesh.covers(rings.centres)
    centres, step = board.mesh.centres.ravel(), np.diff(board.mesh.corners, axis=1).mean()
    strays = []
    for ring in rings.centres[is_alike & is_free]:
        offsets = (centres - ring) / step
        aside = np.minimum(np.abs(offsets.real), np.abs(offsets.imag))[board.cells].min()
        if np.abs(offsets).min() < (BRIDGE_REACH if aside < 0.2 else STRAY_REACH):
            strays.append(int(np.abs(offsets).argmin()))
    return replace(board, strays=strays)
