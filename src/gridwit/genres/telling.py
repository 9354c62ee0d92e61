"""Finds a genre's figures: each genre's `sketch` module has a `FIGURES`."""

from importlib import import_module
from typing import Any

from gridwit.model.board import Board
from gridwit.model.telling_figures import Figures

CELL_NAMES = "In the steps, r2c5 means row 2, column 5."


def figures_of(board: Board) -> Figures[Any]:
    figures: Figures[Any] = import_module(f"gridwit.genres.{board.puzzle.genre}.sketch").FIGURES
    return figures
