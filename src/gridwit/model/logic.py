"""A genre's techniques, and its generator, which depends on them."""

from collections.abc import Callable, Collection, Container, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from gridwit.engine.network import Network
from gridwit.engine.seeded_random import SeededRandom
from gridwit.model.board import Board
from gridwit.model.caching import cached_property
from gridwit.model.puzzle import Size
from gridwit.model.steps import LEVELS, Level, Technique
from gridwit.model.variations import Variations

B = TypeVar("B", bound=Board)


class Option(NamedTuple):
    """A switch that shapes the puzzles which a genre generates."""

    name: str
    default: bool
    summary: str
    adjective: str = ""
    """For a variant, which has rules of its own: what goes before the genre's title."""


class Tidying(NamedTuple):
    """What the default helper does."""

    summary: str = "This puzzle leaves nothing to tidy, so every mark is your own."
    techniques: Sequence[str] = ()


class GenerationRequest(NamedTuple):
    """What a generator is asked for."""

    size: Size
    level: Level
    options: Mapping[str, bool]
    techniques: frozenset[str]
    """The names of the techniques that the level allows."""
    easier_techniques: frozenset[str]
    """Those of the level below, which must not be enough."""
    trial_techniques: frozenset[str]
    """Those that are quick enough to run inside a trial."""


def network_without_rules(board: Board, _names: Container[str] | None) -> Network:
    opening = board.opening()
    return Network(opening, list(map(board.legal, range(board.goal_count))), [])


@dataclass(frozen=True, kw_only=True)
class Logic(Generic[B]):
    """The default has no techniques, and holds a player's marks without deducing anything."""

    techniques: Sequence[Technique] = ()
    """Easiest first."""
    network: Callable[[B, Container[str] | None], Network] = network_without_rules
    """A new one with the givens assumed, and a rule, not yet enabled, for each technique.

    If some are named, it may leave out the others. It has the `statement_rules` only if named.
    """
    statement_rules: Sequence[Technique] = ()
    """Not on the ladder: these carry out what the player has stated."""
    tidying: Tidying = Tidying()  # noqa: RUF009
    trial_cost: float = 5.0
    """The cost of the shortest trial, which is above that of any technique."""
    own_solver: Callable[[B], list[str] | None] = lambda _: None
    """Up to two solutions, where it has a faster way than the engine's search."""
    slow_in_search: frozenset[str] = frozenset()
    """Techniques that cost a search more than they save it."""
    solve_lines: Callable[[bytes], tuple[bytes, bytes]] | None = None
    """For puzzles that are a line of digits each: their counts of solutions, and the first ones."""

    @cached_property
    def by_name(self) -> Mapping[str, Technique]:
        return {each.name: each for each in self.techniques}

    @cached_property
    def with_statement_rules(self) -> Mapping[str, Technique]:
        return {each.name: each for each in (*self.techniques, *self.statement_rules)}

    @cached_property
    def heavy(self) -> frozenset[str]:
        return frozenset(each.name for each in self.techniques if each.is_heavy)

    @cached_property
    def extra(self) -> frozenset[str]:
        return frozenset(each.name for each in self.techniques if each.is_extra)

    @cached_property
    def assuming_unique(self) -> frozenset[str]:
        return frozenset(each.name for each in self.techniques if each.assumes_unique)

    @cached_property
    def _names_by_rank(self) -> Mapping[int, frozenset[str]]:
        return {
            rank: frozenset(each.name for each in self.techniques if each.level.rank <= rank)
            for rank in range(-1, len(LEVELS))
        }

    def suiting(self, variants: Collection[str]) -> list[Technique]:
        return [each for each in self.techniques if each.suits(variants)]

    def names_up_to(self, rank: int) -> frozenset[str]:
        """The techniques of the levels up to this rank."""
        return self._names_by_rank[rank]

    def request_for(
        self, size: Size, level: Level, options: Mapping[str, bool]
    ) -> GenerationRequest:
        allowed, easier = (self.names_up_to(level.rank - down) - self.extra for down in (0, 1))
        return GenerationRequest(size, level, options, allowed, easier, allowed - self.heavy)


@dataclass(frozen=True)
class Generator(Generic[B]):
    propose: Callable[[GenerationRequest, SeededRandom], str | None]
    """One attempt, in bounded work, at a puzzle that has a solution. Grading checks the rest."""
    options: Sequence[Option] = ()
    attempts: int = 200
    """How many proposals to try before saying that a size does not reach a level."""
    vary: Callable[[B, str, GenerationRequest, SeededRandom], Variations] | None = None
    """From a puzzle and its solution. Without it, a path is found only by making more puzzles."""
    usual_cruxes: Sequence[int] = (0, 5, 4, 3, 3)
    """What the pages aim for at each level, from gentle."""
    tries: Sequence[int] = (500, 500, 500, 500, 500)
    """How many variations one climb tries at each level, at the default size: about 0.2 s."""
    stock: Callable[[GenerationRequest, SeededRandom], str | None] | None = None
    """A puzzle that has a path already, from which to climb."""
    avoided: frozenset[str] = frozenset()
    """Techniques that a puzzle needs only if they are asked for by name."""
