"""Sudoku of other sizes, and with regions, diagonals and cages."""

import pytest

import gridwit
from gridwit.engine import sat
from gridwit.genres.sudoku.board import SudokuBoard
from gridwit.genres.sudoku.genre import GENRE
from gridwit.genres.sudoku.layout import Cage, Layout
from gridwit.genres.sudoku.network import geometry_of
from gridwit.genres.sudoku.rules.uniqueness import may_swap
from gridwit.genres.sudoku.sums import combinations_for, sums_of
from gridwit.genres.sudoku.walls import are_in_one_piece
from gridwit.model.errors import PuzzleError, RequestError
from gridwit.model.marks import values_in
from gridwit.reasoning.technique_solver import TechniqueSolver
from helpers.modes import IS_COMPILED

KILLER = "." * 16 + ";cages=3:0+1,7:2+6,6:3+7+11,7:4+5,6:8+12,4:9+13,7:10+14+15"
KINDS = [
    ("4x4", "gentle", ""),
    ("6x6", "easy", "killer"),
    ("7x7", "medium", "jigsaw"),
    ("9x9", "easy", "diagonals"),
    ("9x9", "medium", "killer"),
    ("9x9", "easy", "jigsaw diagonals killer"),
    ("12x12", "gentle", ""),
]


def made(size, level, options):
    chosen = dict.fromkeys(options.split(), True)
    return gridwit.generate("sudoku", level=level, size=size, seed=1, **chosen)


@pytest.mark.parametrize("kind", KINDS if IS_COMPILED else KINDS[:2])
def test_a_new_puzzle_has_one_solution_by_clauses_too_and_the_judge_agrees(kind):
    new = made(*kind)
    board, found = SudokuBoard(new.puzzle.text), []
    assert (board.variants, gridwit.grade(new.puzzle).level) == (kind[2].split(), kind[1])
    assert are_in_one_piece(board.layout)
    assert sat.find_more(TechniqueSolver(board, is_unique=False).network, found, lambda: False)
    assert list(map(board.spell, found)) == [new.solution]
    assert GENRE.judge(board, board.solved_position(new.solution), {}).is_won
    assert GENRE.drafting.spell(GENRE.drafting.read(new.puzzle.text)) == new.puzzle.text


def test_a_medium_killer_has_no_givens():
    assert not SudokuBoard(made("6x6", "medium", "killer").puzzle.text).givens.strip(".")


def test_combinations():
    assert sorted(map(values_in, combinations_for(8, 3, 9))) == [[1, 2, 5], [1, 3, 4]]
    assert combinations_for(18, 2, 9) == []


def test_innies_and_outies():
    found = {each.cells: each.total for each in sums_of(SudokuBoard(KILLER).layout).of_one_group}
    assert found[2, 3] == 10 - 3
    assert found[11,] == 7 + 6 - 10


def test_a_rectangle_is_deadly_only_if_a_swap_keeps_every_rule():
    def swaps(**rules):
        return may_swap(geometry_of(Layout(9, **rules)), 0, 12)

    assert swaps()
    assert swaps(cages=[Cage(3, (0, 9))])
    assert not swaps(cages=[Cage(3, (0, 1))])
    assert not swaps(has_diagonals=True)


def test_a_wrong_sum_is_a_fault():
    board = SudokuBoard(KILLER)
    (fault,) = GENRE.judge(board, [1 << 1, 1 << 3, *board.opening()[2:]], {}).faults
    assert fault.text == "The digits in the 3 cage at r1c1 add up to 4."


def test_an_impossible_sum_is_read_and_has_no_solution():
    answer = gridwit.solve(KILLER.replace("3:0", "9:0"))
    assert answer.verdict == "none"
    assert answer.clash == "No different digits can fill the 9 cage at r1c1."


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("." * 25 + ";diagonals", "needs regions"),
        ("." * 16 + ";regions=aaab", "4 regions of 4 cells"),
        ("." * 16 + ";cages=3:0+1,4:1+2", "two cages"),
        ("." * 16 + ";cages=3:0+16", "not on the board"),
        ("5" + "." * 15 + ";diagonals", "no digit 5"),
        ("." * 16 + ";thermo=1", "in that order"),
    ],
)
def test_a_damaged_spelling_says_why(text, words):
    with pytest.raises(PuzzleError, match=words):
        SudokuBoard(text)


def test_a_side_without_blocks_must_be_a_jigsaw():
    with pytest.raises(RequestError, match="must be a jigsaw"):
        made("7x7", "easy", "")
