"""Searches a page for puzzles: at every scale, for dark ink and light, by lines, dots and rings."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from gridwit.reasoning.solving import Verdict
from gridwit.scan import classifier
from gridwit.scan.arrays import Image, Numbers
from gridwit.scan.blobs import Blobs, Parts, parts_in
from gridwit.scan.grids import Grid, dotted_grids, ruled_grids
from gridwit.scan.islands import FEWEST, halves_of, island_grids, lattices_round
from gridwit.scan.lattices import Lattice, lattices_of_dots, lattices_of_squares
from gridwit.scan.mesh import sampled
from gridwit.scan.page import Page
from gridwit.scan.settling import Settling
from gridwit.scan.sighting import Sighting, sight

FEWEST_UNPROVEN = 8
"""With fewer clues, only a single solution shows that a grid is a puzzle."""
MOST_FRUITLESS_STARTS = 12


class Find(NamedTuple):
    is_unique: bool
    weight: float
    """Of the evidence: how many clues it has, each counted by how sure it is."""
    sighting: Sighting


class Search:
    """A grid with one solution claims its part of the page. Others wait for a better reading."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.finds: list[Find] = []

    def run(self) -> list[Sighting]:
        for level in reversed(range(len(self.page.greys))):
            for tones in self.page.tones:
                for parts in parts_in(tones[level], 2**level):
                    self._search(parts, tones)
        kept: list[Sighting] = []
        for find in sorted(self.finds, key=lambda find: find[:2], reverse=True):
            if not any(overlap(find.sighting, other) for other in kept):
                kept.append(find.sighting)
        return kept

    def _search(self, parts: Parts, tones: Sequence[Image]) -> None:
        self._search_rings(self._inked(self._unclaimed(parts.rings)), tones)
        for lattice in lattices_of_squares(self._unclaimed(parts.squares)):
            if not self._is_claimed(lattice):
                for grid in ruled_grids(lattice, tones):
                    self._try([grid])
        for lattice in lattices_of_dots(self._unclaimed(parts.dots)):
            if not self._is_claimed(lattice):
                self._try(dotted_grids(lattice))

    def _search_rings(self, rings: Blobs, tones: Sequence[Image]) -> None:
        is_tried, fruitless = np.zeros(len(rings.sizes), bool), 0
        while fruitless < MOST_FRUITLESS_STARTS:
            is_free = ~self._claims(rings.centres)
            rings, is_tried = rings.only(is_free), is_tried[is_free]
            if (~is_tried).sum() < FEWEST:
                return
            start = most_central(rings.centres, ~is_tried)
            lattices, diameter = lattices_round(start, rings), float(rings.sizes[start])
            fruitless += not any(self._try_islands(each, diameter, tones) for each in lattices)
            is_tried |= np.isin(rings.centres, list(lattices[0].values()) if lattices else [])
            is_tried[start] = True

    def _try_islands(self, lattice: Lattice, diameter: float, tones: Sequence[Image]) -> bool:
        count = len(self.finds)
        if self._try(island_grids(lattice, diameter, tones)):
            return True
        parts = [half for halves in halves_of(lattice) for half in halves]
        return len(self.finds) > count and any(
            self._try(island_grids(part, diameter, tones), only_unique=True) for part in parts
        )

    def _try(self, grids: Iterable[Grid], only_unique: bool = False) -> bool:
        """Reads the grids in turn, until one has a single solution."""
        for grid in grids:
            if self._claims(grid.mesh.centres.ravel()).mean() > 0.5:
                continue
            if sighting := sight(self.page, grid):
                is_unique = Settling(sighting).verdict() is Verdict.UNIQUE
                if is_unique or (sighting.clue_count >= FEWEST_UNPROVEN and not only_unique):
                    weight = float(sighting.chances[:, : classifier.BLANK].max(axis=1).sum())
                    self.finds.append(Find(is_unique, weight, sighting))
                if is_unique:
                    return True
        return False

    def _claims(self, points: Numbers) -> Numbers:
        claimed = np.zeros(len(points), bool)
        for find in self.finds:
            if find.is_unique:
                claimed |= find.sighting.mesh.covers(points)
        return claimed

    def _is_claimed(self, lattice: Lattice) -> bool:
        return bool(self._claims(np.array(list(lattice.values()))).mean() > 0.5)

    def _unclaimed(self, blobs: Blobs) -> Blobs:
        return blobs.only(~self._claims(blobs.centres))

    def _inked(self, rings: Blobs) -> Blobs:
        """The rings with something inside, which an O in the text has not."""
        if len(rings.sizes) < FEWEST:
            return rings
        steps = np.linspace(-0.2, 0.2, 9)
        middle = (steps + 1j * steps[:, None]).ravel()
        rings = rings.only(np.arange(min(len(rings.sizes), 10_000)))
        greys = sampled(self.page.greys, rings.centres[:, None] + rings.sizes[:, None] * middle, 1)
        return rings.only(np.ptp(greys, axis=1) > 25)


def most_central(centres: Numbers, is_allowed: Numbers) -> int:
    allowed = np.flatnonzero(is_allowed)
    middle = complex(np.median(centres[allowed].real), np.median(centres[allowed].imag))
    return int(allowed[np.abs(centres[allowed] - middle).argmin()])


def overlap(one: Sighting, other: Sighting) -> bool:
    shares = (a.mesh.covers(b.mesh.centres.ravel()).mean() for a, b in ((one, other), (other, one)))
    return bool(max(shares) > 0.3)
