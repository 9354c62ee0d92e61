"""Everything that the rest of Gridwit may ask of a genre."""

from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from gridwit.engine.network import Network
from gridwit.engine.seeded_random import SeededRandom
from gridwit.model.board import Board
from gridwit.model.caching import cached_property
from gridwit.model.draft import Drafting
from gridwit.model.errors import RequestError
from gridwit.model.figures import Figures
from gridwit.model.judgement import Judgement
from gridwit.model.lesson import Lesson
from gridwit.model.marks import Position
from gridwit.model.puzzle import Size
from gridwit.model.scene import Notes, Scene
from gridwit.model.scoring import BrawlScoring
from gridwit.model.steps import LEVELS, Level, Technique

B = TypeVar("B", bound=Board)


class Option(NamedTuple):
    """A switch that shapes the puzzles which a genre generates."""

    name: str
    default: bool
    summary: str


class Tidying(NamedTuple):
    """What the default helper does."""

    summary: str = "This puzzle leaves nothing to tidy, so every mark is your own."
    techniques: Sequence[str] = ()


class Order(NamedTuple):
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


@dataclass(frozen=True, kw_only=True)
class Genre(Generic[B]):
    name: str
    title: str
    rules: str
    """The rules in a sentence or two, for a newcomer."""
    board: Callable[[str], B]
    """Reads the canonical spelling, or raises `PuzzleError`."""
    sketch: Callable[[B, Position], str]
    """Draws a position for the terminal."""
    figures: Figures[B]
    scene: Callable[[B], Scene]
    judge: Callable[[B, Position, Notes], Judgement]
    """States the rules directly, without the engine."""

    arena: type[BrawlScoring]
    """What its places are worth in a brawl."""

    techniques: Sequence[Technique]
    """Easiest first."""
    network: Callable[[B, Container[str] | None], Network]
    """A new one with the givens assumed, and a rule, not yet enabled, for each technique.

    If some are named, it may leave out the others.
    """
    tidying: Tidying = Tidying()  # noqa: RUF009
    value_notes: Sequence[str] = ()
    """The notes that list a place's candidates. The first is the one that lists them all."""
    lying: Callable[[B, Notes], Position] | None = None
    """For a genre whose goals show a value even while unmarked: the mask of each one's."""
    trial_cost: float = 5.0
    """The cost of the shortest trial, which is above that of any technique."""
    hardest_level: Level = Level.EVIL
    """Its puzzles are generated at this level and at every one below."""

    default_size: Size
    sizes: Sequence[Size]
    """The sizes to offer a player. Each reaches all of its levels."""
    propose: Callable[[Order, SeededRandom], str | None]
    """One attempt, in bounded work, at a puzzle that has a solution. Grading checks the rest."""
    smallest_size: Size = Size(3, 3)  # noqa: RUF009
    largest_size: Size = Size(100, 100)  # noqa: RUF009
    attempts: int = 200
    """How many proposals to try before saying that a size does not reach a level."""
    options: Sequence[Option] = ()

    own_solver: Callable[[B], list[str]] | None = None
    """Up to two solutions, for a genre with something faster than the engine's search."""
    solve_lines: Callable[[bytes], tuple[bytes, bytes]] | None = None
    """For puzzles that are a line of digits each: their counts of solutions, and the first ones."""
    drafting: Drafting[B] | None = None
    """What the editor needs, for a genre that can be edited."""
    lesson: Lesson | None = None
    """Without one, a genre has practice for its techniques but no lesson in its rules."""

    @property
    def levels(self) -> Sequence[Level]:
        return LEVELS[: self.hardest_level.rank + 1]

    def require_level(self, level: Level) -> None:
        if level > self.hardest_level:
            raise RequestError(
                f"{self.title} has no {level} level; choose {', '.join(self.levels)}."
            )

    @cached_property
    def by_name(self) -> Mapping[str, Technique]:
        return {each.name: each for each in self.techniques}

    @cached_property
    def heavy(self) -> frozenset[str]:
        return frozenset(each.name for each in self.techniques if each.is_heavy)

    @cached_property
    def assuming_unique(self) -> frozenset[str]:
        return frozenset(each.name for each in self.techniques if each.assumes_unique)

    @cached_property
    def _names_by_rank(self) -> Mapping[int, frozenset[str]]:
        return {
            rank: frozenset(each.name for each in self.techniques if each.level.rank <= rank)
            for rank in range(-1, len(LEVELS))
        }

    def names_up_to(self, rank: int) -> frozenset[str]:
        """The techniques of the levels up to this rank."""
        return self._names_by_rank[rank]

    def order(self, size: Size, level: Level, options: Mapping[str, bool]) -> Order:
        allowed, easier = self.names_up_to(level.rank), self.names_up_to(level.rank - 1)
        return Order(size, level, options, allowed, easier, allowed - self.heavy)
