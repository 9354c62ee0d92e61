"""Tells a plain Sudoku from a jigsaw or a diagonal one, which would be misread as plain."""

import numpy as np

from gridwit.genres.sudoku.board import SudokuBoard
from gridwit.genres.sudoku.layout import usual_blocks
from gridwit.model.judgement import groups_in, neighbours_of
from gridwit.reasoning.solving import Verdict, solve_within
from gridwit.scan.arrays import Image, Numbers
from gridwit.scan.mesh import Mesh
from gridwit.scan.page import PageImage
from gridwit.scan.recognition import GridReading
from gridwit.scan.resolution import Resolver

SIDE, REACH = 48, 6
"""In pixels: a straightened cell, and how far to each side a line is looked for."""
LEAST_CONTRAST = 1.5
"""Of bold lines' ink to fine lines'."""
MOST_STRAY_SHARE = 0.15
FEWEST_GIVENS_ON_DIAGONALS = 12


def weights_down(grid: Image, side: int) -> Numbers:
    """The ink between each cell and the next in its row."""
    rows = grid.reshape(side, SIDE, -1)[:, SIDE // 4 : -SIDE // 4].mean(axis=1)
    across = np.stack([rows[:, x * SIDE - REACH : x * SIDE + REACH] for x in range(1, side)], 1)
    paper = np.maximum(across[..., :1], across[..., -1:])
    return np.asarray(np.abs(across - paper).sum(axis=2).ravel())


def bold_walls(page: PageImage, mesh: Mesh) -> Numbers | None:
    """Those within rows, and then those within columns. None if no lines are bolder than others."""
    side, grid = mesh.width, mesh.straightened(page.greys, SIDE).astype(np.float32)
    weights = np.append(weights_down(grid, side), weights_down(grid.T, side))
    fine, bold = np.percentile(weights, (25, 90))
    return None if bold < LEAST_CONTRAST * fine + SIDE else weights > (fine + bold) / 2


def are_usual(walls: Numbers, side: int) -> bool:
    blocks = np.reshape(usual_blocks(side), (side, side))
    usual = np.append(np.diff(blocks) != 0, np.diff(blocks.T) != 0)
    return bool(np.mean(walls != usual) <= MOST_STRAY_SHARE)


def has_usual_blocks(page: PageImage, mesh: Mesh) -> bool:
    walls = bold_walls(page, mesh)
    return walls is not None and are_usual(walls, mesh.width)


def has_other_regions(page: PageImage, mesh: Mesh) -> bool:
    """A mesh that is a cell off has unusual walls too, but they make no regions of one size."""
    walls, side = bold_walls(page, mesh), mesh.width
    if walls is None or are_usual(walls, side):
        return False
    cells = np.arange(side * side).reshape(side, side)
    ones, others = (np.append(cells[:, part], cells.T[:, part]) for part in (np.s_[:-1], np.s_[1:]))
    links = zip(ones[~walls].tolist(), others[~walls].tolist(), strict=True)
    regions = groups_in(neighbours_of(links, range(side * side)))
    return sum(len(region) == side for region in regions) > side // 2


def other_kind_of(page: PageImage, reading: GridReading) -> str:
    """For a grid that has no single solution as a plain Sudoku. Nothing, if it may still be one."""
    givens = Resolver(reading.printed()).board().puzzle.text
    if len(givens) - givens.count(".") >= FEWEST_GIVENS_ON_DIAGONALS:
        answer = solve_within(SudokuBoard(f"{givens};diagonals"), 1)
        if answer.verdict is Verdict.UNIQUE:
            return "diagonal"
    return "jigsaw" if has_other_regions(page, reading.mesh) else ""
