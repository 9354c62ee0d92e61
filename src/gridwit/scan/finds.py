"""A grid that has been read, and how much its reading is worth beside a rival's."""

from typing import NamedTuple

from gridwit.reasoning.solving import Verdict
from gridwit.scan.classifier import BLANK, STRANGE
from gridwit.scan.grids import Grid
from gridwit.scan.page import Page
from gridwit.scan.settling import Settling
from gridwit.scan.sighting import Sighting, sight

LEGIBLE = 0.85
STRANGER = 0.6
"""What a glyph that is no digit weighs, beside one that is."""
FEWEST_UNPROVEN = 8
"""With fewer clues, only a single solution shows that a grid is a puzzle."""
FULLEST_UNPROVEN = 55
"""A fuller Sudoku is more likely part of yesterday's solution."""


class Find(NamedTuple):
    is_unique: bool
    weight: float
    """Of the evidence: how many clues it has, each counted by how sure it is."""
    sighting: Sighting
    is_shaky: bool
    """Whether, beside a better grid, it is likelier text, a crossword or a neighbour's edge."""


def find_in(page: Page, grid: Grid) -> Find | None:
    if not (sighting := sight(page, grid)):
        return None
    count, digits = sighting.clue_count, float(sighting.chances[:, :BLANK].max(axis=1).sum())
    weight = digits + STRANGER * float(sighting.chances[:, STRANGE].sum())
    if Settling(sighting).verdict() is Verdict.UNIQUE:
        return Find(True, weight, sighting, is_shaky=False)
    is_legible, is_sudoku = digits > LEGIBLE * count, grid.genre == "sudoku"
    if grid.needs_proof or count < FEWEST_UNPROVEN or (is_sudoku and count > FULLEST_UNPROVEN):
        return None
    may_be_text = grid.genre == "bridges" and grid.is_plain
    if may_be_text and not is_legible:
        return None
    is_shaky = may_be_text or bool(sighting.cut_off) or not (is_legible or is_sudoku)
    return Find(False, weight, sighting, is_shaky)
