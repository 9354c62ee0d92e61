"""Exercises in one technique: puzzles that need it, and the step that is their key."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from gridwit.model.errors import RequestError
from gridwit.model.genre import Genre
from gridwit.model.marks import Position
from gridwit.model.puzzle import Puzzle
from gridwit.model.slides import Slide, slides_of
from gridwit.reasoning.explaining import steps_from
from gridwit.reasoning.practice import Drill, drill_of, practice_size
from gridwit.reasoning.shaping import Wish, generate_to_wish


class Exercise(NamedTuple):
    puzzle: Puzzle
    solution: str
    position: Position
    """Just before the key step."""
    slides: Sequence[Slide]
    """Those of the key step."""
    is_whole: bool
    """Whether the puzzle needs the technique from its start. If not, only the position is set."""

    @classmethod
    def of(cls, drill: Drill) -> "Exercise":
        board, slides = drill.board, list(slides_of(drill.board, drill.steps[0]))
        return cls(board.puzzle, board.spell(drill.truth), drill.position, slides, False)


def exercise_in(genre: Genre[Any], technique: str, seed: str, tries_whole: bool) -> Exercise:
    """Some techniques are never the only way on, so their exercises are positions from practice."""
    if tries_whole:
        with suppress(RequestError):
            return whole_exercise(genre, technique, seed)
    return Exercise.of(drill_of(genre, technique, seed))


def whole_exercise(genre: Genre[Any], technique: str, seed: str) -> Exercise:
    made = generate_to_wish(genre, None, practice_size(genre), {}, seed, Wish(0, technique))
    board, figures = genre.board(made.puzzle.text), genre.require_logic()
    position, steps = (
        figures.opening(board),
        steps_from(board, board.opening(), board.values_of(made.solution)),
    )
    key = next(number for number, step in enumerate(steps) if step.technique == technique)
    for step in steps[:key]:
        figures.apply(board, position, step.marks)
    return Exercise(made.puzzle, made.solution, position, list(slides_of(board, steps[key])), True)
