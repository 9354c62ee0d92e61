"""A grid that has been read, and how much its reading is worth beside a rival's."""

from typing import NamedTuple

from gridwit.reasoning.solving import Verdict
from gridwit.scan.classifier import BLANK
from gridwit.scan.grids import Grid
from gridwit.scan.page import Page
from gridwit.scan.settling import Settling
from gridwit.scan.sighting import Sighting, sight

FEWEST_UNPROVEN = 8
"""With fewer clues, only a single solution shows that a grid is a puzzle."""
FULLEST_UNPROVEN = 55
"""A fuller Sudoku is more likely part of yesterday's solution."""


class Find(NamedTuple):
    is_unique: bool
    weight: float
    """Of the evidence: how many clues it has, each counted by how sure it is."""
    sighting: Sighting


def find_in(page: Page, grid: Grid) -> Find | None:
    if sighting := sight(page, grid):
        is_unique = Settling(sighting).verdict() is Verdict.UNIQUE
        is_filled_in = grid.genre == "sudoku" and sighting.clue_count > FULLEST_UNPROVEN
        if is_unique or (sighting.clue_count >= FEWEST_UNPROVEN and not is_filled_in):
            return Find(is_unique, float(sighting.chances[:, :BLANK].max(axis=1).sum()), sighting)
    return None
