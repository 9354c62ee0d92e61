"""Sudoku, as the rest of Gridwit sees it."""

from gridwit.genres.sudoku.board import SIZE, SudokuBoard
from gridwit.genres.sudoku.drafting import SudokuDrafting
from gridwit.genres.sudoku.generator import (
    INHUMANE,
    SYMMETRIC,
    SudokuVariations,
    from_stock,
    propose,
)
from gridwit.genres.sudoku.judge import judge
from gridwit.genres.sudoku.lesson import LESSON
from gridwit.genres.sudoku.network import network_of
from gridwit.genres.sudoku.scene import scene
from gridwit.genres.sudoku.scoring import SudokuScoring
from gridwit.genres.sudoku.sketch import FIGURES, sketch
from gridwit.genres.sudoku.solver import solutions_of, solve_lines
from gridwit.genres.sudoku.techniques import TECHNIQUES, TRIAL_COST
from gridwit.model.genre import Genre
from gridwit.model.logic import Generator, Logic, Tidying

GENRE = Genre(
    name="sudoku",
    title="Sudoku",
    rules="Fill the grid so that each row, column and 3x3 block holds the digits 1 to 9 once.",
    board=SudokuBoard,
    sketch=sketch,
    scene=scene,
    judge=judge,
    value_notes=("centre", "corner"),
    default_size=SIZE,
    sizes=[SIZE],
    smallest_size=SIZE,
    largest_size=SIZE,
    logic=Logic(
        techniques=TECHNIQUES,
        network=network_of,
        tidying=Tidying("Takes each digit that you write out of the notes round it."),
        trial_cost=TRIAL_COST,
        own_solver=lambda board: solutions_of(board.puzzle.text),
        solve_lines=solve_lines,
    ),
    figures=FIGURES,
    generator=Generator(
        propose,
        [SYMMETRIC],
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
