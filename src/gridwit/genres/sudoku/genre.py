"""Sudoku, as the rest of Gridwit sees it."""

from gridwit.genres.sudoku.board import SudokuBoard
from gridwit.genres.sudoku.drafting import SudokuDrafting
from gridwit.genres.sudoku.generator import (
    INHUMANE,
    SYMMETRIC,
    VARIANTS,
    SudokuVariations,
    from_stock,
    propose,
)
from gridwit.genres.sudoku.judge import judge
from gridwit.genres.sudoku.layout import CLASSIC
from gridwit.genres.sudoku.lesson import LESSON
from gridwit.genres.sudoku.network import QUICK, network_of, quick_solutions
from gridwit.genres.sudoku.scene import scene
from gridwit.genres.sudoku.scoring import SudokuScoring
from gridwit.genres.sudoku.sketch import FIGURES, sketch
from gridwit.genres.sudoku.solver import solve_lines
from gridwit.genres.sudoku.techniques import TECHNIQUES, TRIAL_COST
from gridwit.model.genre import Genre
from gridwit.model.logic import Generator, Logic, Tidying
from gridwit.model.puzzle import Size

GENRE = Genre(
    name="sudoku",
    title="Sudoku",
    rules="Fill the grid so that each row, column and block holds every digit once.",
    board=SudokuBoard,
    sketch=sketch,
    scene=scene,
    judge=judge,
    value_notes=("centre", "corner"),
    default_size=CLASSIC.size,
    sizes=[CLASSIC.size],
    other_sizes=[Size(side, side) for side in (4, 6, 12, 16)],
    smallest_size=Size(4, 4),
    largest_size=Size(16, 16),
    logic=Logic(
        techniques=TECHNIQUES,
        network=network_of,
        tidying=Tidying("Takes each digit that you write out of the notes round it."),
        trial_cost=TRIAL_COST,
        own_solver=lambda board: quick_solutions(board.layout, board.givens),
        slow_in_search=frozenset(each.name for each in TECHNIQUES) - QUICK,
        solve_lines=solve_lines,
    ),
    figures=FIGURES,
    generator=Generator(
        propose,
        [SYMMETRIC, *VARIANTS],
        vary=SudokuVariations,
        stock=from_stock,
        avoided=INHUMANE,
        usual_cruxes=(0, 4, 3, 3, 3),
        tries=(500, 2500, 2500, 1000, 300),
    ),
    scoring=SudokuScoring,
    drafting=SudokuDrafting(),
    lesson=LESSON,
)
