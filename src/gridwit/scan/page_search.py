"""Searches a page for puzzles: at every scale, for dark ink and light, by lines, dots and rings."""

from collections.abc import Iterable

import numpy as np

from gridwit.reasoning.solving import Verdict
from gridwit.scan.arrays import Numbers
from gridwit.scan.blobs import Blobs, holes_in, parts_in
from gridwit.scan.cages import has_cages
from gridwit.scan.candidates import FULLEST_UNPROVEN, Candidate, find_in
from gridwit.scan.grids import GridCandidate, dotted_grids, ruled_grids
from gridwit.scan.island_search import IslandSearch, with_strays
from gridwit.scan.lattices import Lattice, lattices_of_dots, lattices_of_squares
from gridwit.scan.mesh import Mesh
from gridwit.scan.nonograms import Nonogram, nonogram_at
from gridwit.scan.other_kinds import has_usual_blocks, other_kind_of
from gridwit.scan.page import PageImage
from gridwit.scan.recognition import GridReading, is_small_sudoku
from gridwit.scan.resolution import Resolver
from gridwit.scan.ridges import faint_lines, shade_edges

LONGEST_FAINT_SIDE = 1400
SHADE_STEPS = (24, 9)
"""In the levels of `shade_edges`: one clear of JPEG noise, and the faintest in any theme."""


class PageSearch:
    """A grid with one solution claims its part of the page. Others wait for a better reading."""

    def __init__(self, page: PageImage) -> None:
        self.page = page
        self.finds: list[Candidate] = []
        self.others: list[tuple[str, Mesh]] = []
        """Sudokus with other rules, and the name of each one's kind."""
        self.nonograms: list[Nonogram] = []
        self.solutions: list[GridReading] = []
        """Like killer Sudoku, solved ones claim their part of the page but are no puzzles."""

    def run(self) -> list[GridReading]:
        rings: list[tuple[int, Blobs]] = []
        for level in reversed(range(len(self.page.greys))):
            for tones in self.page.tones:
                for parts in parts_in(tones[level], 2**level):
                    rings.append((level, parts.rings))
                    for lattice in self._free(lattices_of_squares(self._unclaimed(parts.squares))):
                        self._try(ruled_grids(lattice, tones))
                    for lattice in self._free(lattices_of_dots(self._unclaimed(parts.dots))):
                        self._try(dotted_grids(lattice, self.page.greys))
        if not self._claimed():
            self._search_shades()
        # Double bridges along a ruled board look like the outlines of cages.
        others, self.others = self.others, []
        islands = IslandSearch(self.page, [(n, self._unclaimed(blobs)) for n, blobs in rings])
        self.finds += islands.run()
        self.others = [
            each for each in others if self._claims(each[1].centres.ravel()).mean() < 0.5
        ]
        if not self._claimed():
            self._search_faint_lines()
        self.nonograms = best_of(
            self.nonograms, [f.reading.mesh for f in self.finds if f.is_unique]
        )
        kept: list[GridReading] = []
        for find in sorted(self.finds, key=lambda find: find[:2], reverse=True):
            taken = [
                *(mesh for _, mesh in self.others),
                *(each.mesh for each in self.nonograms),
                *(each.mesh for each in (*self.solutions, *kept)),
            ]
            is_free = not any(overlap(find.reading.mesh, mesh) for mesh in taken)
            if is_free and not (taken and find.is_shaky):
                kept.append(find.reading)
        if not kept and len(self.solutions) == 1 and is_players_own(self.solutions[0]):
            return self.solutions
        return [with_strays(each, islands.rings, kept) for each in kept]

    def _search_shades(self) -> None:
        """Shaded cells may meet with no line between them, so every change of shade is one."""
        edges = [shade_edges(grey) for grey in self.page.greys]
        for level, tone in reversed(list(enumerate(edges))):
            for step in SHADE_STEPS if max(tone.shape) <= LONGEST_FAINT_SIDE else ():
                squares, _ = holes_in((tone < 255 - step).view(np.uint8), 2**level)
                for lattice in self._free(lattices_of_squares(squares)):
                    self._try(ruled_grids(lattice, edges))

    def _search_faint_lines(self) -> None:
        tones = self.page.tones[0]
        for level, tone in reversed(list(enumerate(tones))):
            if max(tone.shape) <= LONGEST_FAINT_SIDE:
                squares, _ = holes_in(faint_lines(tone), 2**level)
                for lattice in self._free(lattices_of_squares(squares)):
                    self._try(ruled_grids(lattice, tones))

    def _try(self, grids: Iterable[GridCandidate]) -> None:
        for grid in grids:
            if self._claims(grid.mesh.centres.ravel()).mean() > 0.5:
                continue
            if grid.genre == "nonogram":
                self.nonograms += filter(None, [nonogram_at(self.page, grid.mesh)])
                continue
            is_small = is_small_sudoku(grid.genre, grid.mesh)
            if is_small and not has_usual_blocks(self.page, grid.mesh):
                continue
            is_sudoku = grid.genre == "sudoku" and not grid.needs_proof
            if is_sudoku and has_cages(self.page, grid.mesh):
                self.others.append(("killer", grid.mesh))
            elif find := find_in(self.page, grid):
                if find.reading.is_full:
                    self.solutions.append(find.reading)
                elif (
                    is_sudoku
                    and not find.is_unique
                    and (kind := other_kind_of(self.page, find.reading))
                ):
                    self.others.append((kind, grid.mesh))
                else:
                    self.finds.append(find)

    def _claimed(self) -> list[Mesh]:
        unique = (find.reading.mesh for find in self.finds if find.is_unique)
        return [
            *(mesh for _, mesh in self.others),
            *(each.mesh for each in self.solutions),
            *(each.mesh for each in self.nonograms if each.is_unique),
            *unique,
        ]

    def _claims(self, points: Numbers) -> Numbers:
        claimed = np.zeros(len(points), bool)
        for mesh in self._claimed():
            claimed |= mesh.covers(points)
        return claimed

    def _free(self, lattices: Iterable[Lattice]) -> Iterable[Lattice]:
        return (each for each in lattices if self._claims(np.array([*each.values()])).mean() <= 0.5)

    def _unclaimed(self, blobs: Blobs) -> Blobs:
        return blobs.only(~self._claims(blobs.centres))


def best_of(found: list[Nonogram], taken: list[Mesh]) -> list[Nonogram]:
    """A corner of a Nonogram has clues beside it too, so the whole one is preferred."""
    kept: list[Nonogram] = []
    for each in sorted(found, key=lambda n: (n.is_unique, len(n.reading.cells)), reverse=True):
        if not any(overlap(each.mesh, mesh) for mesh in (*taken, *(n.mesh for n in kept))):
            kept.append(each)
    return kept


def is_players_own(full: GridReading) -> bool:
    """Whether a full Sudoku is a puzzle that was finished by hand, and no printed answer."""
    printed = full.printed()
    return printed.clue_count <= FULLEST_UNPROVEN and Resolver(printed).verdict() is Verdict.UNIQUE


def overlap(one: Mesh, other: Mesh) -> bool:
    shares = (a.covers(b.centres.ravel()).mean() for a, b in ((one, other), (other, one)))
    return bool(max(shares) > 0.3)
