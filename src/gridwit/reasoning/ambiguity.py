"""Where a puzzle with several solutions is still open."""

from collections.abc import Callable

from gridwit.engine.budget import Budget
from gridwit.engine.search import Search
from gridwit.engine.trials import SUPPOSED
from gridwit.genres import genre_named
from gridwit.model.board import Board
from gridwit.model.marks import Place, is_single
from gridwit.reasoning.solving import Verdict, after, two_solutions
from gridwit.reasoning.technique_solver import TechniqueSolver

WORK_PER_PLACE = 50_000


def differing_places(board: Board, seconds: float) -> list[Place]:
    """The places where two solutions differ. Empty unless two are found in time."""
    verdict, solutions = two_solutions(board, after(seconds))
    return places_between(board, *solutions) if verdict is Verdict.MULTIPLE else []


def places_between(board: Board, one: str, other: str) -> list[Place]:
    ones, others = board.values_of(one), board.values_of(other)
    return [board.places[n] for n in range(board.goal_count) if ones[n] != others[n]]


def open_places(board: Board, one: str, other: str, out_of_time: Callable[[], bool]) -> list[Place]:
    """Where these two solutions differ, and where any other that is found in time does."""
    known, network = board.values_of(one), quick_solver(board).network
    differing = set(places_between(board, one, other))
    network.propagate()
    for index, mask in enumerate(network.masks(board.goal_count)):
        if out_of_time():
            break
        if is_single(mask) or board.places[index] in differing:
            continue
        top, search = network.top, Search(network)
        network.assume(index, ~(1 << known[index]), SUPPOSED)
        search.run(Budget(network.work + WORK_PER_PLACE, out_of_time))
        network.undo(top)
        for found in search.found:
            differing.update(places_between(board, one, board.spell(found)))
    return [place for place in board.places if place in differing]


def unsettled_count(board: Board) -> int:
    """How many places the quick techniques leave open."""
    network = quick_solver(board).network
    network.propagate()
    return network.open_count()


def quick_solver(board: Board) -> TechniqueSolver:
    heavy = [
        each.name for each in genre_named(board.puzzle.genre).logic.techniques if each.is_heavy
    ]
    return TechniqueSolver(board, is_unique=False, without=heavy)
