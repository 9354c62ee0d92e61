"""The next move for someone at a board, who may keep no crosses, locks or candidates."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import dist, inf
from typing import NamedTuple, TypeAlias

from gridwit.engine.history import History
from gridwit.engine.trials import GIVEN
from gridwit.genres import genre_named
from gridwit.model.board import Board
from gridwit.model.marks import Place, Position
from gridwit.model.steps import Level, Step
from gridwit.reasoning.proof import Proof
from gridwit.reasoning.refuting import Refuter
from gridwit.reasoning.technique_solver import TechniqueSolver

Changes: TypeAlias = Sequence[tuple[int, int, int]]

# A move's effort is counted in steps to read.
EFFORT_PER_COST = 2.0
EFFORT_PER_CELL = 0.6
LONGEST_RETELLING = 2
"""How many steps that the player has plainly made already are still worth spelling out."""


@dataclass(frozen=True)
class PlayerPosition:
    """Where a player stands. The position must fit the only solution."""

    position: Position
    lying: Mapping[int, int]
    """For goals that show a value without being marked, its mask."""
    candidates: Mapping[int, int]
    """For places at which the board lists candidates, their mask."""
    last_place: Place | None = None
    stated: Sequence[tuple[int, int]] = ()
    """The variables and masks of their statements."""


class Move(NamedTuple):
    steps: list[Step]
    """What it rests on, and then the move."""
    taken_as_read: list[tuple[int, int]]
    """The places and masks that it also rests on, which the player has rightly already."""


def next_move(board: Board, standpoint: PlayerPosition, truth: list[int]) -> Move | None:
    """The least effort to fill a place or strike a listed candidate. None if nothing is left."""
    return MoveFinder(board, standpoint).find(truth)


class MoveFinder:
    """Makes every deduction that is no move, and weighs and takes back each one that is."""

    def __init__(self, board: Board, standpoint: PlayerPosition) -> None:
        self.board, self.standpoint = board, standpoint
        logic = genre_named(board.puzzle.genre).logic
        self.statement_rules = {each.name for each in logic.statement_rules if standpoint.stated}
        self.solver = TechniqueSolver(
            board, is_unique=True, also=logic.extra | self.statement_rules
        )
        self.network, self.refuter = self.solver.network, Refuter(self.solver)
        for variable, mask in (*enumerate(standpoint.position), *standpoint.stated):
            self.network.assume(variable, mask, GIVEN)
        self.given_count = History(self.network, 0).count
        self.best: Move | None = None
        self.least_effort = inf

    def find(self, truth: list[int]) -> Move | None:
        network = self.network
        while True:
            self._weigh_techniques()
            if self.best or network.is_settled():
                return self.best
            top = network.top
            if not self.refuter.by_trial():
                self.refuter.by_search(truth)
            if self._moves_among(History(network, top).changes(0), is_quiet=False):
                return self._written_up()[0]

    def _weigh_techniques(self) -> None:
        """After the first move is found, only techniques of its level may find a nearer one."""
        network, genre, level = self.network, self.solver.genre, Level.EASY
        while changes := network.deduce():
            technique = self.solver.by_name[network.rules[network.cause_rank].name]
            level = max(level, technique.level)
            if places := self._moves_among(changes, is_quiet=technique.is_quiet):
                self._weigh(EFFORT_PER_CELL * min(map(self._distance_to, places)), technique.cost)
                network.retract()
                names = genre.logic.names_up_to(level.rank) | self.statement_rules
                network.enable(network.enabled & network.ranks_of(names))

    def _moves_among(self, changes: Changes, *, is_quiet: bool) -> list[int]:
        board, lying, candidates = self.board, self.standpoint.lying, self.standpoint.candidates
        return [
            place
            for place, before, after in changes
            if (
                board.filling(place, after) != board.filling(place, before)
                and lying.get(place) != after
            )
            or (not is_quiet and candidates.get(place, 0) & before & ~after)
        ]

    def _distance_to(self, place: int) -> float:
        last = self.standpoint.last_place
        return 0 if last is None else dist(middle_of(last), middle_of(self.board.places[place]))

    def _weigh(self, effort_to_reach: float, cost: float) -> None:
        if effort_to_reach + EFFORT_PER_COST * cost >= self.least_effort:
            return
        move, length = self._written_up()
        genre = self.solver.genre
        hardest = max(
            genre.logic.trial_cost if step.supposes else self.solver.by_name[step.technique].cost
            for step in move.steps
        )
        effort = effort_to_reach + EFFORT_PER_COST * hardest + length - 1
        if effort < self.least_effort:
            self.best, self.least_effort = move, effort

    def _written_up(self) -> tuple[Move, int]:
        """The last deduction, and how many steps it counts as."""
        history = History(self.network, 0)
        last, lemmas = [history.count - 1], self.refuter.lemmas
        whole = Proof(self.solver, history, last, lemmas, frugal=True).steps()
        if len(whole) <= 1 + LONGEST_RETELLING:
            return Move(whole, []), len(whole)

        def is_known(number: int) -> bool:
            return number >= self.given_count and self._is_on_show(history, number)

        proof = Proof(self.solver, history, last, lemmas, frugal=True, known=is_known)
        taken = [
            (place, after)
            for number in filter(is_known, proof.needs)
            for place, _, after in history.changes(number)
        ]
        steps = proof.steps()
        return Move(steps, taken), min(len(whole), len(steps) + LONGEST_RETELLING + 1)

    def _is_on_show(self, history: History, number: int) -> bool:
        """Whether a deduction only sets goals as they lie, or strikes candidates not listed."""
        lying, candidates = self.standpoint.lying, self.standpoint.candidates
        technique, changes = self.solver.technique_at(history.rank(number)), history.changes(number)
        is_quiet = technique is not None and technique.is_quiet
        return bool(changes) and all(
            lying.get(place) == after
            or (not is_quiet and place in candidates and not candidates[place] & before & ~after)
            for place, before, after in changes
        )


def middle_of(at: Place) -> tuple[float, float]:
    return (at[0] + at[-2]) / 2, (at[1] + at[-1]) / 2
