"""Where a puzzle with several solutions is still open."""

from gridwit.model.board import Board
from gridwit.model.marks import Place
from gridwit.reasoning.solving import Verdict, after, two_solutions


def differing_places(board: Board, seconds: float) -> list[Place]:
    """The places where two solutions differ. Empty unless two are found in time."""
    verdict, solutions = two_solutions(board, after(seconds))
    return places_between(board, *solutions) if verdict is Verdict.MULTIPLE else []


def places_between(board: Board, one: str, other: str) -> list[Place]:
    ones, others = board.values_of(one), board.values_of(other)
    return [board.places[n] for n in range(board.goal_count) if ones[n] != others[n]]
