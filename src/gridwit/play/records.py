"""What is stored about a game beside its events: its puzzle, its clock and its result."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from gridwit.genres import board_of, genre_named, is_private
from gridwit.model.board import Board
from gridwit.model.puzzle import Puzzle
from gridwit.model.steps import Level
from gridwit.play.events import Event
from gridwit.play.game import Game, Help
from gridwit.play.journal import HOST
from gridwit.reasoning.solving import Verdict

AID_LABELS = {
    Help.HEAD_START: "with a head start",
    Help.REVEAL: "with letters revealed",
    Help.HINT: "with hints",
    Help.CHECK: "with checks",
    Help.STRONG_HELPER: "with a strong helper",
    Help.HELPER: "with the helper",
    None: "unaided",
}
"""Strongest first. Undo and what-ifs are what set ordinary play apart from Pure mode."""


def with_own_variants(board: Board, options: Mapping[str, bool]) -> dict[str, bool]:
    """Records are kept apart by these options, so only the puzzle itself may set them."""
    variants = {each.name for each in genre_named(board.puzzle.genre).options if each.adjective}
    others = {name: is_on for name, is_on in options.items() if name not in variants}
    return others | dict.fromkeys(board.variants, True)


@dataclass(frozen=True)
class GradedPuzzle:
    """A puzzle, and what the server found out about it."""

    genre: str
    puzzle: str
    size: str
    verdict: str
    solution: str | None
    """None, like the level, unless the puzzle has exactly one."""
    level: str | None
    options: dict[str, bool]
    """The generator's, for the next puzzle."""

    @classmethod
    def of(
        cls,
        puzzle: Puzzle,
        verdict: Verdict,
        solution: str | None,
        level: Level | None,
        options: dict[str, bool],
    ) -> "GradedPuzzle":
        solution, name = solution if verdict is Verdict.UNIQUE else None, level and level.value
        options = with_own_variants(board_of(puzzle), options)
        return cls(
            puzzle.genre, puzzle.text, str(puzzle.size), verdict.value, solution, name, options
        )

    @property
    def variants(self) -> list[str]:
        return genre_named(self.genre).variants_in(self.options)

    @property
    def title(self) -> str:
        return genre_named(self.genre).title_of(self.variants)

    @property
    def known_level(self) -> Level | None:
        return Level(self.level) if self.level else None

    @property
    def is_private(self) -> bool:
        return is_private(self.genre, self.puzzle)

    @property
    def is_brought(self) -> bool:
        """Whether it is someone's own file, for their guests alone. Ours all have a level."""
        return self.level is None and self.is_private

    def new_game(self) -> Game:
        return Game(genre_named(self.genre).board(self.puzzle), self.solution)


class SavedGame(NamedTuple):
    id: str
    player_id: str
    graded: GradedPuzzle
    elapsed_ms: int


class LoggedEvent(NamedTuple):
    sequence: int
    """From 0, without gaps."""
    command_id: str | None
    """Chosen by the client, so that a command that is sent again applies once."""
    event: Event


class Category(NamedTuple):
    """Best times are compared within one."""

    aid: Help | None = None
    """The strongest kind of help that was used."""
    is_pure: bool = False
    is_together: bool = False
    """Once a guest has taken part, the help no longer matters."""

    @classmethod
    def of(cls, game: Game) -> "Category":
        if game.has_partners:
            return cls(is_together=True)
        return cls(next((aid for aid in AID_LABELS if aid in game.help_used), None), game.is_pure)

    @property
    def label(self) -> str:
        return "together" if self.is_together else "pure, " * self.is_pure + AID_LABELS[self.aid]


class Result(NamedTuple):
    elapsed_ms: int
    help: list[str]
    category: Category

    def is_record_for(self, seat: int) -> bool:
        """As `store.games.is_record_of` has it."""
        return self.elapsed_ms > 0 and (seat == HOST or self.category.is_together)
