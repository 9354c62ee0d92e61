"""New puzzles, each graded afresh from its text before it is handed out."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from gridwit.engine.seeded_random import SeededRandom
from gridwit.genres import board_of
from gridwit.model.errors import RequestError, quoted
from gridwit.model.genre import Genre
from gridwit.model.logic import GenerationRequest
from gridwit.model.puzzle import Puzzle, Size
from gridwit.model.steps import Level
from gridwit.model.wording import listed
from gridwit.reasoning.grading import grade_by
from gridwit.reasoning.solving import Verdict, solve
from gridwit.reasoning.technique_solver import TechniqueSolver

DEFAULT_LEVEL = Level.MEDIUM
AREA_FOR_ALL_ATTEMPTS = 150
FEWEST_ATTEMPTS = 6


@dataclass(frozen=True, slots=True)
class Generated:
    puzzle: Puzzle
    solution: str
    level: Level
    rating: float

    def to_json(self) -> dict[str, object]:
        grade = {"level": self.level.value, "rating": self.rating}
        return board_of(self.puzzle).to_json({}) | {"solution": self.solution, **grade}

    def _repr_svg_(self) -> str:
        from gridwit.drawing.notebook import board_svg

        return board_svg(self.puzzle)


def fresh_seed() -> str:
    return os.urandom(8).hex()


def generate(
    genre: Genre[Any], level: Level | None, size: Size, options: Mapping[str, bool], seed: str
) -> Generated:
    """With no level, the default one, or the nearest below it that the size reaches."""
    for aim in [level] if level else genre.levels[DEFAULT_LEVEL.rank :: -1]:
        order = request_for(genre, aim, size, options)
        if made := generate_for(genre, order, seed):
            return made
    chosen = [name if on else f"no {name}" for name, on in options.items()]
    wanted = f"{level or ''} {size} {genre.title}".strip() + (
        f" with {listed(chosen)}" if chosen else ""
    )
    raise RequestError(f"No {wanted} could be made; try another level, size or option.")


def request_for(
    genre: Genre[Any], level: Level, size: Size, options: Mapping[str, bool]
) -> GenerationRequest:
    genre.require_generator()
    require_size(genre, size)
    genre.require_level(level)
    return genre.logic.request_for(size, level, with_defaults(genre, options))


def require_size(genre: Genre[Any], size: Size) -> None:
    least, most = genre.smallest_size, genre.largest_size
    if not all(low <= side <= high for low, side, high in zip(least, size, most, strict=True)):
        sizes = f"only at {least}" if least == most else f"from {least} to {most}"
        raise RequestError(f"{genre.title} is generated {sizes}, not at {size}.")


def with_defaults(genre: Genre[Any], options: Mapping[str, bool]) -> dict[str, bool]:
    """Every option of the genre, at its default unless it is given."""
    defaults = {option.name: option.default for option in genre.options}
    for name in options.keys() - defaults.keys():
        offer = f"it has {listed(defaults)}" if defaults else "it has none"
        raise RequestError(f"{genre.title} has no option {quoted(name)}; {offer}.")
    for name in (name for name, value in options.items() if not isinstance(value, bool)):
        raise RequestError(f"The option {quoted(name)} is either True or False.")
    return defaults | dict(options)


def generate_for(genre: Genre[Any], order: GenerationRequest, seed: str) -> Generated | None:
    rng = SeededRandom(f"{genre.name} {order.size} {order.level} {seed}")
    # Large boards reach a level at once or not at all, and each attempt takes long.
    area = max(order.size.width * order.size.height, AREA_FOR_ALL_ATTEMPTS)
    for _ in range(
        max(FEWEST_ATTEMPTS, genre.require_generator().attempts * AREA_FOR_ALL_ATTEMPTS // area)
    ):
        if (text := genre.require_generator().propose(order, rng)) and (
            made := confirmed(genre, order.level, text)
        ):
            return made
    return None


def confirmed(genre: Genre[Any], level: Level, text: str) -> Generated | None:
    """Steps that finish a board prove that it has one solution, unless they may have assumed so."""
    board = genre.board(text)
    if board.solution is not None:
        return Generated(board.puzzle, board.solution, level, level.rank + 1.0)
    solver = TechniqueSolver.for_telling(board, is_unique=True, most=level)
    grade, network = grade_by(solver), solver.network
    solution = board.spell(network.solution()) if network.is_settled() else None
    network.release()
    if not (solution and grade.rating and grade.level is level):
        return None
    is_assumed = genre.logic.assuming_unique & genre.logic.names_up_to(level.rank)
    if is_assumed and solve(board, out_of_time=lambda: False).verdict is not Verdict.UNIQUE:
        return None
    return Generated(board.puzzle, solution, level, grade.rating)
