"""The steps from a position to the solution: all of them, or just the next."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from gridwit.engine.history import History
from gridwit.engine.trials import GIVEN
from gridwit.genres import genre_named
from gridwit.model.board import Board
from gridwit.model.marks import Mark, Position
from gridwit.model.puzzle import Puzzle
from gridwit.model.steps import Step
from gridwit.reasoning.proof import Proof, decides_a_goal
from gridwit.reasoning.refuting import Refuter
from gridwit.reasoning.solving import Answer, Verdict
from gridwit.reasoning.technique_solver import TechniqueSolver


@dataclass(frozen=True, slots=True)
class Explanation:
    puzzle: Puzzle
    verdict: Verdict
    solution: str | None
    steps: tuple[Step, ...]
    """With several solutions, as far as they agree; with none, as far as trials reach."""
    clash: str | None = None

    @property
    def ending(self) -> str:
        """A sentence on where the steps have led."""
        return (
            self.clash
            or {
                Verdict.UNIQUE: "That is the only solution.",
                Verdict.MULTIPLE: "Reasoning stops here: there are several ways to finish.",
                Verdict.NONE: "There is no way to finish this board.",
                Verdict.UNKNOWN: "Reasoning stops here: time ran out before the rest was settled.",
            }[self.verdict]
        )

    def to_json(self) -> dict[str, object]:
        answer = Answer(self.puzzle, self.verdict, self.solution, self.clash)
        return answer.to_json() | {"steps": [step.to_json() for step in self.steps]}


@dataclass(frozen=True, slots=True)
class Hint:
    puzzle: Puzzle
    mistakes: tuple[Mark, ...]
    """The marks that the solution contradicts."""
    step: Step | None
    """The easiest next step, or None if there are mistakes or nothing is left."""

    def to_json(self) -> dict[str, object]:
        return self.puzzle.to_json() | {
            "mistakes": [mark.to_json() for mark in self.mistakes],
            "step": self.step and self.step.to_json(),
        }


def solver_at(
    board: Board, position: Position, is_unique: bool, without: Collection[str]
) -> TechniqueSolver:
    solver = TechniqueSolver.for_telling(board, is_unique=is_unique, without=without)
    for index, mask in enumerate(position):
        solver.network.assume(index, mask, GIVEN)
    return solver


def explain(board: Board, answer: Answer, without: Collection[str] = ()) -> Explanation:
    genre_named(board.puzzle.genre).require_logic()
    truth = board.values_of(answer.solution or "") if answer.verdict is Verdict.UNIQUE else None
    steps = [] if answer.clash else steps_from(board, board.opening(), truth, without)
    return Explanation(board.puzzle, answer.verdict, answer.solution, tuple(steps), answer.clash)


def steps_from(
    board: Board, position: Position, truth: list[int] | None, without: Collection[str] = ()
) -> list[Step]:
    """`truth` is the value at each place, if there is one solution and the position fits it."""
    solver = solver_at(board, position, truth is not None, without)
    network, refuter = solver.network, Refuter(solver)
    while network.propagate() and not network.is_settled():
        if not refuter.by_trial():
            if truth is None:
                break
            refuter.by_search(truth)
    history = History(network, 0)
    if network.failed:
        return Proof(solver, history, [history.count - 1], refuter.lemmas).steps()
    deciding = [
        number
        for number in history.touching(board.goal_count)
        if decides_a_goal(solver, history.changes(number))
    ]
    return Proof(solver, history, deciding, refuter.lemmas).steps()


def hint(
    board: Board, answer: Answer, marks: Sequence[Mark], without: Collection[str] = ()
) -> Hint:
    genre_named(board.puzzle.genre).require_logic()
    truth, position, mistakes = board.values_of(answer.only_solution("A hint")), board.opening(), []
    for mark in marks:
        index = board.index_of(mark)
        position[index] &= mark.keep
        if not mark.keep >> truth[index] & 1:
            mistakes.append(mark)
    step = None if mistakes else next_step(board, position, truth, without)
    return Hint(board.puzzle, tuple(mistakes), step)


def next_step(
    board: Board, position: Position, truth: list[int], without: Collection[str] = ()
) -> Step | None:
    """The easiest step with a new mark, from a position that fits the only solution."""
    if all(
        (mask & board.legal(index)).bit_count() == 1
        for index, mask in enumerate(position[: board.goal_count])
    ):
        return None
    solver = solver_at(board, position, True, without)
    network, refuter = solver.network, Refuter(solver)
    while True:
        start, network.progress = network.top, 0
        network.propagate_until(1)
        if not network.progress and not refuter.by_trial():
            refuter.by_search(truth)
        if is_new_to_player(solver, History(network, start), position):
            history = History(network, 0)
            *facts, step = Proof(solver, history, [history.count - 1], refuter.lemmas).steps()
            return replace(step, steps=(*facts, *step.steps))


def is_new_to_player(solver: TechniqueSolver, recent: History, position: Position) -> bool:
    """Whether the last deduction is worth a hint, and says more than the player's marks do."""
    last, board = recent.count - 1, solver.board
    technique, changes = solver.technique_at(recent.rank(last)), recent.changes(last)
    if technique and technique.is_quiet and not decides_a_goal(solver, changes):
        return False
    return any(
        position[variable] & board.legal(variable) & ~after
        for variable, _, after in changes
        if variable < len(position)
    )
