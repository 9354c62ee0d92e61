"""Proposals are unique, of their level, and the same for a seed."""

from functools import cache

import pytest

from gridwit.engine.history import History
from gridwit.engine.seeded_random import SeededRandom
from gridwit.genres.sudoku.board import SudokuBoard
from gridwit.genres.sudoku.generator import GIVENS, INHUMANE, propose
from gridwit.genres.sudoku.genre import GENRE
from gridwit.genres.sudoku.solver import solutions_of
from gridwit.model.steps import Level


@cache
def proposed(level, seed="1", **options):
    order, chance = GENRE.logic.request_for(GENRE.default_size, level, options), SeededRandom(seed)
    return next(
        filter(None, (propose(order, chance) for _ in range(GENRE.require_generator().attempts)))
    )


def is_finished_by(text, names):
    network = GENRE.logic.network(SudokuBoard(text), None)
    network.enable(network.ranks_of(names))
    return network.propagate() and network.is_settled()


def is_symmetric(text):
    blanks = [cell == "." for cell in text]
    return blanks == blanks[::-1]


@pytest.mark.parametrize("level", Level)
def test_a_puzzle_is_unique_symmetric_and_as_thin_as_its_level(level):
    text = proposed(level)
    fewest, most = GIVENS[level]
    assert len(solutions_of(text)) == 1
    assert is_symmetric(text)
    assert fewest <= 81 - text.count(".") <= most


@pytest.mark.parametrize("level", Level)
def test_a_puzzle_needs_its_level_and_nothing_inhumane(level):
    assert is_finished_by(proposed(level), GENRE.logic.names_up_to(level.rank) - INHUMANE)
    assert not is_finished_by(proposed(level), GENRE.logic.names_up_to(level.rank - 1))


@pytest.mark.parametrize("level", Level)
def test_every_step_of_a_puzzle_is_true_and_rests_on_what_is_known(level):
    board = SudokuBoard(proposed(level))
    truth = board.solved_position(solutions_of(board.puzzle.text)[0])
    network = GENRE.logic.network(board, None)
    start = network.top
    network.enable(network.ranks_of(GENRE.logic.by_name))
    network.propagate()
    assert network.masks(81) == truth
    with History(network, start) as history:
        for deduction in map(history.visit, range(history.count)):
            reason = GENRE.logic.by_name[deduction.rule.name].tell(board, deduction)
            assert reason.premises
            assert not any(network.at(cell) & values for cell, values in reason.premises)


def test_symmetry_can_be_switched_off():
    text = proposed(Level.EASY, symmetric=False)
    assert not is_symmetric(text)
    assert len(solutions_of(text)) == 1


def test_a_seed_gives_the_same_puzzle_compiled_or_interpreted():
    assert proposed(Level.HARD) == (
        "51...3.....9..1..5.785.93...8...65.9.........6.39...7...41.895.8..2..7.....3...21"
    )


def test_another_seed_gives_another_grid():
    assert solutions_of(proposed(Level.GENTLE)) != solutions_of(proposed(Level.GENTLE, "2"))
