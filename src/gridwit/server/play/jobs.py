"""The slow work that runs in a worker. This imports no web framework, so workers start quickly."""

from collections.abc import Sequence
from typing import TypedDict

import gridwit
from gridwit.genres import board_of, genre_named
from gridwit.model.board import Board
from gridwit.model.marks import Position
from gridwit.model.puzzle import Puzzle, Size
from gridwit.model.scene import Notes
from gridwit.model.steps import Level
from gridwit.play import hints, stories
from gridwit.reasoning import ambiguity, grading, solving
from gridwit.reasoning.next_move import Standpoint
from gridwit.reasoning.solving import Verdict

SOLVE_LIMIT_S = 10
"""A shared puzzle that takes longer is played without its solution."""
PICTURE_SEED = 1
PICTURE_PROGRESS = 0.55
"""How far down its diagonal a pictured board is solved."""


class Graded(TypedDict):
    genre: str
    puzzle: str
    size: str
    verdict: str
    solution: str | None
    level: str | None


def solve(text: str, genre: str | None, limit_s: float) -> dict[str, object]:
    return gridwit.solve(gridwit.read(text, genre), time_limit=limit_s).to_json()


def generate(genre: str, level: Level, size: Size, options: dict[str, bool]) -> Graded:
    made = gridwit.generate(genre, level=level, size=size, seed=None, **options)
    return graded(made.puzzle, Verdict.UNIQUE, made.solution, made.level)


def grade(genre: str, text: str, limit_s: float) -> Graded:
    board = genre_named(genre).board(text)
    answer = solving.solve_within(board, limit_s)
    return graded(board.puzzle, answer.verdict, answer.solution, grading.grade(board, answer).level)


def grade_some(puzzles: Sequence[tuple[str, str]], seconds: float) -> list[Graded]:
    """As many genres and spellings, from the first, as can be started in this time."""
    is_late, done = solving.after(seconds), []
    for genre, text in puzzles:
        done.append(grade(genre, text, SOLVE_LIMIT_S))
        if is_late():
            break
    return done


def flaw(genre: str, text: str) -> dict[str, object]:
    """The picture of an unsound puzzle, with its clash or with where two solutions differ."""
    board = genre_named(genre).board(text)
    differing = ambiguity.differing_places(board, SOLVE_LIMIT_S)
    clash = fault._asdict() if (fault := board.clash()) else None
    return pictured(board, board.opening(), {}) | {"clash": clash, "differing": differing}


def graded(puzzle: Puzzle, verdict: Verdict, solution: str | None, level: Level | None) -> Graded:
    return Graded(
        genre=puzzle.genre,
        puzzle=puzzle.text,
        size=str(puzzle.size),
        verdict=verdict.value,
        solution=solution if verdict is Verdict.UNIQUE else None,
        level=level and level.value,
    )


def hint(
    puzzle: Puzzle, standpoint: Standpoint, truth: list[int], shown: Position
) -> stories.Story:
    return hints.hint_story(board_of(puzzle), standpoint, truth, shown)


def watch(
    puzzle: Puzzle, standpoint: Standpoint, truth: list[int], shown: Position
) -> stories.Story:
    return stories.solving_story(board_of(puzzle), standpoint.position, truth, shown)


def picture(name: str) -> dict[str, object]:
    """A small puzzle of a genre, part of the way to its solution."""
    genre = genre_named(name)
    size = min(genre.sizes)
    made = gridwit.generate(name, size=size, seed=PICTURE_SEED)
    board = genre.board(made.puzzle.text)
    position, solved = board.opening(), board.solved_position(made.solution)
    for index, (x, y, *_) in enumerate(board.places[: board.goal_count]):
        # Only what is there is drawn in: a player would not cross out everything else.
        if x + y < sum(size) * PICTURE_PROGRESS - 1 and solved[index] > 1:
            position[index] = solved[index]
    return pictured(board, position, {})


def pictured(board: Board, position: Position, notes: Notes) -> dict[str, object]:
    genre = genre_named(board.puzzle.genre)
    return {
        "scene": genre.scene(board).to_json(),
        "position": position,
        "notes": notes,
        "judgement": genre.judge(board, position, notes).to_json(),
    }
