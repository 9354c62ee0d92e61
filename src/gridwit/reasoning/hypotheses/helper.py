"""The player's helper: it is told facts, and fills in what its techniques prove from them."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from enum import StrEnum
from typing import NamedTuple

from gridwit.genres import genre_named
from gridwit.model.board import Board
from gridwit.model.judgement import Judgement
from gridwit.model.marks import Position
from gridwit.model.scene import Notes
from gridwit.reasoning.hypotheses.nodes import Batch, Fact
from gridwit.reasoning.technique_solver import TechniqueSolver

TOLD = -3
"""The tag of a fact on the trail."""
MOST_PASSED_OVER = 300


class Reach(StrEnum):
    """How much of what its techniques prove the helper shows."""

    TIDY = "tidy"
    """What is ruled out, outward from the player's marks. It fills nothing in."""
    FOLLOW = "follow"
    """Also what those marks force, but it starts nowhere by itself."""
    BOARD = "board"
    """Everything, from the givens on."""


class HelperSettings(NamedTuple):
    techniques: frozenset[str] = frozenset()
    reach: Reach = Reach.BOARD
    tidies_notes: bool = False
    """Whether a value leaves the player's notes once it is ruled out."""


class Helper:
    def __init__(self, board: Board, settings: HelperSettings, *, is_unique: bool) -> None:
        self.board, self.reach = board, settings.reach
        logic = genre_named(board.puzzle.genre).logic
        for_statements = {each.name for each in logic.statement_rules}
        also = for_statements | (logic.extra & settings.techniques)
        self.solver = TechniqueSolver(board, is_unique=is_unique, also=also)
        self.network = network = self.solver.network
        self.every_rule = network.enabled
        self.batches: list[Batch] = []
        self._left_to_player: dict[tuple[int, int], set[int]] = {}
        """By rank and site, the scopes in which the givens alone force a filling."""
        network.undo(network.top)
        network.switch_to(0)
        names = settings.techniques and settings.techniques | for_statements
        network.enable(self.every_rule & network.ranks_of(names))
        if self.reach is Reach.BOARD:
            network.propagate()
        else:
            self._tidy_from_givens()

    def _tidy_from_givens(self) -> None:
        """Keep only what quiet techniques rule out, which no board draws."""
        network = self.network
        while changes := network.deduce():
            fillings = fillings_in(self.board, changes)
            technique = self.solver.technique_at(network.cause_rank)
            if fillings:
                scope = network.rules[network.cause_rank].scope(network.cause_site)
                self._left_to_player[network.cause_rank, network.cause_site] = set(scope)
            if fillings or not (technique and technique.is_quiet):
                network.retract()

    @contextmanager
    def supposing(self) -> Iterator[None]:
        """Whatever is told or switched on inside is forgotten afterwards."""
        network, count = self.network, len(self.batches)
        top, enabled, failed = network.top, network.enabled, network.failed
        try:
            yield
        finally:
            network.undo(top)
            network.switch_to(enabled)
            network.failed = failed
            del self.batches[count:]

    def tell(self, facts: Iterable[Fact]) -> bool:
        """False if the helper has now met a contradiction."""
        self.batches.append(tuple(facts))
        for fact in self.batches[-1]:
            self.network.assume(fact.place, fact.mask, TOLD)
        if self.reach is Reach.BOARD:
            return self.network.propagate()
        while changes := self.network.deduce():
            if fillings_in(self.board, changes) if self.reach is Reach.TIDY else self._is_left():
                self.network.retract()
        return not self.network.failed

    def _is_left(self) -> bool:
        """Whether the last deduction is where the player has a move to find, and has made none."""
        scope = self._left_to_player.get((self.network.cause_rank, self.network.cause_site))
        told = (fact.place for batch in self.batches for fact in batch)
        return scope is not None and scope.isdisjoint(told)

    def use_every_technique(self) -> bool:
        self._enable_every_rule()
        return self.network.propagate()

    def _enable_every_rule(self) -> None:
        if self.reach is not Reach.BOARD:
            self.network.switch_to(0)  # The rules that are on must look again at what they passed.
        self.network.enable(self.every_rule)

    def is_refutable(self) -> bool:
        with self.supposing():
            return not self.use_every_technique()

    def derivable(self, facts: Sequence[Fact]) -> list[Fact]:
        """Those that the genre's techniques can prove here, whether switched on or not.

        Under a false assumption the techniques can prove many things, so they are kept to the
        player's line: whatever a deduction proves against one of these facts is passed over.
        """
        network, masks = self.network, {fact.place: fact.mask for fact in facts}
        if network.failed:
            return []
        with self.supposing():
            self._enable_every_rule()
            passed_over = 0
            while network.waiting & network.enabled and passed_over < MOST_PASSED_OVER:
                top, network.progress = network.top, 0
                is_sound = network.propagate_until(1)
                narrowed = {p: network.at(p) for p in network.goals_narrowed_since(top)}
                fitting = [p for p in narrowed if self.values_at(p) & masks.get(p, -1)]
                if not is_sound or len(fitting) < len(narrowed):
                    network.clear_failure()
                    passed_over += 1
                    for place in fitting:
                        network.assume(place, narrowed[place], TOLD)
            return [fact for fact in facts if not self.values_at(fact.place) & ~fact.mask]

    def values_at(self, place: int) -> int:
        is_place = place < len(self.board.places)
        return self.network.at(place) & (self.board.legal(place) if is_place else -1)

    def judge(self, position: Position, notes: Notes) -> Judgement:
        return self.solver.genre.judge(self.board, position, notes)

    def position(self) -> Position:
        return self.network.masks(len(self.board.places))


def fillings_in(board: Board, changes: Iterable[tuple[int, int, int]]) -> set[tuple[int, int]]:
    """The places that a deduction fills, each with its filling."""
    return {
        (place, board.filling(place, after))
        for place, before, after in changes
        if board.filling(place, after) != board.filling(place, before)
    }
