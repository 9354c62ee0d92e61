"""A grid that has been read, and how much its reading is worth beside a rival's."""

from typing import NamedTuple

import numpy as np

from gridwit.reasoning.solving import Verdict
from gridwit.scan.classifier import BLANK, STRANGE
from gridwit.scan.grids import GridCandidate
from gridwit.scan.page import PageImage
from gridwit.scan.recognition import GridReading, sight
from gridwit.scan.resolution import Resolver

LEGIBLE = 0.85
STRANGER = 0.6
"""What a glyph that is no digit weighs, beside one that is."""
FEWEST_UNPROVEN = 8
"""With fewer clues, only a single solution shows that a grid is a puzzle."""
FULLEST_UNPROVEN = 55
"""A fuller Sudoku is more likely part of yesterday's solution."""
MOST_OVERFULL = 0.3
"""With more islands that could never get their bridges, they are blurred digits of a Sudoku."""


class Candidate(NamedTuple):
    is_unique: bool
    weight: float
    """Of the evidence: how many clues it has, each counted by how sure it is."""
    reading: GridReading
    is_shaky: bool
    """Whether, beside a better grid, it is likelier text, a crossword or a neighbour's edge."""


def find_in(page: PageImage, grid: GridCandidate) -> Candidate | None:
    if not (reading := sight(page, grid)):
        return None
    printed = reading.printed()
    count, digits = printed.clue_count, float(printed.chances[:, :BLANK].max(axis=1).sum())
    weight = digits + STRANGER * float(printed.chances[:, STRANGE].sum())
    readings = (printed, reading) if reading.inks.written else (reading,)
    if reading.is_full or any(Resolver(each).verdict() is Verdict.UNIQUE for each in readings):
        return Candidate(True, weight, reading, is_shaky=False)
    is_legible, is_sudoku = digits > LEGIBLE * count, grid.genre == "sudoku"
    if grid.needs_proof or count < FEWEST_UNPROVEN or (is_sudoku and count > FULLEST_UNPROVEN):
        return None
    may_be_text = grid.genre == "bridges" and grid.is_plain
    if may_be_text and not is_legible:
        return None
    if grid.genre == "bridges" and overfull_share(reading) > MOST_OVERFULL:
        return None
    is_shaky = may_be_text or bool(reading.cut_off) or not (is_legible or is_sudoku)
    return Candidate(False, weight, reading, is_shaky)


def overfull_share(islands: GridReading) -> float:
    """Of the islands, those that ask for more bridges than their neighbours have room for."""
    ys, xs = np.divmod(islands.cells, islands.mesh.width)
    down, across = np.sign(ys[:, None] - ys), np.sign(xs[:, None] - xs)
    ways = sum((across + 1j * down == way).astype(int).max(axis=1) for way in (1, -1, 1j, -1j))
    counts = islands.chances.argmax(axis=1)
    return float(np.mean((counts > 2 * ways) & (counts < BLANK)))
