"""A genre is a playable board, and whichever capabilities it has beyond that."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from gridwit.model.board import Board
from gridwit.model.draft import Drafting
from gridwit.model.errors import RequestError
from gridwit.model.figures import Figures
from gridwit.model.judgement import Judgement
from gridwit.model.lesson import Lesson
from gridwit.model.logic import Generator, Logic, Option
from gridwit.model.marks import Position
from gridwit.model.puzzle import Size
from gridwit.model.scene import Notes, Scene
from gridwit.model.scoring import BrawlScoring
from gridwit.model.steps import LEVELS, Level
from gridwit.model.wording import capitalised

B = TypeVar("B", bound=Board)
T = TypeVar("T")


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
    scene: Callable[[B], Scene]
    judge: Callable[[B, Position, Notes], Judgement]
    """States the rules directly, without the engine."""
    default_size: Size
    sizes: Sequence[Size]
    """The sizes to offer a player. Each reaches all of its levels."""
    other_sizes: Sequence[Size] = ()
    """These are offered too, though they may not."""
    smallest_size: Size = Size(3, 3)  # noqa: RUF009
    largest_size: Size = Size(100, 100)  # noqa: RUF009
    hardest_level: Level = Level.EVIL
    value_notes: Sequence[str] = ()
    """The notes that list a place's candidates. The first is the one that lists them all."""
    shown_values: Callable[[B, Notes], Position] | None = None
    """For a genre whose goals show a value even while unmarked: the mask of each one's."""

    # Capabilities
    logic: Logic[B] = field(default_factory=Logic)
    """Without techniques there are no levels, hints or helper, and a board has its `solution`."""
    figures: Figures[B] | None = None
    """What a write-up needs. A genre with techniques must have it."""
    generator: Generator[B] | None = None
    """For new puzzles and dailies."""
    scoring: type[BrawlScoring] | None = None
    """What its places are worth in a brawl. It needs a generator."""
    drafting: Drafting[B] | None = None
    """For the editor."""
    lesson: Lesson | None = None
    """Without one, a genre has practice for its techniques but no lesson in its rules."""

    @property
    def options(self) -> Sequence[Option]:
        return self.generator.options if self.generator else ()

    @property
    def offered_sizes(self) -> list[Size]:
        return sorted([*self.sizes, *self.other_sizes])

    def variants_in(self, options: Mapping[str, bool]) -> list[str]:
        return [each.name for each in self.options if each.adjective and options.get(each.name)]

    def title_of(self, variants: Collection[str]) -> str:
        words = [each.adjective for each in self.options if each.name in variants]
        return capitalised(" ".join([*words, self.title]))

    def rules_of(self, board: B) -> str:
        return board.own_rules or self.rules

    @property
    def levels(self) -> Sequence[Level]:
        return LEVELS[: self.hardest_level.rank + 1]

    def require_level(self, level: Level) -> None:
        if level > self.hardest_level:
            raise RequestError(
                f"{self.title} has no {level} level; choose {', '.join(self.levels)}."
            )

    def require(self, capability: T | None, what: str) -> T:
        if not capability:
            raise RequestError(f"{self.title} has no {what}.")
        return capability

    def require_logic(self) -> Figures[B]:
        if not self.figures:
            raise RequestError(
                f"A {self.title.lower()} has no logic to solve, grade or explain: "
                "its answers come with it."
            )
        return self.figures

    def require_generator(self) -> Generator[B]:
        return self.require(self.generator, "generator; bring a puzzle of your own")

    def require_scoring(self) -> type[BrawlScoring]:
        return self.require(self.scoring, "brawls")
