"""A puzzle's path: where its easier steps run out, and how much they decide in between."""

from collections.abc import Container, Sequence
from typing import Any, NamedTuple

from gridwit.model.board import Board
from gridwit.model.genre import Genre
from gridwit.model.marks import is_single
from gridwit.model.steps import Level, Scope, Step
from gridwit.reasoning.technique_solver import TechniqueSolver


class Crux(NamedTuple):
    technique: str
    decided: int
    """How many places are decided before it."""


class Path(NamedTuple):
    cruxes: list[Crux]
    stretches: list[int]
    """How many places easier steps decide before each crux, and after the last."""
    decided: int
    """By all the steps."""

    @property
    def coast(self) -> float:
        """The longest stretch, as a share of the whole."""
        return max(self.stretches) / max(self.decided, 1)


def names_of_level(genre: Genre[Any], level: Level) -> frozenset[str]:
    """Trials count as evil."""
    names = genre.logic.names_up_to(level.rank) - genre.logic.names_up_to(level.rank - 1)
    return names | {Scope.TRIAL.value, Scope.SEARCH.value} if level is Level.EVIL else names


def path_of(board: Board, steps: Sequence[Step], own: Container[str]) -> Path:
    """A crux is a step of the `own` techniques that is the first, or follows an easier decision."""
    left = at_a_glance(board)
    cruxes, stretches, decided = list[Crux](), [0], 0
    for step in steps:
        is_own = step.technique in own
        if is_own and (stretches[-1] or not cruxes):
            cruxes.append(Crux(step.technique, decided))
            stretches.append(0)
        for mark in step.marks:
            index = board.indexes[mark.at]
            was_open, left[index] = not is_single(left[index]), left[index] & mark.keep
            is_decided = was_open and is_single(left[index])
            decided += is_decided
            stretches[-1] += is_decided and not is_own
    return Path(cruxes, stretches, decided)


def at_a_glance(board: Board) -> list[int]:
    """The values at each place, less those that a given beside it has."""
    opening = board.opening()
    left = [mask & board.legal(index) for index, mask in enumerate(opening)]
    for index, mask in enumerate(opening):
        for peer in board.peers(index) if is_single(mask) else ():
            left[peer] &= ~mask
    return left


def reach_of_levels(board: Board) -> dict[Level, list[int]]:
    """The goals that each level's techniques decide, whether or not there is one solution."""
    solver = TechniqueSolver.for_telling(board, is_unique=False)
    network, reach = solver.network, {}
    still_open = [
        goal for goal, mask in enumerate(board.opening()[: board.goal_count]) if mask & (mask - 1)
    ]
    for level in solver.genre.levels:
        network.enable(network.ranks_of(solver.names & solver.genre.logic.names_up_to(level.rank)))
        if network.propagate() and level is Level.EVIL:
            solver.trials.sweep_all()
        reach[level] = [goal for goal in still_open if not network.is_open(goal)]
    return reach
