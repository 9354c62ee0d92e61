"""How many solutions a puzzle has, and one of them."""

import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from gridwit.engine.budget import Budget
from gridwit.engine.network import Network
from gridwit.engine.search import Search
from gridwit.genres import genre_named
from gridwit.model.board import Board
from gridwit.model.errors import RequestError
from gridwit.model.puzzle import Puzzle
from gridwit.reasoning.technique_solver import TechniqueSolver

DEFAULT_TIME_LIMIT = 30.0

# Budgets are in revisions, so that a puzzle gets the same answer on every machine.
TRIAL_WORK = 2_000_000
TRIAL_WORK_PER_GOAL = 2_000
SEARCH_WORK = 200_000
SEARCH_WORK_PER_GOAL = 100
FIRST_SEARCH_WORK_PER_GOAL = 20
LAST_SEARCH_WORK = 2_000_000_000


class Verdict(StrEnum):
    UNIQUE = "unique"
    MULTIPLE = "multiple"
    NONE = "none"
    UNKNOWN = "unknown"


VERDICTS_BY_COUNT = (Verdict.NONE, Verdict.UNIQUE, Verdict.MULTIPLE)


@dataclass(frozen=True, slots=True)
class Answer:
    puzzle: Puzzle
    verdict: Verdict
    solution: str | None = None
    """One of the solutions, if any was found."""
    clash: str | None = None
    """If there is no solution because some givens plainly clash, a sentence that names them."""

    def to_json(self) -> dict[str, object]:
        row = self.puzzle.to_json() | {"verdict": self.verdict.value, "solution": self.solution}
        return row | {"clash": self.clash} if self.clash else row

    def only_solution(self, purpose: str) -> str:
        """The solution of a unique puzzle, or an error saying that `purpose` needs one."""
        if self.verdict is Verdict.UNIQUE and self.solution is not None:
            return self.solution
        has = {Verdict.MULTIPLE: "has several", Verdict.NONE: "has none"}.get(
            self.verdict, "could not be settled in time"
        )
        raise RequestError(f"{purpose} needs a puzzle with one solution, and this one {has}.")

    def _repr_svg_(self) -> str:
        from gridwit.drawing.notebook import board_svg

        return board_svg(self.puzzle, self.solution)


def after(seconds: float) -> Callable[[], bool]:
    """Says whether this long has passed since it was made."""
    deadline = time.monotonic() + seconds
    return lambda: time.monotonic() > deadline


def solve_by_logic(board: Board, seconds: float) -> Answer:
    """For someone who asks for it. A solution that came with the puzzle is no answer to that."""
    genre_named(board.puzzle.genre).require_logic()
    return solve_within(board, seconds)


def solve_within(board: Board, seconds: float) -> Answer:
    return solve(board, after(seconds))


def solve(board: Board, out_of_time: Callable[[], bool]) -> Answer:
    verdict, solutions = two_solutions(board, out_of_time)
    if solutions:
        return Answer(board.puzzle, verdict, solutions[0])
    clash = board.clash()
    return Answer(board.puzzle, verdict, None, clash.text if clash else None)


def two_solutions(board: Board, out_of_time: Callable[[], bool]) -> tuple[Verdict, list[str]]:
    """The verdict, and the solutions that were found on the way to it: two at most."""
    logic = genre_named(board.puzzle.genre).logic
    if board.is_private:
        solutions, is_certain = [board.solution] if board.solution else [], bool(board.solution)
    elif (quickly := logic.own_solver(board)) is not None:
        solutions, is_certain = quickly, True
    elif board.clash():
        solutions, is_certain = [], True
    else:
        found: list[list[int]] = []
        solver = TechniqueSolver(board, is_unique=False, without=logic.slow_in_search)
        is_certain = find_two(solver, found, out_of_time)
        solver.network.release()
        solutions = [board.spell(values) for values in found]
    return VERDICTS_BY_COUNT[len(solutions)] if is_certain else Verdict.UNKNOWN, solutions


def find_two(
    solver: TechniqueSolver, found: list[list[int]], out_of_time: Callable[[], bool]
) -> bool:
    """Collect up to two solutions, by ever heavier means. False if time ran out first."""
    network, goals = solver.network, solver.network.goal_count

    def budget(work: int) -> Budget:
        return Budget(network.work + work, out_of_time)

    if not network.propagate():
        return True
    if search(network, budget(FIRST_SEARCH_WORK_PER_GOAL * goals), found):
        return True
    solver.trials.budget = budget(TRIAL_WORK + TRIAL_WORK_PER_GOAL * goals)
    if not solver.trials.sweep_all():
        return True
    if search(network, budget(SEARCH_WORK + SEARCH_WORK_PER_GOAL * goals), found):
        return True
    if out_of_time():
        return False
    if sys.platform == "emscripten":  # The SAT solver would add an eighth to the download.
        return search(network, budget(LAST_SEARCH_WORK), found)
    from gridwit.engine import sat  # Loading the solver takes longer than most puzzles do.

    return sat.find_more(network, found, out_of_time)


def search(network: Network, budget: Budget, found: list[list[int]]) -> bool:
    attempt = Search(network)
    is_complete = attempt.run(budget)
    found += [solution for solution in attempt.found if solution not in found][: 2 - len(found)]
    return is_complete or len(found) == 2
