"""The slow work behind starting a game. Job modules import no web framework, so they load fast."""

from gridwit.genres import genre_named
from gridwit.model.puzzle import Size
from gridwit.model.steps import Level
from gridwit.play.records import GradedPuzzle
from gridwit.play.viewing import picture_of
from gridwit.reasoning import ambiguity, grading, solving
from gridwit.reasoning.shaping import for_a_player
from gridwit.reasoning.solving import Verdict

LIMIT_S = 30
SOLVE_LIMIT_S = 10
"""A shared puzzle that takes longer is played without its solution."""


def generate(genre: str, level: Level, size: Size, options: dict[str, bool]) -> GradedPuzzle:
    made = for_a_player(genre_named(genre), level, size, options)
    return GradedPuzzle.of(made.puzzle, Verdict.UNIQUE, made.solution, made.level, options)


def grade(genre: str, text: str, options: dict[str, bool]) -> GradedPuzzle:
    board = genre_named(genre).board(text)
    answer = solving.solve_within(board, SOLVE_LIMIT_S)
    level = grading.grade(board, answer).level
    return GradedPuzzle.of(board.puzzle, answer.verdict, answer.solution, level, options)


def flaw(genre: str, text: str) -> dict[str, object]:
    """The picture of an unsound puzzle, with its clash or with where two solutions differ."""
    board = genre_named(genre).board(text)
    differing = ambiguity.differing_places(board, SOLVE_LIMIT_S)
    clash = fault._asdict() if (fault := board.clash()) else None
    return {**picture_of(board, board.opening(), {}), "clash": clash, "differing": differing}
