"""Reads the glyphs in a grid, finds which way up it is, and says whether it looks like a puzzle."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from gridwit.scan import classifier
from gridwit.scan.arrays import Image, Numbers
from gridwit.scan.classifier import BLANK, SIDE, SIGNS
from gridwit.scan.grids import SUDOKU_SIDE, GridCandidate
from gridwit.scan.handwriting import FEWEST_GIVENS, INK_SIDE, Glyphs, Inks, inks_of
from gridwit.scan.mesh import Mesh
from gridwit.scan.page import PageImage
from gridwit.scan.results import Cell
from gridwit.scan.ruling import is_within
from gridwit.scan.shapes import groups_of, shape_of

CLUES = {
    "sudoku": "123456789",
    "slitherlink": "01234",
    "bridges": "12345678",
    "nonogram": "0123456789",
}
FEWEST_CLUES = {"sudoku": 12, "slitherlink": 3, "bridges": 4}
FULLEST_SUDOKU = 0.955
SURE = 0.99
FAINTEST_GRID = 12
"""In grey levels, between a glyph and its paper."""
PLAINLY_EMPTY = 0.08
"""As a share of the grid's contrast. A cell with less is not worth classifying."""
OTHER_ZOOMS = (0.8, 0.92, 1.08)
TRIED_TURNED = 24
TEXT_ODDS = 2000
"""How much a PDF's own text outweighs the look of a glyph. It may be wrong: OCR adds text too."""


@dataclass(frozen=True)
class GridReading:
    """What a grid's cells look like, before a dictionary or the rules are asked."""

    genre: str
    mesh: Mesh
    cells: Numbers
    """Those that may hold a clue, counted row by row."""
    chances: Numbers
    """For each of them, the chance of each of the classifier's signs."""
    shapes: list[bytes]
    cut_off: list[int]
    """The cells that lie too far beyond the picture's edge to be read."""
    is_uneven: bool = False
    strays: Sequence[int] = ()
    """The cells nearest to circles that were seen, but have no place on the board."""
    zoom: float = 1
    """The width of an island's circle, in cells."""
    covered: Sequence[int] = ()
    at_edge: Sequence[int] = ()
    """The cells that the picture's edge cuts, or beyond which the board may go on."""
    may_be_killer: bool = False
    inks: Inks = field(default=Inks())
    row_clues: int = 0
    """In a Nonogram's table of clues, how many of its rows come before the columns' clues."""

    @property
    def clue_count(self) -> int:
        return int((self.chances.argmax(axis=1) != BLANK).sum())

    @property
    def is_full(self) -> bool:
        return self.genre == "sudoku" and self.clue_count > FULLEST_SUDOKU * self.mesh.width**2

    def at(self, cell: int) -> Cell:
        y, x = divmod(int(cell), self.mesh.width)
        return x, y

    def printed(self) -> "GridReading":
        """Without the digits that a player seems to have written."""
        kept = np.flatnonzero(~np.isin(self.cells, self.inks.written))
        shapes = [self.shapes[glyph] for glyph in kept]
        return replace(self, cells=self.cells[kept], chances=self.chances[kept], shapes=shapes)


def is_small_sudoku(genre: str, mesh: Mesh) -> bool:
    return genre == "sudoku" and mesh.width < SUDOKU_SIDE


def fewest_clues(grid: GridCandidate) -> int:
    return grid.mesh.width if is_small_sudoku(grid.genre, grid.mesh) else FEWEST_CLUES[grid.genre]


def clues_of(genre: str, width: int) -> str:
    return CLUES[genre][:width] if genre == "sudoku" else CLUES[genre]


def sight(page: PageImage, grid: GridCandidate) -> GridReading | None:
    mesh = grid.mesh
    cells = np.arange(mesh.width * mesh.height) if grid.islands is None else grid.islands
    cut = mesh.cut_out(page.greys, cells, SIDE, grid.zoom)
    is_inverted = classifier.is_light_on_dark(cut)
    _, contrasts = classifier.levels(255 - cut if is_inverted else cut)
    contrast = float(np.median(contrasts[contrasts >= 0.5 * np.percentile(contrasts, 97)]))
    cells = cells[(contrasts > PLAINLY_EMPTY * contrast) | (grid.islands is not None)]
    if contrast < FAINTEST_GRID or len(cells) < fewest_clues(grid):
        return None

    def inks(mesh: Mesh, cells: Numbers, zoom: float = 1) -> Image:
        zoom *= grid.mesh.pitch / mesh.pitch if mesh.is_stretched else 1  # It may have been turned.
        cut = mesh.cut_out(page.greys, cells, SIDE, grid.zoom * zoom)
        return classifier.inks(255 - cut if is_inverted else cut, contrast)

    mesh, cells = turned(mesh, cells, quarters_off(inks(mesh, cells)))
    seen = inks(mesh, cells)
    chances = classifier.chances(seen)
    if len(unsure := np.flatnonzero(chances.max(axis=1) < SURE)):
        others = [classifier.chances(inks(mesh, cells[unsure], zoom)) for zoom in OTHER_ZOOMS]
        chances[unsure] = np.mean([chances[unsure], *others], axis=0)
    weigh_text(page, mesh, cells, chances)
    kept = (chances[:, BLANK] < 0.9999) | (grid.islands is not None)
    height, width = page.colours.shape[:2]
    cut_off = np.flatnonzero(~is_within(mesh.centres, width, height)).tolist()
    shapes = list(map(shape_of, seen[kept]))
    reading = GridReading(
        grid.genre,
        mesh,
        cells[kept],
        chances[kept],
        shapes,
        cut_off,
        grid.is_uneven,
        zoom=grid.zoom,
    )
    if grid.genre == "sudoku" and mesh.width == SUDOKU_SIDE:
        reading = replace(reading, inks=inks_in(page, reading, is_inverted))
    return reading if is_plausible(reading.printed(), grid) else None


def inks_in(page: PageImage, reading: GridReading, is_inverted: bool) -> Inks:
    """Only in Sudoku does a player write what could be taken for a clue."""
    signs = reading.chances.argmax(axis=1)
    if (signs < BLANK).sum() <= FEWEST_GIVENS:
        return Inks()
    grid = reading.mesh.straightened(page.colour_levels, INK_SIDE)
    kept = np.flatnonzero(signs != BLANK)
    shapes = [reading.shapes[glyph] for glyph in kept]
    grid = 255 - grid if is_inverted else grid
    return inks_of(Glyphs.of(grid, reading.cells[kept], signs[kept], shapes))


def quarters_off(seen: Image) -> int:
    """The quarter turns after which the glyphs read best as digits. None, unless they read well."""
    sample = seen[np.argsort(-seen[:, 8:-8, 8:-8].max(axis=(1, 2)).round(1), kind="stable")]
    shares = []
    for quarters in range(4):
        chances = classifier.chances(np.rot90(sample[:TRIED_TURNED], quarters, axes=(1, 2)))
        digits = chances[:, :BLANK]
        shares.append(digits.max(axis=1).sum() / max((1 - chances[:, BLANK]).sum(), 1))
        if shares[0] > 0.97:
            return 0
    best = int(np.argmax(shares))
    return best if shares[best] > max(0.7, shares[0] + 0.03) else 0


def turned(mesh: Mesh, cells: Numbers, quarters: int) -> tuple[Mesh, Numbers]:
    is_chosen = np.isin(np.arange(mesh.width * mesh.height), cells)
    turned_cells = np.flatnonzero(np.rot90(is_chosen.reshape(mesh.height, mesh.width), quarters))
    return mesh.turned(quarters), turned_cells


def weigh_text(page: PageImage, mesh: Mesh, cells: Numbers, chances: Numbers) -> None:
    """A digit of the page's own text counts where it stands alone in a cell that has ink."""
    if not page.digits:
        return
    spots = np.array([complex(digit.x, digit.y) for digit in page.digits])
    inside = np.flatnonzero(mesh.covers(spots))
    for row, centre in zip(chances, mesh.centres.ravel()[cells], strict=True):
        near = inside[np.abs(spots[inside] - centre) < 0.3 * mesh.pitch]
        signs = {page.digits[index].sign for index in near}
        if len(signs) == 1 and row[BLANK] < 0.5:
            typed = SIGNS.index(signs.pop())
            row[typed] = max(row[typed], 1e-6) * TEXT_ODDS
            row /= row.sum()


def is_plausible(reading: GridReading, grid: GridCandidate) -> bool:
    """Most glyphs are the genre's clues, or else are strangers that repeat as an alphabet does."""
    mesh, best = reading.mesh, reading.chances.argmax(axis=1)
    count, area = reading.clue_count, mesh.width * mesh.height
    if count < max(fewest_clues(grid), 0.04 * area) or len(reading.cut_off) > area / 4:
        return False
    if grid.genre == "sudoku" and mesh.width > 4 and (best < 5).sum() > 0.9 * count:
        return False
    if grid.genre == "bridges" and (reading.chances[:, 9] > SURE).sum() > max(1, 0.05 * count):
        return False  # No island is a 9, so these are a Sudoku's digits.
    clues = [SIGNS.index(sign) for sign in clues_of(grid.genre, mesh.width)]
    expected = count if grid.islands is None else len(grid.islands)
    if np.isin(best, clues).sum() >= 0.8 * expected:
        return True
    if grid.is_plain or grid.is_uneven or grid.needs_proof or count < max(12, 0.9 * expected):
        return False
    if grid.genre != "bridges" and count > 0.7 * area:  # As in a crossword's solution.
        return False
    shapes = [shape for shape, sign in zip(reading.shapes, best, strict=True) if sign != BLANK]
    sizes = sorted(map(len, groups_of(shapes)), reverse=True)
    return sizes[0] < 0.8 * count and sum(sizes[: len(clues)]) >= 0.75 * count
