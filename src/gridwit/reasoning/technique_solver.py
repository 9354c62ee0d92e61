"""A board's network, with a choice of its genre's techniques switched on."""

from collections.abc import Collection
from typing import Self

from gridwit.engine.trials import Trials
from gridwit.genres import genre_named
from gridwit.model.board import Board
from gridwit.model.errors import RequestError, quoted
from gridwit.model.steps import Level, Scope, Technique


class TechniqueSolver:
    def __init__(
        self,
        board: Board,
        *,
        is_unique: bool,
        without: Collection[str] = (),
        most: Level = Level.EVIL,
        also: Collection[str] = (),
    ) -> None:
        """Techniques that assume a single solution stay off unless that has been proved.

        Those above `most` are not made, nor extra ones and statement rules that are not in `also`.
        """
        self.board = board
        self.genre = genre_named(board.puzzle.genre)
        without = {without} if isinstance(without, str) else set(without)
        self.allows_trials = Scope.TRIAL not in without and most is Level.EVIL
        self.allows_search = self.allows_trials and Scope.SEARCH not in without
        for name in sorted(without - {Scope.TRIAL, Scope.SEARCH}):
            if name not in self.genre.logic.by_name:
                raise RequestError(
                    f"{self.genre.title} has no technique {quoted(name)}; "
                    f"`gridwit techniques {self.genre.name}` lists them."
                )
        logic = self.genre.logic
        self.by_name = logic.with_statement_rules
        names = (logic.names_up_to(most.rank) - logic.extra).union(
            name for name in also if self.by_name[name].level <= most
        )
        self.network = network = logic.network(board, names)
        self.names = chosen = (
            names - without - (frozenset() if is_unique else logic.assuming_unique)
        )
        network.enable(network.ranks_of(chosen))
        self.trials = Trials(network, network.ranks_of(chosen - logic.extra - logic.heavy))
        self.trials.thorough = network.ranks_of(chosen - logic.extra)

    @classmethod
    def for_telling(
        cls,
        board: Board,
        *,
        is_unique: bool,
        without: Collection[str] = (),
        most: Level = Level.EVIL,
    ) -> Self:
        """With the whole ladder, as explanations, hints and grades use it."""
        extra = genre_named(board.puzzle.genre).logic.extra
        return cls(board, is_unique=is_unique, without=without, most=most, also=extra)

    def technique_at(self, rank: int) -> Technique | None:
        """The technique of the rule with this rank, or None for an assumption."""
        rules = self.network.rules
        return self.by_name[rules[rank].name] if rank < len(rules) else None
