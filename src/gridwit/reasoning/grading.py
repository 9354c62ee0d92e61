"""How hard a puzzle is: the hardest technique that it needs, and how often."""

from dataclasses import dataclass

from gridwit.engine.history import History
from gridwit.engine.trials import REFUTED
from gridwit.genres import genre_named
from gridwit.model.board import Board
from gridwit.model.puzzle import Puzzle
from gridwit.model.steps import LEVELS, Level, Scope
from gridwit.reasoning.solving import Answer, Verdict
from gridwit.reasoning.technique_solver import TechniqueSolver

TRIALS_COMPARED = 4
MOST_FOR_LENGTH, MIDDLING_LENGTH = 1.0, 60
MOST_FOR_REPEATS, MIDDLING_REPEATS = 0.3, 8
SEARCH_SURCHARGE = 1.5


@dataclass(frozen=True, slots=True)
class Grade:
    puzzle: Puzzle
    verdict: Verdict
    level: Level | None = None
    """None, like the fields below, unless the puzzle has exactly one solution."""
    rating: float | None = None
    hardest: str | None = None
    """The name of the hardest technique needed."""

    def to_json(self) -> dict[str, object]:
        row = self.puzzle.to_json() | {"verdict": self.verdict.value}
        if self.level:
            row |= {"level": self.level.value, "rating": self.rating, "hardest": self.hardest}
        return row


def grade(board: Board, answer: Answer) -> Grade:
    return (
        grade_unique(board)
        if answer.verdict is Verdict.UNIQUE and genre_named(board.puzzle.genre).logic.techniques
        else Grade(board.puzzle, answer.verdict)
    )


def grade_unique(board: Board) -> Grade:
    solver = TechniqueSolver.for_telling(board, is_unique=True)
    found = grade_by(solver)
    solver.network.release()
    return found


def grade_by(solver: TechniqueSolver) -> Grade:
    """Unless it needs search, this leaves the solution in the solver's network."""
    network, genre, board = solver.network, solver.genre, solver.board
    # A level at a time, or the harder rules would go on to look over a finished board.
    network.undo(network.top)
    network.switch_to(0)
    lengths = list[int]()
    for level in LEVELS:
        if not network.is_settled():
            network.enable(network.ranks_of(genre.logic.names_up_to(level.rank)))
            network.propagate()
    while network.propagate() and not network.is_settled():
        trials = solver.trials.shortest(TRIALS_COMPARED) if solver.allows_trials else []
        if not trials:
            unsolved = network.open_count() / network.goal_count
            rating = genre.logic.trial_cost + SEARCH_SURCHARGE + unsolved
            return Grade(
                board.puzzle, Verdict.UNIQUE, Level.EVIL, round(rating, 2), Scope.SEARCH.value
            )
        length, variable, value = trials[0]
        lengths.append(length)
        network.assume(variable, ~(1 << value), REFUTED)
    if lengths:
        cost = genre.logic.trial_cost + approaching(MOST_FOR_LENGTH, max(lengths), MIDDLING_LENGTH)
        level, name, repeats = Level.EVIL, Scope.TRIAL.value, len(lengths)
    else:
        level, cost, name, repeats = hardest_used(solver)
    rating = cost + approaching(MOST_FOR_REPEATS, repeats, MIDDLING_REPEATS)
    return Grade(board.puzzle, Verdict.UNIQUE, level, round(rating, 2), name)


def approaching(most: float, amount: int, middling: int) -> float:
    """Grows with the amount, is half of `most` at `middling`, and never reaches `most`."""
    return most * amount / (amount + middling)


def hardest_used(solver: TechniqueSolver) -> tuple[Level, float, str, int]:
    """The level, cost and name of the hardest deduction, and the number made at that level."""
    # Rules go on finding helper facts once the board is finished, and those were not needed.
    counts = solver.network.deductions_by_rank(solver.board.goal_count)
    easiest = solver.genre.logic.techniques[0]
    used = [(easiest.level.rank, easiest.cost, easiest.name, 0)]
    for rank, count in enumerate(counts):
        if count and (technique := solver.technique_at(rank)):
            cost = technique.cost
            if technique.surcharge:
                history = History(solver.network, 0)
                numbers = [n for n in range(history.count) if history.rank(n) == rank][:count]
                cost += max(technique.surcharge(history.notes(number)) for number in numbers)
            used.append((technique.level.rank, cost, technique.name, count))
    top, cost, name, _ = max(used)
    repeats = sum(count for rank, _, _, count in used if rank == top)
    return solver.genre.logic.by_name[name].level, cost, name, repeats
