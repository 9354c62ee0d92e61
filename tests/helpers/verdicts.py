"""Holds the solver's answers against brute force."""

from gridwit.genres import genre_named
from gridwit.reasoning.solving import solve
from helpers.brute_force import solutions_of


def assert_solved_as(board, solutions):
    answer = solve(board, out_of_time=lambda: False)
    assert answer.verdict == ("none", "unique", "multiple")[min(2, len(solutions))], board.puzzle
    assert answer.solution in (solutions or {None}), board.puzzle


def assert_solution_count(genre, text, count):
    solutions = solutions_of(genre, text)
    assert len(solutions) == count
    assert_solved_as(genre_named(genre).board(text), solutions)
